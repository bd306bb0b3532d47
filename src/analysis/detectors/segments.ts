/** A detector's finding: the first point of a new level, and how often noise alone would look like it. */
export interface Split {
  index: number;
  pValue: number;
}

/** Views of the stretches between ascending split points. */
export function segmentsOf(values: Float64Array, splits: number[]): Float64Array[] {
  return [0, ...splits].map((start, i) => values.subarray(start, splits[i]));
}
