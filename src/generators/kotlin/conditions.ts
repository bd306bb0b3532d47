// Tests of one value: its truth, its presence and its type.
import { isListType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator, typedTruth } from '../conventions/conditions';
import { ARGUMENTS, filled } from '../conventions/lists';
import { source, use } from '../families/jvm/classes';
import { allOf, EQUALS, negated, reversible } from '../families/jvm/forms';
import { testedUpsert } from '../families/jvm/inspection';
import { repeatable, test } from '../families/jvm/operands';
import { falsyValues } from '../families/jvm/truth';
import type { FalsySyntax } from '../families/jvm/truth';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { asAny } from './casts';
import { emptiness } from './maps';
import { CLASSES, mayBeKnownNotNull, sureClass } from './smart-casts';

export const FALSY: FalsySyntax = {
  empties: ['emptyList<Any>()', use('Document', '()')],
  collection: (values) => code`setOf<Any?>${list(filled(ARGUMENTS), values)}`,
  constant: (name, values) => code`private val ${name} = ${values}`,
};

/** A value that may be compared with null, whatever the compiler has seen of it. */
export function nullable(value: Value, context: Context): Doc {
  const isPlain = /^(any|optionalDocument)$/.test(heldType(value)) && !mayBeKnownNotNull(value, context);
  return isPlain ? context.operand(value, RANK.sum) : code`(${context.operand(value, RANK.prefix)} as Any?)`;
}

function isNull(node: Computed, context: Context): Expression {
  const upsert = testedUpsert(node, context);
  const value = upsert
    ? code`${context.operand(upsert, RANK.atom)}.upsertedId`
    : nullable(node.operands[0]!, context);
  return reversible(value, EQUALS, 'null');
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

export const isInstance = (object: Doc, type: string): Expression =>
  reversible(object, ['is', '!is'], source(type));

function is({ operands: [value], tested }: Computed, context: Context): Expression {
  if (tested !== 'number') return isInstance(asAny(value!, context), CLASSES[tested!]);
  const object = asAny(repeatable(value!, 'value', context), context);
  return allOf(isInstance(object, 'Number'), negated(isInstance(object, 'Decimal128')));
}

export const conditions = {
  isTruthy: truth,
  isFilled: truth,
  isNull,
  is,
} satisfies Partial<OperatorEmitters>;
