// Go's constant numbers. One without a type is exact, and takes the type of whatever it meets.
import type { Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import { fitsInt32 } from '../../ir/values';
import { checkDivisor, integerOperation } from '../../values/integers';
import { compare } from '../comparisons';
import { onNumbers } from '../typed/numbers';
import type { Width } from '../typed/numbers';

interface NumberType {
  /** What the driver sends, which for an `int` is an int32 only where it fits. */
  readonly width: Width;
  readonly bits: number;
  readonly isUnsigned?: boolean;
}

const signed = (bits: number): NumberType => ({ width: bits > 32 ? 'int64' : 'int32', bits });
const unsigned = (bits: number): NumberType => ({
  width: bits > 16 ? 'int64' : 'int32',
  bits,
  isUnsigned: true,
});

export const NUMBER_TYPES: Readonly<Record<string, NumberType>> = {
  int: { width: 'int32', bits: 64 },
  int8: signed(8),
  int16: signed(16),
  int32: signed(32),
  rune: signed(32),
  int64: signed(64),
  uint: unsigned(64),
  byte: unsigned(8),
  uint8: unsigned(8),
  uint16: unsigned(16),
  uint32: unsigned(32),
  uint64: unsigned(64),
  float32: { width: 'double', bits: 32 },
  float64: { width: 'double', bits: 64 },
};

type Fraction = readonly [numerator: bigint, denominator: bigint];

/** Properties, unlike a map's entries, go with each copy. */
const TYPE = Symbol('type');
const EXACT = Symbol('exact');
export type Numeric = Extract<Term, { kind: 'int32' | 'int64' | 'double' | 'integer' }> & {
  readonly [TYPE]?: string;
  readonly [EXACT]?: Fraction;
};

export const isNumeric = (term: Term): term is Numeric => /^(int32|int64|double|integer)$/.test(term.kind);

/** Undefined for a constant without a type. */
export const typeOfNumber = (number: Numeric): string | undefined =>
  number[TYPE] ??
  (number.kind === 'int64'
    ? 'int64'
    : number.kind === 'double' && !Number.isFinite(number.value)
      ? 'float64'
      : undefined);

export const whole = (value: bigint, { start, end }: Span): Numeric =>
  fitsInt32(value) ? build.int32(Number(value), { start, end }) : { kind: 'integer', value, start, end };

/** A number that has a type wraps round or loses its fraction. A constant without one must fit. */
export function asType(number: Numeric, type: string, at: Span): Numeric {
  const { width, bits, isUnsigned } = NUMBER_TYPES[type]!;
  if (width === 'double')
    return {
      ...build.double(bits === 32 ? Math.fround(Number(number.value)) : Number(number.value), at),
      [TYPE]: type,
    };
  const isDouble = number.kind === 'double';
  const exact = !isDouble
    ? BigInt(number.value)
    : Number.isFinite(number.value)
      ? BigInt(Math.trunc(number.value))
      : undefined;
  const value = (isUnsigned ? BigInt.asUintN : BigInt.asIntN)(bits, exact ?? 0n);
  const fits = value === exact && (!isDouble || typeOfNumber(number) || Number.isInteger(number.value));
  if (!fits && (isDouble || !typeOfNumber(number)))
    refuse('invalid-value', `this number does not fit in the type ${type}`, at);
  return {
    ...(width === 'int64' && value < 2n ** 63n ? build.int64(value, at) : whole(value, at)),
    [TYPE]: type,
  };
}

function fractionOf(number: Numeric): Fraction {
  if (number.kind !== 'double') return [BigInt(number.value), 1n];
  if (number[EXACT]) return number[EXACT];
  const [, first, rest = '', exponent] = /^(-?\d)\.?(\d*)e(.*)$/.exec(number.value.toExponential())!;
  const shift = BigInt(Number(exponent) - rest.length);
  return shift < 0n ? [BigInt(first + rest), 10n ** -shift] : [BigInt(first + rest) * 10n ** shift, 1n];
}

function onFractions(operator: string, [a, b]: Fraction, [c, d]: Fraction, at: Span): Term | undefined {
  const times = (x: bigint, y: bigint): bigint => integerOperation('*', x, y, at)!;
  if (operator === '/') checkDivisor(c, at);
  if (!/^[-+*/]$/.test(operator)) return undefined;
  const sum = (): bigint => times(a, d) + (operator === '+' ? 1n : -1n) * times(c, b);
  const exact: Fraction =
    operator === '/' ? [times(a, d), times(b, c)] : [operator === '*' ? times(a, c) : sum(), times(b, d)];
  // So many digits settle how any double is rounded.
  const value = Number(`${(exact[0] * 10n ** 1100n) / exact[1]}e-1100`);
  if (!Number.isFinite(value)) refuse('invalid-value', 'this number is too large for a float64', at);
  return Object.assign(build.double(value, at), { [EXACT]: exact });
}

function onIntegers(operator: string, a: bigint, b: bigint, at: Span): bigint | undefined {
  if (operator === '&^') return a & ~b;
  if (operator !== '/' && operator !== '%') return integerOperation(operator, a, b, at);
  checkDivisor(b, at);
  return operator === '/' ? a / b : a % b;
}

export function onConstants(operator: string, left: Numeric, right: Numeric, at: Span): Term | undefined {
  const holds = compare(operator, left.value, right.value);
  if (holds !== undefined) return build.boolean(holds, at);
  const isShift = operator === '<<' || operator === '>>';
  const type = typeOfNumber(left) ?? (isShift ? undefined : typeOfNumber(right));
  const [a, b] = [left, right].map((each) =>
    type && !typeOfNumber(each) && !isShift ? asType(each, type, each) : each,
  ) as [Numeric, Numeric];
  if (a.kind === 'double' || b.kind === 'double') {
    if (!type) return onFractions(operator, fractionOf(a), fractionOf(b), at);
    const result = onNumbers(
      operator,
      build.double(Number(a.value), a),
      build.double(Number(b.value), b),
      at,
    );
    return result && lookUp(NUMBER_TYPES, type)!.width === 'double'
      ? asType(result as Numeric, type, at)
      : undefined;
  }
  const value = onIntegers(operator, BigInt(a.value), BigInt(b.value), at);
  if (value === undefined) return undefined;
  return type ? asType({ ...whole(value, at), [TYPE]: type }, type, at) : whole(value, at);
}

export function withSign(operator: string, number: Numeric, at: Span): Term | undefined {
  if (operator === '^')
    return onConstants('^', number, Object.assign(build.int32(-1, at), { [TYPE]: typeOfNumber(number) }), at);
  if (operator === '-' && number.kind === 'double' && typeOfNumber(number))
    return { ...number, value: -number.value, start: at.start, end: at.end };
  return operator === '-' || operator === '+'
    ? onConstants(operator, build.int32(0, at), number, at)
    : undefined;
}
