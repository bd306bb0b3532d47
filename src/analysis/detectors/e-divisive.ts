import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { segmentsOf, type Split } from './segments';

const PERMUTATIONS = 100;
const MIN_SEGMENT = 2;
/** Each permutation costs the square of the length. */
const MAX_POINTS = 5000;

interface Candidate {
  index: number;
  divergence: number;
}

/** The split with the greatest energy distance between its two sides. */
function bestSplit(segment: Float64Array): Candidate {
  const n = segment.length;
  const toEarlier = new Float64Array(n);
  const toLater = new Float64Array(n);
  let withinRight = 0;
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) {
      const distance = Math.abs(segment[i]! - segment[j]!);
      toLater[i]! += distance;
      toEarlier[j]! += distance;
    }
    withinRight += toLater[i]!;
  }

  let best = { index: 0, divergence: 0 };
  let withinLeft = 0;
  let across = 0;
  for (let left = 1; left <= n - MIN_SEGMENT; left++) {
    withinLeft += toEarlier[left - 1]!;
    withinRight -= toLater[left - 1]!;
    across += toLater[left - 1]! - toEarlier[left - 1]!;
    if (left < MIN_SEGMENT) continue;
    const right = n - left;
    const energy =
      across / (left * right) - withinLeft / (left * (left - 1)) - withinRight / (right * (right - 1));
    const divergence = (2 * energy * left * right) / n;
    if (divergence > best.divergence) best = { index: left, divergence };
  }
  return best;
}

function bestOfAll(values: Float64Array, splits: number[]): Candidate {
  return segmentsOf(values, splits)
    .map(bestSplit)
    .map(({ index, divergence }, i) => ({ index: index + (splits[i - 1] ?? 0), divergence }))
    .reduce((best, candidate) => (candidate.divergence > best.divergence ? candidate : best));
}

/** E-Divisive means (Matteson and James): split while shuffling within segments seldom does as well. */
export function eDivisive(values: Float64Array, alpha: number, seed: number): Split[] {
  if (values.length > MAX_POINTS) {
    throw new RangeError(`E-Divisive takes at most ${MAX_POINTS} points; this series has ${values.length}.`);
  }
  if (alpha < 1 / (PERMUTATIONS + 1)) {
    throw new RangeError(`E-Divisive's ${PERMUTATIONS} permutations cannot show a p-value below 0.01.`);
  }
  const random = xoroshiro128plus(seed);
  const shuffle = (segment: Float64Array) => {
    for (let i = segment.length - 1; i > 0; i--) {
      const j = uniformInt(random, 0, i);
      [segment[i], segment[j]] = [segment[j]!, segment[i]!];
    }
  };

  const found: Split[] = [];
  for (;;) {
    const splits = found.map(({ index }) => index);
    const { index, divergence } = bestOfAll(values, splits);
    if (divergence === 0) return found;

    const shuffled = values.slice();
    let asGood = 0;
    for (let round = 0; round < PERMUTATIONS; round++) {
      segmentsOf(shuffled, splits).forEach(shuffle);
      if (bestOfAll(shuffled, splits).divergence >= divergence) asGood++;
    }
    const pValue = (asGood + 1) / (PERMUTATIONS + 1);
    if (pValue > alpha) return found;
    found.push({ index, pValue });
    found.sort((a, b) => a.index - b.index);
  }
}
