import jStat from 'jstat';
import { cheapestSplits } from './capped-segmentation';
import { correlation, fitLevels, robustDeviation, shift, sumOfProducts, type LevelFit } from './level-fit';
import type { Split } from './segments';

const MIN_POINTS = 5;
const MIN_SEGMENT = 2;
/** Times ln n. Low enough to propose doubtful splits, which the significance test then judges. */
const PENALTY = 2.2;
const REFITS = 3;
const EVIDENCE_PER_POINT = 1.3;

/** Each round measures the noise around the last round's levels, and charges more for a split in correlated noise. */
function proposeSplits(values: Float64Array): LevelFit {
  const steps = values.subarray(1).map((value, i) => value - values[i]!);
  const segment = (deviation: number, rho: number) => {
    const scores = values.map((value) => (value - values[0]!) / deviation);
    const penalty = (PENALTY * Math.log(values.length) * (1 + rho)) / (1 - rho);
    return fitLevels(values, cheapestSplits(scores, penalty));
  };

  let fit = segment(robustDeviation(steps) / Math.SQRT2, 0);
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
  const freedom = residuals.length - 2 * splits.length - 1;
  if (!(ratio > 1 && freedom > 0)) return 0;

  // The ratio assumes normal noise, under which two wild points in a row would be proof.
  const perPoint = EVIDENCE_PER_POINT * Math.log1p((step / deviation) ** 2);
  const independentPoints = shorter * (1 - correlation(squares, products));
  return Math.min(freedom * Math.log(ratio), perPoint * independentPoints);
}

/** Approximately how often the best of all the splits of a flat series has this much evidence. */
function significance(statistic: number, points: number): number {
  if (statistic === Infinity) return 0;
  const z = Math.sqrt(Math.max(statistic, 1));
  return Math.min(1, 2 * z * jStat.normal.pdf(z, 0, 1) * Math.log(points));
}

export function robustSplits(measured: Float64Array, alpha: number): Split[] {
  if (measured.length < MIN_POINTS || measured.every((value) => value === measured[0])) return [];
  // Benchmark noise grows with the level; logarithms make it even.
  const values = measured.every((value) => value > 0) ? measured.map(Math.log) : measured;

  for (let fit = proposeSplits(values); ;) {
    const statistics = fit.splits.map((_, which) => evidence(fit, which));
    const found = fit.splits.map((index, i) => ({
      index,
      pValue: significance(statistics[i]!, values.length),
    }));
    if (found.every(({ pValue }) => pValue <= alpha)) return found;
    const weakest = statistics.indexOf(statistics.reduce((a, b) => Math.min(a, b)));
    fit = fitLevels(values, fit.splits.toSpliced(weakest, 1));
  }
}
