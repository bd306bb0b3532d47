// Constant numbers where each has one fixed type: a 32-bit or 64-bit integer that wraps round, or a double.
import type { Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import type { Value, ValueOf } from '../../ir/values';
import { checkDivisor, integerOperation } from '../../values/integers';
import { compare } from '../comparisons';

export type Width = 'int32' | 'int64' | 'double';
export type Fixed = ValueOf<Width>;

export const isFixed = (term: Term): term is Fixed =>
  term.kind === 'int32' || term.kind === 'int64' || term.kind === 'double';

export function wrapped(value: bigint, width: 'int32' | 'int64', at: Span): Fixed {
  return width === 'int32'
    ? build.int32(Number(BigInt.asIntN(32, value)), at)
    : build.int64(BigInt.asIntN(64, value), at);
}

/** Undefined for a double that the integer cannot hold, on which the languages differ. */
export function resized(number: Fixed, width: Width, at: Span): Fixed | undefined {
  if (width === 'double') return build.double(Number(number.value), at);
  if (number.kind !== 'double') return wrapped(BigInt(number.value), width, at);
  const fits = Math.abs(number.value) < 2 ** (width === 'int32' ? 31 : 63);
  return fits ? wrapped(BigInt(Math.trunc(number.value)), width, at) : undefined;
}

const ON_DOUBLES: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

function shifted(operator: string, left: ValueOf<'int32' | 'int64'>, by: bigint, at: Span): Value {
  const bits = left.kind === 'int32' ? 32 : 64;
  const value = operator === '>>>' ? BigInt.asUintN(bits, BigInt(left.value)) : BigInt(left.value);
  const distance = by & BigInt(bits - 1);
  return wrapped(operator === '<<' ? value << distance : value >> distance, left.kind, at);
}

export function onNumbers(operator: string, left: Fixed, right: Fixed, at: Span): Value | undefined {
  const holds = compare(operator, left.value, right.value);
  if (holds !== undefined) return build.boolean(holds, at);
  if (left.kind === 'double' || right.kind === 'double') {
    const value = ON_DOUBLES[operator]?.(Number(left.value), Number(right.value));
    return value === undefined ? undefined : build.double(value, at);
  }
  const [a, b] = [BigInt(left.value), BigInt(right.value)];
  if (/^(<<|>>>?)$/.test(operator)) return shifted(operator, left, b, at);
  if (operator === '/' || operator === '%') checkDivisor(b, at);
  const value = operator === '/' ? a / b : operator === '%' ? a % b : integerOperation(operator, a, b, at);
  return value === undefined ? undefined : wrapped(value, left.kind === right.kind ? left.kind : 'int64', at);
}

export function signed(operator: string, number: Fixed, at: Span): Value | undefined {
  if (operator === '+') return { ...number, start: at.start, end: at.end };
  if (number.kind === 'double')
    return operator === '-' ? { ...number, value: -number.value, start: at.start, end: at.end } : undefined;
  const value = BigInt(number.value);
  return operator === '-' || operator === '~'
    ? wrapped(operator === '-' ? -value : ~value, number.kind, at)
    : undefined;
}
