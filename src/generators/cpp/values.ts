import { toUtf8, uuidOf } from '../../ir/bytes';
import { durationOf } from '../../ir/dates';
import type { ArrayValue, DocumentValue, Value, ValueOf } from '../../ir/values';
import { block, code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { lastKeyOf, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { PARENTHESES, styleFor } from '../conventions/lists';
import { hexByte, spellDouble } from '../conventions/literals';
import { shiftText } from '../conventions/times';
import { recalled } from '../families/c/facts';
import { including } from '../families/c/includes';
import {
  call,
  int32Text,
  int64Text,
  millisecondsText,
  quote,
  quoteBytes,
  quoteWhole,
  subtypeName,
} from '../families/c/literals';
import type { ValueEmitters } from '../generator';
import { use } from './functions';
import {
  bsonType,
  builder,
  driverClass,
  duration,
  KVP,
  MAKE_ARRAY,
  MAKE_DOCUMENT,
  makeValue,
  STRING,
} from './names';

/** The builders recurse once per argument, and compilers stop at 900 levels, slowly. */
const MOST_ARGUMENTS = 64;

const limit = (name: string): Doc =>
  including('limits', name.replace(/\w+/, 'std::numeric_limits<double>::$&()'));
const NOT_FINITE = [limit('quiet_NaN'), limit('infinity'), limit('-infinity')] as const;

function container(node: DocumentValue | ArrayValue, context: Context): Doc {
  const isDocument = node.kind === 'document';
  const items = isDocument
    ? context.entries(node, (key, value) => code`${KVP}(${quote(key)}, ${context.value(value)})`)
    : context.elements(node);
  const style = isDocument ? PARENTHESES : styleFor(node, PARENTHESES);
  if (items.length <= MOST_ARGUMENTS)
    return pair(isDocument ? MAKE_DOCUMENT : MAKE_ARRAY, list(style, items));
  const name = context.fresh('builder');
  context.setUp(code`${builder(node.kind)} ${name};`);
  for (let start = 0; start < items.length; start += MOST_ARGUMENTS)
    context.setUp(code`${name}.append${list(style, items.slice(start, start + MOST_ARGUMENTS))};`);
  return `${name}.extract()`;
}

/** A literal alone would end at its first NUL. */
function text(value: string): Doc {
  return value.includes('\0') ? code`${STRING}{${quote(value)}, ${toUtf8(value).length}}` : quote(value);
}

const oid = (hex: Doc = ''): Doc => code`${driverClass('bsoncxx::oid')}{${hex}}`;

/** What to append to a time point or a duration to shift it. */
function shift(offset: number): Doc {
  const { sign, amount, unit } = durationOf(offset);
  const span =
    unit === 'days' ? duration('hours', amount === 1 ? '24' : `${amount} * 24`) : duration(unit, `${amount}`);
  return code` ${sign} ${span}`;
}

function now({ offset }: ValueOf<'now' | 'nowMilliseconds'>): Doc {
  const instant = including('chrono', 'std::chrono::system_clock::now()');
  if (!offset) return bsonType('date', instant);
  // The clock counts nanoseconds, which overflow within 300 years.
  const start = Math.abs(offset) > 5e12 ? code`${bsonType('date', instant)}.value` : instant;
  return bsonType('date', pair(start, shift(offset)));
}

/** A BSON array of what a vector holds. */
export function arrayOf(vector: string, context: Context): Doc {
  const name = context.fresh(`${vector}Array`);
  context.setUp(
    code`${builder('array')} ${name};`,
    block(`for (const auto& element : ${vector}) {`, [`${name}.append(element);`], '}'),
  );
  return `${name}.view()`;
}

function variable({ variable }: ValueOf<'variable'>, context: Context): Doc {
  const name = context.name(variable);
  switch (variable.type) {
    case 'pipeline':
      return `${name}.view_array()`;
    case 'documents':
    case 'names':
    case 'strings':
      return arrayOf(name, context);
    case 'optionalDocument':
      return code`${name} ? ${makeValue(`${name}->view()`)} : ${makeValue(bsonType('null'))}`;
    default:
      return name;
  }
}

/** Brackets give an empty element for whatever is missing, and its getters throw. */
function element(node: Field, context: Context): string {
  const source = context.name(node.variable);
  const parents = parentsOf(node).map((key) => `[${quote(key)}]`);
  const holder = source + (node.variable.type === 'optionalDocument' ? '.value()' : '') + parents.join('');
  const needsHolder = node.ifMissing === 'null' && parents.length > 0;
  return `${holder}${needsHolder ? '.get_document().value' : ''}[${quote(lastKeyOf(node))}]`;
}

/** The element for a field whose value has no name yet. */
export const elementOf = (value: Value, context: Context): string | undefined =>
  value.kind === 'field' && !recalled(value, 'view', context) ? element(value, context) : undefined;

function field(node: Field, context: Context): Doc {
  const name = recalled(node, 'view', context);
  if (name) return name;
  const found = element(node, context);
  return node.ifMissing === 'error' ? `${found}.get_value()` : `${use('value_or_null', context)}(${found})`;
}

/** Each value as an argument of `kvp` or `make_array`. */
export const values: ValueEmitters = {
  document: container,
  array: container,
  string: ({ value }) => text(value),
  int32: ({ value }) =>
    int32Text(value) === String(value) ? String(value) : including('cstdint', int32Text(value)),
  int64: ({ value }) => including('cstdint', `std::int64_t{${int64Text(value)}}`),
  double: ({ value }) => spellDouble(value, NOT_FINITE),
  decimal128: (node) => pair(driverClass('bsoncxx::decimal128'), `{"${node.text}"}`),
  boolean: ({ value }) => String(value),
  null: () => bsonType('null'),
  date: ({ milliseconds }) => bsonType('date', duration('milliseconds', millisecondsText(milliseconds))),
  objectId: ({ hex }) => oid(`"${hex}"`),
  binary: (node) => {
    const { subtype, bytes } = node;
    const known = subtypeName(subtype);
    const uuid = uuidOf(node);
    return bsonType(
      'binary',
      known ? `bsoncxx::binary_sub_type::k_${known}` : `bsoncxx::binary_sub_type{${hexByte(subtype)}}`,
      String(bytes.length),
      including(
        'cstdint',
        call('reinterpret_cast<const std::uint8_t*>', [quoteBytes(bytes) + (uuid ? ` /* ${uuid} */` : '')]),
      ),
    );
  },
  regex: ({ pattern, flags }) => bsonType('regex', quote(pattern), ...(flags ? [`"${flags}"`] : [])),
  timestamp: ({ seconds, increment }) =>
    bsonType('timestamp', `/* increment */ ${increment}`, `/* seconds */ ${seconds}`),
  code: (node, context) => {
    const source = quoteWhole(node.source, 'code', node, context);
    return node.scope ? bsonType('codewscope', source, context.value(node.scope)) : bsonType('code', source);
  },
  minKey: () => bsonType('minkey'),
  maxKey: () => bsonType('maxkey'),
  symbol: ({ value }) => bsonType('symbol', text(value)),
  undefined: () => bsonType('undefined'),
  dbPointer: (node, context) =>
    bsonType('dbpointer', quoteWhole(node.namespace, 'a DBPointer', node, context), oid(`"${node.hex}"`)),

  variable,
  now,
  nowMilliseconds: (node) => code`static_cast<double>(${now(node)}.to_int64())`,
  dateFrom: ({ variable, offset }, context) =>
    offset ? bsonType('date', code`${context.name(variable)}.value${shift(offset)}`) : context.name(variable),
  millisecondsFrom: ({ variable, offset }, context) =>
    `static_cast<double>(${context.name(variable)}.to_int64()${shiftText(offset)})`,
  newObjectId: () => oid(),
  newUuid: (_, context) => `${use('new_uuid', context)}()`,
  objectIdFrom: (node, context) => oid(context.name(node.variable)),
  field,
  insertedId: (node, context) => `${context.name(node.variable)}.value().inserted_id()`,
};
