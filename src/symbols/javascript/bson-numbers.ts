import {
  either,
  flag,
  integerIn,
  numberIn,
  numeric,
  ofKind,
  optional,
  text,
  whole,
} from '../../evaluator/params';
import { compute, demand } from '../../evaluator/run-time/types';
import { constant, signature } from '../../evaluator/signatures';
import { boxed } from '../../evaluator/terms';
import type { Builtin, Site, Symbols, Term, TermOf } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { INT64_MAX, INT64_MIN } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { decimalText } from '../../values/decimals';
import { orAtRunTime, written } from '../run-time';
import { isRounded, warnOfKeptDigits } from './number-values';
import { integerFrom, numberFrom, textFrom } from './run-time/globals';

const amount = ofKind(
  'value',
  'a string or a number',
  'string',
  'number',
  'int32',
  'int64',
  'double',
  'bigint',
);

/** Both constructors cut off a fraction. */
function wholePart(term: Term | undefined, site: Site): bigint {
  if (!term) return 0n;
  if (term.kind === 'string') return bson.parseInteger(term.value.trim(), term);
  if (term.kind === 'number' && isRounded(term)) warnOfKeptDigits(term, site.evaluation);
  const value = numberIn(term)!;
  return (
    integerIn(term) ??
    (Number.isFinite(value)
      ? BigInt(Math.trunc(value))
      : refuse('invalid-argument', `${site.name} needs a finite number`, term))
  );
}

export const INT32 = orAtRunTime(
  signature([optional(amount)], ([value], site) => boxed(bson.int32(wholePart(value, site), site))),
  (value, site) => written(demand(written(numberFrom(value, site), value), 'int32', site.evaluation), site),
);
export const INT64 = orAtRunTime(
  signature([optional(amount), optional(flag('unsigned'))], ([value], site) =>
    bson.int64(wholePart(value, site), site),
  ),
  (value, site) => compute('storeInt64', [integerFrom(value, site)], 'any', site),
);

const CONSTANT_DECIMAL = signature(
  [
    optional({
      ...amount,
      read: (term, evaluation) => (term.kind === 'decimal128' ? term : amount.read(term, evaluation)),
    }),
  ],
  ([value], site) => {
    if (value?.kind === 'decimal128') return value;
    if (value?.kind !== 'number') return bson.decimal128(String(value?.value ?? 0), site);
    const asRun = String(value.value);
    const written = value.text ?? asRun;
    const decimal = bson.decimal128(written, site);
    if (decimal.text !== decimalText(asRun)) warnOfKeptDigits(value, site.evaluation);
    return decimal;
  },
);

export const DECIMAL = orAtRunTime(CONSTANT_DECIMAL, (value, site) =>
  compute('toDecimal', [textFrom(value, site)], 'any', site),
);

export const fromBits = (low: bigint, high: bigint): bigint =>
  (BigInt.asIntN(32, high) << 32n) | BigInt.asUintN(32, low);

function parseRadix(digits: string, radix: number, site: Site): bigint {
  if (radix === 10) return bson.parseInteger(digits, site);
  const places = [...digits.replace(/^-/, '')].map((digit) => parseInt(digit, radix));
  if (!places.length || places.length > 64 || places.some(Number.isNaN))
    refuse('invalid-argument', `this is not a number in base ${radix}`, site);
  return (
    places.reduce((total, place) => total * BigInt(radix) + BigInt(place), 0n) *
    (digits.startsWith('-') ? -1n : 1n)
  );
}

const unsignedOrRadix = optional(either(flag('radix'), numeric('radix')));
const LONG_FROM_STRING = signature(
  [text('digits'), unsignedOrRadix, unsignedOrRadix],
  ([digits, ...rest], site) =>
    bson.int64(parseRadix(digits, rest.find((each) => typeof each === 'number') ?? 10, site), site),
);
const longConstant = (value: bigint): Builtin => constant((site) => build.int64(value, site));

const LONG = signature(
  [optional(amount), optional(either(flag('high bits'), whole('high bits'))), optional(flag('unsigned'))],
  ([low, high], site) => {
    const value = wholePart(low, site);
    if (typeof high === 'bigint' && low?.kind !== 'string') return build.int64(fromBits(value, high), site);
    if ((low?.kind === 'number' || low?.kind === 'int32') && BigInt.asUintN(32, value) !== value) {
      site.evaluation.warn(
        'exact-number',
        `${site.name} takes one number as its low 32 bits only; the whole number is kept here`,
        site,
      );
    }
    return bson.int64(value, site);
  },
  {
    fromString: LONG_FROM_STRING,
    fromStringStrict: LONG_FROM_STRING,
    fromNumber: INT64,
    fromBigInt: INT64,
    fromValue: INT64,
    fromInt: signature([amount], ([value], site) =>
      build.int64(BigInt((bson.int32(wholePart(value, site), site) as TermOf<'int32'>).value), site),
    ),
    fromBits: signature(
      [whole('low bits'), whole('high bits'), optional(flag('unsigned'))],
      ([low, high], site) => build.int64(fromBits(low, high), site),
    ),
    ...mapValues(
      { ZERO: 0n, UZERO: 0n, ONE: 1n, UONE: 1n, NEG_ONE: -1n, MAX_VALUE: INT64_MAX, MIN_VALUE: INT64_MIN },
      longConstant,
    ),
  },
);

const CONSTANT_DOUBLE = signature([amount], ([value], site) =>
  boxed(
    build.double(
      value.kind === 'string' ? bson.parseDouble(value.value.trim(), value) : numberIn(value)!,
      site,
    ),
  ),
);

const DOUBLE = orAtRunTime(CONSTANT_DOUBLE, (value, site) =>
  compute('storeDouble', [demand(numberFrom(value, site), 'double', site.evaluation)], 'any', site),
);

export const BSON_NUMBERS: Symbols = {
  Int32: { ...INT32, members: { fromString: INT32 } },
  Long: LONG,
  Double: { ...DOUBLE, members: { fromString: DOUBLE } },
  Decimal128: {
    ...DECIMAL,
    members: {
      fromString: DECIMAL,
      fromStringWithRounding: signature([text('digits')], ([digits], site) =>
        bson.decimal128(digits, site, true),
      ),
    },
  },
};
