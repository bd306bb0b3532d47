import { createHash } from 'node:crypto';
import { randomFrom, type Random } from '../fuzz/inputs';

/** An option whose weight is 0, false or undefined is never taken. */
export type Option<T> = [weight: number | false | undefined, make: () => T];

export class Dice {
  readonly below: Random;

  constructor(seed: string) {
    this.below = randomFrom(createHash('sha256').update(seed).digest().readInt32BE());
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  weighted<T>(...options: Option<T>[]): T {
    let rest = this.below(options.reduce((sum, [weight]) => sum + (weight || 0), 0));
    return options.find(([weight]) => (rest -= weight || 0) < 0)![1]();
  }
}
