// An `Any?` equals only a number of its own class.
import { computed, reference } from '../../ir/build';
import { isNumberType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { allOf, compared, EQUALS, negated, reversible } from '../families/jvm/forms';
import { asCodeTest } from '../families/jvm/handlers';
import { asEmptinessTest, isPlainLookup } from '../families/jvm/lists';
import { bySign, isExactAsDouble, unwidened, upsertTest } from '../families/jvm/numbers';
import { repeatable, test } from '../families/jvm/operands';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { asAny } from './casts';
import { isInstance } from './conditions';
import { hasCode } from './errors';
import { syntax } from './literals';
import { emptiness } from './maps';
import { sureClass } from './smart-casts';

function ofNumbers(node: Computed, context: Context): Expression {
  const [holder, whenEmpty] = asEmptinessTest(node) ?? [];
  if (!holder) return upsertTest(node, syntax, context) ?? bySign(node, context);
  return whenEmpty ? emptiness(holder, context) : negated(emptiness(holder, context));
}

function asNumber(value: Value, view: string, context: Context): Doc {
  if (sureClass(value, context) === 'Number') return code`${context.operand(value)}.to${view}()`;
  return code`(${asAny(value, context)} as? Number)?.to${view}()`;
}

function equalsNumber(first: Value, second: Value, context: Context): Expression {
  const asDouble = (number: Value): Doc =>
    context.operand(computed('convert', [number], 'double', number), RANK.sum);
  if (isExactAsDouble(second))
    return reversible(asNumber(first, 'Double', context), EQUALS, asDouble(second));
  const [object, number] = [repeatable(first, 'value', context), repeatable(second, 'expected', context)];
  const left = code`(${context.operand(object, RANK.prefix)} as Any? as? Number)`;
  return allOf(
    compared(asNumber(object, 'Double', context), '==', asDouble(number)),
    compared(code`${left}?.toLong()`, '==', context.operand(number, RANK.sum)),
  );
}

function equalObjects(operands: readonly Value[], context: Context): Expression {
  const both = operands.map((each) => repeatable(each, 'value', context));
  const [left, right] = both.map((each) => asAny(each, context)) as [Doc, Doc];
  // Only a plain name is smart cast by the test.
  const isCast = (value: Value, doc: Doc): boolean =>
    value.kind === 'variable' &&
    doc === context.name(value.variable) &&
    (context.program || value.variable.origin !== 'free');
  const [a, b] = [left, right].map((doc, index) =>
    isCast(both[index]!, doc) ? doc : code`(${doc} as Number)`,
  );
  return syntax.choice(
    allOf(isInstance(left, 'Number'), isInstance(right, 'Number')),
    allOf(
      ...['Double', 'Long'].map((view) => compared(code`${a!}.to${view}()`, '==', code`${b!}.to${view}()`)),
    ),
    compared(left, '==', right),
  );
}

function equal(node: Computed, context: Context): Expression {
  const codeTest = asCodeTest(node, context);
  if (codeTest) return hasCode(...codeTest);
  const [first, second] = node.operands as [Value, Value];
  const [left, right] = [heldType(first), heldType(second)];
  if (second.kind === 'null') return context.expression(test('isNull', first));
  if (left === 'any' && isNumberType(right)) return equalsNumber(first, second, context);
  if (left === 'any' && right === 'any') return equalObjects(node.operands, context);
  if (left === 'string' && second.kind === 'string' && !second.value) return emptiness(first, context);
  // Unlike an ordering, == takes no two numbers of different types.
  if (isNumberType(left) && heldType(unwidened(first)) === heldType(unwidened(second)))
    return ofNumbers(node, context);
  const isPlain =
    left !== 'any' ||
    (right === 'string' && (isOperator(first, 'environment') || sureClass(first, context) === 'String'));
  const own = isPlain ? context.operand(first, RANK.sum) : asAny(first, context);
  return reversible(own, EQUALS, context.operand(second, RANK.sum));
}

function contains(node: Computed, context: Context): Expression {
  const [items, written] = node.operands as [Value, Value];
  if (isPlainLookup(node)) {
    const mayBeOther = heldType(written) !== 'string' && heldType(items) === 'strings';
    const wanted = mayBeOther ? asAny(written, context) : context.operand(written, RANK.sum);
    return reversible(wanted, ['in', '!in'], context.operand(items, RANK.sum));
  }
  const item: Variable = { name: 'item', type: 'any', origin: 'generated', isItem: true };
  const list = context.operand(items, RANK.atom);
  const wanted = repeatable(written, 'wanted', context);
  return context.binding([item], (name) => {
    const isEqual = context.conditionally(() =>
      context.operand(test('equal', reference(item, node), wanted)),
    );
    return code`${list}.any { ${name}: Any? -> ${isEqual} }`;
  });
}

export const comparisons = {
  equal,
  less: bySign,
  lessOrEqual: bySign,
  greater: ofNumbers,
  greaterOrEqual: bySign,
  contains,
} satisfies Partial<OperatorEmitters>;
