import { snakeCase } from '../../ir/text';
import type { Computed, Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import { code, joined, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { isNeverNegative } from '../families/scripting/numbers';
import { ternary, tester } from '../families/scripting/tests';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { isFalsy, isNilOrTrue, LOOSEST, testOf } from './conditions';
import { errorCode } from './errors';
import { fromBson } from './imports';
import { call } from './literals';
import { isUpwardCounter } from './loops';
import { numberOperators } from './numbers';
import { as, receiver, repeating, typed, unchecked } from './operands';
import { stringOperators } from './strings';

const truth = tester('!');

const test: OperatorEmitter = (node, context) => testOf(node, context, false).yes;

const method =
  (name: string): OperatorEmitter =>
  ({ operands: [subject] }, context) =>
    code`${receiver(subject!, context)}.${name}`;

const lazily = (value: Value, { type }: Computed, context: Context): Expression =>
  context.conditionally(() => typed(value, type, context));

const either = (first: Value, second: Value, node: Computed, context: Context): Expression =>
  ranked(
    RANK.or,
    code`${context.operand(first, RANK.or)} || ${enclosed(lazily(second, node, context), RANK.or)}`,
  );

function choose(node: Computed, context: Context): Expression {
  const [condition, first, second] = node.operands as [Computed, Value, Value];
  if (asFallback(node)) {
    if (isNilOrTrue(condition)) return either(first, second, node, context);
    if (heldType(first) === 'any')
      return repeating(first, 'value', context, (name) =>
        ternary(isFalsy(name, condition), lazily(second, node, context), name),
      );
  }
  return ternary(testOf(condition, context), lazily(first, node, context), lazily(second, node, context));
}

function orElse(node: Computed, context: Context): Expression {
  const [first, second] = node.operands as [Value, Value];
  const losesFalse =
    heldType(first) === 'any' &&
    !isOperator(first, 'environment') &&
    !(second.kind === 'boolean' && !second.value);
  if (!losesFalse) return either(first, second, node, context);
  return repeating(first, 'value', context, (name) =>
    ternary(truth(code`${name}.nil?`), lazily(second, node, context), name),
  );
}

function at({ operands }: Computed, context: Context): Doc {
  const [list, index] = operands as [Value, Value];
  const [items, place] = [receiver(list, context), context.operand(index)];
  // fetch would count a negative index from the end, as Python does and JavaScript does not.
  const isSafe = context.dialect === 'python' || isNeverNegative(index) || isUpwardCounter(index);
  return isSafe ? code`${items}.fetch(${place})` : code`${items}.drop(${place}).fetch(0)`;
}

function map(node: Computed, context: Context): Doc {
  const [list, result, filter] = node.operands as [Value, Value, Value?];
  const subject = receiver(list, context);
  return context.binding([node.item!], (item) =>
    context.conditionally(() => {
      const chosen = filter
        ? code`.select { |${item}| ${enclosed(testOf(filter, context).yes, LOOSEST)} }`
        : '';
      const isSame = filter && result.kind === 'variable' && result.variable === node.item;
      const mapped = isSame ? '' : code`.map { |${item}| ${context.value(result)} }`;
      return code`${subject}${chosen}${mapped}`;
    }),
  );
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

export const operators: OperatorEmitters = {
  ...numberOperators,
  ...stringOperators,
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
  choose,
  orElse,
  as,
  get: ({ operands: [document, key] }, context) =>
    code`${receiver(document!, context)}[${context.operand(key!)}]`,
  require: ({ operands: [document, key] }, context) =>
    code`${receiver(unchecked(document!), context)}.fetch(${context.operand(key!)})`,
  keys: ({ operands: [document] }, context) => code`${receiver(unchecked(document!), context)}.keys`,
  merge: ({ operands: [first, ...rest] }, context) =>
    call(
      code`${receiver(unchecked(first!), context)}.${rest.length ? 'merge' : 'to_hash.dup'}`,
      rest.map((each) => context.operand(unchecked(each))),
    ),
  length: method('length'),
  at,
  concatLists: ({ operands }, context) =>
    operands.length === 1
      ? code`${receiver(operands[0]!, context)}.dup`
      : ranked(
          RANK.sum,
          joined(
            operands.map((each) => context.operand(each, RANK.sum)),
            ' + ',
          ),
        ),
  map,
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
  toDate: ({ operands: [count] }, context) => code`Time.at(0, ${context.operand(count!)}, :millisecond).utc`,
  milliseconds: ({ operands: [date] }, context) => code`(${receiver(date!, context)}.to_r * 1000).floor`,
  isoText: ({ operands: [date] }, context) =>
    code`${receiver(unchecked(date!), context)}.getutc.strftime('%FT%T.%LZ')`,
  countOf,
  insertedIds: method('inserted_ids'),
  upsertedId: method('upserted_id'),
  errorCode,
  errorMessage: method('message'),
  environment: ({ operands: [name] }, context) => code`ENV.fetch(${context.operand(name!)}, nil)`,
  environmentOr,
  environmentOrIfEmpty: (node, context) => {
    const name = context.operand(node.operands[0]!);
    const fallback = lazily(node.operands[1]!, node, context);
    return ternary(truth(code`ENV.fetch(${name}, '').empty?`), fallback, code`ENV.fetch(${name})`);
  },
  databaseName: method('name'),
};
