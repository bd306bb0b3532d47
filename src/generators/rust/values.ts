import { toBase64, uuidOf } from '../../ir/bytes';
import { durationOf, isoText } from '../../ir/dates';
import type { ValueOf } from '../../ir/values';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { imported } from '../conventions/imports';
import { hexByte, spellDouble } from '../conventions/literals';
import { productOf } from '../conventions/times';
import { usualValues } from '../conventions/values';
import type { ValueEmitters } from '../generator';
import { array, codeWithScope, document } from './containers';
import { bson } from './imports';
import { call, quote, quoteRaw, struct } from './literals';
import { fails, tried } from './scopes';
import { borrowed } from './terms';
import { field, lent } from './variables';

const NOT_FINITE = ['f64::NAN', 'f64::INFINITY', 'f64::NEG_INFINITY'] as const;
const SUBTYPES = 'Generic Function BinaryOld UuidOld Uuid Md5 Encrypted Column Sensitive Vector'.split(' ');

const objectId = (constructor: Doc): Doc => imported('mongodb::bson::oid', 'ObjectId', constructor);

const NOW = bson('DateTime', '::now()');

function shifted(instant: Doc, offset: number): Doc {
  if (!offset) return instant;
  const product = productOf(durationOf(offset));
  return pair(instant, `.saturating_add_millis(${offset < 0 ? '-' : ''}${product})`);
}

function binary(node: ValueOf<'binary'>, context: Context): Doc {
  const uuid = uuidOf(node);
  if (uuid) return tried(bson('Uuid', `::parse_str("${uuid}")`), context);
  const { subtype, bytes } = node;
  const variant = SUBTYPES[subtype] ?? `${subtype < 0x80 ? 'Reserved' : 'UserDefined'}(${hexByte(subtype)})`;
  const kind = imported('mongodb::bson::spec', 'BinarySubtype', `::${variant}`);
  return tried(call(bson('Binary', '::from_base64'), `"${toBase64(bytes)}"`, kind), context);
}

export const values: ValueEmitters = {
  ...usualValues(quote),
  document,
  array,
  int64: ({ value }) => `${value}_i64`,
  double: ({ value }) => spellDouble(value, NOT_FINITE),
  decimal128: ({ text }, context) => tried(code`"${text}".parse::<${bson('Decimal128')}>()`, context),
  null: () => bson('Bson', '::Null'),
  date: ({ milliseconds }, context) => {
    const text = isoText(milliseconds);
    if (text) fails('any', context);
    return bson('DateTime', text ? `::parse_rfc3339_str("${text}")?` : `::from_millis(${milliseconds})`);
  },
  objectId: ({ hex }, context) => objectId(tried(`::parse_str("${hex}")`, context)),
  binary,
  regex: ({ pattern, flags }) =>
    struct('Regex', [`pattern: ${quoteRaw(pattern)}.into()`, `options: "${flags}".into()`]),
  timestamp: ({ seconds, increment }) => struct('Timestamp', [`time: ${seconds}`, `increment: ${increment}`]),
  code: ({ source, scope }, context) =>
    scope
      ? codeWithScope(source, scope, context)
      : bson('Bson', `::JavaScriptCode(${quoteRaw(source)}.into())`),
  minKey: () => bson('Bson', '::MinKey'),
  maxKey: () => bson('Bson', '::MaxKey'),
  symbol: ({ value }) => bson('Bson', `::Symbol(${quote(value)}.into())`),
  undefined: () => bson('Bson', '::Undefined'),

  variable: ({ variable }, context) => lent(variable, context),
  now: ({ offset }) => shifted(NOW, offset),
  nowMilliseconds: ({ offset }) => code`${shifted(NOW, offset)}.timestamp_millis() as f64`,
  dateFrom: ({ variable, offset }, context) => shifted(context.name(variable), offset),
  millisecondsFrom: ({ variable, offset }, context) =>
    code`${shifted(context.name(variable), offset)}.timestamp_millis() as f64`,
  newObjectId: () => objectId('::new()'),
  newUuid: () => bson('Uuid', '::new()'),
  objectIdFrom: (node, context) =>
    objectId(tried(code`::parse_str(${borrowed({ ...node, kind: 'variable' }, context)})`, context)),
  field,
  insertedId: ({ variable }, context) => `&${context.name(variable)}.inserted_id`,
};
