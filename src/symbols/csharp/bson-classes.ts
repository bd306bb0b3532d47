// The classes of MongoDB.Bson, and those of .NET that its serializers take.
import { bytes, numberIn, optional, text, whole } from '../../evaluator/params';
import { demand, isRunTime, valueOf } from '../../evaluator/run-time/types';
import { constant, literal, namespace, signature } from '../../evaluator/signatures';
import { isBoxed, placed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Builtin, Evaluation, Site, Symbols, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { toHex } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { isNumberType } from '../../ir/operators';
import type { Value } from '../../ir/values';
import * as bson from '../../values/bson-types';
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
  uuid,
  uuidIn,
} from '../typed/bson';
import { enumOf, method } from '../typed/methods';
import { epochOf, timeAt } from '../typed/times';
import { kindOf } from '../typed/values';
import { contextOf } from './context';
import { callable } from './signatures';
import { asType, hasType, ofType } from './static-types';
import { inUtc } from './times';

export const NEW_ID = objectIdConstructor('value');

export const emptyId = (at: Span): Value => bson.objectId('0'.repeat(24), at);

export const guid = (digits: string, at: Span): TermOf<'uuid'> =>
  uuid(build.binary(4, bson.uuidBytes(digits, at), at), at) as TermOf<'uuid'>;

export const emptyGuid = (at: Span): Term => guid('0'.repeat(32), at);

/** Undefined for anything but a constant Guid. */
export function guidText(term: Term): string | undefined {
  const value = term.kind === 'uuid' ? term.value : term;
  return value.kind === 'binary' && value.subtype === 4
    ? toHex(value.bytes).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
    : undefined;
}

export function sentGuid(term: TermOf<'uuid'>, evaluation: Evaluation): Value {
  const { guidRepresentation } = contextOf(evaluation);
  if (!guidRepresentation)
    evaluation.warn(
      'bare-uuid',
      'the C# driver refuses a Guid unless it is told a representation; it is read as the standard one',
      term,
    );
  return uuidIn(term, guidRepresentation ?? 'standard', term);
}

const PARSE_GUID = signature([text('input')], ([digits], site) => guid(digits, site));

const BSON_TYPES =
  'Double String Document Array Binary Undefined ObjectId Boolean DateTime Null RegularExpression - JavaScript Symbol JavaScriptWithScope Int32 Timestamp Int64 Decimal128'.split(
    ' ',
  );

export const bsonTypeName = (term: Term): string =>
  BSON_TYPES[(numberIn(term) ?? 0) - 1] ?? applicationLogic('this representation', term);

const PARSE_DECIMAL = orAtRunTime(
  signature([text('s')], ([digits], site) => bson.decimal128(digits, site)),
  toDecimal,
);

const DECIMAL = method(1, 1, ([number], site) => {
  const known = site.evaluation.constant(number);
  return known.kind === 'double'
    ? applicationLogic('a Decimal128 of a double', number)
    : asType(placed(number, site), 'decimal', site.evaluation);
});

const WITH_SUBTYPE = signature([bytes('bytes'), optional(whole('subType'))], ([data, subtype = 0n], site) =>
  bson.binary(subtype === 2n ? 0n : subtype, data, site),
);

const BINARY = method(1, 2, (terms, site) => {
  const [first, second] = terms.map((term) => site.evaluation.constant(term)) as [Term, Term?];
  if (first.kind === 'uuid' && second?.kind === 'string') return uuidIn(first, second.value, site);
  return !second && isRunTime(first)
    ? placed(terms[0], site)
    : WITH_SUBTYPE.call!({ positional: terms, keywords: [] }, site);
});

/** A text as a BsonRegularExpression. One that starts with a slash has its flags after another. */
export function patternOf(term: Term, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  if (known.kind === 'regex' || known.kind === 'null' || hasType(term, 'Regex', evaluation)) return term;
  if (known.kind !== 'string' || !known.value.startsWith('/'))
    return ofType(regexOf(term, undefined, site), 'Regex');
  const [, pattern, flags] =
    /^\/(.*)\/([^/]*)$/s.exec(known.value) ??
    refuse('invalid-argument', 'a pattern that starts with a slash must end with one', term);
  return bson.regex(pattern === '(?:)' ? '' : pattern!.replaceAll('\\/', '/'), flags!, site);
}

const REGEX_FLAGS: Readonly<Record<number, string>> = { 1: 'i', 2: 'm', 16: 's', 32: 'x' };
const CONTROLS: Readonly<Record<string, string>> = { '\t': 't', '\n': 'n', '\f': 'f', '\r': 'r' };

