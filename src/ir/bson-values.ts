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
import type { Span } from './node';
import type { DocumentValue, Value } from './values';
import type { Variable } from './variables';

const LAST_JAVASCRIPT_DATE = 8_640_000_000_000_000n;

/** What each variable came to, so that all its uses see one time and one new id. */
type Held = Map<Variable, unknown>;

function contentOf(variable: Variable, at: Span, held: Held): unknown {
  if (!variable.value) return refuse('free-variable', `${variable.name} has no value here`, at);
  if (!held.has(variable)) held.set(variable, toBsonValue(variable.value, held));
  return held.get(variable);
}

/** An object lists integer-like keys first, and `bson` takes one with a `_bsontype` for one of its own classes. */
function toObject({ entries }: DocumentValue, held: Held): object {
  const pairs = entries.map(({ key, value }) => [key, toBsonValue(value, held)] as const);
  const object = Object.fromEntries(pairs);
  const keepsOrder = Object.keys(object).every(
    (key, index) => key === pairs[index]![0] && key !== '_bsontype',
  );
  return keepsOrder ? object : new Map(pairs);
}

/** The value as `bson` objects that serialize to its bytes. "Now" and new ids are taken at this moment. */
export function toBsonValue(value: Value, held: Held = new Map()): unknown {
  switch (value.kind) {
    case 'document':
      return toObject(value, held);
    case 'array':
      return value.elements.map((element) => toBsonValue(element, held));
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
      return new Code(value.source, value.scope && toObject(value.scope, held));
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
    case 'dateFrom':
    case 'millisecondsFrom': {
      const milliseconds = (contentOf(value.variable, value, held) as Date).getTime() + value.offset;
      return value.kind === 'dateFrom' ? new Date(milliseconds) : new Double(milliseconds);
    }
    case 'newObjectId':
      return new ObjectId();
    case 'newUuid':
      return new UUID();
    case 'variable':
      return contentOf(value.variable, value, held);
    case 'computed':
      return refuse('free-variable', 'this is worked out at run time, and has no value here', value);
    default:
      return refuse('free-variable', `${value.variable.name} has no value here`, value);
  }
}
