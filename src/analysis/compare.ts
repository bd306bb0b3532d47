import jStat from 'jstat';
import { digestsDiffer, doubtsAbout, type Pair } from './comparability';
import { distinct } from './grouping';
import { anova, groupsDiffer, welch } from './inference';
import {
  byCluster,
  subjectKey,
  THROUGHPUT,
  valuesOf,
  type Sample,
  type Series,
  type Subject,
} from './series';
import { CANARY_SHIFT, median, relativeChange } from './summary';

export const COMPARED_METRICS = [THROUGHPUT, 'p50', 'p99'];
export const MIN_TRIALS = 3;

export interface CompareSettings {
  /** The chance of any false verdict among all the comparisons: 0.05 by default. */
  alpha?: number;
  /** A verdict needs the whole interval to lie beyond this share of the base. */
  minChange?: number;
}

export interface Comparison extends Subject {
  base: { median: number; trials: number };
  patch: { median: number; trials: number };
  /** As a share of the base, or null where the base is zero. */
  change: number | null;
  interval: [low: number, high: number] | null;
  /** Corrected for the number of comparisons. */
  pValue: number | null;
  verdict: 'better' | 'worse' | 'no evidence' | 'too few trials';
  /** What the test took as independent. */
  testedOn: 'trials' | 'clusters';
  digestsDiffer: boolean;
}

export interface ComparisonReport {
  alpha: number;
  comparisons: Comparison[];
  canaries: Comparison[];
  regressions: number;
  canariesMoved: boolean;
  onlyInBase: string[];
  onlyInPatch: string[];
  warnings: string[];
}

export function compareSeries(
  base: Series[],
  patch: Series[],
  options: CompareSettings = {},
): ComparisonReport {
  const { alpha = 0.05, minChange = 0 } = options;
  if (!(alpha > 0 && alpha < 1)) throw new RangeError('alpha must lie between 0 and 1.');
  const patched = new Map(patch.map(({ subject, samples }) => [subjectKey(subject), samples]));
  const pairs = base.flatMap(({ subject, samples }) => {
    const other = patched.get(subjectKey(subject));
    return other ? { subject, base: samples, patch: other } : [];
  });
  const results = pairs.filter(({ subject }) => !subject.canary);
  if (results.length === 0 && (pairs.length === 0 || base.some(({ subject }) => !subject.canary))) {
    throw new Error('The two sides have no workload, language and thread level in common.');
  }

  const comparisons = compareFamily(results, alpha, minChange);
  const canaries = compareFamily(
    pairs.filter(({ subject }) => subject.canary),
    alpha,
    0,
  );
  const shared = new Set(pairs.map(({ subject }) => subject.name));
  const unpaired = (side: Series[]) =>
    distinct(side.map(({ subject }) => subject.name)).filter((name) => !shared.has(name));
  return {
    alpha,
    comparisons,
    canaries,
    regressions: comparisons.filter(({ verdict }) => verdict === 'worse').length,
    canariesMoved: canaries.some(hasMoved),
    onlyInBase: unpaired(base),
    onlyInPatch: unpaired(patch),
    warnings: doubtsAbout(results),
  };
}

export function hasMoved({ verdict, change }: Comparison): boolean {
  return (verdict === 'better' || verdict === 'worse') && Math.abs(change ?? Infinity) >= CANARY_SHIFT;
}

function isTestable({ base, patch }: Pair): boolean {
  return Math.min(base.length, patch.length) >= MIN_TRIALS;
}

/** Bonferroni's correction widens the intervals too, so an interval and its verdict always agree. */
function compareFamily(pairs: Pair[], alpha: number, minChange: number): Comparison[] {
  const tests = pairs.filter(isTestable).length;
  return pairs.map((pair) => {
    const [base, patch] = [summarize(pair.base), summarize(pair.patch)];
    const outcome = isTestable(pair)
      ? test(pair, alpha, tests, minChange)
      : ({
          change: relativeChange(base.median, patch.median),
          interval: null,
          pValue: null,
          verdict: 'too few trials',
          testedOn: 'trials',
        } as const);
    return {
      ...pair.subject,
      base,
      patch,
      ...outcome,
      digestsDiffer: !pair.subject.canary && digestsDiffer(pair),
    };
  });
}

function summarize(samples: Sample[]): Comparison['base'] {
  return { median: median(valuesOf(samples)), trials: samples.length };
}

type Outcome = Pick<Comparison, 'change' | 'interval' | 'pValue' | 'verdict' | 'testedOn'>;

function test({ subject, base, patch }: Pair, alpha: number, tests: number, minChange: number): Outcome {
  // A difference of logarithms is a ratio, so its interval is one for the change in percent.
  const inLogs = [...base, ...patch].every(({ value }) => value > 0);
  const sides = [base, patch].map((side) =>
    byCluster(side).map((cluster) => valuesOf(cluster).map((value) => (inLogs ? Math.log(value) : value))),
  );
  // Trials that share a cluster's quirks are not independent evidence.
  const clustered =
    sides.every((clusters) => clusters.length >= MIN_TRIALS) &&
    sides.some((clusters) => groupsDiffer(anova(clusters)));
  const [before, after] = sides.map((clusters) =>
    clustered ? clusters.map((values) => jStat.mean(values)) : clusters.flat(),
  );

  const { difference, low, high, pValue } = welch(before!, after!, alpha / tests);
  const level = Math.abs(jStat.mean(before!));
  const isRelative = inLogs || level > 0;
  const share = (amount: number) => (inLogs ? Math.expm1(amount) : amount / (level || 1));
  const rose = share(low) > minChange;
  const fell = share(high) < -minChange;
  const moved = rose === subject.lowerIsBetter ? 'worse' : 'better';
  return {
    change: isRelative || difference === 0 ? share(difference) : null,
    interval: isRelative ? [share(low), share(high)] : null,
    pValue: Math.min(1, pValue * tests),
    verdict: rose || fell ? moved : 'no evidence',
    testedOn: clustered ? 'clusters' : 'trials',
  };
}
