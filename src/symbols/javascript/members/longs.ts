// A Long is 64 signed bits whose arithmetic wraps. A Timestamp is the same class, unsigned.
import { integerIn, numberIn, numeric, optional } from '../../../evaluator/params';
import type { Param } from '../../../evaluator/params';
import { signature } from '../../../evaluator/signatures';
import type { Builtin, Site, Symbols, Term, TermOf } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import { NOWHERE } from '../../../ir/node';
import { mapValues } from '../../../ir/tables';
import { int64, parseInteger } from '../../../values/bson-types';
import { checkDivisor } from '../../../values/integers';
import { getters, legacy, method, properties, termOf } from './folding';

type Operation<Result> = (left: bigint, right: bigint, site: Site) => Result;

function divisor(value: bigint, site: Site): bigint {
  checkDivisor(value, site);
  return value;
}

/** Each key lists a method's names. */
const COMPARISONS: Readonly<Record<string, Operation<boolean | number>>> = {
  'compare comp': (a, b) => Math.sign(Number(a - b)),
  'equals eq': (a, b) => a === b,
  'notEquals neq ne': (a, b) => a !== b,
  'lessThan lt': (a, b) => a < b,
  'lessThanOrEqual lte le': (a, b) => a <= b,
  'greaterThan gt': (a, b) => a > b,
  'greaterThanOrEqual gte ge': (a, b) => a >= b,
};

const ARITHMETIC: Readonly<Record<string, Operation<bigint>>> = {
  add: (a, b) => a + b,
  'subtract sub': (a, b) => a - b,
  'multiply mul': (a, b) => a * b,
  'divide div': (a, b, site) => a / divisor(b, site),
  'modulo mod rem': (a, b, site) => a % divisor(b, site),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  'shiftLeft shl': (a, b) => a << (b & 63n),
  'shiftRight shr': (a, b) => a >> (b & 63n),
  'shiftRightUnsigned shru shr_u': (a, b) => BigInt.asUintN(64, a) >> (b & 63n),
};

const bitsOf = ({ seconds, increment }: TermOf<'timestamp'>): bigint =>
  (BigInt(seconds) << 32n) | BigInt(increment);
const lowBits = (value: bigint): number => Number(BigInt.asIntN(32, value));
const wrapped = (value: bigint, site: Site): Term => build.int64(BigInt.asIntN(64, value), site);

const OPERAND: Param<bigint> = {
  name: 'operand',
  expected: 'a Long, a Timestamp, a finite number or a string',
  read(term) {
    if (term.kind === 'timestamp') return bitsOf(term);
    const fraction = numberIn(term) ?? NaN;
    const value =
      term.kind === 'string'
        ? parseInteger(term.value, term)
        : (integerIn(term) ?? (Number.isFinite(fraction) ? BigInt(Math.trunc(fraction)) : undefined));
    return value === undefined ? undefined : int64(value, term).value;
  },
};

const underEachName = (members: Symbols): Symbols =>
  Object.fromEntries(
    Object.entries(members).flatMap(([names, member]) => names.split(' ').map((name) => [name, member])),
  );

const binary = (result: (operand: bigint, site: Site) => Term): Builtin =>
  signature([OPERAND], ([operand], site) => result(operand, site));

function bitsMembers(value: bigint, unsigned: boolean): Symbols {
  const [low, high] = [lowBits(value), lowBits(value >> 32n)];
  return {
    ...properties({ low, high, unsigned }),
    ...getters({
      toInt: unsigned ? low >>> 0 : low,
      toNumber: Number(value),
      toBigInt: { kind: 'bigint', value, ...NOWHERE },
      getLowBits: low,
      getLowBitsUnsigned: low >>> 0,
      getHighBits: high,
      getHighBitsUnsigned: high >>> 0,
      getNumBitsAbs: (value < 0n ? -value : value).toString(2).length,
      'isZero eqz': value === 0n,
      isNegative: value < 0n,
      isPositive: value >= 0n,
      isOdd: (low & 1) === 1,
      isEven: (low & 1) === 0,
    }),
    ...mapValues(COMPARISONS, (compare) =>
      binary((other, site) => termOf(compare(value, other, site), site)),
    ),
    toString: signature([optional(numeric('radix'))], ([radix = 10], site) =>
      Number.isInteger(radix) && radix >= 2 && radix <= 36
        ? build.string(value.toString(radix), site)
        : refuse('invalid-argument', 'a radix is a whole number from 2 to 36', site),
    ),
  };
}

export function longMembers({ value }: TermOf<'int64'>): Symbols {
  const halves = { top: lowBits(value >> 32n) >>> 0, bottom: lowBits(value) >>> 0 };
  return underEachName({
    ...bitsMembers(value, false),
    ...mapValues(ARITHMETIC, (apply) => binary((other, site) => wrapped(apply(value, other, site), site))),
    'negate neg': method((site) => wrapped(-value, site)),
    not: method((site) => wrapped(~value, site)),
    toSigned: method((site) => wrapped(value, site)),
    ...legacy(properties({ ...halves, floatApprox: Number(value) })),
  });
}

export function timestampMembers(timestamp: TermOf<'timestamp'>): Symbols {
  const { seconds, increment } = timestamp;
  return underEachName({
    ...bitsMembers(bitsOf(timestamp), true),
    ...properties({ t: seconds, i: increment }),
    ...legacy(getters({ getTime: seconds, getInc: increment })),
  });
}
