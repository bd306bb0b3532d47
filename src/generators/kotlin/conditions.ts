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
import { allOf, compared, EQUALS, negated, reversible, series } from '../families/jvm/forms';
import { asCodeTest } from '../families/jvm/handlers';
import { bySign, isExactAsDouble, unwidened } from '../families/jvm/numbers';
import { chained, isNarrow, repeatable, test } from '../families/jvm/operands';
import { asEmptinessTest, isPlainLookup, unguardedItem } from '../families/jvm/operators';
import { testedUpsert } from '../families/jvm/survey';
import { falsyValues } from '../families/jvm/truth';
import type { FalsySyntax } from '../families/jvm/truth';
import { insertedIdAt } from '../families/jvm/unwrapping';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { asAny, cast, elvis } from './casts';
import { emptiness } from './containers';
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

/** A choice that gives null for a null document, and else one of its fields. */
function safeLookup({ operands }: Computed, context: Context): Doc | undefined {
  const [test, whenNull, lookup] = operands as [Value, Value, Value];
  if (!isOperator(test, 'isNull') || whenNull.kind !== 'null') return undefined;
  if (lookup.kind !== 'field' || lookup.ifMissing !== 'null') return undefined;
  const [holder] = test.operands as [Value];
  if (!('variable' in holder) || holder.variable !== lookup.variable) return undefined;
  const path = holder.kind === 'field' ? holder.path : [];
  const isParent =
    lookup.path.length === path.length + 1 && path.every((key, index) => key === lookup.path[index]);
  if (!isParent || mayBeKnownNotNull(holder, context) || heldType(holder) === 'document') return undefined;
  const own = context.operand(holder, RANK.atom);
  const document = holder.kind === 'field' ? code`(${own} as ${use('Document')}?)` : own;
  return code`${document}?.get(${syntax.string(lookup.path.at(-1)!)})`;
}

function choose(node: Computed, context: Context): Expression {
  const id = insertedIdAt(unguardedItem(node) ?? node, { ...syntax, context });
  if (id) return id;
  const [written, whenTrue, second] = node.operands as [Computed, Value, Value];
  const fallback = asFallback(node);
  if ([fallback ? second : whenTrue, second].some(needsStatements))
    return context.operand(byStatements(node, 'value', context));
  if (isOperator(written, 'isNull') && sureClass(written.operands[0]!, context))
    return context.expression(second);
  const lookup = safeLookup(node, context);
  if (lookup) return lookup;
  if (fallback && heldType(whenTrue) === 'string' && node.type === 'string') {
    const text = context.operand(whenTrue, RANK.atom);
    return code`${text}.ifEmpty { ${where(written, false, context, () => context.operand(second))} }`;
  }
  if (fallback && heldType(whenTrue) === 'any' && !isOperator(whenTrue, 'environment')) {
    const kept = code`${asAny(whenTrue, context)}.takeUnless { it in ${falsyValues(written, FALSY, context)} }`;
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
  if (sureClass(first, context) || second.kind === 'null') return context.expression(first);
  if (needsStatements(second)) return context.operand(byStatements(node, 'value', context));
  const own = heldType(first) === 'any' ? nullable(first, context) : context.expression(first);
  return elvis(
    own,
    where(test('isNull', first), true, context, () => side(second, first, context)),
  );
}

const FALSY: FalsySyntax = {
  empties: ['emptyList<Any>()', use('Document', '()')],
  collection: (values) => code`setOf<Any?>${list(filled(ARGUMENTS), values)}`,
  constant: (name, values) => code`private val ${name} = ${values}`,
};

function isNull(node: Computed, context: Context): Expression {
  const upsert = testedUpsert(node, context);
  const value = upsert
    ? code`${context.operand(upsert, RANK.atom)}.upsertedId`
    : nullable(node.operands[0]!, context);
  return reversible(value, EQUALS, 'null');
}

function ofNumbers(node: Computed, context: Context): Expression {
  const [holder, whenEmpty] = asEmptinessTest(node) ?? [];
  if (!holder) return bySign(node, context);
  return whenEmpty ? emptiness(holder, context) : negated(emptiness(holder, context));
}

function truth(node: Computed, context: Context): Expression {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  if (testedUpsert(node, context)) return negated(isNull(node, context));
  const isFilled = node.operator === 'isFilled';
  if (type === 'string' || (isFilled && (type === 'document' || type === 'writes' || isListType(type))))
    return negated(emptiness(value, context));
  if (isOperator(value, 'environment') || (isFilled && type === 'optionalDocument')) {
    const holder = sureClass(value, context) ? undefined : context.operand(value, RANK.atom);
    return negated(holder ? code`${holder}.isNullOrEmpty()` : emptiness(value, context));
  }
  const settled = typedTruth(node);
  if (settled) return context.expression(settled);
  if (type !== 'any') return negated(context.expression(test('isNull', value)));
  return reversible(context.operand(value, RANK.sum), ['!in', 'in'], falsyValues(node, FALSY, context));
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
  less: bySign,
  lessOrEqual: bySign,
  greater: ofNumbers,
  greaterOrEqual: bySign,
  contains,
} satisfies Partial<OperatorEmitters>;
