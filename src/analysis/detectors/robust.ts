import jStat from 'jstat';
import { cheapestSplits } from './capped-segmentation';
import { correlation, fitLevels, robustDeviation, shift, sumOfProducts, type LevelFit } from './level-fit';
import type { Split } from './segments';

const MIN_POINTS = 5;
const MIN_SEGMENT = 2;
const ROUNDING_ERROR = 2 ** -44;
/** Times ln n. Low enough to propose doubtful splits, which the significance test then judges. */
const PENALTY = 2.2;
const REFITS = 3;
const EVIDENCE_PER_POINT = 1.3;
/** The fewest points on each side of a split from which to judge the noise there. */
const NEIGHBOURHOOD = 6;

/** Each round measures the noise around the last round's levels, and charges more for a split in correlated noise. */
function proposeSplits(values: Float64Array, jitter: number): LevelFit {
  const segment = (deviation: number, rho: number) => {
    const scores = values.map((value) => (value - values[0]!) / deviation);
    const penalty = (PENALTY * Math.log(values.length) * (1 + rho)) / (1 - rho);
    return fitLevels(values, cheapestSplits(scores, penalty));
  };

  let fit = segment(jitter / Math.SQRT2, 0);
  for (let round = 0; round < REFITS && fit.deviation > 0; round++) {
    const previous = fit;
    fit = segment(fit.deviation, correlation(fit.squares, fit.products));
    if (fit.splits.join() === previous.splits.join()) break;
  }
  return fit;
}

/** What is left of the squared error once each residual is predicted from the one before. */
function unexplained(squares: number, products: number): number {
  const rho = correlation(squares, products);
  return squares * (1 + rho * rho) - 2 * rho * products;
}

/** The likelihood ratio statistic of one split, against one level on both its sides, under AR(1) noise. */
function evidence(
  { splits, levels, residuals, squares, products, deviation }: LevelFit,
  which: number,
): number {
  const start = splits[which - 1] ?? 0;
  const split = splits[which]!;
  const end = splits[which + 1] ?? residuals.length;
  const shorter = Math.min(split - start, end - split);
  if (shorter < MIN_SEGMENT) return 0;
  const step = levels[which + 1]! - levels[which]!;

  const from = Math.max(start - 1, 0);
  const apart = residuals.subarray(from, end + 1);
  const merged = apart.slice();
  shift(merged.subarray(start - from, split - from), (-step * (end - split)) / (end - start));
  shift(merged.subarray(split - from, end - from), (step * (split - start)) / (end - start));
  const growth = (lag: number) => sumOfProducts(merged, lag) - sumOfProducts(apart, lag);

  const ratio = unexplained(squares + growth(0), products + growth(1)) / unexplained(squares, products);
  const freedom = Math.max(residuals.length - 2 * splits.length - 1, 1);
  if (!(ratio > 1)) return 0;

  // The ratio assumes normal noise, under which two wild points in a row would be proof.
  const perPoint = EVIDENCE_PER_POINT * Math.log1p((step / deviation) ** 2);
  const independentPoints = shorter * (1 - correlation(squares, products));
  return Math.min(freedom * Math.log(ratio), perPoint * independentPoints);
}

/** A change of level often brings a change of noise, and a split in a noisy stretch must be judged by that stretch. */
function excessVariance(moves: Float64Array, jitter: number, splits: number[], which: number): number {
  const split = splits[which]!;
  const start = Math.max(Math.min(splits[which - 1] ?? 0, split - NEIGHBOURHOOD), 0);
  const end = Math.max(splits[which + 1] ?? moves.length, split + NEIGHBOURHOOD);
  const local = robustDeviation(moves.subarray(start, end - 1).filter((_, i) => start + i !== split - 1));
  return Math.max(1, local / jitter) ** 2;
}

/** Approximately how often the best of all the splits of a flat series has this much evidence. */
function significance(statistic: number, points: number): number {
  if (statistic === Infinity) return 0;
  const z = Math.sqrt(Math.max(statistic, 1));
  return Math.min(1, 2 * z * jStat.normal.pdf(z, 0, 1) * Math.log(points));
}

/** Benchmark noise grows with the level, and logarithms make it even. Other series only need squares that stay finite. */
function rescale(values: Float64Array): Float64Array {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE);
  const scale = values.every((value) => value > 0) ? Math.log : (value: number) => value / largest;
  return values.map((value) => Math.round(scale(value) / ROUNDING_ERROR) * ROUNDING_ERROR);
}

export function robustSplits(measured: Float64Array, alpha: number): Split[] {
  if (measured.length < MIN_POINTS) return [];
  const values = rescale(measured);
  if (values.every((value) => value === values[0])) return [];

  const moves = values.subarray(1).map((value, i) => value - values[i]!);
  const jitter = robustDeviation(moves);

  for (let fit = proposeSplits(values, jitter); ;) {
    const { splits, levels } = fit;
    const judged = splits.map((index, which) => {
      const statistic = evidence(fit, which) / excessVariance(moves, jitter, splits, which);
      return { index, statistic, step: Math.abs(levels[which + 1]! - levels[which]!) };
    });
    const found = judged.map(({ index, statistic }) => ({
      index,
      pValue: significance(statistic, values.length),
    }));
    if (found.every(({ pValue }) => pValue <= alpha)) return found;
    const [weakest] = judged.sort((a, b) => a.statistic - b.statistic || a.step - b.step);
    fit = fitLevels(
      values,
      splits.filter((index) => index !== weakest!.index),
    );
  }
}
