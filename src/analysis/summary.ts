import { PERCENTILES, type LatencySummary } from './trial';

/** Results noisier than this are too rough to act on. */
export const NOISE_LIMIT = 0.1;

/** Canaries are steady enough to show shifts too small to matter. Those below this share are ignored. */
export const CANARY_SHIFT = 0.02;

export interface Spread {
  min: number;
  median: number;
  max: number;
}

function sorted(values: ArrayLike<number>): Float64Array {
  if (values.length === 0) throw new RangeError('There are no values to summarise.');
  return new Float64Array(values).sort();
}

export function spread(values: ArrayLike<number>): Spread {
  const ordered = sorted(values);
  const last = ordered.length - 1;
  const median = (ordered[Math.floor(last / 2)]! + ordered[Math.ceil(last / 2)]!) / 2;
  return { min: ordered[0]!, median, max: ordered[last]! };
}

export function median(values: ArrayLike<number>): number {
  return values.length === 1 ? values[0]! : spread(values).median;
}

/** (max − min) / median. It is infinite for values that vary around a median of zero. */
export function noise(values: ArrayLike<number>): number {
  const { min, median, max } = spread(values);
  return max === min ? 0 : (max - min) / Math.abs(median);
}

/** Percentiles are by nearest rank, so each is a latency that was observed. */
export function summarizeLatencies(latencies: ArrayLike<number>): LatencySummary {
  const ordered = sorted(latencies);
  const percentiles = PERCENTILES.map((rank) => [
    `p${rank}`,
    ordered[Math.ceil((rank * ordered.length) / 100) - 1],
  ]);
  return {
    ...Object.fromEntries(percentiles),
    min: ordered[0],
    max: ordered.at(-1),
    mean: ordered.reduce((sum, latency) => sum + latency, 0) / ordered.length,
  };
}

/** The change as a share of the old value, or null where that is zero. */
export function relativeChange(before: number, after: number): number | null {
  if (before === after) return 0;
  return before === 0 ? null : (after - before) / Math.abs(before);
}
