import jStat from 'jstat';

const ANOVA_ALPHA = 0.05;

export interface Anova {
  groups: number;
  /** Null where the groups differ but nothing varies within them. */
  f: number | null;
  pValue: number;
  /** The share of the variation that lies between groups (η²). */
  explained: number;
}

/** One-way ANOVA. Null without two groups and a repeat within one. */
export function anova(groups: number[][]): Anova | null {
  const all = groups.flat();
  const [between, within] = [groups.length - 1, all.length - groups.length];
  if (between < 1 || within < 1) return null;
  if (isConstant(all)) return { groups: groups.length, f: 0, pValue: 1, explained: 0 };
  if (groups.every(isConstant)) return { groups: groups.length, f: null, pValue: 0, explained: 1 };
  const f = jStat.anovafscore(groups);
  // The lower tail of the reciprocal keeps the digits that 1 − cdf would lose.
  const pValue = f === 0 ? 1 : jStat.centralF.cdf(1 / f, within, between);
  return { groups: groups.length, f, pValue, explained: (f * between) / (f * between + within) };
}

export function groupsDiffer(result: Anova | null): boolean {
  return result !== null && result.pValue < ANOVA_ALPHA;
}

export interface MeanDifference {
  difference: number;
  low: number;
  high: number;
  pValue: number;
}

/** Welch's two-sided t-test of mean(second) − mean(first), with its 1 − alpha interval. */
export function welch(first: number[], second: number[], alpha: number): MeanDifference {
  if (isConstant(first) && isConstant(second)) {
    const difference = second[0]! - first[0]!;
    return { difference, low: difference, high: difference, pValue: difference === 0 ? 1 : 0 };
  }
  const difference = jStat.mean(second) - jStat.mean(first);
  const a = jStat.variance(first, true) / first.length;
  const b = jStat.variance(second, true) / second.length;
  const error = Math.sqrt(a + b);
  const freedom = (a + b) ** 2 / (a ** 2 / (first.length - 1) + b ** 2 / (second.length - 1));
  const margin = -jStat.studentt.inv(alpha / 2, freedom) * error;
  const pValue = 2 * jStat.studentt.cdf(-Math.abs(difference) / error, freedom);
  return { difference, low: difference - margin, high: difference + margin, pValue };
}

function isConstant(values: number[]): boolean {
  return values.every((value) => value === values[0]);
}
