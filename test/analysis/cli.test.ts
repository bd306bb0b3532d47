import { run } from '../cli/command';
import { file, json, pathOf, perf } from './perf-command';
import { eventfulHistory, toLines, trials, upTo } from './synthetic-results';

test('compare exits 1 on a regression alone', async () => {
  const [fast, slow] = [file('a', trials([99, 100, 101])), file('b', trials([79, 80, 81], { digest: 0 }))];
  expect(await perf('compare', fast, slow)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/-20\.0%.*worse +digests differ/),
  });
  expect((await perf('compare', slow, fast)).status).toBe(0);
});

test('changes names the commit, and reports a line torn inside a character', async () => {
  const torn = Buffer.from(`${toLines(eventfulHistory())}{"workload":"é`).subarray(0, -1);
  const { stdout, stderr } = await perf('changes', file('results.jsonl', torn));
  expect(stdout).toMatch(/c16 +orders\/go\/1 +regression +-60\.\d%.*c15\.\.c16\n/);
  expect(stdout).toMatch(/c24 .*machine \(canary-cpu/);
  expect(stderr).toMatch(/results\.jsonl: line 1621 is torn/);
});

test('changes reads a CSV that lists the newest row first', async () => {
  const rows = upTo(20).map((day) => `2025-01-${day + 10},v${day},${day > 10 ? 8 : 5}`);
  const csv = file('h.csv', ['time,commit,latency', ...rows.reverse()].join('\n'));
  const { groups } = await json('changes', csv, '--lower-is-better', 'latency');
  expect(groups).toMatchObject([
    { commit: 'v11', changes: [{ direction: 'regression', before: 5, after: 8 }] },
  ]);
  await expect(perf('changes', csv, '--lower-is-better', 'latncy')).rejects.toThrow('no CSV column "latncy"');
});

test("a name's control characters do not reach the terminal", async () => {
  const { stdout } = await perf('noise', file('a', trials([1, 2], { workload: 'a\u001b[2J\nb' })));
  expect(stdout).toContain('a [2J b/go/1');
});

test('a missing, empty or UTF-16 file is named', async () => {
  await expect(perf('noise', pathOf('x'))).rejects.toThrow('x: no such file');
  await expect(perf('noise', file('y', ''))).rejects.toThrow('y: it is empty');
  await expect(perf('noise', file('z', Buffer.from('\ufefftime', 'utf16le')))).rejects.toThrow('not UTF-8');
});

test('a folder is not read, and a file that cannot be written is named once', async () => {
  await expect(perf('noise', pathOf('.'))).rejects.toThrow('it is a folder');
  await expect(
    perf('export', file('a', trials([1])), '--format', 'csv', '-o', pathOf('no/b')),
  ).rejects.toThrow(/^cannot write/);
});

test('a trial that the input holds twice counts once', async () => {
  const lines = trials([5, 5, 6], { runId: 'r1' });
  const { stdout, stderr } = await perf('noise', file('part', lines), file('all', lines), '--json');
  expect(JSON.parse(stdout).results).toMatchObject([{ trials: 3 }]);
  expect(stderr).toContain('Left out 3 lines');

  const unnamed = file('unnamed', [...trials([5]), ...trials([5])]);
  expect((await json('noise', unnamed, unnamed)).results).toMatchObject([{ trials: 2 }]);
});

test('changes knows the order of commits within a day, in a CSV that lists the newest first', async () => {
  const rows = upTo(16).map((n) => `2025-01-1${Math.ceil(n / 4)},v${n},${n > 8 ? 5 : 8}`);
  const { stdout, stderr } = await perf(
    'changes',
    file('h.csv', ['date,commit,rate', ...rows.reverse()].join('\n')),
  );
  expect(stdout).toContain('v8..v9');
  expect(stderr).toContain('the upper was taken as the newer');
});

describe('choosing results', () => {
  const hash = '0ade7c2cf97f75d009975f4d720d1fa6c19f4897';
  const lines = [
    ...trials([1, 2], { language: 'csharp', commit: hash, labels: { smt: 'on' } }),
    ...trials([1, 2], { workload: 'Cart', commit: 'v2', labels: { smt: 'off' } }),
  ];

  test.each([
    ['--language', 'C#', 'orders/csharp/1'],
    ['--language', 'Go', 'Cart/go/1'],
    ['--workload', 'cart', 'Cart/go/1'],
    ['--label', 'commit=0ade7c2', 'orders/csharp/1'],
    ['--label', 'smt=off', 'Cart/go/1'],
  ])('%s %s keeps %s', async (flag, value, name) => {
    expect((await json('noise', file('a', lines), flag, value)).results).toMatchObject([{ name }]);
  });

  test.each([
    [['--workload', 'orders,crat'], 'There is no workload "crat". The input has orders, Cart.'],
    [['--language', 'go,jvaa'], 'no language "jvaa"'],
    [['--metric', 'opsPerSecond,p99'], 'There is no metric "p99". The input has opsPerSecond.'],
    [['--label', 'commit=v'], 'There is no commit "v". The input has 0ade7c2cf9, v2.'],
    [['--lower-is-better', 'opsPerSecond'], 'no CSV column "opsPerSecond"'],
    [['--workload', 'orders', '--language', 'go'], 'matches the options'],
  ])('%j is refused', async (options, message) => {
    await expect(perf('noise', file('a', lines), ...options)).rejects.toThrow(message);
  });

  test('a CSV has no workloads to choose from', async () => {
    await expect(perf('noise', file('a', 'commit,rate\na,1'), '--workload', 'rate')).rejects.toThrow(
      'no workload',
    );
  });

  test('a workload need be on only one side of a comparison', async () => {
    const sides = [file('a', lines.slice(0, 2)), file('b', lines)];
    expect((await json('compare', ...sides, '--workload', 'orders,Cart')).onlyInPatch).toEqual(['Cart/go/1']);
  });
});

test('a time without a zone is UTC, whatever the zone of the machine', () => {
  const results = file('a', trials([1], { commit: 'v1', startedAt: '2025-03-01T09:00:00' }));
  const { stdout } = run(['perf', 'export', results, '--format', 'csv'], {
    env: { ...process.env, TZ: 'Asia/Tokyo' },
  });
  expect(stdout).toContain('2025-03-01T09:00:00Z,v1');
});
