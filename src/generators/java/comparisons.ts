// An `Object` may be null, and equals only a number of its own class.
import { isNumberType } from '../../ir/operators';
import { reference } from '../../ir/build';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Context } from '../context';
import { use } from '../families/jvm/classes';
import { allOf, compared, negated, reversible } from '../families/jvm/forms';
import { asCodeTest } from '../families/jvm/handlers';
import { asEmptinessTest, isPlainLookup } from '../families/jvm/lists';
import { bySign, isExactAsDouble, ORDERINGS, unwidened, upsertTest } from '../families/jvm/numbers';
import type { Ordering } from '../families/jvm/numbers';
import { named, repeatable, somePart, test } from '../families/jvm/operands';
import { invoke } from '../families/jvm/syntax';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { asObject, receiver } from './casts';
import { hasCode } from './errors';
import { fitsLambda } from './laziness';
import { syntax } from './literals';
import { emptiness } from './maps';

function ofNumbers(node: Computed, context: Context): Expression {
  const [holder, whenEmpty] = asEmptinessTest(node) ?? [];
  if (!holder) return upsertTest(node, syntax, context) ?? bySign(node, context);
  return whenEmpty ? emptiness(holder, context) : negated(emptiness(holder, context));
}

function equalsNumber(object: Value, written: Value, context: Context): Expression {
  const left = asObject(object, context);
  const number =
    isExactAsDouble(written) && !somePart(written, (part) => isInlined(part, context))
      ? unwidened(written)
      : repeatable(written, 'expected', context);
  const [name, right] = [context.fresh('number'), context.operand(number, RANK.sum)];
  const views = isExactAsDouble(number) ? ['double'] : ['double', 'long'];
  return allOf(
    compared(left, 'instanceof', `Number ${name}`),
    ...views.map((view) => compared(`${name}.${view}Value()`, '==', right)),
  );
}

const isInlined = (value: Value, context: Context): boolean =>
  value.kind === 'variable' && context.isInlined(value.variable);

function equalObjects(operands: readonly Value[], context: Context): Expression {
  const [left, right] = operands.map((each) => asObject(repeatable(each, 'value', context), context));
  const [a, b] = [context.fresh('left'), context.fresh('right')];
  return syntax.choice(
    allOf(compared(left!, 'instanceof', `Number ${a}`), compared(right!, 'instanceof', `Number ${b}`)),
    allOf(...['double', 'long'].map((view) => compared(`${a}.${view}Value()`, '==', `${b}.${view}Value()`))),
    invoke(syntax, use('Objects', '.equals'), [left!, right!]),
  );
}

function equal(node: Computed, context: Context): Expression {
  const codeTest = asCodeTest(node, context);
  if (codeTest) return hasCode(...codeTest, context);
  const [first, second] = node.operands as [Value, Value];
  const [left, right] = [heldType(first), heldType(second)];
  if (second.kind === 'null') return context.expression(test('isNull', first));
  if (left === 'boolean' || isNumberType(left)) return ofNumbers(node, context);
  if (left !== 'any') {
    const isEmpty = second.kind === 'string' && !second.value;
    return code`${receiver(first, context)}.${isEmpty ? 'isEmpty()' : code`equals(${context.operand(second)})`}`;
  }
  if (isNumberType(right)) return equalsNumber(first, second, context);
  if (right === 'any') return equalObjects(node.operands, context);
  const object = context.operand(first);
  if (second.kind === 'boolean') return code`Boolean.${second.value ? 'TRUE' : 'FALSE'}.equals(${object})`;
  if (right === 'boolean')
    return invoke(syntax, use('Objects', '.equals'), [object, context.operand(second)]);
  return code`${receiver(second, context)}.equals(${object})`;
}

function ordering(node: Computed, context: Context): Expression {
  const [first, second] = node.operands as [Value, Value];
  const type = heldType(first);
  if (isNumberType(type)) return ofNumbers(node, context);
  const [left, right] = [receiver(first, context), receiver(second, context, 0)];
  const operator = node.operator as Ordering;
  if (type !== 'date') return reversible(code`${left}.compareTo(${right})`, ORDERINGS[operator], '0');
  const call = code`${left}.${operator === 'less' || operator === 'greaterOrEqual' ? 'before' : 'after'}(${right})`;
  return operator.endsWith('Equal') ? negated(call) : call;
}

function contains(node: Computed, context: Context): Expression {
  const [items, written] = node.operands as [Value, Value];
  const list = receiver(items, context);
  if (isPlainLookup(node)) return code`${list}.contains(${context.operand(written)})`;
  const item: Variable = { name: 'item', type: 'any', origin: 'generated', isItem: true };
  const wanted = fitsLambda(written, context)
    ? repeatable(written, 'wanted', context)
    : named(written, 'wanted', context);
  return context.binding([item], (name) => {
    const isEqual = context.conditionally(() =>
      context.operand(test('equal', reference(item, node), wanted)),
    );
    return code`${list}.stream().anyMatch((Object ${name}) -> ${isEqual})`;
  });
}

export const comparisons = {
  equal,
  less: ordering,
  lessOrEqual: ordering,
  greater: ordering,
  greaterOrEqual: ordering,
  contains,
} satisfies Partial<OperatorEmitters>;
