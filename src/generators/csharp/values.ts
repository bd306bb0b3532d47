import { uuidOf } from '../../ir/bytes';
import { civilTime, durationOf, MILLISECONDS_IN } from '../../ir/dates';
import { pascalCase } from '../../ir/text';
import { fitsInt32 } from '../../ir/values';
import type { DocumentValue, Value, ValueOf } from '../../ir/values';
import { code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { lastKeyOf, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { isNumberList } from '../conventions/lists';
import { hexByte, spellDouble } from '../conventions/literals';
import { shiftText } from '../conventions/times';
import { refuseOddUuid, usualValues } from '../conventions/values';
import { enclosed } from '../expressions';
import type { ValueEmitters } from '../generator';
import { needsWrapping, wrapped } from './held';
import { bson, system } from './imports';
import { bytesLiteral, call, ELEMENT, initialized, quote, quotePattern } from './literals';
import { givenName, noteKey } from './repeats';
import { clausesOf, isUntyped, toBsonValue } from './supplied';

const NEW_DOCUMENT = bson('new BsonDocument');
const NEW_ARRAY = bson('new BsonArray');

const NOT_FINITE = [
  // The sign bit of double.NaN is set, which it is not in any other driver.
  system('Math.Abs(double.NaN)'),
  'double.PositiveInfinity',
  'double.NegativeInfinity',
] as const;

const SUBTYPES: Readonly<Record<number, string>> = {
  1: 'Function',
  3: 'UuidLegacy',
  5: 'MD5',
  6: 'Encrypted',
  7: 'Column',
  8: 'Sensitive',
  0x80: 'UserDefined',
};

const CLAUSES = new WeakSet<Value>();

function document(node: DocumentValue, context: Context): Doc {
  const [first, second] = node.entries;
  if (!first) return call(NEW_DOCUMENT);
  for (const entry of node.entries) {
    noteKey(entry.key, entry.value);
    for (const clause of clausesOf(entry)) if (clause.kind === 'variable') CLAUSES.add(clause);
  }
  if (!second && !first.comments) return call(NEW_DOCUMENT, [quote(first.key), context.value(first.value)]);
  const elements = context.entries(node, (key, value) => {
    // A call that must break reads better below its key than beside it.
    if (value.kind === 'document' && value.entries.length === 1)
      return list(ELEMENT, [quote(key), context.value(value)]);
    const element = pair(`${quote(key)}, `, context.value(value));
    return value.kind === 'document' || value.kind === 'array'
      ? list(ELEMENT, [element])
      : code`{ ${element} }`;
  });
  return initialized(NEW_DOCUMENT, elements);
}

function dateTime(milliseconds: bigint): Doc {
  const time = civilTime(milliseconds);
  if (!time) return bson(`new BsonDateTime(${milliseconds})`);
  const { year, month, day, hour, minute, second, millisecond } = time;
  const fields = [year, month, day, hour, minute, second, ...(millisecond ? [millisecond] : [])];
  return system(`new DateTime(${fields.join(', ')}, DateTimeKind.Utc)`);
}

function shift(offset: number): string {
  if (!offset) return '';
  const { amount, unit } = durationOf(offset);
  return `.Add${pascalCase(unit)}(${Math.sign(offset) * amount})`;
}

const sentMilliseconds = (date: string): Doc => bson(`BsonUtils.ToMillisecondsSinceEpoch(${date})`);

/** A shift that may land before 1970, where the driver rounds a fraction of a millisecond up instead of down. */
const FAR_BACK = -50 * 365 * MILLISECONDS_IN.days;

function dateFrom({ variable, offset }: ValueOf<'dateFrom'>, context: Context): Doc {
  const name = context.name(variable);
  const start = variable.value?.kind === 'now' ? variable.value.offset : 0;
  return offset && Math.min(start, start + offset) < FAR_BACK
    ? bson(code`new BsonDateTime(${sentMilliseconds(name)}${shiftText(offset)})`)
    : name + shift(offset);
}

const uuid = (guid: string): Doc =>
  call(bson('new BsonBinaryData'), [system(guid), 'GuidRepresentation.Standard']);

function binary(node: ValueOf<'binary'>, context: Context): Doc {
  const { subtype, bytes } = node;
  const text = uuidOf(node);
  if (text) return uuid(`Guid.Parse("${text}")`);
  if (subtype === 2) context.refuseType('binary subtype 2, which its driver sends as subtype 0', node);
  refuseOddUuid(node, context);
  const name = SUBTYPES[subtype];
  const spelled = name ? `BsonBinarySubType.${name}` : `(BsonBinarySubType)${hexByte(subtype)}`;
  return call(bson('new BsonBinaryData'), [bytesLiteral(bytes), ...(subtype ? [spelled] : [])]);
}

const unsigned = (value: number): string => (fitsInt32(value) ? `${value}` : `unchecked((int)${value})`);

function variable(node: ValueOf<'variable'>, context: Context): Doc {
  const name = context.name(node.variable);
  const { type } = node.variable;
  if (needsWrapping(type)) return enclosed(wrapped(name, type), 0);
  if (!isUntyped(node, context)) return name;
  return CLAUSES.has(node) ? bson(`BsonValue.Create(${name})`) : toBsonValue(name, context);
}

function field(node: Field, context: Context): Doc {
  const name = givenName(node, context);
  if (name) return name;
  const parents = parentsOf(node).map((key) => `[${quote(key)}]`);
  const holder = context.name(node.variable) + parents.join('');
  const key = quote(lastKeyOf(node));
  if (node.ifMissing === 'error' || node.isPresent) return `${holder}[${key}]`;
  return bson(`${holder}${parents.length ? '.AsBsonDocument' : ''}.GetValue(${key}, BsonNull.Value)`);
}

export const values: ValueEmitters = {
  ...usualValues(quote),
  document,
  array: (node, context) =>
    node.elements.length
      ? initialized(NEW_ARRAY, context.elements(node), isNumberList(node))
      : call(NEW_ARRAY),
  int64: ({ value }) => `${value}L`,
  // The implicit conversion shares one instance between 0.0 and -0.0.
  double: ({ value }) =>
    Object.is(value, -0) ? bson('new BsonDouble(-0.0)') : spellDouble(value, NOT_FINITE),
  decimal128: ({ text }) => bson(`Decimal128.Parse("${text}")`),
  null: () => bson('BsonNull.Value'),
  date: ({ milliseconds }) => dateTime(milliseconds),
  objectId: ({ hex }) => bson(`ObjectId.Parse("${hex}")`),
  binary,
  // Given alone, a pattern that starts with a slash is read as /pattern/flags.
  regex: ({ pattern, flags }) =>
    bson(
      `new BsonRegularExpression(${quotePattern(pattern)}${flags || pattern.startsWith('/') ? `, "${flags}"` : ''})`,
    ),
  timestamp: ({ seconds, increment }) =>
    bson(`new BsonTimestamp(${unsigned(seconds)}, ${unsigned(increment)})`),
  code: ({ source, scope }, context) =>
    scope
      ? call(bson('new BsonJavaScriptWithScope'), [quote(source), context.value(scope)])
      : call(bson('new BsonJavaScript'), [quote(source)]),
  minKey: () => bson('BsonMinKey.Value'),
  maxKey: () => bson('BsonMaxKey.Value'),
  symbol: ({ value }) => bson(`BsonSymbolTable.Lookup(${quote(value)})`),
  undefined: () => bson('BsonUndefined.Value'),

  variable,
  now: ({ offset }) => system(`DateTime.UtcNow${shift(offset)}`),
  nowMilliseconds: ({ offset }) =>
    system(`(double)DateTimeOffset.UtcNow${shift(offset)}.ToUnixTimeMilliseconds()`),
  dateFrom,
  millisecondsFrom: ({ variable, offset }, context) =>
    code`(double)${sentMilliseconds(context.name(variable))}${shiftText(offset)}`,
  newObjectId: () => bson('ObjectId.GenerateNewId()'),
  newUuid: () => uuid('Guid.NewGuid()'),
  objectIdFrom: ({ variable }, context) => bson(`ObjectId.Parse(${context.name(variable)})`),
  field,
  insertedId: ({ variable }, context) => `${context.name(variable)}["_id"]`,
};
