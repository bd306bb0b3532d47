import {
  Binary,
  BSONRegExp,
  BSONSymbol,
  Code,
  Decimal128,
  Double,
  Int32,
  Long,
  MaxKey,
  MinKey,
  ObjectId,
  Timestamp,
  UUID,
} from 'bson';
import { refuse } from './diagnostics';
import type { DocumentValue, Value } from './values';

const LAST_JAVASCRIPT_DATE = 8_640_000_000_000_000n;

/** An object lists integer-like keys first, and `bson` takes one with a `_bsontype` for one of its own classes. */
function toObject({ entries }: DocumentValue): object {
  const pairs = entries.map(({ key, value }) => [key, toBsonValue(value)] as const);
  const object = Object.fromEntries(pairs);
  const keepsOrder = Object.keys(object).every(
    (key, index) => key === pairs[index]![0] && key !== '_bsontype',
  );
  return keepsOrder ? object : new Map(pairs);
}

/** The value as `bson` objects that serialize to its bytes. "Now" and new ids are taken at this moment. */
export function toBsonValue(value: Value): unknown {
  switch (value.kind) {
    case 'document':
      return toObject(value);
    case 'array':
      return value.elements.map(toBsonValue);
    case 'string':
    case 'boolean':
      return value.value;
    case 'int32':
      return new Int32(value.value);
    case 'int64':
      return Long.fromBigInt(value.value);
    case 'double':
      return new Double(value.value);
    case 'decimal128':
      return Decimal128.fromString(value.text);
    case 'null':
      return null;
    case 'date':
      if (value.milliseconds > LAST_JAVASCRIPT_DATE || value.milliseconds < -LAST_JAVASCRIPT_DATE) {
        return refuse('unsupported-type', 'a JavaScript Date cannot hold a date this far from 1970', value);
      }
      return new Date(Number(value.milliseconds));
    case 'objectId':
      return new ObjectId(value.hex);
    case 'binary':
      return value.subtype === 4 && value.bytes.length === 16
        ? new UUID(value.bytes.slice())
        : new Binary(value.bytes.slice(), value.subtype);
    case 'regex':
      return new BSONRegExp(value.pattern, value.flags);
    case 'timestamp':
      return new Timestamp({ t: value.seconds, i: value.increment });
    case 'code':
      return new Code(value.source, value.scope && toObject(value.scope));
    case 'minKey':
      return new MinKey();
    case 'maxKey':
      return new MaxKey();
    case 'symbol':
      return new BSONSymbol(value.value);
    case 'undefined':
    case 'dbPointer':
      return refuse(
        'unsupported-type',
        `the bson package cannot write the deprecated ${value.kind} type`,
        value,
      );
    case 'now':
      return new Date(Date.now() + value.offset);
    case 'nowMilliseconds':
      return new Double(Date.now() + value.offset);
    case 'newObjectId':
      return new ObjectId();
    case 'newUuid':
      return new UUID();
    default:
      if (value.kind === 'variable' && value.variable.value) return toBsonValue(value.variable.value);
      return refuse('free-variable', `${value.variable.name} has no value here`, value);
  }
}
