import type { Random } from './random';

export const YCSB_CONSTANT = 0.99;

/**
 * A rank from 0 to `size` − 1, with a chance in proportion to 1 / (rank + 1)^constant. Rejection-inversion
 * (Hörmann and Derflinger) needs no sum over all ranks, so `size` may be huge, and may grow between draws.
 */
export function zipfianRank(random: Random, size: number, constant: number): number {
  const power = 1 - constant;
  const areaTo = (x: number): number => (power ? Math.expm1(power * Math.log(x)) / power : Math.log(x));
  const inverse = (area: number): number => Math.exp(power ? Math.log1p(power * area) / power : area);
  const least = areaTo(1.5) - 1;
  const most = areaTo(size + 0.5);
  for (;;) {
    const area = least + random.fraction() * (most - least);
    const rank = Math.min(Math.max(Math.round(inverse(area)), 1), size);
    if (area >= areaTo(rank + 0.5) - rank ** -constant) return rank - 1;
  }
}

/** A hash that permutes 0 to `size` − 1, so that popular keys lie apart and every key can still be drawn. */
export function scatter(rank: number, size: number): number {
  const bits = Math.max(2, Math.ceil(Math.log2(size)));
  const mask = 2 ** bits - 1;
  let value = rank;
  do {
    for (const odd of [0x9e3779b1, 0x85ebca6b]) {
      value = ((Math.imul(value, odd) + 0x7f4a7c15) & mask) >>> 0;
      value = (value ^ (value >>> (bits >> 1))) >>> 0;
    }
  } while (value >= size);
  return value;
}
