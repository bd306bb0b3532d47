import { file, json, pathOf, perf } from './perf-command';
import { eventfulHistory, trials } from './synthetic-results';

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
  const [results, csv] = [file('a', eventfulHistory()), pathOf('a.csv')];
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

test('to standard output, for -o -', async () => {
  expect((await perf('export', file('a', lines), '--format', 'csv', '-o', '-')).stdout).toMatch(
    /^time,commit/,
  );
});
