import { toUtf8, uuidOf } from '../../ir/bytes';
import { durationOf } from '../../ir/dates';
import type { ArrayValue, DocumentValue, Value, ValueOf } from '../../ir/values';
import { block, code, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { hexDigits, isNumberList, spellDouble } from '../conventions/literals';
import {
  call,
  including,
  int32Text,
  int64Text,
  millisecondsText,
  quote,
  quoteBytes,
} from '../families/c/literals';
import type { ValueEmitters } from '../generator';
import { use } from './functions';
import { bsonType, builder, driverClass, duration, KVP, MAKE_ARRAY, MAKE_DOCUMENT, STRING } from './names';

const ITEMS: ListStyle = { open: '(', close: ')', closeInline: true, block: true };
const NUMBERS: ListStyle = { ...ITEMS, fill: true };

/** The builders recurse once per argument, and compilers stop at 900 levels, slowly. */
const MOST_ARGUMENTS = 64;

const limit = (name: string): Doc =>
  including('limits', name.replace(/\w+/, 'std::numeric_limits<double>::$&()'));
const SPECIAL_DOUBLES = {
  nan: limit('quiet_NaN'),
  infinity: limit('infinity'),
  negativeInfinity: limit('-infinity'),
};

const SUBTYPES = [
  'binary',
  'function',
  'binary_deprecated',
  'uuid_deprecated',
  'uuid',
  'md5',
  'encrypted',
  'column',
];

function container(node: DocumentValue | ArrayValue, context: Context): Doc {
  const isDocument = node.kind === 'document';
  const items = isDocument
    ? context.entries(node, (key, value) => code`${KVP}(${quote(key)}, ${context.value(value)})`)
    : context.elements(node);
  const style = !isDocument && isNumberList(node) ? NUMBERS : ITEMS;
  if (items.length <= MOST_ARGUMENTS) return call(isDocument ? MAKE_DOCUMENT : MAKE_ARRAY, items, style);
  const name = context.fresh('builder');
  context.setUp(code`${builder(node.kind)} ${name};`);
  for (let start = 0; start < items.length; start += MOST_ARGUMENTS)
    context.setUp(code`${call(`${name}.append`, items.slice(start, start + MOST_ARGUMENTS), style)};`);
  return `${name}.extract()`;
}

/** A literal alone would end at its first NUL. */
export function text(value: string): Doc {
  return value.includes('\0') ? code`${STRING}{${quote(value)}, ${toUtf8(value).length}}` : quote(value);
}

function withoutNul(value: string, what: string, node: Value, context: Context): string {
  return value.includes('\0') ? context.refuseType(`${what} that holds NUL`, node) : quote(value);
}

const oid = (hex: Doc = ''): Doc => code`${driverClass('bsoncxx::oid')}{${hex}}`;

function now({ offset }: ValueOf<'now' | 'nowMilliseconds'>): Doc {
  const instant = including('chrono', 'std::chrono::system_clock::now()');
  if (!offset) return bsonType('date', instant);
  const { sign, amount, unit } = durationOf(offset);
  // The clock counts nanoseconds, which overflow within 300 years.
  if (Math.abs(offset) > 5e12)
    return bsonType(
      'date',
      code`${bsonType('date', instant)}.value ${sign} ${duration('milliseconds', `${Math.abs(offset)}`)}`,
    );
  const span =
    unit === 'days' ? duration('hours', amount === 1 ? '24' : `${amount} * 24`) : duration(unit, `${amount}`);
  return bsonType('date', code`${instant} ${sign} ${span}`);
}

/** A BSON array of what a vector holds. */
function arrayOf(vector: string, context: Context): Doc {
  const name = context.fresh(`${vector}Array`);
  context.setUp(code`${builder('array')} ${name};`);
  context.setUp(block(`for (const auto& element : ${vector}) {`, [`${name}.append(element);`], '}'));
  return `${name}.view()`;
}

function variable({ variable }: ValueOf<'variable'>, context: Context): Doc {
  const name = context.name(variable);
  switch (variable.type) {
    case 'pipeline':
      return `${name}.view_array()`;
    case 'documents':
    case 'names':
      return arrayOf(name, context);
    default:
      return name;
  }
}

/** Each value as an argument of `kvp` or `make_array`. */
export const values: ValueEmitters = {
  document: container,
  array: container,
  string: ({ value }) => text(value),
  int32: ({ value }) =>
    int32Text(value) === String(value) ? String(value) : including('cstdint', int32Text(value)),
  int64: ({ value }) => including('cstdint', `std::int64_t{${int64Text(value)}}`),
  double: ({ value }) => spellDouble(value, SPECIAL_DOUBLES),
  decimal128: (node) => pair(driverClass('bsoncxx::decimal128'), `{"${node.text}"}`),
  boolean: ({ value }) => String(value),
  null: () => bsonType('null'),
  date: ({ milliseconds }) => bsonType('date', duration('milliseconds', millisecondsText(milliseconds))),
  objectId: ({ hex }) => oid(`"${hex}"`),
  binary: (node) => {
    const { subtype, bytes } = node;
    const known = subtype === 0x80 ? 'user' : SUBTYPES[subtype];
    const uuid = uuidOf(node);
    return bsonType(
      'binary',
      known ? `bsoncxx::binary_sub_type::k_${known}` : `bsoncxx::binary_sub_type{0x${hexDigits(subtype, 2)}}`,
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
    const source = withoutNul(node.source, 'code', node, context);
    return node.scope ? bsonType('codewscope', source, context.value(node.scope)) : bsonType('code', source);
  },
  minKey: () => bsonType('minkey'),
  maxKey: () => bsonType('maxkey'),
  symbol: ({ value }) => bsonType('symbol', text(value)),
  undefined: () => bsonType('undefined'),
  dbPointer: (node, context) =>
    bsonType('dbpointer', withoutNul(node.namespace, 'a DBPointer', node, context), oid(`"${node.hex}"`)),

  variable,
  now,
  nowMilliseconds: (node) => code`static_cast<double>(${now(node)}.to_int64())`,
  newObjectId: () => oid(),
  newUuid: (_, context) => `${use('new_uuid', context)}()`,
  objectIdFrom: (node, context) => oid(context.name(node.variable)),
  field: (node, context) => {
    const document =
      context.name(node.variable) + (node.variable.type === 'optionalDocument' ? '.value()' : '');
    return `${document}${node.path.map((key) => `[${quote(key)}]`).join('')}.get_value()`;
  },
  insertedId: (node, context) => `${context.name(node.variable)}.value().inserted_id()`,
};