/** `Regex.Escape`, which no output has, so a text that is not constant is quoted instead. */
export function escapedPattern(term: Term, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  if (known.kind === 'string')
    return build.string(
      known.value.replace(/[\\*+?|{[()^$.# \t\n\f\r]/g, (sign) => `\\${CONTROLS[sign] ?? sign}`),
      site,
    );
  evaluation.warn(
    'lossy-output',
    'the output puts this between \\Q and \\E instead of escaping it, and does not look for a \\E inside it',
    site,
  );
  return joinText(['\\Q', demand(valueOf(term, evaluation), 'string', evaluation), '\\E'], site, evaluation);
}

export const REGEX = callable('pattern options?', ([pattern, options], site) => {
  const bits = options
    ? (numberIn(site.evaluation.constant(options)) ??
      applicationLogic("a pattern's options that are not constant", options))
    : 0;
  const flags = Object.entries(REGEX_FLAGS).flatMap(([bit, letter]) => (bits & Number(bit) ? letter : []));
  return ofType(regexOf(pattern, build.string(flags.join(''), site), site), 'Regex');
});

/** A character is stored as its number. */
export function asBsonValue(term: Term, site: Site): Term {
  const known = site.evaluation.constant(term);
  return known.kind === 'string' && isBoxed(known) ? build.int32(known.value.charCodeAt(0), term) : term;
}

const AS_IT_IS = method(1, 1, ([term], site) => placed(asBsonValue(term, site), site));
const wrapping = (made: Builtin): Builtin => ({ ...made, members: { Create: made } });
const single = (kind: 'null' | 'undefined' | 'minKey' | 'maxKey'): Builtin =>
  namespace({ Value: constant((site) => build.bare(kind, site)) });

export const BSON_CLASSES: Symbols = {
  '(decimal)': signature([text('digits')], ([digits], site) => decimal(digits, site)),
  ObjectId: {
    call: (args, site) => (args.positional.length ? NEW_ID.call!(args, site) : emptyId(site)),
    members: {
      Parse: method(1, 1, (terms, site) => NEW_ID.call!({ positional: terms, keywords: [] }, site)),
      GenerateNewId: bare('newObjectId'),
      Empty: constant(emptyId),
    },
  },
  Guid: {
    ...method(0, 1, (terms, site) =>
      terms.length ? PARSE_GUID.call!({ positional: terms, keywords: [] }, site) : emptyGuid(site),
    ),
    members: {
      Parse: PARSE_GUID,
      NewGuid: method(0, 0, (_, site) => uuid(build.bare('newUuid', site), site)),
      Empty: constant(emptyGuid),
    },
  },
  GuidRepresentation: enumOf({
    Standard: 'standard',
    CSharpLegacy: 'csharp',
    JavaLegacy: 'java',
    PythonLegacy: 'python',
  }),
  Decimal128: {
    ...DECIMAL,
    members: { Parse: PARSE_DECIMAL, Zero: constant((site) => bson.decimal128('0', site)) },
  },
  BsonDecimal128: wrapping(DECIMAL),
  BsonValue: namespace({ Create: AS_IT_IS }),
  // What a snippet of ours defines to convert the application's values. The visitor leaves that definition out.
  ToBsonValue: AS_IT_IS,
  BsonString: wrapping(AS_IT_IS),
  BsonObjectId: wrapping(AS_IT_IS),
  BsonBoolean: { ...AS_IT_IS, members: { True: literal(true), False: literal(false), Create: AS_IT_IS } },
  BsonInt32: wrapping(numberOf('int32')),
  BsonInt64: wrapping(numberOf('int64')),
  BsonDouble: wrapping(numberOf('double')),
  BsonDateTime: wrapping(
    method(1, 1, ([time], site) =>
      time.kind !== 'unknown' && isNumberType(kindOf(time, site.evaluation))
        ? timeAt(time, site)
        : placed(time, site),
    ),
  ),
  BsonNull: single('null'),
  BsonUndefined: single('undefined'),
  BsonMinKey: single('minKey'),
  BsonMaxKey: single('maxKey'),
  BsonBinaryData: BINARY,
  BsonBinarySubType: enumOf({
    Binary: 0,
    Function: 1,
    OldBinary: 2,
    UuidLegacy: 3,
    UuidStandard: 4,
    MD5: 5,
    Encrypted: 6,
    Column: 7,
    Sensitive: 8,
    Vector: 9,
    UserDefined: 128,
  }),
  BsonRegularExpression: wrapping(
    callable('pattern options?', ([pattern, flags], site) =>
      flags ? ofType(regexOf(pattern, flags, site), 'Regex') : patternOf(pattern, site),
    ),
  ),
  Regex: { ...REGEX, members: { Escape: method(1, 1, ([term], site) => escapedPattern(term, site)) } },
  RegexOptions: enumOf({
    None: 0,
    IgnoreCase: 1,
    Multiline: 2,
    ExplicitCapture: 4,
    Compiled: 8,
    Singleline: 16,
    IgnorePatternWhitespace: 32,
    CultureInvariant: 512,
  }),
  BsonTimestamp: TIMESTAMP,
  BsonJavaScript: CODE,
  BsonJavaScriptWithScope: CODE,
  BsonSymbolTable: namespace({ Lookup: SYMBOL }),
  BsonType: enumOf({
    ...Object.fromEntries(BSON_TYPES.map((name, index) => [name, index + 1])),
    MinKey: 255,
    MaxKey: 127,
  }),
  BsonUtils: namespace({
    ToMillisecondsSinceEpoch: method(1, 1, ([time], site) => epochOf(inUtc(time, site), site)),
    ToDateTimeFromMillisecondsSinceEpoch: method(1, 1, ([milliseconds], site) => timeAt(milliseconds, site)),
  }),
};
