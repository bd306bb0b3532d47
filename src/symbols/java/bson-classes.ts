// The classes of org.bson, and those of the JDK that its codecs take.
import {
  anything,
  bytes,
  either,
  integerIn,
  items,
  ofKind,
  optional,
  text,
  whole,
} from '../../evaluator/params';
import { demand, isRunTime, valueOf } from '../../evaluator/run-time/types';
import { constant, literal, namespace, signature } from '../../evaluator/signatures';
import { placed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Builtin, Evaluation, Symbols, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { toHex } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import type { Value } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { dbRef } from '../../values/documents';
import { objectIdConstructor } from '../object-ids';
import { orAtRunTime } from '../run-time';
import {
  bare,
  CODE,
  decimal,
  numberOf,
  regexOf,
  SYMBOL,
  TIMESTAMP,
  toDecimal,
  TYPE_NUMBERS,
  uuid,
  uuidIn,
} from '../typed/bson';
import { enumOf, method } from '../typed/methods';
import { constantTime, timeAt } from '../typed/times';
import { vector } from '../vectors';
import { contextOf } from './context';
import { doubleText } from './texts';

const ITSELF = method(1, 1, ([term], site) => placed(term, site));
const NEW_ID = objectIdConstructor('hexString');
const OBJECT_ID: Builtin = {
  call: (args, site) => {
    const [first] = args.positional;
    if (first && constantTime(first, site)) applicationLogic('a new ObjectId with a time of its own', site);
    return NEW_ID.call!(args, site);
  },
  members: {
    get: bare('newObjectId'),
    getSmallestWithDate: method(1, 1, ([date], site) => {
      const time =
        constantTime(date, site) ?? applicationLogic('an ObjectId of a time that is not constant', date);
      return bson.objectIdAt(time.microseconds / 1_000_000n, site);
    }),
  },
};

const DECIMAL_OF = orAtRunTime(
  signature(
    [either(text('value'), either(whole('value'), ofKind('value', 'a BigDecimal', 'decimal', 'decimal128')))],
    ([value], site) =>
      bson.decimal128(
        typeof value === 'object' ? (value.kind === 'decimal' ? value.digits : value.text) : String(value),
        site,
      ),
  ),
  (value, site) => (site.isNew ? value : toDecimal(value, site)),
);

const BIG_DECIMAL: Builtin = {
  ...orAtRunTime(
    method(1, 1, ([term], site) => {
      const known = site.evaluation.constant(term);
      const digits = known.kind === 'string' ? known.value : integerIn(known)?.toString();
      return digits === undefined
        ? refuse(
            'invalid-value',
            'a BigDecimal of a double has all of its binary digits; give it a string',
            term,
          )
        : decimal(digits, site);
    }),
    toDecimal,
  ),
  members: {
    valueOf: signature(
      [ofKind('value', 'a number', 'int32', 'int64', 'double'), optional(whole('scale'))],
      ([number, scale], site) =>
        decimal(
          number.kind === 'double' ? doubleText(number.value) : `${number.value}${scale ? `E${-scale}` : ''}`,
          site,
        ),
    ),
    ZERO: constant((site) => decimal('0', site)),
    ONE: constant((site) => decimal('1', site)),
    TEN: constant((site) => decimal('10', site)),
  },
};

export function sentUuid(term: TermOf<'uuid'>, evaluation: Evaluation): Value {
  const { uuidRepresentation } = contextOf(evaluation);
  if (!uuidRepresentation)
    evaluation.warn(
      'bare-uuid',
      'the Java driver refuses a UUID unless it is told a representation; it is read as the standard one',
      term,
    );
  return uuidIn(term, uuidRepresentation ?? 'standard', term);
}

const WITH_SUBTYPE = signature([whole('type'), bytes('data')], ([subtype, data], site) =>
  bson.binary(subtype & 255n, data, site),
);
const BINARY = method(1, 2, (terms, site) => {
  const [first, second] = terms.map((term) => site.evaluation.constant(term)) as [Term, Term?];
  if (first.kind === 'uuid')
    return uuidIn(first, second?.kind === 'string' ? second.value : 'standard', site);
  if (!second && (first.kind === 'binary' || isRunTime(first))) return placed(terms[0], site);
  return WITH_SUBTYPE.call!({ positional: terms, keywords: [] }, site);
});

const PATTERN_FLAGS = { CASE_INSENSITIVE: 2, COMMENTS: 4, MULTILINE: 8, DOTALL: 32, UNICODE_CASE: 64 };
const FLAG_LETTERS: Readonly<Record<number, string>> = { 2: 'i', 4: 'x', 8: 'm', 32: 's', 64: 'u' };

const PATTERN = namespace({
  ...enumOf(PATTERN_FLAGS).members,
  compile: method(1, 2, ([pattern, flags], site) => {
    const [source, given] = [site.evaluation.constant(pattern), flags && site.evaluation.constant(flags)];
    const bits = !given
      ? 0
      : given.kind === 'int32' && !(given.value & ~110)
        ? given.value
        : applicationLogic('these flags of a pattern', flags);
    // A Pattern counts the flags at its start among its own.
    const inline = source.kind === 'string' ? (/^\(\?([imsux]+)\)/.exec(source.value)?.[1] ?? '') : '';
    const letters = Object.entries(FLAG_LETTERS).flatMap(([bit, letter]) =>
      bits & Number(bit) ? letter : [],
    );
    return regexOf(pattern, build.string(inline + letters.join(''), site), site);
  }),
  quote: method(1, 1, ([term], site) => {
    const known = site.evaluation.constant(term);
    if (known.kind === 'string')
      return build.string(`\\Q${known.value.replaceAll('\\E', '\\E\\\\E\\Q')}\\E`, site);
    site.evaluation.warn(
      'lossy-output',
      'the output puts this between \\Q and \\E, and does not look for a \\E inside it',
      site,
    );
    return joinText(
      ['\\Q', demand(valueOf(term, site.evaluation), 'string', site.evaluation), '\\E'],
      site,
      site.evaluation,
    );
  }),
});

const DECODER = namespace({
  decode: signature([text('base64')], ([base64], site) =>
    build.binary(0, bson.base64Bytes(base64, site), site),
  ),
});
const HEX = namespace({
  parseHex: signature([text('hex')], ([hex], site) => build.binary(0, bson.hexBytes(hex, site), site)),
  formatHex: signature([bytes('bytes')], ([data], site) => build.string(toHex(data), site)),
});

/** A method that gives an object with nothing but these methods. */
export const giving = (builtin: Builtin): Builtin =>
  method(0, 0, (_, site) => site.evaluation.builtin(site.name, builtin, site));

export const BSON_CLASSES: Symbols = {
  ObjectId: OBJECT_ID,
  BsonObjectId: method(0, 1, ([id], site) => (id ? placed(id, site) : build.bare('newObjectId', site))),
  Decimal128: {
    ...DECIMAL_OF,
    members: {
      parse: DECIMAL_OF,
      NaN: constant((site) => bson.decimal128('NaN', site)),
      POSITIVE_INFINITY: constant((site) => bson.decimal128('Infinity', site)),
      NEGATIVE_INFINITY: constant((site) => bson.decimal128('-Infinity', site)),
    },
  },
  BigDecimal: BIG_DECIMAL,
  BsonDecimal128: ITSELF,
  BsonString: ITSELF,
  BsonBoolean: { ...ITSELF, members: { TRUE: literal(true), FALSE: literal(false), valueOf: ITSELF } },
  BsonInt32: numberOf('int32'),
  BsonInt64: numberOf('int64'),
  BsonDouble: numberOf('double'),
  BsonDateTime: method(1, 1, ([milliseconds], site) => timeAt(milliseconds, site)),
  BsonNull: { ...bare('null'), members: { VALUE: constant((site) => build.bare('null', site)) } },
  BsonUndefined: bare('undefined'),
  MinKey: bare('minKey'),
  MaxKey: bare('maxKey'),
  BsonMinKey: bare('minKey'),
  BsonMaxKey: bare('maxKey'),
  Binary: BINARY,
  BsonBinary: BINARY,
  BsonBinarySubType: enumOf({
    BINARY: 0,
    FUNCTION: 1,
    OLD_BINARY: 2,
    UUID_LEGACY: 3,
    UUID_STANDARD: 4,
    MD5: 5,
    ENCRYPTED: 6,
    COLUMN: 7,
    SENSITIVE: 8,
    VECTOR: 9,
    USER_DEFINED: 128,
  }),
  BinaryVector: namespace({
    floatVector: signature([items('data')], ([elements], site) => vector('float32', elements, 0, site)),
  }),
  UUID: namespace({
    fromString: signature([text('name')], ([name], site) =>
      uuid(build.binary(4, bson.uuidBytes(name, site), site), site),
    ),
    randomUUID: method(0, 0, (_, site) => uuid(build.bare('newUuid', site), site)),
  }),
  UuidRepresentation: enumOf({
    STANDARD: 'standard',
    JAVA_LEGACY: 'java',
    C_SHARP_LEGACY: 'csharp',
    PYTHON_LEGACY: 'python',
  }),
  BsonRegularExpression: method(1, 2, ([pattern, flags], site) => regexOf(pattern, flags, site)),
  Pattern: PATTERN,
  BsonTimestamp: TIMESTAMP,
  BSONTimestamp: TIMESTAMP,
  Code: CODE,
  CodeWithScope: CODE,
  BsonJavaScript: CODE,
  BsonJavaScriptWithScope: CODE,
  Symbol: SYMBOL,
  BsonSymbol: SYMBOL,
  BsonDbPointer: signature(
    [text('namespace'), ofKind('id', 'an ObjectId', 'objectId')],
    ([name, { hex }], { start, end }) => ({ kind: 'dbPointer', namespace: name, hex, start, end }),
  ),
  DBRef: signature(
    [text('name'), anything('id'), optional(anything('id'))],
    ([first, second, third], site) => {
      if (!third) return dbRef(first, site.evaluation.toValue(second), undefined, [], site);
      if (second.kind !== 'string')
        return applicationLogic('a DBRef whose collection is not constant', second);
      return dbRef(second.value, site.evaluation.toValue(third), first, [], site);
    },
  ),
  BsonType: enumOf({
    ...Object.fromEntries(TYPE_NUMBERS.split(' ').map((name, index) => [name, index + 1])),
    MIN_KEY: 255,
    MAX_KEY: 127,
  }),
  Base64: namespace({ getDecoder: giving(DECODER) }),
  HexFormat: namespace({ of: giving(HEX) }),
};
