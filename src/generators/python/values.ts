import { uuidOf } from '../../ir/bytes';
import { civilTime, durationOf } from '../../ir/dates';
import { fitsInt32 } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { lastKeyOf, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { imported } from '../conventions/imports';
import { BRACKETS, elementList } from '../conventions/lists';
import { spellDouble } from '../conventions/literals';
import { calendarArguments, shiftText } from '../conventions/times';
import { entryList, usualValues } from '../conventions/values';
import { enclosed } from '../expressions';
import { RANK } from '../flow-generator';
import type { ValueEmitters } from '../generator';
import { fromBson } from './imports';
import { bytesLiteral, DICT, keyed, quote, quotePattern } from './literals';
import { between, call, shortCall } from './wrapping';

export const UTC = imported('datetime', 'timezone', '.utc');
export const DATETIME = imported('datetime', 'datetime');
export const IN_UTC = code`tzinfo=${UTC}`;
const NOT_FINITE = ['float("nan")', 'float("inf")', 'float("-inf")'] as const;

const datetimeMs = (instant: string): Doc => imported('bson.datetime_ms', 'DatetimeMS', `(${instant})`);

function datetime(milliseconds: bigint): Doc {
  const time = civilTime(milliseconds);
  if (!time) return datetimeMs(`${milliseconds}`);
  return shortCall(DATETIME, [calendarArguments(time, time.millisecond * 1000), IN_UTC]);
}

const NOW = imported('datetime', 'datetime', code`.now(${UTC})`);

function shifted(instant: Doc, offset: number): Doc {
  if (!offset) return instant;
  const { sign, amount, unit } = durationOf(offset);
  const duration = call(imported('datetime', 'timedelta'), [`${unit}=${amount}`]);
  return enclosed(between(instant, sign, duration, RANK.sum), 0);
}

function field(node: Field, context: Context): Doc {
  const parents = parentsOf(node).map((key) => `[${quote(key)}]`);
  const key = quote(lastKeyOf(node));
  return (
    context.name(node.variable) +
    parents.join('') +
    (node.ifMissing === 'null' && !node.isPresent ? `.get(${key})` : `[${key}]`)
  );
}

// PyMongo refuses a bare UUID unless the client is told a representation.
const uuid = (value: Doc): Doc => call(fromBson('Binary', '.from_uuid'), [value]);

export const values: ValueEmitters = {
  ...usualValues(quote),
  document: (node, context) => entryList(node, DICT, keyed, context),
  array: (node, context) => elementList(node, BRACKETS, context),
  int64: ({ value }) => (fitsInt32(value) ? fromBson('Int64', `(${value})`) : String(value)),
  double: ({ value }) => spellDouble(value, NOT_FINITE),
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

  now: ({ offset }) => shifted(NOW, offset),
  nowMilliseconds: ({ offset }) =>
    code`float(${imported('time', 'time_ns', '()')} // 1_000_000${shiftText(offset)})`,
  dateFrom: ({ variable, offset }, context) => shifted(context.name(variable), offset),
  // timestamp() is a float of seconds, which can round to another millisecond than the date is sent with.
  millisecondsFrom: ({ variable, offset }, context) =>
    code`float(int(${datetimeMs(context.name(variable))})${shiftText(offset)})`,
  newObjectId: () => fromBson('ObjectId', '()'),
  newUuid: () => uuid(imported('uuid', 'uuid4', '()')),
  objectIdFrom: ({ variable }, context) => fromBson('ObjectId', `(${context.name(variable)})`),
  field,
  insertedId: ({ variable }, context) => `${context.name(variable)}.inserted_id`,
};
