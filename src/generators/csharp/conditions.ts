import * as build from '../../ir/build';
import { isNumberType } from '../../ir/operators';
import type { Operator, TestedType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback, infix, isOperator, typedTruth } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { boxed, COALESCING, held, heldExpression, storedExpression, unwidened } from './held';
import { bson, system } from './imports';
import { choice } from './literals';
import { repeated } from './operands';

const TESTS: Record<Exclude<TestedType, 'number'>, string> = {
  string: '.IsString',
  boolean: '.IsBoolean',
  array: '.IsBsonArray',
  document: '.IsBsonDocument',
  date: '.IsBsonDateTime',
  objectId: '.IsObjectId',
};

const matches = (value: Value, pattern: Doc, context: Context): Expression =>
  ranked(RANK.comparison, code`${context.operand(value, RANK.sum)} is ${pattern}`);

function compared(sign: string, { operands }: Computed, context: Context): Expression {
  const isNumeric = isNumberType(heldType(operands[0]!));
  const [left, right] = operands.map((each) =>
    enclosed(isNumeric ? unwidened(each, context) : storedExpression(each, context), RANK.sum),
  );
  return ranked(RANK.comparison, code`${left!} ${sign} ${right!}`);
}

const ordered =
  (sign: string): OperatorEmitter =>
  (node, context) => {
    const [first, second] = node.operands as [Value, Value];
    if (heldType(first) !== 'string') return compared(sign, node, context);
    const order = code`string.CompareOrdinal(${context.operand(first)}, ${context.operand(second)})`;
    return ranked(RANK.comparison, code`${order} ${sign} 0`);
  };

function not({ operands }: Computed, context: Context): Expression {
  const [written] = operands as [Value];
  const value = (isOperator(written, 'isTruthy', 'isFilled') && plainTruth(written)) || written;
  if (value.kind === 'computed') {
    const [first] = value.operands as [Value];
    if (value.operator === 'not') return context.expression(first);
    if (value.operator === 'equal') return compared('!=', value, context);
    if (value.operator === 'isNull' && heldType(first) !== 'any') return matches(first, 'not null', context);
  }
  return ranked(RANK.prefix, pair('!', context.operand(value, RANK.prefix)));
}

function plainTruth(node: Computed): Value | undefined {
  const [value] = node.operands as [Value];
  if (node.operator !== 'isTruthy' || heldType(value) !== 'double') return typedTruth(node);
  // Unlike a comparison with zero, this is false for NaN.
  const size = build.computed('abs', [value], 'double', node);
  return build.computed('greater', [size, build.double(0, node)], 'boolean', node);
}

function truth(node: Computed, context: Context): Expression {
  const plain = plainTruth(node);
  if (plain) return context.expression(plain);
  const [value] = node.operands as [Value];
  const type = heldType(value);
  if (node.operator === 'isTruthy' || !/^(any|document|optionalDocument)$/.test(type))
    return pair(enclosed(boxed(value, context), RANK.atom), '.ToBoolean()');
  if (type !== 'any') return matches(value, '{ ElementCount: > 0 }', context);
  const name = context.operand(repeated(value, 'value', context), RANK.atom);
  const empty = bson('(BsonArray { Count: 0 } or BsonDocument { ElementCount: 0 })');
  return ranked(RANK.and, code`${name}.ToBoolean() && ${name} is not ${empty}`);
}

/** Two numbers would be widened to one type before they became a BsonValue, so one side must be that already. */
function either(test: Value, first: Value, second: Value, { type }: Computed, context: Context): Expression {
  const condition = context.operand(test, RANK.or);
  return context.conditionally(() => {
    const needsBox = type === 'any' && heldType(second) !== 'any';
    const whenTrue = needsBox ? boxed(first, context) : heldExpression(first, type, context);
    return choice(condition, enclosed(whenTrue, COALESCING), held(second, type, context));
  });
}

function choose(node: Computed, context: Context): Expression {
  const [test, first, second] = node.operands as [Computed, Value, Value];
  if (!asFallback(node)) return either(test, first, second, node, context);
  const value = repeated(first, 'value', context);
  return either({ ...test, operands: [value] }, value, second, node, context);
}

function orElse(node: Computed, context: Context): Expression {
  const [first, second] = node.operands as [Value, Value];
  if (heldType(first) === 'optionalDocument') {
    const found = pair(node.type === 'any' ? bson('(BsonValue)') : '', context.operand(first, RANK.atom));
    const other = context.conditionally(() => heldExpression(second, node.type, context));
    return ranked(COALESCING, code`${found} ?? ${enclosed(other, COALESCING)}`);
  }
  const value = repeated(first, 'value', context);
  const kept = node.type === 'any' ? value : build.computed('as', [value], node.type, node);
  return either(build.computed('isNull', [value], 'boolean', node), second, kept, node, context);
}

export const conditions = {
  not,
  and: infix('&&', RANK.and, true),
  or: infix('||', RANK.or, true),
  choose,
  orElse,
  isTruthy: truth,
  isFilled: truth,
  isNull: ({ operands: [value] }, context) => {
    if (isOperator(value!, 'environment'))
      return ranked(RANK.comparison, code`${setting(value, context)} is null`);
    return heldType(value!) === 'any'
      ? pair(context.operand(value!, RANK.atom), '.IsBsonNull')
      : matches(value!, 'null', context);
  },
  // IsNumeric is also true of a decimal.
  is: ({ operands: [value], tested }, context) =>
    tested === 'number'
      ? matches(value!, bson('BsonInt32 or BsonInt64 or BsonDouble'), context)
      : pair(context.operand(value!, RANK.atom), TESTS[tested!]),
  equal: (node, context) => compared('==', node, context),
  less: ordered('<'),
  lessOrEqual: ordered('<='),
  greater: ordered('>'),
  greaterOrEqual: ordered('>='),
} satisfies Partial<Record<Operator, OperatorEmitter>>;

/** An environment variable, as a string or null. */
export const setting = ({ operands }: Computed, context: Context): Doc =>
  system(code`Environment.GetEnvironmentVariable(${context.operand(operands[0]!)})`);
