// The bson package's own Long does the arithmetic, so that each result wraps and rounds as it would there.
import { Long } from 'bson';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import { int64, parseInteger } from '../../bson-types';
import { checkDivisor } from '../../integers';
import { integerIn, numberIn, numeric, optional, signature } from '../../signatures';
import type { Builtin, Param, Site, Symbols } from '../../signatures';
import type { Term, TermOf } from '../../terms';
import { getters, legacy, method, properties, termOf } from './folding';

const ACCESSORS = `toInt toNumber toBigInt getHighBits getHighBitsUnsigned getLowBits getLowBitsUnsigned
  getNumBitsAbs isZero eqz isNegative isPositive isOdd isEven`;
const COMPARISONS = `compare comp equals eq notEquals neq ne lessThan lt lessThanOrEqual lte le
  greaterThan gt greaterThanOrEqual gte ge`;
const NEGATIONS = 'negate neg not toSigned';
const ARITHMETIC = 'add subtract sub multiply mul and or xor';
const DIVISIONS = 'divide div modulo mod rem';
const SHIFTS = 'shiftLeft shl shiftRight shr shiftRightUnsigned shru shr_u';

const bitsOf = ({ increment, seconds }: TermOf<'timestamp'>): Long => Long.fromBits(increment, seconds, true);

const OPERAND: Param<Long> = {
  name: 'operand',
  expected: 'a Long, a Timestamp, a number or a string',
  read(term) {
    if (term.kind === 'timestamp') return bitsOf(term);
    const digits = term.kind === 'string' ? parseInteger(term.value, term) : integerIn(term);
    if (digits !== undefined) return Long.fromBigInt(int64(digits, term).value);
    const fraction = numberIn(term);
    return fraction === undefined ? undefined : Long.fromNumber(fraction);
  },
};

type LongMethod = (operand?: Long) => Long | bigint | number | boolean;

function apply(long: Long, site: Site, operand?: Long): Term {
  const result = (long[site.name as keyof Long] as LongMethod).call(long, operand);
  if (typeof result === 'bigint') return { kind: 'bigint', value: result, start: site.start, end: site.end };
  return typeof result === 'object' ? build.int64(result.toBigInt(), site) : termOf(result, site);
}

const named = (names: string[], builtin: Builtin): Symbols =>
  Object.fromEntries(names.flatMap((list) => list.split(/\s+/)).map((name) => [name, builtin]));

function bitsMembers(long: Long, unary: string[], binary: string[]): Symbols {
  return {
    ...properties({ low: long.low, high: long.high, unsigned: long.unsigned }),
    ...named(
      [ACCESSORS, ...unary],
      method((site) => apply(long, site)),
    ),
    ...named(
      [COMPARISONS, ...binary],
      signature([OPERAND], ([operand], site) => apply(long, site, operand)),
    ),
    toString: signature([optional(numeric('radix'))], ([radix = 10], site) =>
      Number.isInteger(radix) && radix >= 2 && radix <= 36
        ? termOf(long.toString(radix), site)
        : refuse('invalid-argument', 'a radix is a whole number from 2 to 36', site),
    ),
  };
}

export function longMembers({ value }: TermOf<'int64'>): Symbols {
  const long = Long.fromBigInt(value);
  const division = signature([OPERAND], ([divisor], site) => {
    checkDivisor(divisor.toBigInt(), site);
    return apply(long, site, divisor);
  });
  return {
    ...bitsMembers(long, [NEGATIONS], [ARITHMETIC, SHIFTS]),
    ...named([DIVISIONS], division),
    ...legacy(properties({ top: long.high >>> 0, bottom: long.low >>> 0, floatApprox: long.toNumber() })),
  };
}

export function timestampMembers(timestamp: TermOf<'timestamp'>): Symbols {
  const { seconds, increment } = timestamp;
  return {
    ...bitsMembers(bitsOf(timestamp), [], []),
    ...properties({ t: seconds, i: increment }),
    ...legacy(getters({ getTime: seconds, getInc: increment })),
  };
}
