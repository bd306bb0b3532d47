// Expressions that give one of several values.
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { asDispatch, asOptionalField, asOptionalItem } from '../families/scripting/choices';
import type { Dispatch } from '../families/scripting/choices';
import { assuming, knowing } from '../families/scripting/facts';
import { unwidened } from '../families/scripting/numbers';
import { tester } from '../families/scripting/tests';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { clause, COMPOUND, ended, ternary } from './blocks';
import { isFalsy, isNilOrTrue, testOf } from './conditions';
import { quote } from './literals';
import { PATTERNS, receiver, repeating, typed, unchecked } from './operands';

const SAFE_CALL = (RANK.prefix + RANK.atom) / 2;

const truth = tester('!');

export const lazily = (value: Value, { type }: Computed, context: Context): Expression =>
  context.conditionally(() => typed(value, type, context));

const either = (first: Value, second: Value, node: Computed, context: Context): Expression =>
  ranked(
    RANK.or,
    code`${context.operand(first, RANK.or)} || ${enclosed(lazily(second, node, context), RANK.or)}`,
  );

/** Python's `in` and `len` take a dict, a string or a list, and those have the same two methods here. */
function duckTyped({ subject, arms }: Dispatch, context: Context): Expression | undefined {
  const results = arms.map(([, result]) => unwidened(result));
  if (results.length !== 3) return undefined;
  if (results.every((result) => isOperator(result, 'length', 'codePointCount')))
    return code`${receiver(subject, context)}.length`;
  if (!results.every((result) => isOperator(result, 'has', 'includes', 'contains'))) return undefined;
  return code`${receiver(subject, context)}.include?(${context.operand(unchecked(results.at(-1)!.operands[1]!))})`;
}

/** Without an `else`, a value that fits no pattern raises an error. */
function byType({ subject, arms }: Dispatch, node: Computed, context: Context): Expression {
  const head = code`case ${context.operand(subject)}`;
  const clauses = arms.map(([kind, result]) => {
    const value = knowing(subject, kind, context, () => lazily(result, node, context));
    return clause(code`in ${PATTERNS[kind]}`, [enclosed(value, 0)]);
  });
  return ranked(COMPOUND, ended(head, ...clauses));
}

function shortChoice(node: Computed, context: Context): Expression | undefined {
  const [condition, first, second] = node.operands as [Computed, Value, Value];
  const item = asOptionalItem(node, context);
  if (item) return code`${receiver(item[0], context)}[${context.operand(item[1])}]`;
  const field = asOptionalField(node, context);
  // `&.` would also skip a method that is called on the result.
  if (field) return ranked(SAFE_CALL, code`${receiver(field[0], context)}&.fetch(${quote(field[1])}, nil)`);
  const dispatch = asDispatch(node, context);
  if (dispatch) return duckTyped(dispatch, context) ?? byType(dispatch, node, context);
  if (!asFallback(node)) return undefined;
  if (isNilOrTrue(condition)) return either(first, second, node, context);
  if (heldType(first) !== 'any') return undefined;
  return repeating(first, 'value', context, (name) =>
    ternary(isFalsy(name, condition), lazily(second, node, context), name),
  );
}

export function choose(node: Computed, context: Context): Expression {
  const [condition, first, second] = node.operands as [Value, Value, Value];
  const branch = (value: Value, outcome: boolean): Expression =>
    assuming(condition, outcome, context, () => lazily(value, node, context));
  return (
    shortChoice(node, context) ??
    ternary(testOf(condition, context), branch(first, true), branch(second, false))
  );
}

export function orElse(node: Computed, context: Context): Expression {
  const [first, second] = node.operands as [Value, Value];
  if (second.kind === 'null') return context.expression(first);
  const losesFalse =
    heldType(first) === 'any' &&
    !isOperator(first, 'environment') &&
    !(second.kind === 'boolean' && !second.value);
  if (!losesFalse) return either(first, second, node, context);
  return repeating(first, 'value', context, (name) =>
    ternary(truth(code`${name}.nil?`), lazily(second, node, context), name),
  );
}
