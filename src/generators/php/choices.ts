// Expressions that give one of several values.
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { brokenList, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { asDispatch, asOptionalField, asOptionalItem } from '../families/scripting/choices';
import type { Dispatch } from '../families/scripting/choices';
import { assuming, isKnown, knowing, placeOf, scoped } from '../families/scripting/facts';
import { comparison } from '../families/scripting/tests';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { hasType, isNot } from './casts';
import { isSetAndFilled, isTrue, testOf } from './conditions';
import { builtin, COALESCE, failure, ternary } from './guards';
import { quote } from './literals';
import { subject } from './lookups';
import { receiver, typed, whole } from './operands';

const lazily = (value: Value, { type }: Computed, context: Context): Expression =>
  scoped(context, () => context.conditionally(() => typed(value, type, context)));

/** A lookup ends in a fallback of its own, which the one after it replaces. */
const withoutNull = (lookup: Doc): Doc =>
  typeof lookup === 'string' ? lookup.replace(/ \?\? null$/, '') : lookup;

function orElse(first: Value, second: Value, node: Computed, context: Context): Expression {
  if (isOperator(first, 'environment')) return environmentOr(first.operands[0]!, second, node, context);
  const bare = withoutNull(enclosed(context.expression(first), COALESCE));
  return ranked(COALESCE, code`${bare} ?? ${enclosed(lazily(second, node, context), COALESCE)}`);
}

const ARMS = { open: '{', close: '}', trailing: true, block: true };

function byType({ subject: value, arms }: Dispatch, node: Computed, context: Context): Expression {
  const [firstKind, firstResult] = arms[0]!;
  if (isKnown(placeOf(value, context), firstKind, context)) return typed(firstResult, node.type, context);
  const each = subject(value, 'value', context);
  const docs = arms.map(([kind, result]) => {
    const test = hasType(kind, value, each, context);
    return code`${whole(test.yes)} => ${whole(knowing(value, kind, context, () => lazily(result, node, context)))}`;
  });
  const otherwise = `default => ${failure(isNot(value, ...arms.map(([kind]) => kind)))}`;
  return ranked(RANK.prefix, code`match (true) ${brokenList(ARMS, [...docs, otherwise])}`);
}

/** `??` passes over whatever is missing on the way to its first operand. */
function optionalLookup(node: Computed, context: Context): Doc | undefined {
  const item = asOptionalItem(node, context);
  if (item) return code`${receiver(item[0], context)}[${context.operand(item[1])}]`;
  const field = asOptionalField(node, context);
  if (!field) return undefined;
  const holder = context.expression(field[0]);
  const bare = withoutNull(whole(holder));
  return code`${bare === whole(holder) ? enclosed(holder, RANK.atom) : bare}[${quote(field[1])}]`;
}

function choose(node: Computed, context: Context): Expression {
  const lookup = optionalLookup(node, context);
  if (lookup) return ranked(COALESCE, code`${lookup} ?? null`);
  const dispatch = asDispatch(node, context);
  if (dispatch) return byType(dispatch, node, context);
  const [condition, first, second] = node.operands as [Computed, Value, Value];
  if (asFallback(node)) {
    const type = heldType(first);
    if (type === 'optionalDocument' && condition.operator === 'isTruthy')
      return orElse(first, second, node, context);
    if (type === 'any' || type === 'string') {
      const each = subject(first, 'value', context);
      const isSet =
        type === 'any' ? isTrue(condition, each, context) : comparison(each(), ['!==', '==='], "''");
      return ternary(isSet, each(), lazily(second, node, context));
    }
  }
  const branch = (value: Value, outcome: boolean): Expression =>
    assuming(condition, outcome, context, () => lazily(value, node, context));
  return ternary(testOf(condition, context), branch(first, true), branch(second, false));
}

function environmentOr(
  name: Value,
  fallback: Value | undefined,
  node: Computed,
  context: Context,
): Expression {
  const setting = builtin('getenv', context.expression(name));
  const otherwise = fallback ? lazily(fallback, node, context) : 'null';
  const isSet =
    node.operator === 'environmentOrIfEmpty'
      ? isSetAndFilled(node, context)
      : comparison(setting, ['!==', '==='], 'false');
  return ternary(isSet, setting, otherwise);
}

const environment: OperatorEmitter = (node, context) =>
  environmentOr(node.operands[0]!, node.operands[1], node, context);

export const choiceOperators = {
  choose,
  orElse: (node, context) => orElse(node.operands[0]!, node.operands[1]!, node, context),
  environment,
  environmentOr: environment,
  environmentOrIfEmpty: environment,
} satisfies Partial<OperatorEmitters>;
