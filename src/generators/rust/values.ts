import { toBase64, uuidOf } from '../../ir/bytes';
import { durationOf, isoText } from '../../ir/dates';
import type { ValueOf } from '../../ir/values';
import { code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import { hexDigits, spellDouble } from '../conventions/literals';
import type { ValueEmitters } from '../generator';
import { array, codeWithScope, document } from './containers';
import { bson, used } from './imports';
import { call, FIELDS, quote, quoteRaw } from './literals';
import { borrowedString } from './types';
import { field, lent } from './variables';

const SPECIAL_DOUBLES = { nan: 'f64::NAN', infinity: 'f64::INFINITY', negativeInfinity: 'f64::NEG_INFINITY' };
const SUBTYPES = 'Generic Function BinaryOld UuidOld Uuid Md5 Encrypted Column Sensitive Vector'.split(' ');
const FACTORS = {
  days: ' * 24 * 60 * 60 * 1000',
  hours: ' * 60 * 60 * 1000',
  minutes: ' * 60 * 1000',
  seconds: ' * 1000',
  milliseconds: '',
};

function now(offset: number): Doc {
  if (!offset) return bson('DateTime', '::now()');
  const { sign, amount, unit } = durationOf(offset);
  const product = `${amount}${FACTORS[unit]}`.replace(/^1 \* /, '');
  return bson('DateTime', `::now().saturating_add_millis(${sign === '-' ? sign : ''}${product})`);
}

function binary(node: ValueOf<'binary'>): Doc {
  const uuid = uuidOf(node);
  if (uuid) return bson('Uuid', `::parse_str("${uuid}")?`);
  const { subtype, bytes } = node;
  const variant =
    SUBTYPES[subtype] ?? `${subtype < 0x80 ? 'Reserved' : 'UserDefined'}(0x${hexDigits(subtype, 2)})`;
  const kind = used('mongodb::bson::spec', 'BinarySubtype', `::${variant}`);
  return pair(call(bson('Binary', '::from_base64'), `"${toBase64(bytes)}"`, kind), '?');
}

export const values: ValueEmitters = {
  document: (node, context) => document(node, context),
  array: (node, context) => array(node, context),
  string: ({ value }) => quote(value),
  int32: ({ value }) => String(value),
  int64: ({ value }) => `${value}_i64`,
  double: ({ value }) => spellDouble(value, SPECIAL_DOUBLES),
  decimal128: ({ text }) => code`"${text}".parse::<${bson('Decimal128')}>()?`,
  boolean: ({ value }) => String(value),
  null: () => bson('Bson', '::Null'),
  date: ({ milliseconds }) => {
    const text = isoText(milliseconds);
    return bson('DateTime', text ? `::parse_rfc3339_str("${text}")?` : `::from_millis(${milliseconds})`);
  },
  objectId: ({ hex }) => used('mongodb::bson::oid', 'ObjectId', `::parse_str("${hex}")?`),
  binary,
  regex: ({ pattern, flags }) =>
    bson(
      'Regex',
      pair(' ', list(FIELDS, [`pattern: ${quoteRaw(pattern)}.into()`, `options: "${flags}".into()`])),
    ),
  timestamp: ({ seconds, increment }) => bson('Timestamp', ` { time: ${seconds}, increment: ${increment} }`),
  code: ({ source, scope }, context) =>
    scope
      ? codeWithScope(source, scope, context)
      : bson('Bson', `::JavaScriptCode(${quoteRaw(source)}.into())`),
  minKey: () => bson('Bson', '::MinKey'),
  maxKey: () => bson('Bson', '::MaxKey'),
  symbol: ({ value }) => bson('Bson', `::Symbol(${quote(value)}.into())`),
  undefined: () => bson('Bson', '::Undefined'),
  dbPointer: (node, context) => context.refuseType('the deprecated DBPointer type', node),

  variable: ({ variable }, context) => lent(variable, context),
  now: ({ offset }) => now(offset),
  nowMilliseconds: ({ offset }) => code`${now(offset)}.timestamp_millis() as f64`,
  newObjectId: () => used('mongodb::bson::oid', 'ObjectId', '::new()'),
  newUuid: () => bson('Uuid', '::new()'),
  objectIdFrom: (node, context) =>
    used(
      'mongodb::bson::oid',
      'ObjectId',
      code`::parse_str(${borrowedString({ ...node, kind: 'variable' }, context)})?`,
    ),
  field,
  insertedId: ({ variable }, context) => `&${context.name(variable)}.inserted_id`,
};
