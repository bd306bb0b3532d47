// Dates that are another one moved by some milliseconds, for languages that can say so directly.
import type { Value } from '../../../ir/values';
import { isOperator } from '../../conventions/conditions';
import { constantOf, first, unconverted } from './conversions';

export interface Shift {
  readonly date: Value;
  readonly sign: '+' | '-';
  readonly milliseconds: Value;
}

function dateOf(milliseconds: Value): Value | undefined {
  if (milliseconds.kind === 'nowMilliseconds') return { ...milliseconds, kind: 'now' };
  return isOperator(milliseconds, 'milliseconds') ? first(milliseconds) : undefined;
}

export function asShift(value: Value): Shift | undefined {
  if (!isOperator(value, 'toDate')) return undefined;
  const whole = first(value);
  const sum = whole.kind === 'computed' && whole.operator === 'convert' ? first(whole) : whole;
  if (!isOperator(sum, 'add', 'subtract')) return undefined;
  const date = dateOf(unconverted(first(sum)));
  return date && { date, sign: sum.operator === 'add' ? '+' : '-', milliseconds: sum.operands[1]! };
}

/** A product as what varies in it and its constant factor: `days` and 86400000 for `days * 24 * 3600 * 1000`. */
export function factored(value: Value): [count: Value, factor: number] {
  const product = unconverted(value);
  if (!isOperator(product, 'multiply')) return [value, 1];
  const constants = product.operands.map((each) => constantOf(unconverted(each)));
  const place = constants.findIndex((each) => each !== undefined);
  if (place < 0) return [value, 1];
  const [count, factor] = factored(product.operands[1 - place]!);
  return [count, factor * constants[place]!];
}
