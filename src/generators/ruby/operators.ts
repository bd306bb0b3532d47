import { snakeCase } from '../../ir/text';
import type { Computed, Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asShift, factored } from '../families/dynamic/shifts';
import { unwidened } from '../families/scripting/numbers';
import { binary } from '../families/scripting/tests';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { ternary } from './blocks';
import { choose, lazily, orElse } from './choices';
import { isBlank, testOf } from './conditions';
import { errorCode } from './errors';
import { fromBson } from './imports';
import { listOperators } from './lists';
import { call } from './literals';
import { numberOperators } from './numbers';
import { as, namedIfCompound, receiver, unchecked } from './operands';
import { stringOperators } from './strings';

const test: OperatorEmitter = (node, context) => testOf(node, context, false).yes;

const choosing =
  (write: OperatorEmitter): OperatorEmitter =>
  (node, context) =>
    namedIfCompound(node, write(node, context), context);

const method =
  (name: string): OperatorEmitter =>
  ({ operands: [subject] }, context) =>
    code`${receiver(subject!, context)}.${name}`;

/** Brackets raise an error on nil, while on a string they would look for a substring. */
function get({ operands }: Computed, context: Context): Doc {
  const [document, key] = operands as [Value, Value];
  const holder = heldType(unchecked(document)) === 'any' ? document : unchecked(document);
  return code`${receiver(holder, context)}[${context.operand(key)}]`;
}

function environmentOr({ operands }: Computed, context: Context): Doc {
  const [name, fallback] = operands as [Value, Value];
  const otherwise = context.conditionally(() => context.operand(fallback));
  return fallback.kind === 'computed'
    ? code`ENV.fetch(${context.operand(name)}) { ${otherwise} }`
    : code`ENV.fetch(${context.operand(name)}, ${otherwise})`;
}

function countOf({ operands: [result], counted }: Computed, context: Context): Doc {
  // A bulk's count of a kind of write that it did not hold is nil.
  const isBulk = /^(bulkWrite|insertMany)Result$/.test(typeOf(result!));
  if (typeOf(result!) === 'insertOneResult') return code`${receiver(result!, context)}.written_count`;
  return code`${receiver(result!, context)}.${snakeCase(counted!)}${isBulk ? '.to_i' : ''}`;
}

function toDate(node: Computed, context: Context): Expression {
  const shift = asShift(node);
  if (shift?.date.kind !== 'now')
    return code`Time.at(0, ${context.operand(node.operands[0]!)}, :millisecond).utc`;
  const [count, factor] = factored(shift.milliseconds);
  const seconds =
    factor % 1000
      ? binary(context.expression(unwidened(shift.milliseconds)), '/', '1000.0')
      : factor === 1000
        ? context.expression(unwidened(count))
        : binary(context.expression(unwidened(count)), '*', `${factor / 1000}`);
  return binary(context.expression(shift.date), shift.sign, seconds);
}

export const operators: OperatorEmitters = {
  ...numberOperators,
  ...stringOperators,
  ...listOperators,
  not: test,
  and: test,
  or: test,
  isTruthy: test,
  isFilled: test,
  isNull: test,
  is: test,
  equal: test,
  less: test,
  lessOrEqual: test,
  greater: test,
  greaterOrEqual: test,
  startsWith: test,
  endsWith: test,
  includes: test,
  contains: test,
  has: test,
  choose: choosing(choose),
  orElse: choosing(orElse),
  as,
  get,
  require: ({ operands: [document, key] }, context) =>
    code`${receiver(unchecked(document!), context)}.fetch(${context.operand(key!)})`,
  keys: ({ operands: [document] }, context) => code`${receiver(unchecked(document!), context)}.keys`,
  merge: ({ operands: [first, ...rest] }, context) =>
    call(
      code`${receiver(unchecked(first!), context)}.${rest.length ? 'merge' : 'to_hash.dup'}`,
      rest.map((each) => context.operand(unchecked(each))),
    ),
  toObjectId: ({ operands: [hex] }, context) =>
    fromBson('ObjectId', code`.from_string(${context.operand(unchecked(hex!))})`),
  toDecimal: ({ operands: [text] }, context) => fromBson('Decimal128', code`.new(${context.operand(text!)})`),
  toRegex: ({ operands }, context) =>
    call(
      fromBson('Regexp::Raw.new'),
      operands
        .filter((each, index) => !index || each.kind !== 'string' || each.value)
        .map((each) => context.operand(each)),
    ),
  // Time.iso8601 takes no day alone, and reads a time without an offset in the machine's zone.
  parseDate: ({ operands: [text] }, context) =>
    needs('date', code`DateTime.iso8601(${context.operand(text!)}, Date::GREGORIAN).to_time.utc`),
  toDate,
  milliseconds: ({ operands: [date] }, context) => code`(${receiver(date!, context)}.to_r * 1000).floor`,
  isoText: ({ operands: [date] }, context) =>
    code`${receiver(unchecked(date!), context)}.getutc.strftime('%FT%T.%LZ')`,
  countOf,
  insertedIds: method('inserted_ids'),
  upsertedId: method('upserted_id'),
  errorCode: choosing(errorCode),
  errorMessage: method('message'),
  environment: ({ operands: [name] }, context) => code`ENV.fetch(${context.operand(name!)}, nil)`,
  environmentOr,
  environmentOrIfEmpty: choosing((node, context) => {
    const name = context.operand(node.operands[0]!);
    const fallback = lazily(node.operands[1]!, node, context);
    return ternary(isBlank(node, context), fallback, code`ENV.fetch(${name})`);
  }),
  databaseName: method('name'),
};
