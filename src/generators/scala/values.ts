import { reference } from '../../ir/build';
import { durationOf } from '../../ir/dates';
import { INT32_MAX } from '../../ir/values';
import type { ArrayValue, Computed, DocumentValue, Value } from '../../ir/values';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { spellDouble } from '../conventions/literals';
import { use } from '../families/jvm/classes';
import { signed } from '../families/jvm/numbers';
import { create } from '../families/jvm/syntax';
import { jvmValues } from '../families/jvm/values';
import { RANK } from '../flow-generator';
import type { Expression } from '../flow-generator';
import type { ValueEmitters } from '../generator';
import { bsonArray, held, NULL, sequenceOf } from './conversions';
import { applied, call, string } from './literals';
import { ANY, itemOf, lacksCodec, shapeOf } from './shapes';
import { countBytecode } from './size';
import { syntax } from './syntax';

const NOT_FINITE = ['Double.NaN', 'Double.PositiveInfinity', 'Double.NegativeInfinity'] as const;

/** An arrow binds as tightly as a sum. */
export const entry = (key: Doc, value: Value, context: Context): Doc =>
  pair(pair(key, ' -> '), context.operand(value, RANK.prefix));

function document(node: DocumentValue, context: Context): Doc {
  countBytecode(node, context);
  return applied(
    use('Document'),
    context.entries(node, (key, value) => entry(string(key), value, context)),
  );
}

function array(node: ArrayValue, context: Context): Doc {
  const item = itemOf(shapeOf(node, context));
  return item ? sequenceOf(node, item, context) : bsonArray(node, context);
}

/** Any other value than a run-time expression, in its own shape. */
export function operand(value: Exclude<Value, Computed>, context: Context): Expression | undefined {
  if (value.kind === 'variable') return context.name(value.variable);
  return value.kind === 'array' ? array(value, context) : signed(value, context);
}

/** What `context.value` gives for a value that may be a list or an option: a form that the builders take too. */
export const encodable = (value: Value, context: Context): Doc =>
  lacksCodec(shapeOf(value, context)) ? held(value, ANY, context) : context.operand(value);

function shiftedDate(instant: Doc, offset: number): Doc {
  const { sign, amount, unit } = durationOf(offset);
  const units = use('ChronoUnit', `.${unit === 'milliseconds' ? 'MILLIS' : unit.toUpperCase()}`);
  const shift = code`.${sign === '+' ? 'plus' : 'minus'}(${amount}${amount > INT32_MAX ? 'L' : ''}, ${units})`;
  return use('Date', code`.from(${instant}${shift})`);
}

export const values: ValueEmitters = {
  ...jvmValues(syntax),
  document,
  array: encodable,
  variable: encodable,
  null: () => NULL,
  double: ({ value }) => spellDouble(value, NOT_FINITE),
  decimal128: ({ text }) => use('BsonDecimal128', `("${text}")`),
  code: ({ source, scope }, context) =>
    scope
      ? call(use('BsonJavaScriptWithScope'), string(source), held(scope, ANY, context))
      : call(use('BsonJavaScript'), string(source)),
  minKey: () => use('BsonMinKey', '()'),
  maxKey: () => use('BsonMaxKey', '()'),
  symbol: ({ value }) => create(syntax, 'BsonSymbol', [string(value)]),
  now: ({ offset }) => (offset ? shiftedDate(use('Instant', '.now()'), offset) : create(syntax, 'Date')),
  dateFrom: (node, context) => {
    const date = context.operand(reference(node.variable, node));
    return node.offset ? shiftedDate(pair(date, '.toInstant'), node.offset) : date;
  },
  insertedId: ({ variable }, context) => `${context.name(variable)}.getInsertedId`,
};
