// The driver's BSON types, which version 1 has in `primitive`, and the packages that make their bytes.
import { FORMATTER } from '../../evaluator/driver/printing';
import { bytes, fields, ofKind, optional, text, whole } from '../../evaluator/params';
import { constant, literal, namespace, signature } from '../../evaluator/signatures';
import { inert, placed } from '../../evaluator/terms';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { toHex } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import * as bson from '../../values/bson-types';
import { visitShellJson } from '../../visitors/shell-json';
import { objectIdConstructor } from '../object-ids';
import { orAtRunTime } from '../run-time';
import { bare, CODE, regexOf, SYMBOL, toDecimal, uuid } from '../typed/bson';
import { method } from '../typed/methods';
import { jsonMeaning, SHELL_NAMES } from '../typed/shell-json';
import { timeAt } from '../typed/times';
import { vector } from '../vectors';
import { cast, zeroOf } from './conversions';
import { calling, struct } from './fields';
import type { StructLiteral } from './fields';
import { fill } from './places';
import { randomUuidIn } from './random-bytes';

const BINARY = signature(
  [whole('Subtype'), optional(bytes('Data'))],
  ([subtype, data = new Uint8Array()], site) => bson.binary(subtype, data, site),
);
const TIMESTAMP = signature([whole('T'), whole('I')], ([time, increment], site) =>
  bson.timestamp(time, increment, site),
);
const POINTER = signature(
  [text('DB'), ofKind('Pointer', 'an ObjectID', 'objectId')],
  ([name, { hex }], { start, end }) => ({ kind: 'dbPointer', namespace: name, hex, start, end }),
);
const WITH_SCOPE = signature(
  [ofKind('Code', 'a string', 'string', 'code'), fields('Scope')],
  ([source, scope], site) => bson.code(source.kind === 'code' ? source.source : source.value, scope, site),
);

function binary(subtype: Term, data: Term, site: Site): Term {
  const { evaluation } = site;
  const [kind, known] = [evaluation.constant(subtype), evaluation.constant(data)];
  const value = known.kind === 'uuid' ? known.value : randomUuidIn(known, site);
  if (value && kind.kind === 'int32' && kind.value === 4) return placed(value, site);
  return calling(BINARY, [subtype, value ?? data], site);
}

const zero = (site: Site): Term => build.int32(0, site);

export const BSON_STRUCTS: Readonly<Record<string, StructLiteral>> = {
  'bson.Regex': struct('Pattern Options', ({ Pattern, Options }, site) =>
    regexOf(Pattern ?? build.string('', site), Options, site),
  ),
  'bson.Binary': struct('Subtype Data', ({ Subtype, Data }, site) =>
    binary(Subtype ?? zero(site), Data ?? build.bare('null', site), site),
  ),
  'bson.Timestamp': struct('T I', ({ T, I }, site) =>
    calling(TIMESTAMP, [T ?? zero(site), I ?? zero(site)], site),
  ),
  'bson.CodeWithScope': struct('Code Scope', ({ Code, Scope }, site) =>
    calling(WITH_SCOPE, [Code!, Scope!], site),
  ),
  'bson.DBPointer': struct('DB Pointer', ({ DB, Pointer }, site) => calling(POINTER, [DB!, Pointer!], site)),
  ...Object.fromEntries(
    Object.entries({ MinKey: 'minKey', MaxKey: 'maxKey', Undefined: 'undefined', Null: 'null' } as const).map(
      ([name, kind]) => [`bson.${name}`, struct('', (_, site) => build.bare(kind, site))],
    ),
  ),
};

const UNMARSHAL = method(3, 3, ([json, , place], site) => {
  const known = site.evaluation.constant(json);
  if (known.kind !== 'binary')
    return refuse(
      'application-logic',
      'JSON that is put together at run time could say anything; build the document instead',
      json,
    );
  const { true: yes, false: no, null: nothing } = SHELL_NAMES;
  const source = new TextDecoder().decode(known.bytes);
  site.evaluation.expansion.grow(source.length, site);
  try {
    JSON.parse(source);
  } catch {
    refuse('syntax', 'the Go driver reads only strict JSON, and this is not', json);
  }
  fill(
    place,
    visitShellJson(source, jsonMeaning({ true: yes!, false: no!, null: nothing! }, site), site),
    site,
  );
  return inert(site);
});

const FROM_HEX = objectIdConstructor('hex');
const SUBTYPES = {
  Generic: 0,
  Function: 1,
  BinaryOld: 2,
  UUIDOld: 3,
  UUID: 4,
  MD5: 5,
  Encrypted: 6,
  Column: 7,
  Sensitive: 8,
  Vector: 9,
  UserDefined: 128,
};
const converting = (type: string): Builtin => method(1, 1, ([term], site) => cast(term, type, site));

export const BSON = namespace({
  NewObjectID: bare('newObjectId'),
  ObjectIDFromHex: method(1, 1, (terms, site) => calling(FROM_HEX, terms, site)),
  NilObjectID: constant((site) => zeroOf('bson.ObjectID', site)),
  ParseDecimal128: orAtRunTime(
    signature([text('digits')], ([digits], site) => bson.decimal128(digits, site)),
    toDecimal,
  ),
  DateTime: method(1, 1, ([milliseconds], site) => timeAt(milliseconds, site)),
  NewDateTimeFromTime: method(1, 1, ([time], site) => placed(time, site)),
  JavaScript: CODE,
  Symbol: SYMBOL,
  NewVector: method(1, 1, ([list], site) => {
    const known = site.evaluation.constant(list);
    if (known.kind !== 'array' || !known.elements.length)
      return applicationLogic('a vector that is not written out here', list);
    return vector(known.elements[0]!.kind === 'double' ? 'float32' : 'int8', known.elements, 0, site);
  }),
  MarshalExtJSON: FORMATTER,
  MarshalExtJSONIndent: FORMATTER,
  UnmarshalExtJSON: UNMARSHAL,
  ...mapValues({ M: 0, D: 0, A: 0 }, (_, name) => converting(`bson.${name}`)),
  ...Object.fromEntries(
    Object.entries(SUBTYPES).map(([name, subtype]) => [`TypeBinary${name}`, literal(subtype)]),
  ),
});

const PARSE_UUID = signature([text('text')], ([name], site) =>
  uuid(build.binary(4, bson.uuidBytes(name, site), site), site),
);

export const BYTE_PACKAGES: Symbols = {
  hex: namespace({
    DecodeString: signature([text('hex')], ([digits], site) =>
      build.binary(0, bson.hexBytes(digits, site), site),
    ),
    EncodeToString: signature([bytes('bytes')], ([data], site) => build.string(toHex(data), site)),
  }),
  base64: namespace({
    StdEncoding: namespace({
      DecodeString: signature([text('base64')], ([digits], site) =>
        build.binary(0, bson.base64Bytes(digits, site), site),
      ),
    }),
  }),
  uuid: namespace({
    Parse: PARSE_UUID,
    MustParse: PARSE_UUID,
    New: method(0, 0, (_, site) => uuid(build.bare('newUuid', site), site)),
  }),
};
