// An `any` as a value of a known type, with the check that it is one.
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { block } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed, once } from '../expressions';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { fitsInt32 } from '../families/c/arithmetic';
import { isSteady, mayBeAbsent, note, noteFound, recalled, remembered } from '../families/c/facts';
import { requiredItem, withFallback } from '../families/c/guards';
import type { NullableReader } from '../families/c/guards';
import { not } from '../families/c/logic';
import { bsonOf, iteratorAt } from './bcon';
import { failing, leaveIf, stated } from './failures';
import { use } from './functions';
import { environment, numbers } from './scalars';
import { DOCUMENT, scratchIterator, temporary } from './scope';
import { holds, isArray, isBson, readScalar, SCALARS } from './types';

const NOUNS: Partial<Record<VariableType, string>> = {
  string: 'a string',
  boolean: 'a boolean',
  int32: 'an integer',
  int64: 'an integer',
  double: 'a number',
  objectId: 'an ObjectId',
  date: 'a date',
  document: 'a document',
};

/** The value's iterator, after a check of its type. */
function checked(value: Value, type: VariableType, mayBeNull: boolean, context: Context): string {
  const iterator = iteratorAt(value, context);
  const noun = NOUNS[type] ?? 'an array';
  const message = value.kind === 'field' ? `${value.path.join('.')} is not ${noun}` : `Expected ${noun}`;
  const isOther = `!${holds(type === 'int32' ? 'int64' : type, iterator)}`;
  leaveIf(mayBeNull ? `${isOther} && !BSON_ITER_HOLDS_NULL(${iterator})` : isOther, stated(message), context);
  return iterator;
}

export const checkedDocument = (value: Value, context: Context): string =>
  remembered(value, 'checked document', () => checked(value, 'document', false, context), context);

/** Looks up the field that a choice tests, which its branches are likely to need. Gives what notes the test's success. */
export function lookUpTested(test: Value, context: Context): () => void {
  const [subject] = isOperator(test, 'is', 'isNull', 'isTruthy', 'isFilled') ? test.operands : [];
  if (!subject || heldType(subject) !== 'any' || !isSteady(subject)) return () => {};
  const iterator = iteratorAt(subject, context);
  const isText = isOperator(test, 'is') && test.tested === 'string';
  return () => isText && note(subject, 'string', readScalar('string', iterator), context);
}

export const readNullable: NullableReader = (subject, type, context) => {
  if (!/^(double|date|string)$/.test(type)) return undefined;
  const read = (): string => readScalar(type, checked(subject, type, true, context));
  return remembered(subject, `${type} or null`, read, context);
};

/** A count takes a lookup, which is too long to stand in a comparison or among a format's arguments. */
export function namedCount(node: Computed, context: Context): string {
  const declare = (): string => context.operand(once(node, node.counted!, context)) as string;
  return remembered(node.operands[0]!, node.counted!, declare, context);
}

function checkItems(list: string, type: VariableType, context: Context): void {
  const item = type === 'documents' ? 'document' : 'string';
  const iterator = scratchIterator('item', context);
  const failed = failing(stated(`Expected a list of ${type}`), context);
  const loop = `for (bson_iter_init(${iterator}, ${list}); bson_iter_next(${iterator});) {`;
  context.setUp(block(loop, [block(`if (!${holds(item, iterator)}) {`, failed, '}')], '}'));
}

export const embedded = (iterator: string, base: string, context: Context): string =>
  temporary(DOCUMENT, context.fresh(base), `${use('copy_embedded', context)}(${iterator})`, context);

function narrowed(integer: string, context: Context): Expression {
  const name = context.fresh('number');
  context.setUp(`int64_t ${name} = ${integer};`);
  const isTooWide = enclosed(not(fitsInt32(name, 'int64', numbers)), 0);
  numbers.stopIf(isTooWide, 'The number does not fit in an int32', context);
  return numbers.cast('int32', name);
}

function present(value: Value, context: Context): string {
  const source = bsonOf(value, 'list', context);
  const variable = value.kind === 'variable' && value.variable;
  if (variable ? mayBeAbsent(variable, context) : heldType(value) === 'optionalDocument')
    leaveIf(`!${source}`, stated('No document was found'), context);
  if (variable) noteFound(variable, context);
  return source;
}

export const as: OperatorEmitter = (node, context) => {
  const [value] = node.operands as [Value];
  const { type } = node;
  if (heldType(value) === type) return context.expression(value);
  if (isOperator(value, 'environment') && type === 'string') return environment.required(value, context);
  const plain =
    recalled(value, type, context) ?? requiredItem(node) ?? withFallback(node, readNullable, context);
  if (plain) return typeof plain === 'string' ? plain : context.expression(plain);
  if (type === 'int32') return narrowed(readScalar('int64', checked(value, type, false, context)), context);
  if (SCALARS[type])
    return remembered(value, type, () => readScalar(type, checked(value, type, false, context)), context);
  const base = value.kind === 'field' ? value.path.at(-1)! : isArray(type) ? 'list' : type;
  const source = isBson(heldType(value))
    ? present(value, context)
    : embedded(checked(value, type, false, context), base, context);
  if (type === 'documents' || type === 'strings') checkItems(source, type, context);
  return source;
};
