import { median } from '../summary';
import { segmentsOf } from './segments';

const MAD_TO_DEVIATION = 1.4826;
/** Residuals are clipped at this many deviations. */
const CLIP = 3;
const MAX_CORRELATION = 0.8;

/** Constant levels between splits, and the noise around them. */
export interface LevelFit {
  splits: number[];
  levels: number[];
  /** Clipped, so that outliers weigh no more than ordinary extremes. */
  residuals: Float64Array;
  deviation: number;
  /** The residuals' sum of squares. */
  squares: number;
  /** The sum of each residual times the one before. */
  products: number;
}

/** The standard deviation of errors around zero, ignoring outliers. */
export function robustDeviation(errors: Float64Array): number {
  const sizes = errors.map(Math.abs);
  const typical = median(sizes);
  if (typical > 0) return MAD_TO_DEVIATION * typical;
  // Coarsely rounded measurements repeat so often that the median error is zero. The rest show the rounding step.
  const misses = sizes.filter((size) => size > 0);
  return misses.length > 0 ? median(misses) * Math.sqrt(misses.length / sizes.length) : 0;
}

export function sumOfProducts(errors: Float64Array, lag: number): number {
  let sum = 0;
  for (let i = lag; i < errors.length; i++) sum += errors[i]! * errors[i - lag]!;
  return sum;
}

/** Lag-1 autocorrelation. It is bounded, because at 1 any step passes for noise. */
export function correlation(squares: number, products: number): number {
  return squares > 0 ? Math.min(Math.max(products / squares, 0), MAX_CORRELATION) : 0;
}

export function fitLevels(values: Float64Array, splits: number[]): LevelFit {
  const residuals = values.slice();
  const segments = segmentsOf(residuals, splits);
  const levels = segments.map(median);
  segments.forEach((segment, i) => shift(segment, -levels[i]!));

  const deviation = robustDeviation(residuals);
  const limit = CLIP * deviation;
  for (let i = 0; i < residuals.length; i++) residuals[i] = Math.min(Math.max(residuals[i]!, -limit), limit);
  segments.forEach((segment, i) => {
    const mean = segment.reduce((sum, residual) => sum + residual) / segment.length;
    levels[i]! += mean;
    shift(segment, -mean);
  });
  const [squares, products] = [sumOfProducts(residuals, 0), sumOfProducts(residuals, 1)];
  return { splits, levels, residuals, deviation, squares, products };
}

export function shift(segment: Float64Array, amount: number): void {
  for (let i = 0; i < segment.length; i++) segment[i]! += amount;
}
