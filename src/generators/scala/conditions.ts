// Tests of one value, and comparisons of two.
import { isNumberType } from '../../ir/operators';
import { pascalCase } from '../../ir/text';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { typedTruth } from '../conventions/conditions';
import { EQUALS, negated, reversible, withOpposite } from '../families/jvm/forms';
import { testedUpsert } from '../families/jvm/inspection';
import { asEmptinessTest, asSearch, isPlainLookup } from '../families/jvm/lists';
import { bySign, unwidened, upsertTest } from '../families/jvm/numbers';
import { test } from '../families/jvm/operands';
import { withLiteralLast } from '../families/typed/tests';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { functionOf, itemsOf } from './containers';
import { held, shaped } from './conversions';
import { callDefined, defined } from './definitions';
import { asCodeTest } from './errors';
import { call, member } from './literals';
import { optionalLookup } from './lookups';
import { ANY, contentOf, isBoxed, isNumeric, itemOf, itemShape, seqOf, shapeOf } from './shapes';
import { syntax } from './syntax';

/** Whether a string, a list or a document is empty. */
function emptiness(holder: Value, context: Context): Expression {
  const [items, item, filter] = asSearch(holder) ?? [];
  if (items && item && filter) {
    const predicate = functionOf(item, items, () => context.operand(filter), context);
    return negated(member(itemsOf(items, item, context), '.exists', predicate));
  }
  const own = context.operand(holder, RANK.atom);
  const isJavas = isBoxed(shapeOf(holder, context));
  return isJavas ? member(own, '.isEmpty') : withOpposite(member(own, '.isEmpty'), member(own, '.nonEmpty'));
}

function isNull(node: Computed, context: Context): Expression {
  const [value] = node.operands as [Value];
  const upsert = testedUpsert(node, context);
  if (upsert) return reversible(member(context.expression(upsert), '.getUpsertedId'), EQUALS, 'null');
  const found = optionalLookup(value, context);
  if (found) return withOpposite(member(found, '.forall(_.isNull)'), member(found, '.exists(!_.isNull)'));
  if (!contentOf(shapeOf(value, context))) return member(shaped(value, ANY, context), '.isNull');
  const option = context.operand(value, RANK.atom);
  return withOpposite(member(option, '.isEmpty'), member(option, '.isDefined'));
}

/** Whether a function that is false for null is true of the value. */
function passes(value: Value, predicate: string, context: Context): Doc {
  const found = optionalLookup(value, context);
  return found ? member(found, `.exists(${predicate})`) : call(predicate, held(value, ANY, context));
}

function truth(node: Computed, context: Context): Expression {
  const [value] = node.operands as [Value];
  const shape = shapeOf(value, context);
  const isFilled = node.operator === 'isFilled';
  const mayBeEmpty = (each: string): boolean =>
    each === 'String' || (isFilled && (each === 'Document' || itemOf(each) !== undefined));
  if (mayBeEmpty(shape)) return negated(emptiness(value, context));
  const content = contentOf(shape);
  if (content && mayBeEmpty(content)) return member(context.expression(value), '.exists(_.nonEmpty)');
  if (content || testedUpsert(node, context)) return negated(isNull(node, context));
  const settled = isNumeric(shape) || shape === 'Boolean' ? typedTruth(node) : undefined;
  if (settled) return context.expression(settled);
  return passes(value, defined(isFilled ? 'isFilled' : 'isTruthy', context), context);
}

function is({ operands: [value], tested }: Computed, context: Context): Expression {
  if (tested === 'number') return passes(value!, defined('isPlainNumber', context), context);
  const method = tested === 'date' ? '.isDateTime' : `.is${pascalCase(tested!)}`;
  const found = optionalLookup(value!, context);
  return found ? member(found, `.exists(_${method})`) : member(shaped(value!, ANY, context), method);
}

function ofNumbers(written: Computed, context: Context): Expression {
  const node = withLiteralLast(written);
  const upsert = upsertTest(node, syntax, context);
  if (upsert) return upsert;
  const asked: Computed = node.operator === 'lessOrEqual' ? { ...node, operator: 'equal' } : node;
  const [holder, whenEmpty] = asEmptinessTest(asked) ?? [];
  if (!holder) return bySign(node, context);
  return whenEmpty ? emptiness(holder, context) : negated(emptiness(holder, context));
}

function equal(node: Computed, context: Context): Expression {
  const codeTest = asCodeTest(node, context);
  if (codeTest) return codeTest;
  const [first, second] = node.operands as [Value, Value];
  if (second.kind === 'null') return context.expression(test('isNull', first));
  const [left, right] = [shapeOf(first, context), shapeOf(second, context)];
  if (isNumeric(left) && isNumeric(right)) return ofNumbers(node, context);
  if (left === 'String' && second.kind === 'string' && !second.value) return emptiness(first, context);
  if (contentOf(left) === right)
    return call(member(context.expression(first), '.contains'), context.operand(second));
  const isAlike = left === right && !isBoxed(left);
  if (!isAlike && (heldType(second) === 'any' || isNumberType(heldType(second))))
    return callDefined(
      'sameValue',
      context,
      held(first, ANY, context),
      held(unwidened(second), ANY, context),
    );
  const found = optionalLookup(first, context);
  if (found && !contentOf(right)) return call(member(found, '.contains'), held(second, ANY, context));
  const side = (value: Value): Doc => held(value, isAlike ? left : ANY, context, RANK.sum);
  return reversible(side(first), EQUALS, side(second));
}

/** A date has no signs, but is `before` or `after` another. */
const ordering =
  (method: string, isOpposite: boolean): OperatorEmitter =>
  (node, context) => {
    const [first, second] = node.operands as [Value, Value];
    if (heldType(first) !== 'date') return ofNumbers(node, context);
    const order = call(member(context.expression(first), `.${method}`), context.operand(second));
    return isOpposite ? negated(order) : order;
  };

function contains(node: Computed, context: Context): Expression {
  const [list, wanted] = node.operands as [Value, Value];
  const own = itemShape(list, context);
  const shape = own === shapeOf(wanted, context) ? own : ANY;
  const [items, item] = [held(list, seqOf(shape), context, RANK.atom), held(wanted, shape, context)];
  return shape !== ANY || isPlainLookup(node)
    ? call(member(items, '.contains'), item)
    : code`${items}.exists(${defined('sameValue', context)}(_, ${item}))`;
}

export const conditions = {
  isTruthy: truth,
  isFilled: truth,
  isNull,
  is,
  equal,
  less: ordering('before', false),
  lessOrEqual: ordering('after', true),
  greater: ordering('after', false),
  greaterOrEqual: ordering('before', true),
  contains,
} satisfies Partial<OperatorEmitters>;
