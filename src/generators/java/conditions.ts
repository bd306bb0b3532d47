// Tests of one value: its truth, its presence and its type.
import { isListType } from '../../ir/operators';
import type { TestedType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator, typedTruth } from '../conventions/conditions';
import { filled, PARENTHESES } from '../conventions/lists';
import { source, use } from '../families/jvm/classes';
import { allOf, compared, continued, EQUALS, negated, reversible } from '../families/jvm/forms';
import { testedUpsert } from '../families/jvm/inspection';
import { repeatable, test } from '../families/jvm/operands';
import { invoke } from '../families/jvm/syntax';
import { falsyValues } from '../families/jvm/truth';
import type { FalsySyntax } from '../families/jvm/truth';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { asObject } from './casts';
import { syntax } from './literals';
import { emptiness } from './maps';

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

function truth(node: Computed, context: Context): Expression {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  if (testedUpsert(node, context)) return negated(isNull(node, context));
  const isFilled = node.operator === 'isFilled';
  if (type === 'string' || (isFilled && (type === 'document' || type === 'writes' || isListType(type))))
    return negated(emptiness(value, context));
  if (isOperator(value, 'environment') || (isFilled && type === 'optionalDocument')) {
    const holder = repeatable(value, 'found', context);
    const isThere = negated(reversible(context.operand(holder, RANK.atom), EQUALS, 'null'));
    return allOf(isThere, negated(emptiness(holder, context)));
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

function is({ operands: [value], tested }: Computed, context: Context): Expression {
  if (tested !== 'number') return isInstance(asObject(value!, context), CLASSES[tested!]);
  const object = asObject(repeatable(value!, 'value', context), context);
  return allOf(isInstance(object, 'Number'), negated(isInstance(object, 'Decimal128')));
}

export const conditions = {
  isTruthy: truth,
  isFilled: truth,
  isNull,
  is,
} satisfies Partial<OperatorEmitters>;
