import {
  anything,
  either,
  fields,
  integerIn,
  numeric,
  ofKind,
  optional,
  text,
  whole,
} from '../../evaluator/params';
import { signature } from '../../evaluator/signatures';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { toHex } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import { fieldOf } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { dbRef } from '../../values/documents';
import { floorDivide } from '../../values/integers';
import { objectIdConstructor } from '../object-ids';
import { BINARY, UUID } from './binaries';
import { BSON_NUMBERS, fromBits } from './bson-numbers';
import { BSON_REG_EXP } from './regexes';

const FROM_HEX = objectIdConstructor('id');

const OBJECT_ID: Builtin = {
  ...FROM_HEX,
  members: {
    createFromHexString: FROM_HEX,
    createFromBase64: signature([text('id')], ([id], site) =>
      bson.objectId(toHex(bson.base64Bytes(id, site)), site),
    ),
    createFromTime: signature([numeric('seconds')], ([seconds], site) =>
      bson.objectIdAt(BigInt(Number.isFinite(seconds) ? Math.trunc(seconds) : -1), site),
    ),
    fromDate: signature([ofKind('date', 'a constant date', 'date')], ([{ milliseconds }], site) =>
      bson.objectIdAt(floorDivide(milliseconds, 1000n), site),
    ),
  },
};

function timestampOfBits(bits: bigint, site: Site): Term {
  return bson.timestamp(BigInt.asUintN(32, bits >> 32n), BigInt.asUintN(32, bits), site);
}

const FROM_BITS = signature([either(text('bits'), whole('bits'))], ([bits], site) =>
  timestampOfBits(typeof bits === 'string' ? bson.parseInteger(bits, site) : bits, site),
);

/** mongosh also takes the time and the increment as two numbers. The Node driver throws at that, so it is read as meant. */
const TIMESTAMP = signature(
  [
    optional(ofKind('time', '{ t, i } or a number', 'document', 'int32', 'number', 'int64', 'bigint')),
    optional(whole('increment')),
  ],
  ([time, increment], site) => {
    if (time?.kind === 'int64' || time?.kind === 'bigint') return timestampOfBits(time.value, site);
    const part = (term: Term | undefined): bigint =>
      (term && integerIn(site.evaluation.constant(term))) ??
      refuse('invalid-argument', 'a Timestamp needs whole numbers t and i', time ?? site);
    if (time?.kind === 'document')
      return bson.timestamp(part(fieldOf(time, 't')), part(fieldOf(time, 'i')), site);
    return bson.timestamp(time ? part(time) : 0n, increment ?? 0n, site);
  },
  {
    fromBits: signature([whole('low bits'), whole('high bits')], ([low, high], site) =>
      timestampOfBits(fromBits(low, high), site),
    ),
    fromInt: FROM_BITS,
    fromNumber: FROM_BITS,
    fromString: FROM_BITS,
  },
);

const CODE = signature(
  [optional(either(text('code'), ofKind('code', 'a function', 'function'))), optional(fields('scope'))],
  ([source = '', scope], site) =>
    bson.code(typeof source === 'string' ? source : source.source(), scope, site),
);

const DB_REF = signature(
  [text('collection'), anything('id'), optional(text('database')), optional(fields('fields'))],
  ([name, id, database, extra], site) => {
    // The bson package takes a name with exactly one dot for "database.collection".
    const parts = name.split('.');
    const [owner, collection] = parts.length === 2 ? parts : [database, name];
    return dbRef(collection!, site.evaluation.toValue(id), owner, extra?.entries ?? [], site);
  },
);

function boundKey(kind: 'minKey' | 'maxKey'): Builtin {
  return { ...signature([], (_, site) => build.bare(kind, site)), value: (site) => build.bare(kind, site) };
}

/** What the `bson` and `mongodb` packages export, and mongosh has as globals. */
export const BSON_CLASSES: Symbols = {
  ...BSON_NUMBERS,
  ObjectId: OBJECT_ID,
  ObjectID: OBJECT_ID,
  Binary: BINARY,
  UUID,
  BSONRegExp: BSON_REG_EXP,
  BSONSymbol: signature([text('value')], ([value], site) => bson.symbol(value, site)),
  Timestamp: TIMESTAMP,
  Code: CODE,
  DBRef: DB_REF,
  MinKey: boundKey('minKey'),
  MaxKey: boundKey('maxKey'),
};
