// Tests and choices. An `Object` may be null, and equals only a number of its own class.
import { isListType, isNumberType } from '../../ir/operators';
import type { TestedType } from '../../ir/operators';
import { reference } from '../../ir/build';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { chain, code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator, typedTruth } from '../conventions/conditions';
import { filled, PARENTHESES } from '../conventions/lists';
import { byStatements, enclosed } from '../expressions';
import { source, use } from '../families/jvm/classes';
import {
  allOf,
  anyOf,
  compared,
  continued,
  EQUALS,
  hasOpposite,
  negated,
  reversible,
  series,
  withOpposite,
} from '../families/jvm/forms';
import { asCodeTest } from '../families/jvm/handlers';
import { bySign, isExactAsDouble, ORDERINGS, unwidened } from '../families/jvm/numbers';
import type { Ordering } from '../families/jvm/numbers';
import {
  chained,
  isBrief,
  isConstant,
  mixesTypes,
  named,
  repeatable,
  somePart,
  test,
} from '../families/jvm/operands';
import { asEmptinessTest, isPlainLookup, unguardedItem } from '../families/jvm/operators';
import { testedUpsert } from '../families/jvm/survey';
import { invoke } from '../families/jvm/syntax';
import { falsyValues } from '../families/jvm/truth';
import type { FalsySyntax } from '../families/jvm/truth';
import { insertedIdAt } from '../families/jvm/unwrapping';
import { isRanked, RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { asObject, cast, receiver } from './casts';
import { emptiness } from './containers';
import { hasCode } from './errors';
import { fitsLambda, needsStatements } from './laziness';
import { syntax } from './literals';

const CLASSES: Record<TestedType, string> = {
  string: 'String',
  number: 'Number',
  boolean: 'Boolean',
  array: 'List',
  document: 'Document',
  date: 'Date',
  objectId: 'ObjectId',
};

const isInstance = (object: Doc, type: string): Expression => compared(object, 'instanceof', source(type));

const logical =
  (sign: string, rank: number): OperatorEmitter =>
  (node, context) => {
    const [first, ...rest] = chained(node, node.operator) as [Value, ...Value[]];
    if (rest.some((each) => needsStatements(each, context)))
      return context.operand(byStatements(node, 'matches', context));
    const head = context.expression(first);
    return series(sign, rank, [
      head,
      ...context.conditionally(() => rest.map((each) => context.expression(each))),
    ]);
  };

/** The two sides of a choice. Java would otherwise give both the wider of their types of number. */
function sidesOf(sides: readonly Value[], context: Context): [Expression, Expression] {
  const [first, second] = context.conditionally(() => sides.map((side) => context.expression(side)));
  return [mixesTypes(sides, context) ? cast('Object', enclosed(first!, RANK.atom)) : first!, second!];
}

function choose(node: Computed, context: Context): Expression {
  const id = insertedIdAt(unguardedItem(node) ?? node, { ...syntax, context });
  if (id) return id;
  const [written, ...sides] = node.operands as [Computed, Value, Value];
  const fallback = asFallback(node);
  if (
    fallback &&
    context.isConditional &&
    node.type === 'any' &&
    isConstant(fallback[1]) &&
    !isBrief(fallback[0], context)
  )
    return filtered(node, context);
  const first = fallback ? repeatable(fallback[0], 'value', context) : sides[0];
  const condition = fallback ? { ...written, operands: [first] } : written;
  if ([first, sides[1]].some((side) => needsStatements(side, context)))
    return context.operand(
      byStatements({ ...node, operands: [condition, first, sides[1]] }, 'value', context),
    );
  const test = context.expression(condition);
  const [whenTrue, whenFalse] = sidesOf([first, sides[1]], context);
  return isRanked(test) && test.rank === RANK.prefix && hasOpposite(test)
    ? syntax.choice(negated(test), whenFalse, whenTrue)
    : syntax.choice(test, whenTrue, whenFalse);
}

/** An `a || b` whose first operand can have no name, and is too long to repeat. */
function filtered(node: Computed, context: Context): Doc {
  const [test, first, second] = node.operands as [Computed, Value, Value];
  const item: Variable = { name: 'value', type: 'any', origin: 'generated', isItem: true };
  const start = invoke(syntax, use('Optional', '.<Object>ofNullable'), [context.operand(first)]);
  const isTrue = context.binding(
    [item],
    (name) => code`${name} -> ${context.operand({ ...test, operands: [reference(item, node)] })}`,
  );
  return chain(start, [code`.filter(${isTrue})`, invoke(syntax, '.orElse', [context.operand(second)])]);
}

function orElse(node: Computed, context: Context): Expression {
  const [written, second] = node.operands as [Value, Value];
  if (second.kind === 'null') return context.expression(written);
  if (isConstant(second))
    return invoke(syntax, use('Objects', '.requireNonNullElse'), [
      context.operand(written),
      context.value(second),
    ]);
  if (needsStatements(second, context)) return context.operand(byStatements(node, 'value', context));
  const first = repeatable(written, 'value', context);
  const own = context.operand(first, RANK.atom);
  const other = context.conditionally(() => context.expression(second));
  const kept = mixesTypes([first, second], context) ? cast('Object', own) : own;
  return syntax.choice(compared(own, '!=', 'null'), kept, other);
}

function truth(node: Computed, context: Context): Expression {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  if (testedUpsert(node, context)) return negated(isNull(node, context));
  const isFilled = node.operator === 'isFilled';
  const isEmpty = (holder: Value): Doc => code`${receiver(holder, context)}.isEmpty()`;
  if (type === 'string' || (isFilled && (type === 'document' || type === 'writes' || isListType(type))))
    return negated(isEmpty(value));
  if (isOperator(value, 'environment') || (isFilled && type === 'optionalDocument')) {
    const holder = repeatable(value, 'found', context);
    const [own, empty] = [context.operand(holder, RANK.atom), isEmpty(holder)];
    const opposite = anyOf(compared(own, '==', 'null'), empty);
    return withOpposite(allOf(compared(own, '!=', 'null'), negated(empty)), opposite);
  }
  const settled = typedTruth(node);
  if (settled) return context.expression(settled);
  if (type !== 'any') return negated(context.expression(test('isNull', value)));
  return negated(
    invoke(syntax, pair(falsyValues(node, FALSY, context), '.contains'), [context.operand(value)]),
  );
}

const FALSY: FalsySyntax = {
  empties: [use('List', '.of()'), code`${syntax.constructorOf('Document')}()`],
  collection: (values) => use('Arrays', pair('.asList', list(filled(PARENTHESES), values))),
  constant: (name, values) =>
    continued(code`private static final ${use('List')}<Object> ${name} =`, pair(values, ';')),
};

function isNull(node: Computed, context: Context): Expression {
  const [value] = node.operands as [Value];
  const upsert = testedUpsert(node, context);
  if (upsert) return reversible(code`${context.operand(upsert, RANK.atom)}.getUpsertedId()`, EQUALS, 'null');
  const isPrimitive = /^(int32|int64|double|boolean)$/.test(heldType(value));
  return reversible(
    isPrimitive ? asObject(value, context) : context.operand(value, RANK.sum),
    EQUALS,
    'null',
  );
}

function ofNumbers(node: Computed, context: Context): Expression {
  const [holder, whenEmpty] = asEmptinessTest(node) ?? [];
  if (!holder) return bySign(node, context);
  return whenEmpty ? emptiness(holder, context) : negated(emptiness(holder, context));
}

function is({ operands: [value], tested }: Computed, context: Context): Expression {
  if (tested !== 'number') return isInstance(asObject(value!, context), CLASSES[tested!]);
  const object = asObject(repeatable(value!, 'value', context), context);
  return allOf(isInstance(object, 'Number'), negated(isInstance(object, 'Decimal128')));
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

export const conditions = {
  and: logical('&&', RANK.and),
  or: logical('||', RANK.or),
  choose,
  orElse,
  isTruthy: truth,
  isFilled: truth,
  isNull,
  is,
  equal,
  less: ordering,
  lessOrEqual: ordering,
  greater: ordering,
  greaterOrEqual: ordering,
  contains,
} satisfies Partial<OperatorEmitters>;
