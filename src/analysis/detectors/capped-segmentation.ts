/** No point costs more than one that lies this many deviations from its level, so outliers cannot make a change. */
const CAP = 3;
const LEVELS_PER_DEVIATION = 4;
const MAX_LEVELS = 2000;

/** The levels that a segment may take: a grid, kept only where there are points. */
function candidateLevels(scores: Float64Array): Float64Array {
  for (let density = LEVELS_PER_DEVIATION; ; density /= 2) {
    const cells = new Set<number>();
    for (const score of scores) cells.add(Math.floor(score * density)).add(Math.ceil(score * density));
    if (cells.size <= MAX_LEVELS) return Float64Array.from([...cells].map((cell) => cell / density));
  }
}

/**
 * The splits that minimise capped squared error plus a penalty for each, found by dynamic programming over
 * the level of the last segment. Scores are in units of the noise's deviation.
 */
export function cheapestSplits(scores: Float64Array, penalty: number): number[] {
  const levels = candidateLevels(scores);
  const costs = new Float64Array(levels.length);
  const starts = new Int32Array(levels.length);
  const bestStart = new Int32Array(scores.length);
  let costOfSplit = Infinity;

  for (let point = 0; point < scores.length; point++) {
    let best = Infinity;
    for (let level = 0; level < levels.length; level++) {
      if (costOfSplit < costs[level]!) {
        costs[level] = costOfSplit;
        starts[level] = point;
      }
      const error = scores[point]! - levels[level]!;
      const cost = (costs[level]! += Math.min(error * error, CAP * CAP));
      if (cost < best) {
        best = cost;
        bestStart[point] = starts[level]!;
      }
    }
    costOfSplit = best + penalty;
  }

  const splits = [];
  for (let start = bestStart.at(-1)!; start > 0; start = bestStart[start - 1]!) splits.push(start);
  return splits.reverse();
}
