import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { microsecondsOf, parseIso } from '../../values/calendar';
import { templateOf } from './template';
import type { Drawing, Template } from './template';

/** The whole numbers that a distribution draws from. */
export interface Range {
  readonly min: number;
  /** Unknown for a collection, which scales and grows. */
  readonly max?: number;
  size(drawing: Drawing): number;
}

/** The arguments of one call of a distribution. A wrong one is refused with the call's usage. */
export class Arguments {
  readonly values: readonly Value[];

  constructor(
    values: readonly Value[],
    private readonly at: Span,
    private readonly usage: string,
    private readonly counts: ReadonlyMap<string, number>,
  ) {
    this.values = values.map(resolved);
  }

  refuse(expected: string, index?: number): never {
    return refuse(
      'invalid-argument',
      `expected ${expected}, as in ${this.usage}`,
      this.values[index ?? -1] ?? this.at,
    );
  }

  /** The same call, for the elements of an array among its arguments. */
  inside(index: number): Arguments {
    const value = this.values[index];
    if (value?.kind !== 'array') this.refuse('an array', index);
    return new Arguments(value.elements, value, this.usage, this.counts);
  }

  atMost(count: number): void {
    if (this.values.length > count) this.refuse('fewer arguments', count);
  }

  number(index: number, min = -Number.MAX_VALUE, max = Number.MAX_VALUE): number {
    const value = this.values[index];
    if (value?.kind !== 'int32' && value?.kind !== 'int64' && value?.kind !== 'double')
      this.refuse('a number', index);
    const number = Number(value.value);
    if (!(number >= min)) this.refuse(`at least ${min}`, index);
    return number <= max ? number : this.refuse(`at most ${max}`, index);
  }

  integer(index: number, min: number, max: number): number {
    const number = this.number(index, min, max);
    return Number.isInteger(number) ? number : this.refuse('a whole number', index);
  }

  milliseconds(index: number): number {
    const value = this.values[index];
    if (value?.kind === 'date') return Number(value.milliseconds);
    const time = value?.kind === 'string' && parseIso(value.value);
    return time
      ? Number(microsecondsOf(time, value) / 1000n)
      : this.refuse('a date written year first', index);
  }

  /** The collection that the first argument names, if it is text. */
  collection(): string | undefined {
    const [value] = this.values;
    if (value?.kind !== 'string') return undefined;
    return this.counts.has(value.value) ? value.value : this.refuse('a name from collections', 0);
  }

  /** A collection's name, or a least and a greatest number. Gives back the index of the next argument too. */
  range(least: number, greatest: number): [Range, number] {
    const name = this.collection();
    if (name === undefined) {
      const min = this.integer(0, least, greatest);
      const max = this.integer(1, min, greatest);
      return [{ min, max, size: () => max - min + 1 }, 2];
    }
    if (!this.counts.get(name)) this.refuse('a collection with a count above 0', 0);
    return [{ min: 0, size: ({ counts }) => counts.get(name)! }, 1];
  }

  /** A number, or a distribution of numbers with a greatest one. */
  length(index: number): { max: number; draw(drawing: Drawing): number } {
    const { type, max, draw } = this.templates(index)[0]!;
    if (type !== 'int32' || max === undefined || max < 0)
      this.refuse('a length such as 5 or int(1, 5)', index);
    return { max, draw: (drawing) => Math.max(0, draw(drawing) as number) };
  }

  /** The arguments from this one on, of which there must be one at least. */
  templates(index: number): Template[] {
    if (this.values.length <= index) this.refuse('another argument');
    return this.values.slice(index).map(templateOf);
  }
}
