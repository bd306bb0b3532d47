import { createHash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

const ALPHABET = Buffer.from('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789');

/** Each named stream is independent, so that a change to one collection leaves the rest as it was. */
export class Random {
  private readonly generator;

  constructor(seed: number, stream: string) {
    const hash = createHash('sha256').update(`${seed} ${stream}`).digest();
    this.generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.readInt32LE(offset)));
  }

  /** From 0, and below 1. */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  bytes(length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length + 3);
    for (let offset = 0; offset < length; offset += 4) bytes.writeInt32LE(this.generator.next(), offset);
    return bytes.subarray(0, length);
  }

  letters(length: number): string {
    const bytes = this.bytes(length);
    for (let index = 0; index < length; index++)
      bytes[index] = ALPHABET[(bytes[index]! * ALPHABET.length) >> 8]!;
    return bytes.toString('latin1');
  }

  weighted<T extends { readonly weight: number }>(choices: readonly T[]): T {
    let left = this.fraction() * choices.reduce((total, { weight }) => total + weight, 0);
    return choices.find(({ weight }) => (left -= weight) < 0) ?? choices.at(-1)!;
  }
}
