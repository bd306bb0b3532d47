import { jest } from '@jest/globals';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../../src/cli/commands/perf';
import { eventfulHistory, history, toLines, trials, upTo } from './synthetic-results';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'perf-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), Array.isArray(content) ? toLines(content) : content);
  return join(folder, name);
}

async function perf(...args) {
  const printed = { stdout: '', stderr: '' };
  const spies = Object.keys(printed).map((stream) =>
    jest.spyOn(process[stream], 'write').mockImplementation((text) => Boolean((printed[stream] += text))),
  );
  try {
    await run(args);
    return { ...printed, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    spies.forEach((spy) => spy.mockRestore());
  }
}

const json = async (...args) => JSON.parse((await perf(...args, '--json')).stdout);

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
  await expect(perf('changes', csv, '--lower-is-better', 'latncy')).rejects.toThrow('no metric "latncy"');
});

test("a name's control characters do not reach the terminal", async () => {
  const { stdout } = await perf('noise', file('a', trials([1, 2], { workload: 'a\u001b[2J\nb' })));
  expect(stdout).toContain('a [2J b/go/1');
});

test('options that match nothing are an error', async () => {
  await expect(perf('noise', file('a', eventfulHistory()), '--workload', 'ordres')).rejects.toThrow(
    'matches',
  );
});

test('a missing, empty or UTF-16 file is named', async () => {
  await expect(perf('noise', join(folder, 'x'))).rejects.toThrow('x: no such file');
  await expect(perf('noise', file('y', ''))).rejects.toThrow('y: it is empty');
  await expect(perf('noise', file('z', Buffer.from('\ufefftime', 'utf16le')))).rejects.toThrow('not UTF-8');
});

describe('triage', () => {
  const dropAt = (first, last) =>
    file(
      'results.jsonl',
      history([{ rate: (commit) => (commit >= first ? 500 : 1000) }], { commits: upTo(last) }),
    );
  const triaged = async (results) =>
    (await json('changes', results)).groups.map(({ commit, changes }) => [commit, changes[0].triage]);

  test('survives new data, even where that moves the change point a little', async () => {
    await perf('triage', dropAt(16, 30), '--commit', 'c16', '--status', 'confirmed');
    await perf('triage', dropAt(16, 40), '--commit', 'c16', '--note', 'Index dropped');
    expect(await triaged(dropAt(17, 50))).toEqual([['c17', { status: 'confirmed', note: 'Index dropped' }]]);
    expect(await triaged(dropAt(25, 50))).toEqual([['c25', undefined]]);
  });

  test('of one workload leaves the others, and can be forgotten', async () => {
    const results = file('results.jsonl', eventfulHistory());
    const statuses = async () =>
      (await json('changes', results)).groups[2].changes.map(({ triage }) => triage?.status);
    await perf('triage', results, '--commit', 'c24', '--status', 'noise');
    await perf('triage', results, '--commit', 'c24', '--workload', 'orders', '--forget');
    expect(await statuses()).toEqual([undefined, undefined, 'noise', 'noise']);
  });

  test('needs a change point, and never replaces a file that it cannot read', async () => {
    const mark = (commit) => perf('triage', dropAt(16, 30), '--commit', commit, '--status', 'noise');
    await expect(mark('c03')).rejects.toThrow('They are at c16');
    const path = file('perf-triage.json', '{ "formatVersion": 2 }');
    await expect(mark('c16')).rejects.toThrow('formatVersion is 2');
    expect(readFileSync(path, 'utf8')).toBe('{ "formatVersion": 2 }');
  });
});

describe('export', () => {
  const lines = [
    ...trials([1, 2, 3], { commit: 'old', commitTime: '2025-01-01T00:00:00Z' }),
    ...trials([90, 100, 120], {
      commit: '=new',
      commitTime: '2025-01-02T00:00:00Z',
      latencyMicros: { p99: 7 },
    }),
  ];
  const exported = (format, ...more) => json('export', file('a', lines), '--format', format, ...more);

  test('for github-action-benchmark, in one direction', async () => {
    expect(await exported('github-action-benchmark')).toEqual([
      {
        name: 'orders/go/1',
        unit: 'ops/s',
        value: 100,
        range: '± 15',
        extra: 'median of 3 trials, from 90 to 120',
      },
    ]);
    await expect(exported('github-action-benchmark', '--metric', 'opsPerSecond,p99')).rejects.toThrow(
      'one direction',
    );
  });

  test('for Bencher, of a chosen commit', async () => {
    expect(await exported('bencher', '--commit', 'ol')).toEqual({
      'orders/go/1': { throughput: { value: 2, lower_value: 1, upper_value: 3 } },
    });
  });

  test('for Evergreen', async () => {
    expect(await exported('evergreen', '--metric', 'opsPerSecond,p99')).toEqual([
      {
        info: { test_name: 'orders/go', args: { threads: 1 } },
        metrics: [
          { name: 'opsPerSecond', type: 'THROUGHPUT', value: 100 },
          { name: 'p99', type: 'PERCENTILE_99TH', value: 7 },
        ],
      },
    ]);
  });

  test('as CSV, in which a name is never a formula', async () => {
    expect((await perf('export', file('a', lines), '--format', 'csv')).stdout).toBe(
      'time,commit,orders/go/1\n2025-01-01T00:00:00Z,old,2\n2025-01-02T00:00:00Z,"\'=new",100\n',
    );
  });

  test('as CSV that gives the same change points', async () => {
    const [results, csv] = [file('a', eventfulHistory()), join(folder, 'a.csv')];
    await perf('export', results, '--format', 'csv', '-o', csv);
    const found = async (path) =>
      (await json('changes', path)).groups.flatMap(({ changes }) =>
        changes.map(({ name, commit, change, machine }) => [name, commit, change, machine]),
      );
    expect(await found(csv)).toEqual(await found(results));
  });

  test('never over its input', async () => {
    const results = file('a', lines);
    await expect(perf('export', results, '--format', 'csv', '-o', results)).rejects.toThrow('it is an input');
  });
});
