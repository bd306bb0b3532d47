import { toBase64, toHex } from '../../ir/bytes';
import { civilTime, MILLISECONDS_IN } from '../../ir/dates';
import type { Value, ValueOf } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elementList } from '../conventions/lists';
import { asciiText, hexByte, spellDouble } from '../conventions/literals';
import { shiftText } from '../conventions/times';
import { usualValues } from '../conventions/values';
import type { ValueEmitters } from '../generator';
import { held } from './conversions';
import { elements } from './documents';
import { field, nameOf } from './fields';
import { bson, from, mongo, time } from './imports';
import { duration, ELEMENTS, quote, quoteRaw } from './literals';
import { parsed, parser, randomUuid } from './parsing';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const NOT_FINITE = [
  // math.NaN() has a payload that other drivers' NaN lacks.
  from('math', 'Float64frombits(0x7ff8000000000000)'),
  from('math', 'Inf(1)'),
  from('math', 'Inf(-1)'),
] as const;
const LONGEST_DURATION_MS = 2 ** 63 / 1e6;

function date(milliseconds: bigint): Doc {
  const civil = civilTime(milliseconds);
  if (!civil) return bson(`DateTime(${milliseconds})`);
  const { year, month, day, hour, minute, second, millisecond } = civil;
  const clock = `${hour}, ${minute}, ${second}, ${millisecond && `${millisecond}_000_000`}`;
  return time(`Date(${year}, time.${MONTHS[month - 1]}, ${day}, ${clock}, time.UTC)`);
}

const NOW = time('Now()');

const unixMilliseconds = (instant: Doc, offset: number): Doc =>
  code`${instant}.UnixMilli()${shiftText(offset)}`;

function shifted(instant: Doc, offset: number): Doc {
  if (!offset) return instant;
  if (offset % MILLISECONDS_IN.days === 0)
    return pair(instant, `.UTC().AddDate(0, 0, ${offset / MILLISECONDS_IN.days})`);
  if (Math.abs(offset) >= LONGEST_DURATION_MS)
    return time(code`UnixMilli(${unixMilliseconds(instant, offset)})`);
  return code`${instant}.Add(${duration(offset)})`;
}

function data(node: ValueOf<'binary'>, context: Context): Doc {
  const { subtype, bytes } = node;
  const text = asciiText(bytes);
  if (text) return `[]byte(${quote(text)})`;
  if (bytes.length <= 8) return `[]byte{${Array.from(bytes, hexByte).join(', ')}}`;
  const decode =
    bytes.length === 16
      ? from('encoding/hex', `DecodeString("${toHex(bytes)}")`)
      : from('encoding/base64', `StdEncoding.DecodeString("${toBase64(bytes)}")`);
  return parsed(subtype === 4 ? 'uuid' : 'data', node, decode, context);
}

function binary(subtype: number, bytes: Doc): Doc {
  const name = subtype === 4 ? 'bson.TypeBinaryUUID' : hexByte(subtype);
  return bson(code`Binary{Subtype: ${name}, Data: ${bytes}}`);
}

export const values: ValueEmitters = {
  ...usualValues(quote),
  document: (node, context) => bson(pair('D', elements(node, context))),
  array: (node, context) => bson(pair('A', elementList(node, ELEMENTS, context))),
  int64: ({ value }) => `int64(${value})`,
  // Go's constants have no negative zero.
  double: ({ value }) =>
    Object.is(value, -0) ? from('math', 'Copysign(0, -1)') : spellDouble(value, NOT_FINITE),
  decimal128: (node, context) => parsed('decimal', node, parser(node, context)!, context),
  null: () => 'nil',
  date: ({ milliseconds }) => date(milliseconds),
  objectId: (node, context) => parsed('id', node, parser(node, context)!, context),
  binary: (node, context) => binary(node.subtype, data(node, context)),
  regex: ({ pattern, flags }) =>
    bson(`Regex{Pattern: ${quoteRaw(pattern)}${flags && `, Options: "${flags}"`}}`),
  timestamp: ({ seconds, increment }) => bson(`Timestamp{T: ${seconds}, I: ${increment}}`),
  code: ({ source, scope }, context) =>
    scope
      ? bson(code`CodeWithScope{Code: ${quoteRaw(source)}, Scope: ${context.value(scope)}}`)
      : bson(`JavaScript(${quoteRaw(source)})`),
  minKey: () => bson('MinKey{}'),
  maxKey: () => bson('MaxKey{}'),
  symbol: ({ value }) => bson(`Symbol(${quote(value)})`),
  undefined: () => bson('Undefined{}'),
  dbPointer: (node, context) =>
    bson(
      code`DBPointer{DB: ${quote(node.namespace)}, Pointer: ${context.value({ ...node, kind: 'objectId' })}}`,
    ),

  now: ({ offset }) => shifted(NOW, offset),
  nowMilliseconds: ({ offset }) => code`float64(${unixMilliseconds(NOW, offset)})`,
  dateFrom: ({ variable, offset }, context) => shifted(context.name(variable), offset),
  millisecondsFrom: ({ variable, offset }, context) =>
    code`float64(${unixMilliseconds(context.name(variable), offset)})`,
  newObjectId: () => bson('NewObjectID()'),
  newUuid: (_, context) => binary(4, randomUuid(context)),
  objectIdFrom: (node, context) => parsed('id', node, parser(node, context)!, context),
  variable: ({ variable }, context) => nameOf(variable, context),
  field,
  insertedId: ({ variable }, context) => `${context.name(variable)}.InsertedID`,
};

export function standalone(value: Value, type: VariableType, context: Context): Doc {
  if (value.kind !== 'array') return context.value(value);
  if (type === 'documents') return pair('[]any', list(ELEMENTS, context.elements(value)));
  if (type !== 'pipeline') return context.value(value);
  const stages = context.elements(value, (stage) =>
    stage.kind === 'document' ? elements(stage, context) : held(stage, 'document', context),
  );
  return mongo(pair('Pipeline', list(ELEMENTS, stages)));
}
