// Tests and choices. An `Any?` equals only a number of its own class.
import { computed, reference } from '../../ir/build';
import { isListType, isNumberType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator, typedTruth } from '../conventions/conditions';
import { ARGUMENTS, filled } from '../conventions/lists';
import { byStatements } from '../expressions';
import { source, use } from '../families/jvm/classes';
import { allOf, compared, EQUALS, negated, reversible, series, withOpposite } from '../families/jvm/forms';
import { asCodeTest } from '../families/jvm/handlers';
import { bySign, isExactAsDouble, unwidened } from '../families/jvm/numbers';
import { chained, isNarrow, repeatable, test } from '../families/jvm/operands';
import { falsyValues, isPlainLookup } from '../families/jvm/operators';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { asAny, cast, elvis } from './casts';
import { hasCode } from './errors';
import { needsStatements } from './laziness';
import { syntax } from './literals';
import { CLASSES, mayBeKnownNotNull, sureClass, where } from './smart-casts';

const logical =
  (sign: string, rank: number): OperatorEmitter =>
  (node, context) => {
    const all = chained(node, node.operator);
    if (all.slice(1).some(needsStatements)) return context.operand(byStatements(node, 'matches', context));
    const from = (index: number): Expression[] => {
      const own = context.expression(all[index]!);
      const isLast = index === all.length - 1;
      return isLast ? [own] : [own, ...where(all[index]!, sign === '&&', context, () => from(index + 1))];
    };
    return series(sign, rank, from(0));
  };

/** Beside a Long, an Int literal would become one. */
function side(value: Value, other: Value, context: Context): Expression {
  const isWidened =
    value.kind === 'int32' && /^(int64|any)$/.test(heldType(other)) && isNarrow(other, context);
  return isWidened ? cast(context.operand(value, RANK.prefix), 'Any') : context.expression(value);
}

function choose(node: Computed, context: Context): Expression {
  const [written, whenTrue, second] = node.operands as [Computed, Value, Value];
  const fallback = asFallback(node);
  if ([fallback ? second : whenTrue, second].some(needsStatements))
    return context.operand(byStatements(node, 'value', context));
  if (fallback && heldType(whenTrue) === 'string' && node.type === 'string') {
    const text = context.operand(whenTrue, RANK.atom);
    return code`${text}.ifEmpty { ${where(written, false, context, () => context.operand(second))} }`;
  }
  if (fallback && heldType(whenTrue) === 'any' && !isOperator(whenTrue, 'environment')) {
    const kept = code`${asAny(whenTrue, context)}.takeUnless { it in ${falsySet(written)} }`;
    return elvis(
      kept,
      where(written, false, context, () => context.expression(second)),
    );
  }
  const first = fallback ? repeatable(whenTrue, 'value', context) : whenTrue;
  const condition = fallback ? { ...written, operands: [first] } : written;
  return syntax.choice(
    context.expression(condition),
    where(condition, true, context, () => side(first, second, context)),
    where(condition, false, context, () => side(second, first, context)),
  );
}

/** A value that may be compared with null, whatever the compiler has seen of it. */
function nullable(value: Value, context: Context): Doc {
  const isPlain = /^(any|optionalDocument)$/.test(heldType(value)) && !mayBeKnownNotNull(value, context);
  return isPlain ? context.operand(value, RANK.sum) : code`(${context.operand(value, RANK.prefix)} as Any?)`;
}

function orElse(node: Computed, context: Context): Expression {
  const [first, second] = node.operands as [Value, Value];
  if (sureClass(first, context)) return context.expression(first);
  if (needsStatements(second)) return context.operand(byStatements(node, 'value', context));
  const own = heldType(first) === 'any' ? nullable(first, context) : context.expression(first);
  return elvis(
    own,
    where(test('isNull', first), true, context, () => side(second, first, context)),
  );
}

const falsySet = (node: Computed): Doc =>
  code`setOf<Any?>${list(filled(ARGUMENTS), falsyValues(node, ['emptyList<Any>()', use('Document', '()')]))}`;

function truth(node: Computed, context: Context): Expression {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  const isFilled = node.operator === 'isFilled';
  if (type === 'string' || (isFilled && (type === 'document' || type === 'writes' || isListType(type))))
    return negated(isEmpty(value, context));
  if (isOperator(value, 'environment') || (isFilled && type === 'optionalDocument')) {
    const holder = sureClass(value, context) ? undefined : context.operand(value, RANK.atom);
    return negated(holder ? code`${holder}.isNullOrEmpty()` : isEmpty(value, context));
  }
  const settled = typedTruth(node);
  if (settled) return context.expression(settled);
  if (type !== 'any') return negated(context.expression(test('isNull', value)));
  return reversible(context.operand(value, RANK.sum), ['!in', 'in'], falsySet(node));
}

function isEmpty(value: Value, context: Context): Expression {
  const holder = context.operand(value, RANK.atom);
  return withOpposite(code`${holder}.isEmpty()`, code`${holder}.isNotEmpty()`);
}

const isInstance = (object: Doc, type: string): Expression => reversible(object, ['is', '!is'], source(type));

function is({ operands: [value], tested }: Computed, context: Context): Expression {
  if (tested !== 'number') return isInstance(asAny(value!, context), CLASSES[tested!]);
  const object = asAny(repeatable(value!, 'value', context), context);
  return allOf(isInstance(object, 'Number'), negated(isInstance(object, 'Decimal128')));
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
  if (left === 'string' && second.kind === 'string' && !second.value) return isEmpty(first, context);
  // Unlike an ordering, == takes no two numbers of different types.
  if (isNumberType(left) && heldType(unwidened(first)) === heldType(unwidened(second)))
    return bySign(node, context);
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

export const conditions = {
  and: logical('&&', RANK.and),
  or: logical('||', RANK.or),
  choose,
  orElse,
  isTruthy: truth,
  isFilled: truth,
  isNull: ({ operands: [value] }, context) => reversible(nullable(value!, context), EQUALS, 'null'),
  is,
  equal,
  less: bySign,
  lessOrEqual: bySign,
  greater: bySign,
  greaterOrEqual: bySign,
  contains,
} satisfies Partial<OperatorEmitters>;
