import * as build from '../../ir/build';
import { toHex } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import * as bson from '../bson-types';
import { floorDivide } from '../calendar';
import { dbRef } from '../documents';
import { objectIdFrom } from '../driver/roles';
import {
  anything,
  bytes,
  constant,
  either,
  fields,
  items,
  mapValues,
  namespace,
  numeric,
  ofKind,
  optional,
  signature,
  text,
  whole,
} from '../signatures';
import type { Builtin, Symbols } from '../signatures';
import { placed } from '../terms';
import type { Term } from '../terms';
import { vector } from '../vectors';
import type { VectorType } from '../vectors';
import { DICT, INT, withKeywordFields } from './builtins';
import { intIn } from './operators';
import { REGEX } from './regexes';

const moment = (name: string): ReturnType<typeof ofKind<'datetime'>> =>
  ofKind(name, 'a constant datetime', 'datetime');
const secondsOf = ({ microseconds }: { microseconds: bigint }): bigint =>
  floorDivide(microseconds, 1_000_000n);
const numberConstant = (value: number): Builtin => constant((site) => build.int32(value, site));
const uuidTerm = (value: Value, { start, end }: Span): Term => ({ kind: 'uuid', value, start, end });

const OBJECT_ID = signature(
  [
    optional(
      ofKind('oid', 'a string of 24 hex digits', 'string', 'objectId', 'binary', 'unknown', 'variable'),
    ),
  ],
  ([id], site) => {
    if (!id) return build.bare('newObjectId', site);
    if (id.kind === 'objectId') return placed(id, site);
    return id.kind === 'string' || id.kind === 'binary'
      ? bson.objectId(id.kind === 'string' ? id.value : toHex(id.bytes), site)
      : objectIdFrom(id, site);
  },
  {
    from_datetime: signature([moment('generation_time')], ([time], site) =>
      bson.objectIdAt(secondsOf(time), site),
    ),
  },
);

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

const UUID = signature(
  [optional(text('hex')), optional(bytes('bytes')), optional(bytes('bytes_le')), optional(whole('int'))],
  ([hex, data, swapped, whole], site) => {
    const digits =
      hex ?? (data && toHex(data)) ?? (swapped && toHex(swapped)) ?? whole?.toString(16).padStart(32, '0');
    const written = bson.uuidBytes(
      digits ?? refuse('invalid-argument', 'UUID needs its hex digits; for a new one write uuid4()', site),
      site,
    );
    return uuidTerm(
      build.binary(4, swapped ? bson.legacyUuid(written, 'csharp', site).bytes : written, site),
      site,
    );
  },
);

const UUID_MODULE: Symbols = {
  UUID,
  uuid4: signature([], (_, site) => uuidTerm(build.bare('newUuid', site), site)),
};

/** A Decimal is not BSON, so it stays a term that only Decimal128 takes. */
const DECIMAL = signature([either(text('value'), whole('value'))], ([digits], { start, end }) => ({
  kind: 'decimal',
  digits: String(digits),
  start,
  end,
}));

export const STANDARD_TYPES: Symbols = {
  ...UUID_MODULE,
  uuid: namespace(UUID_MODULE),
  Decimal: DECIMAL,
  decimal: namespace({ Decimal: DECIMAL }),
};

export const BSON_CLASSES: Symbols = {
  ObjectId: OBJECT_ID,
  Int64: { call: (args, site) => bson.int64(intIn(INT.call!(args, site))!, site) },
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
      dbRef(name, site.reading.toValue(id), database, [...(more?.entries ?? []), ...extra], site),
  ),
  MinKey: signature([], (_, site) => build.bare('minKey', site)),
  MaxKey: signature([], (_, site) => build.bare('maxKey', site)),
  SON: DICT,
  UuidRepresentation: namespace(mapValues(REPRESENTATIONS, numberConstant)),
  BinaryVectorDtype: namespace(
    mapValues(VECTOR_TYPES, (type) => constant((site) => build.string(type, site))),
  ),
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
    numberConstant,
  ),
};
