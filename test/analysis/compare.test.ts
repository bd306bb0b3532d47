import { sampler } from '../../bench/changes.series.cjs';
import { compareResults } from '../../src/perf';
import { trial, trials, upTo } from './synthetic-results';

const STEADY = [99, 100, 101, 100, 100];
const times = (factor, fields = {}) =>
  trials(
    STEADY.map((rate) => rate * factor),
    fields,
  );
const first = (base, patch, options?) => compareResults(base, patch, options).comparisons[0];

test.each([
  [0.9, 'worse'],
  [1.1, 'better'],
  [1.002, 'no evidence'],
])('throughput times %d is %s', (factor, verdict) => {
  const { change, interval, ...comparison } = first(times(1), times(factor));
  expect(comparison.verdict).toBe(verdict);
  expect(change).toBeCloseTo(factor - 1, 10);
  expect(interval[0]).toBeLessThan(change);
  expect(interval[1]).toBeGreaterThan(change);
});

test('lower latency is better', () => {
  const side = (factor) =>
    STEADY.map((value) => trial({ latencyMicros: { p50: value / factor, p99: value * factor } }));
  const report = compareResults(side(1), side(2));
  expect(report.comparisons.map(({ metric, verdict }) => `${metric} ${verdict}`)).toEqual([
    'opsPerSecond no evidence',
    'p50 better',
    'p99 worse',
  ]);
  expect(report.regressions).toBe(1);
});

test('two trials are too few, however large the change', () => {
  expect(first(trials([100, 101]), times(0.1))).toMatchObject({ verdict: 'too few trials', interval: null });
});

test('reads rates of zero', () => {
  expect(first(times(1), times(0))).toMatchObject({ verdict: 'worse', change: -1 });
  expect(first(times(0), times(1))).toMatchObject({ verdict: 'better', change: null });
  expect(first(times(0), times(0))).toMatchObject({ verdict: 'no evidence', change: 0 });
});

test('a least change withholds the verdict on a smaller one', () => {
  expect(first(times(1), times(0.97), { minChange: 0.05 }).verdict).toBe('no evidence');
  expect(first(times(1), times(0.9), { minChange: 0.05 }).verdict).toBe('worse');
});

test('twenty unchanged workloads seldom get any verdict', () => {
  const random = sampler(5);
  const side = () =>
    upTo(20).flatMap((n) =>
      trials(
        upTo(5).map(() => 100 + 3 * random.normal()),
        { workload: `w${n}` },
      ),
    );
  const alarms = upTo(200).filter(() =>
    compareResults(side(), side()).comparisons.some(({ verdict }) => verdict !== 'no evidence'),
  );
  // Without the correction, about 128 would.
  expect(alarms.length).toBeLessThan(18);
});

test('clusters that differ are the evidence, not their trials', () => {
  const side = (factors) => factors.flatMap((factor, i) => times(factor, { cluster: i + 1 }));
  const [base, patch] = [side([1, 1.1, 0.9]), side([0.92, 1.02, 0.82])];
  expect(first(base, patch)).toMatchObject({ verdict: 'no evidence', testedOn: 'clusters' });
  const pooled = (lines) => lines.map((line) => ({ ...line, cluster: 1, runId: 'one' }));
  expect(first(pooled(base), pooled(patch))).toMatchObject({ verdict: 'worse', testedOn: 'trials' });
});

test('says when the canaries moved, and never counts them as regressions', () => {
  const side = (factor) => [...times(1), ...times(factor, { workload: 'canary-cpu' })];
  expect(compareResults(side(1), side(0.8))).toMatchObject({ canariesMoved: true, regressions: 0 });
  expect(compareResults(side(1), side(1)).canariesMoved).toBe(false);
});

test.each([
  [1, { operations: { a: 1 }, returned: 5 }, { returned: 5, operations: { a: 1 } }, false],
  [1, { operations: { a: 1 }, returned: 5 }, { operations: { a: 1 }, returned: 4 }, true],
  [4, { operations: { a: 1 }, returned: 5 }, { operations: { a: 1 }, returned: 4 }, false],
  [4, { operations: { a: 1 } }, { operations: { a: 2 } }, true],
  [1, 'abc', 'abd', true],
  [4, 'abc', 'abd', false],
  [1, null, null, false],
])('at %d threads, digests %j and %j differ: %s', (threads, before, after, differ) => {
  expect(
    first(times(1, { threads, digest: before }), times(1, { threads, digest: after })).digestsDiffer,
  ).toBe(differ);
});

test('names what only one side ran, and what else differs', () => {
  const base = [...times(1, { scale: 1 }), ...times(1, { workload: 'old' })];
  expect(compareResults(base, times(1, { scale: 2 }))).toMatchObject({
    onlyInBase: ['old/go/1'],
    onlyInPatch: [],
    warnings: ['The scale differs: 1 in the base, 2 in the patch.'],
  });
});

test('refuses sides that share only canaries', () => {
  const side = (workload) => [...times(1, { workload }), ...times(1, { workload: 'canary-cpu' })];
  expect(() => compareResults(side('a'), side('b'))).toThrow('in common');
});
