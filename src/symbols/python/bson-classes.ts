import {
  anything,
  bytes,
  either,
  fields,
  items,
  numeric,
  ofKind,
  optional,
  text,
  whole,
} from '../../evaluator/params';
import { compute } from '../../evaluator/run-time/types';
import { literal, namespace, signature } from '../../evaluator/signatures';
import { placed } from '../../evaluator/terms';
import type { Builtin, Symbols } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import * as bson from '../../values/bson-types';
import { dbRef } from '../../values/documents';
import { floorDivide } from '../../values/integers';
import { objectIdConstructor } from '../object-ids';
import { orAtRunTime, parsedNumber } from '../run-time';
import { vector } from '../vectors';
import type { VectorType } from '../vectors';
import { DICT, INT, withKeywordFields } from './builtins';
import { intIn } from './operators';
import { REGEX } from './regexes';

const moment = (name: string): ReturnType<typeof ofKind<'datetime'>> =>
  ofKind(name, 'a constant datetime', 'datetime');
const secondsOf = ({ microseconds }: { microseconds: bigint }): bigint =>
  floorDivide(microseconds, 1_000_000n);

const OBJECT_ID: Builtin = {
  ...objectIdConstructor('oid'),
  members: {
    from_datetime: signature([moment('generation_time')], ([time], site) =>
      bson.objectIdAt(secondsOf(time), site),
    ),
  },
};

const REPRESENTATIONS = { STANDARD: 4, PYTHON_LEGACY: 3, JAVA_LEGACY: 5, CSHARP_LEGACY: 6 };
const LEGACY_DRIVERS: Readonly<Record<number, 'python' | 'java' | 'csharp'>> = {
  3: 'python',
  5: 'java',
  6: 'csharp',
};
const VECTOR_TYPES: Readonly<Record<string, VectorType>> = {
  INT8: 'int8',
  FLOAT32: 'float32',
  PACKED_BIT: 'packedBit',
};

const BINARY = signature(
  [bytes('data'), optional(whole('subtype'))],
  ([data, subtype = 0n], site) => bson.binary(subtype, data, site),
  {
    from_uuid: signature(
      [ofKind('uuid', 'a UUID', 'uuid'), optional(numeric('uuid_representation'))],
      ([{ value }, representation = 4], site) => {
        const driver = LEGACY_DRIVERS[representation];
        if (representation === REPRESENTATIONS.STANDARD) return placed(value, site);
        return driver && value.kind === 'binary'
          ? bson.legacyUuid(value.bytes, driver, site)
          : refuse('invalid-argument', 'this UUID cannot be written in that representation', site);
      },
    ),
    from_vector: signature(
      [items('vector'), text('dtype'), optional(numeric('padding'))],
      ([elements, type, padding = 0], site) =>
        vector(
          Object.values(VECTOR_TYPES).find((each) => each === type) ??
            refuse('invalid-argument', 'dtype must be a BinaryVectorDtype', site),
          elements,
          padding,
          site,
        ),
    ),
  },
);

export const BSON_CLASSES: Symbols = {
  ObjectId: OBJECT_ID,
  Int64: orAtRunTime(
    { call: (args, site) => bson.int64(intIn(INT.call!(args, site))!, site) },
    (value, site) => compute('storeInt64', [parsedNumber(value, 'int64', site)], 'any', site),
  ),
  Decimal128: signature([either(text('value'), ofKind('value', 'a Decimal', 'decimal'))], ([value], site) =>
    bson.decimal128((typeof value === 'string' ? value : value.digits).trim().replaceAll('_', ''), site),
  ),
  Binary: BINARY,
  Regex: REGEX,
  Timestamp: signature([either(whole('time'), moment('time')), whole('inc')], ([time, increment], site) =>
    bson.timestamp(typeof time === 'bigint' ? time : secondsOf(time), increment, site),
  ),
  DatetimeMS: signature([either(whole('value'), moment('value'))], ([value], site) =>
    bson.date(typeof value === 'bigint' ? value : floorDivide(value.microseconds, 1000n), site),
  ),
  Code: withKeywordFields([text('code'), optional(fields('scope'))], ([source, scope], extra, site) =>
    bson.code(
      source,
      extra.length ? build.document([...(scope?.entries ?? []), ...extra], site) : scope,
      site,
    ),
  ),
  DBRef: withKeywordFields(
    [text('collection'), anything('id'), optional(text('database')), optional(fields('_extra'))],
    ([name, id, database, more], extra, site) =>
      dbRef(name, site.evaluation.toValue(id), database, [...(more?.entries ?? []), ...extra], site),
  ),
  MinKey: signature([], (_, site) => build.bare('minKey', site)),
  MaxKey: signature([], (_, site) => build.bare('maxKey', site)),
  SON: DICT,
  UuidRepresentation: namespace(mapValues(REPRESENTATIONS, literal)),
  BinaryVectorDtype: namespace(mapValues(VECTOR_TYPES, literal)),
  ...mapValues(
    {
      BINARY_SUBTYPE: 0,
      FUNCTION_SUBTYPE: 1,
      OLD_BINARY_SUBTYPE: 2,
      OLD_UUID_SUBTYPE: 3,
      UUID_SUBTYPE: 4,
      MD5_SUBTYPE: 5,
      COLUMN_SUBTYPE: 7,
      SENSITIVE_SUBTYPE: 8,
      VECTOR_SUBTYPE: 9,
      USER_DEFINED_SUBTYPE: 128,
    },
    literal,
  ),
};
