import { toBase64, uuidOf } from '../../ir/bytes';
import { civilTime, durationOf } from '../../ir/dates';
import { fitsInt32 } from '../../ir/values';
import type { ValueOf } from '../../ir/values';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { lastKeyOf, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { elementList } from '../conventions/lists';
import { asciiText, spellDouble } from '../conventions/literals';
import { calendarArguments, productOf, shiftText } from '../conventions/times';
import { entryList, usualValues } from '../conventions/values';
import { noteKeys } from '../families/scripting/temporaries';
import type { ValueEmitters } from '../generator';
import { fromBson } from './imports';
import { ARRAY, call, HASH, keyed, quote } from './literals';
import { regex } from './regex';

const NOT_FINITE = ['Float::NAN', 'Float::INFINITY', '-Float::INFINITY'] as const;

const SUBTYPES = 'generic function old uuid_old uuid md5 ciphertext column sensitive vector'.split(' ');
const FIRST_USER_SUBTYPE = 0x80;

function time(milliseconds: bigint): string {
  const civil = civilTime(milliseconds);
  if (!civil) return `Time.at(0, ${milliseconds}, :millisecond).utc`;
  return `Time.utc(${calendarArguments(civil, `${civil.millisecond}_000`)})`;
}

function shifted(instant: string, offset: number): string {
  if (!offset) return instant;
  const duration = durationOf(offset);
  const seconds =
    duration.unit === 'milliseconds' ? `${duration.amount} / 1000r` : productOf(duration, 'seconds');
  return `${instant} ${duration.sign} ${seconds}`;
}

function binary(node: ValueOf<'binary'>, context: Context): Doc {
  const { subtype, bytes } = node;
  const uuid = uuidOf(node);
  if (uuid) return fromBson('Binary', `.from_uuid('${uuid}')`);
  const name = subtype === FIRST_USER_SUBTYPE ? 'user' : SUBTYPES[subtype];
  if (!name && subtype < FIRST_USER_SUBTYPE)
    context.refuseType(`the reserved binary subtype ${subtype}`, node);
  const text = asciiText(bytes);
  const data = text !== undefined ? quote(text) : needs('base64', `Base64.decode64('${toBase64(bytes)}')`);
  return fromBson('Binary', code`.new(${data}${subtype ? `, ${name ? `:${name}` : subtype}` : ''})`);
}

function field(node: Field, context: Context): Doc {
  const holder =
    context.name(node.variable) +
    parentsOf(node)
      .map((key) => `.fetch(${quote(key)})`)
      .join('');
  const key = quote(lastKeyOf(node));
  if (node.ifMissing === 'error') return `${holder}.fetch(${key})`;
  // On a string, brackets would look for a substring.
  return node.path.length > 1 ? `${holder}.fetch(${key}, nil)` : `${holder}[${key}]`;
}

const objectId = (hex: string): Doc => fromBson('ObjectId', `.from_string(${hex})`);

export const values: ValueEmitters = {
  ...usualValues(quote),
  document: (node, context) => {
    noteKeys(node);
    return entryList(node, HASH, keyed, context);
  },
  array: (node, context) => elementList(node, ARRAY, context),
  int64: ({ value }) => (fitsInt32(value) ? fromBson('Int64', `.new(${value})`) : String(value)),
  double: ({ value }) => spellDouble(value, NOT_FINITE),
  decimal128: ({ text }) => fromBson('Decimal128', `.new('${text}')`),
  null: () => 'nil',
  date: ({ milliseconds }) => time(milliseconds),
  objectId: ({ hex }) => objectId(`'${hex}'`),
  binary,
  regex,
  timestamp: ({ seconds, increment }) => fromBson('Timestamp', `.new(${seconds}, ${increment})`),
  code: ({ source, scope }, context) =>
    scope
      ? call(fromBson('CodeWithScope.new'), [quote(source), context.value(scope)])
      : call(fromBson('Code.new'), [quote(source)]),
  minKey: () => fromBson('MinKey.new'),
  maxKey: () => fromBson('MaxKey.new'),
  symbol: ({ value }) => fromBson('Symbol::Raw', `.new(${quote(value)})`),
  undefined: () => fromBson('Undefined.new'),
  dbPointer: ({ namespace, hex }) =>
    call(fromBson('DbPointer.new'), [quote(namespace), objectId(`'${hex}'`)]),

  now: ({ offset }) => shifted('Time.now', offset),
  nowMilliseconds: ({ offset }) =>
    `(${offset ? `(${shifted('Time.now', offset)})` : 'Time.now'}.to_f * 1000).floor.to_f`,
  dateFrom: ({ variable, offset }, context) => shifted(context.name(variable), offset),
  // A float of seconds can round to another millisecond than the date is sent with.
  millisecondsFrom: ({ variable, offset }, context) =>
    `(${context.name(variable)}.to_r * 1000${shiftText(offset)}).floor.to_f`,
  newObjectId: () => fromBson('ObjectId.new'),
  newUuid: () => fromBson('Binary', needs('securerandom', '.from_uuid(SecureRandom.uuid)')),
  objectIdFrom: ({ variable }, context) => objectId(context.name(variable)),
  field,
  insertedId: ({ variable }, context) => `${context.name(variable)}.inserted_id`,
};
