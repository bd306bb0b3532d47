import { eDivisive } from './detectors/e-divisive';
import { robustSplits } from './detectors/robust';
import { segmentsOf, type Split } from './detectors/segments';
import { median, relativeChange } from './summary';

export type DetectorName = 'robust' | 'e-divisive';

export interface DetectOptions {
  /** `robust` by default. */
  detector?: DetectorName;
  /** The largest p-value to report: 0.02 by default, and 0.05 for E-Divisive. */
  alpha?: number;
  /** Seeds E-Divisive's permutations: 1 by default. The default detector uses no randomness. */
  seed?: number;
}

export interface ChangePoint {
  /** The first point after the change. */
  index: number;
  /** The median since the previous change. */
  before: number;
  /** The median until the next change. */
  after: number;
  /** (after − before) / |before|, or null where `before` is zero. */
  change: number | null;
  /** One minus the approximate chance that noise alone shows so clear a change. */
  confidence: number;
}

interface Detector {
  alpha: number;
  split(values: Float64Array, alpha: number, seed: number): Split[];
}

export const DETECTORS: Record<DetectorName, Detector> = {
  robust: { alpha: 0.02, split: robustSplits },
  'e-divisive': { alpha: 0.05, split: eDivisive },
};

/** Finds where a series changes level. Null, NaN and infinite values are gaps, and keep their place in the indices. */
export function detectChanges(
  values: ArrayLike<number | null | undefined>,
  options: DetectOptions = {},
): ChangePoint[] {
  const { detector = 'robust', seed = 1 } = options;
  if (!Object.hasOwn(DETECTORS, detector)) {
    throw new RangeError(`Unknown detector "${detector}". Use ${Object.keys(DETECTORS).join(' or ')}.`);
  }
  const alpha = options.alpha ?? DETECTORS[detector].alpha;
  if (!(alpha > 0 && alpha < 1)) throw new RangeError('alpha must lie between 0 and 1.');
  if (!Number.isInteger(seed)) throw new RangeError('seed must be a whole number.');

  const places = placesOfNumbers(values);
  const measured = Float64Array.from(places, (place) => values[place]!);
  const splits = DETECTORS[detector].split(measured, alpha, seed);
  if (splits.length === 0) return [];
  const levels = segmentsOf(
    measured,
    splits.map(({ index }) => index),
  ).map(median);
  return splits.flatMap(({ index, pValue }, i) => {
    const [before, after] = [levels[i]!, levels[i + 1]!];
    if (before === after) return [];
    return {
      index: places[index]!,
      before,
      after,
      change: relativeChange(before, after),
      confidence: 1 - pValue,
    };
  });
}

function placesOfNumbers(values: ArrayLike<unknown>): number[] {
  if (typeof values?.length !== 'number') throw new TypeError('values must be an array of numbers.');
  return Array.from(values).flatMap((value, place) => {
    if (typeof (value ?? NaN) !== 'number') throw new TypeError(`values[${place}] is not a number.`);
    return Number.isFinite(value) ? [place] : [];
  });
}
