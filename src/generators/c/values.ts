import { uuidOf } from '../../ir/bytes';
import type { ArrayValue, DocumentValue, Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { code, list, needs, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { styleFor } from '../conventions/lists';
import { hexByte } from '../conventions/literals';
import { holdsNul, quote, quoteBytes, quoteWhole, subtypeName } from '../families/c/literals';
import type { ValueEmitters } from '../generator';
import { bsonOf, construct, constructPipeline, fields, iteratorAt, variableToken } from './bcon';
import { use } from './functions';
import { declareStruct, expressionOf } from './scalars';
import { BSON } from './scope';

// To C the brackets are arguments like any other, so each item brings its own comma.
const NESTED: ListStyle = { open: '"{",', close: '"}"', separator: '', padded: true };
const ARRAY: ListStyle = { ...NESTED, open: '"[",', close: '"]"' };

/** BCON has a stack of 100 levels, so what lies deeper is built apart. */
const BCON_DEPTH = 96;

function nested(node: DocumentValue | ArrayValue, context: Context): Doc {
  const isDocument = node.kind === 'document';
  if (context.depth % BCON_DEPTH === 0)
    return `BCON_${isDocument ? 'DOCUMENT' : 'ARRAY'}(${bsonOf(node, 'inner', context)})`;
  const items = isDocument ? fields(node, context) : context.elements(node);
  const style = isDocument ? NESTED : styleFor(node, ARRAY);
  if (!items.length) return `${style.open} ${style.close}`;
  return list(
    style,
    items.map((item) => pair(item, ',')),
  );
}

const plain =
  (macro: string) =>
  (node: Value, context: Context): Doc =>
    code`BCON_${macro}(${expressionOf(node, context)!})`;

const iterated = (node: Value, context: Context): Doc => `BCON_ITER(${iteratorAt(node, context)})`;

export function address(node: Value, base: string, context: Context): string {
  const name = context.fresh(base);
  declareStruct(node, name, context);
  return `&${name}`;
}

const objectId = (node: Value, context: Context): Doc => `BCON_OID(${address(node, 'oid', context)})`;

/** The macro passes both halves as int32_t. */
const half = (value: number): string => (value < 2 ** 31 ? String(value) : `(int32_t) ${value}u`);

/** Each value as the arguments that BCON takes for it. */
export const values: ValueEmitters = {
  document: nested,
  array: nested,
  string: (node, context) => (holdsNul(node) ? iterated(node, context) : `BCON_UTF8(${quote(node.value)})`),
  int32: plain('INT32'),
  int64: plain('INT64'),
  double: plain('DOUBLE'),
  decimal128: (node, context) => `BCON_DECIMAL128(${address(node, 'decimal', context)})`,
  boolean: plain('BOOL'),
  null: () => 'BCON_NULL',
  date: plain('DATE_TIME'),
  objectId,
  binary: (node, context) => {
    const { subtype, bytes } = node;
    const known = subtypeName(subtype)?.toUpperCase();
    const type = known ? `BSON_SUBTYPE_${known}` : `(bson_subtype_t) ${hexByte(subtype)}`;
    const uuid = uuidOf(node);
    if (!uuid) return `BCON_BIN(${type}, (const uint8_t *) ${quoteBytes(bytes)}, ${bytes.length})`;
    const name = context.fresh('uuid');
    context.setUp(`// ${uuid}`, `const uint8_t ${name}[] = ${quoteBytes(bytes)};`);
    return `BCON_BIN(${type}, ${name}, 16)`;
  },
  regex: ({ pattern, flags }) => `BCON_REGEX(${quote(pattern)}, "${flags}")`,
  timestamp: ({ seconds, increment }) => `BCON_TIMESTAMP(${half(seconds)}, ${half(increment)})`,
  code: (node, context) => {
    const source = quoteWhole(node.source, 'code', node, context);
    return node.scope
      ? `BCON_CODEWSCOPE(${source}, ${bsonOf(node.scope, 'scope', context)})`
      : `BCON_CODE(${source})`;
  },
  minKey: () => 'BCON_MINKEY',
  maxKey: () => 'BCON_MAXKEY',
  symbol: (node, context) => (holdsNul(node) ? iterated(node, context) : `BCON_SYMBOL(${quote(node.value)})`),
  undefined: () => 'BCON_UNDEFINED',
  dbPointer: (node, context) =>
    `BCON_DBPOINTER(${quoteWhole(node.namespace, 'a DBPointer', node, context)}, ${address(node, 'oid', context)})`,

  variable: variableToken,
  now: plain('DATE_TIME'),
  nowMilliseconds: plain('DOUBLE'),
  dateFrom: plain('DATE_TIME'),
  millisecondsFrom: plain('DOUBLE'),
  newObjectId: objectId,
  newUuid: (_, context) => {
    const name = context.fresh('uuid');
    context.setUp(`uint8_t ${name}[16];`, `${use('new_uuid', context)}(${name});`);
    return `BCON_BIN(BSON_SUBTYPE_UUID, ${name}, 16)`;
  },
  objectIdFrom: objectId,
  field: iterated,
  insertedId: iterated,
};

export function standalone(value: Value, type: VariableType, context: Context): Doc {
  if (value.kind === 'array' && type === 'pipeline') return constructPipeline(value, context);
  if (value.kind === 'document' || value.kind === 'array') return construct(value, context);
  return needs(BSON, context.value(value));
}
