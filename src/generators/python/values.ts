import { uuidOf } from '../../ir/bytes';
import { civilTime, durationOf } from '../../ir/dates';
import { fitsInt32 } from '../../ir/values';
import { code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import { isNumberList, spellDouble } from '../conventions/literals';
import type { ValueEmitters } from '../generator';
import { fromBson, imported } from './imports';
import { bytesLiteral, call, DICT, LIST, NUMBER_LIST, quote, quotePattern } from './literals';

const UTC = imported('datetime', 'timezone', '.utc');
const SPECIAL_DOUBLES = { nan: 'float("nan")', infinity: 'float("inf")', negativeInfinity: 'float("-inf")' };

function datetime(milliseconds: bigint): Doc {
  const time = civilTime(milliseconds);
  if (!time) return imported('bson.datetime_ms', 'DatetimeMS', `(${milliseconds})`);
  const { year, month, day, hour, minute, second, millisecond } = time;
  const given = millisecond ? 7 : second ? 6 : hour || minute ? 5 : 3;
  const fields = [year, month, day, hour, minute, second, millisecond * 1000].slice(0, given);
  return imported('datetime', 'datetime', code`(${fields.join(', ')}, tzinfo=${UTC})`);
}

function now(offset: number): Doc {
  const instant = imported('datetime', 'datetime', code`.now(${UTC})`);
  if (!offset) return instant;
  const { sign, amount, unit } = durationOf(offset);
  return code`${instant} ${sign} ${imported('datetime', 'timedelta', `(${unit}=${amount})`)}`;
}

// PyMongo refuses a bare UUID unless the client is told a representation.
const uuid = (value: Doc): Doc => fromBson('Binary', code`.from_uuid(${value})`);

export const values: ValueEmitters = {
  document: (node, context) =>
    list(
      DICT,
      context.entries(node, (key, value) => pair(`${quote(key)}: `, context.value(value))),
    ),
  array: (node, context) => list(isNumberList(node) ? NUMBER_LIST : LIST, context.elements(node)),
  string: ({ value }) => quote(value),
  int32: ({ value }) => String(value),
  int64: ({ value }) => (fitsInt32(value) ? fromBson('Int64', `(${value})`) : String(value)),
  double: ({ value }) => spellDouble(value, SPECIAL_DOUBLES),
  decimal128: ({ text }) => fromBson('Decimal128', `("${text}")`),
  boolean: ({ value }) => (value ? 'True' : 'False'),
  null: () => 'None',
  date: ({ milliseconds }) => datetime(milliseconds),
  objectId: ({ hex }) => fromBson('ObjectId', `("${hex}")`),
  binary: (node) => {
    const text = uuidOf(node);
    if (text) return uuid(imported('uuid', 'UUID', `("${text}")`));
    const bytes = bytesLiteral(node.bytes);
    return node.subtype === 0 ? bytes : fromBson('Binary', code`(${bytes}, ${node.subtype})`);
  },
  // PyMongo adds the u flag to a compiled pattern, so re.compile would send other bytes.
  regex: ({ pattern, flags }) => fromBson('Regex', `(${quotePattern(pattern)}${flags && `, "${flags}"`})`),
  timestamp: ({ seconds, increment }) => fromBson('Timestamp', `(${seconds}, ${increment})`),
  code: ({ source, scope }, context) =>
    call(fromBson('Code'), [quote(source), ...(scope ? [context.value(scope)] : [])]),
  minKey: () => fromBson('MinKey', '()'),
  maxKey: () => fromBson('MaxKey', '()'),
  symbol: (node, context) => context.refuseType('the deprecated Symbol type', node),
  undefined: (node, context) => context.refuseType('the deprecated Undefined type', node),
  dbPointer: (node, context) => context.refuseType('the deprecated DBPointer type', node),

  variable: ({ variable }, context) => context.name(variable),
  now: ({ offset }) => now(offset),
  nowMilliseconds: ({ offset }) => {
    const shift = offset ? ` ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}` : '';
    return code`float(${imported('time', 'time_ns', '()')} // 1_000_000${shift})`;
  },
  newObjectId: () => fromBson('ObjectId', '()'),
  newUuid: () => uuid(imported('uuid', 'uuid4', '()')),
  objectIdFrom: ({ variable }, context) => fromBson('ObjectId', `(${context.name(variable)})`),
  field: ({ variable, path }, context) =>
    context.name(variable) + path.map((key) => `[${quote(key)}]`).join(''),
  insertedId: ({ variable }, context) => `${context.name(variable)}.inserted_id`,
};
