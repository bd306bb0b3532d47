import { toBase64 } from '../../ir/bytes';
import { isoText } from '../../ir/dates';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { fitsInt32 } from '../../ir/values';
import type { Value } from '../../ir/values';
import { WRAPPER_KEY } from '../../ir/wrapper-keys';
import { code, list, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { elementList } from '../conventions/lists';
import { doubleText, hexDigits, quoter, spellDouble } from '../conventions/literals';
import { usualValues } from '../conventions/values';
import type { ValueEmitters } from '../generator';

const OBJECT: ListStyle = { open: '{', close: '}', padded: true };
const ARRAY: ListStyle = { open: '[', close: ']' };
const NOT_FINITE = ['NaN', 'Infinity', '-Infinity'] as const;

const quote = quoter({ quote: '"' });
const wrapper = (key: string, value: string): string => `{ "${key}": ${value} }`;
const numberLong = (value: bigint): string => wrapper('$numberLong', `"${value}"`);
const numberDouble = (value: number): string =>
  wrapper('$numberDouble', `"${spellDouble(value, NOT_FINITE)}"`);

const runTimeOnly =
  (what: string) =>
  (at: Span): never =>
    refuse(
      'unsupported-type',
      `Extended JSON cannot express ${what}, which is known only when the query runs`,
      at,
    );

function member(key: string, value: Value, context: Context): Doc {
  if (key.startsWith('$') && WRAPPER_KEY.test(key)) {
    context.warn(
      'lossy-output',
      `Extended JSON readers take a document with the key ${key} for a typed value`,
      value,
    );
  }
  return pair(`${quote(key)}: `, context.value(value));
}

export const canonicalValues: ValueEmitters = {
  ...usualValues(quote),
  document: (node, context) =>
    list(
      OBJECT,
      context.entries(node, (key, value) => member(key, value, context)),
    ),
  array: (node, context) => list(ARRAY, context.elements(node)),
  int32: ({ value }) => wrapper('$numberInt', `"${value}"`),
  int64: ({ value }) => numberLong(value),
  double: ({ value }) => numberDouble(value),
  decimal128: ({ text }) => wrapper('$numberDecimal', `"${text}"`),
  date: ({ milliseconds }) => wrapper('$date', numberLong(milliseconds)),
  objectId: ({ hex }) => wrapper('$oid', `"${hex}"`),
  binary: ({ bytes, subtype }) =>
    wrapper('$binary', `{ "base64": "${toBase64(bytes)}", "subType": "${hexDigits(subtype, 2)}" }`),
  regex: ({ pattern, flags }) =>
    wrapper('$regularExpression', `{ "pattern": ${quote(pattern)}, "options": "${flags}" }`),
  timestamp: ({ seconds, increment }) => wrapper('$timestamp', `{ "t": ${seconds}, "i": ${increment} }`),
  code: ({ source, scope }, context) =>
    list(OBJECT, [`"$code": ${quote(source)}`, ...(scope ? [code`"$scope": ${context.value(scope)}`] : [])]),
  minKey: () => wrapper('$minKey', '1'),
  maxKey: () => wrapper('$maxKey', '1'),
  symbol: ({ value }) => wrapper('$symbol', quote(value)),
  undefined: () => wrapper('$undefined', 'true'),
  dbPointer: ({ namespace, hex }) =>
    wrapper('$dbPointer', `{ "$ref": ${quote(namespace)}, "$id": ${wrapper('$oid', `"${hex}"`)} }`),

  variable: (node, context) => {
    const { name, value } = node.variable;
    return value
      ? context.value(value)
      : refuse('free-variable', `Extended JSON has no variables, and ${name} has no value here`, node);
  },
  now: runTimeOnly('the current time'),
  nowMilliseconds: runTimeOnly('the current time'),
  dateFrom: runTimeOnly('the current time'),
  millisecondsFrom: runTimeOnly('the current time'),
  newObjectId: runTimeOnly('a new ObjectId'),
  newUuid: runTimeOnly('a new UUID'),
  objectIdFrom: runTimeOnly('an ObjectId from a variable'),
  field: runTimeOnly("a result's field"),
  insertedId: runTimeOnly("a result's field"),
};

export const relaxedValues: ValueEmitters = {
  ...canonicalValues,
  array: (node, context) => elementList(node, ARRAY, context),
  int32: ({ value }) => String(value),
  int64: (node, context) => {
    if (fitsInt32(node.value))
      context.warn(
        'lossy-output',
        'relaxed Extended JSON reads a small int64 back as an int32; --to ejson keeps the type',
        node,
      );
    else if (BigInt(Number(node.value)) !== node.value)
      context.warn(
        'lossy-output',
        'many JSON readers, JavaScript among them, round an int64 this large; --to ejson keeps every digit',
        node,
      );
    return String(node.value);
  },
  double: ({ value }) => (Number.isFinite(value) ? doubleText(value) : numberDouble(value)),
  date: ({ milliseconds }) => {
    const text = milliseconds >= 0n && isoText(milliseconds);
    return wrapper('$date', text ? `"${text}"` : numberLong(milliseconds));
  },
};
