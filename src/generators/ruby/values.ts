import { toBase64, toLatin1, uuidOf } from '../../ir/bytes';
import { civilTime, durationOf } from '../../ir/dates';
import type { TimeUnit } from '../../ir/dates';
import { fitsInt32 } from '../../ir/values';
import type { ValueOf } from '../../ir/values';
import { code, list, needs, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { isNumberList, spellDouble } from '../conventions/literals';
import type { ValueEmitters } from '../generator';
import { fromBson } from './imports';
import { ARRAY, call, HASH, quote } from './literals';
import { regex } from './regex';

const NUMBER_ARRAY: ListStyle = { ...ARRAY, fill: true };
const SPECIAL_DOUBLES = {
  nan: 'Float::NAN',
  infinity: 'Float::INFINITY',
  negativeInfinity: '-Float::INFINITY',
};

const SUBTYPES = 'generic function old uuid_old uuid md5 ciphertext column sensitive vector'.split(' ');
const FIRST_USER_SUBTYPE = 0x80;

const IN_SECONDS: Record<TimeUnit, string> = {
  days: ' * 24 * 60 * 60',
  hours: ' * 60 * 60',
  minutes: ' * 60',
  seconds: '',
  milliseconds: ' / 1000r',
};

function time(milliseconds: bigint): string {
  const civil = civilTime(milliseconds);
  if (!civil) return `Time.at(0, ${milliseconds}, :millisecond).utc`;
  const { year, month, day, hour, minute, second, millisecond } = civil;
  const given = millisecond ? 7 : second ? 6 : hour || minute ? 5 : 3;
  return `Time.utc(${[year, month, day, hour, minute, second, `${millisecond}_000`].slice(0, given).join(', ')})`;
}

function now(offset: number): string {
  if (!offset) return 'Time.now';
  const { sign, amount, unit } = durationOf(offset);
  return `Time.now ${sign} ${`${amount}${IN_SECONDS[unit]}`.replace(/^1 \* /, '')}`;
}

function binary(node: ValueOf<'binary'>, context: Context): Doc {
  const { subtype, bytes } = node;
  const uuid = uuidOf(node);
  if (uuid) return fromBson('Binary', `.from_uuid('${uuid}')`);
  const name = subtype === FIRST_USER_SUBTYPE ? 'user' : SUBTYPES[subtype];
  if (!name && subtype < FIRST_USER_SUBTYPE)
    context.refuseType(`the reserved binary subtype ${subtype}`, node);
  const text = toLatin1(bytes);
  const data = /^[ -~]*$/.test(text) ? quote(text) : needs('base64', `Base64.decode64('${toBase64(bytes)}')`);
  return fromBson('Binary', code`.new(${data}${subtype ? `, ${name ? `:${name}` : subtype}` : ''})`);
}

const objectId = (hex: string): Doc => fromBson('ObjectId', `.from_string(${hex})`);

export const values: ValueEmitters = {
  document: (node, context) =>
    list(
      HASH,
      context.entries(node, (key, value) => pair(`${quote(key)} => `, context.value(value))),
    ),
  array: (node, context) => list(isNumberList(node) ? NUMBER_ARRAY : ARRAY, context.elements(node)),
  string: ({ value }) => quote(value),
  int32: ({ value }) => String(value),
  int64: ({ value }) => (fitsInt32(value) ? fromBson('Int64', `.new(${value})`) : String(value)),
  double: ({ value }) => spellDouble(value, SPECIAL_DOUBLES),
  decimal128: ({ text }) => fromBson('Decimal128', `.new('${text}')`),
  boolean: ({ value }) => String(value),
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

  variable: ({ variable }, context) => context.name(variable),
  now: ({ offset }) => now(offset),
  nowMilliseconds: ({ offset }) => `(${offset ? `(${now(offset)})` : 'Time.now'}.to_f * 1000).floor.to_f`,
  newObjectId: () => fromBson('ObjectId.new'),
  newUuid: () => fromBson('Binary', needs('securerandom', '.from_uuid(SecureRandom.uuid)')),
  objectIdFrom: ({ variable }, context) => objectId(context.name(variable)),
  field: ({ variable, path }, context) =>
    context.name(variable) + path.map((key) => `[${quote(key)}]`).join(''),
  insertedId: ({ variable }, context) => `${context.name(variable)}.inserted_id`,
};
