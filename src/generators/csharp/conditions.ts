import * as build from '../../ir/build';
import { isNumberType } from '../../ir/operators';
import type { Operator, TestedType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator, typedTruth } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { assuming, settledBranch } from '../families/typed/knowledge';
import { asItemOrNull, guardsOrder, isZero, withLiteralLast } from '../families/typed/tests';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { hasCode } from './errors';
import { boxed, COALESCING, held, heldExpression, items, storedExpression, unwidened } from './held';
import { bson, linq, system } from './imports';
import { choice, continued } from './literals';
import { requireNumberOrNull } from './numbers';
import { isName, keyOf, nameRepeatedFields, repeated, wordFor } from './repeats';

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

const SIGNS: Partial<Record<Operator, [holds: string, fails: string]>> = {
  less: ['<', '>='],
  lessOrEqual: ['<=', '>'],
  greater: ['>', '<='],
  greaterOrEqual: ['>=', '<'],
};

function ordered(written: Computed, context: Context, outcome = true): Expression {
  const node = withLiteralLast(written);
  const [first, second] = node.operands as [Value, Value];
  const sign = SIGNS[node.operator]![outcome ? 0 : 1];
  if (sign === '<=' && isOperator(first, 'length') && isZero(second)) return compared('==', node, context);
  if (heldType(first) !== 'string') return compared(sign, node, context);
  const order = code`string.CompareOrdinal(${context.operand(first)}, ${context.operand(second)})`;
  return ranked(RANK.comparison, code`${order} ${sign} 0`);
}

/** The operands of a run of `and`s, or of `or`s. */
const runOf = (value: Value, operator: Operator): Value[] =>
  isOperator(value, operator) && !guardsOrder(value)
    ? value.operands.flatMap((each) => runOf(each, operator))
    : [value];

const junction =
  (sign: string, rank: number): OperatorEmitter =>
  (node, context) => {
    nameRepeatedFields([node], context);
    const guarded = guardsOrder(node);
    if (guarded) requireNumberOrNull(...guarded, context);
    const [first, ...rest] = node.operands.flatMap((each) => runOf(each, node.operator));
    const left = context.operand(first!, RANK.and);
    const after = (earlier: Value, [next, ...later]: Value[]): Doc[] =>
      next
        ? assuming(earlier, node.operator === 'and', context, () => [
            code`${sign} ${context.operand(next, RANK.and)}`,
            ...after(next, later),
          ])
        : [];
    return ranked(
      rank,
      continued(
        left,
        context.conditionally(() => after(first!, rest)),
      ),
    );
  };

function not({ operands }: Computed, context: Context): Expression {
  const [written] = operands as [Value];
  const value = (isOperator(written, 'isTruthy', 'isFilled') && plainTruth(written)) || written;
  if (value.kind === 'computed') {
    const [first] = value.operands as [Value];
    if (value.operator === 'not') return context.expression(first);
    if (value.operator === 'equal') return hasCode(value, false, context) ?? compared('!=', value, context);
    // NaN is neither less nor greater.
    if (SIGNS[value.operator] && /^(int..|string|date)$/.test(heldType(first)))
      return ordered(value, context, false);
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
  const subject = context.operand(repeated(value, 'value', context), RANK.atom);
  const name = isName(subject) ? subject : context.fresh(wordFor(value) ?? 'value', 'Value');
  const empty = bson('(BsonArray { Count: 0 } or BsonDocument { ElementCount: 0 })');
  const [isTrue, isFilled] = [`${name}.ToBoolean()`, code`&& ${name} is not ${empty}`];
  return ranked(
    RANK.and,
    name === subject
      ? continued(isTrue, [isFilled])
      : continued(code`${subject} is var ${name}`, [`&& ${isTrue}`, isFilled]),
  );
}

/** Two numbers would be widened to one type before they became a BsonValue, so one side must be that already. */
function either(test: Value, first: Value, second: Value, { type }: Computed, context: Context): Expression {
  const condition = context.operand(test, RANK.or);
  return context.conditionally(() => {
    const needsBox = type === 'any' && heldType(second) !== 'any';
    const whenTrue = assuming(test, true, context, () =>
      needsBox ? boxed(first, context) : heldExpression(first, type, context),
    );
    const whenFalse = assuming(test, false, context, () => held(second, type, context));
    return choice(condition, enclosed(whenTrue, COALESCING), whenFalse);
  });
}

function choose(node: Computed, context: Context): Expression {
  const [test, first, second] = node.operands as [Computed, Value, Value];
  const settled = settledBranch(node.operands, context);
  if (settled)
    return node.type === 'any' ? boxed(settled, context) : heldExpression(settled, node.type, context);
  const [list, place] = (node.type === 'optionalDocument' && asItemOrNull(node)) || [];
  if (list)
    return linq(
      pair(items(list, 'document', context), place ? `.ElementAtOrDefault(${place})` : '.FirstOrDefault()'),
    );
  nameRepeatedFields([node], context);
  if (!asFallback(node)) return either(test, first, second, node, context);
  const value = repeated(first, keyOf(node) ?? 'value', context);
  return either({ ...test, operands: [value] }, value, second, node, context);
}

function orElse(node: Computed, context: Context): Expression {
  const [first, second] = node.operands as [Value, Value];
  if (heldType(first) === 'optionalDocument') {
    const found = pair(node.type === 'any' ? bson('(BsonValue)') : '', context.operand(first, RANK.atom));
    const other = context.conditionally(() => heldExpression(second, node.type, context));
    return ranked(COALESCING, code`${found} ?? ${enclosed(other, COALESCING)}`);
  }
  if (node.type === 'any' && second.kind === 'null') return context.expression(first);
  const value = repeated(first, keyOf(node) ?? 'value', context);
  const kept = node.type === 'any' ? value : build.computed('as', [value], node.type, node);
  return either(build.computed('isNull', [value], 'boolean', node), second, kept, node, context);
}

export const conditions = {
  not,
  and: junction('&&', RANK.and),
  or: junction('||', RANK.or),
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
  equal: (node, context) => hasCode(node, true, context) ?? compared('==', node, context),
  less: ordered,
  lessOrEqual: ordered,
  greater: ordered,
  greaterOrEqual: ordered,
} satisfies Partial<Record<Operator, OperatorEmitter>>;

/** An environment variable, as a string or null. */
export const setting = ({ operands }: Computed, context: Context): Doc =>
  system(code`Environment.GetEnvironmentVariable(${context.operand(operands[0]!)})`);
