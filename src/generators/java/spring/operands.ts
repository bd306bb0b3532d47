// A value as the argument of a builder.
import { isListType, isNumberType } from '../../../ir/operators';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { code, pair } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { noteKey } from '../../families/jvm/operands';
import { invoke, keyed } from '../../families/jvm/syntax';
import { opensBlock } from '../../families/jvm/values';
import { RANK } from '../../flow-generator';
import { syntax } from '../literals';
import { callSyntax } from '../narrowing';
import { defined, newObject, spring } from './classes';
import { origins } from './origins';

export const mayBeList = (value: Value): boolean => heldType(value) === 'any' || isListType(heldType(value));

/** Without the cast, a list that is declared an Object would be taken for one item of the varargs. */
export const asCollection = (value: Value, context: Context): Doc =>
  heldType(value) === 'any'
    ? code`(${spring('Collection', '<?>')}) ${context.operand(value, RANK.prefix)}`
    : context.value(value);

/** What hides a value from the mapper. */
export function guardCall({ operands: [value], type }: Computed, context: Context): Doc {
  if (value!.kind === 'string') return newObject('BsonString', context.value(value!));
  const one = defined('asIs', context);
  if (type !== 'array') return invoke(syntax, one, [context.value(value!)]);
  const each = defined('eachAsIs', context);
  return invoke(syntax, each, [asCollection(value!, context)]);
}

/** The arguments for a method that takes either its items or a Collection of them. */
export function itemsOf(list: Value, context: Context): Doc[] {
  const isItem = (item: Value): boolean => !mayBeList(item) && item.kind !== 'null';
  const isSpread =
    list.kind === 'array' &&
    list.elements.length > 0 &&
    list.elements.length <= 5 &&
    list.elements.every(isItem);
  return isSpread ? context.elements(list) : [asCollection(list, context)];
}

export const isNumber = (value: Value): boolean =>
  isNumberType(heldType(value)) || heldType(value) === 'decimal128';

/** A distinct value stays a BsonValue, which is no Number, so nothing is cast where a value may be one. */
export const mayBeCastToNumber = (value: Value, context: Context): boolean =>
  heldType(value) === 'any' &&
  value.kind !== 'insertedId' &&
  ![...origins(context).calls.values()].some(({ operation }) => operation === 'distinct');

export const asNumber = (value: Value, context: Context): Doc =>
  isNumber(value) ? context.value(value) : callSyntax.narrow!(value, 'number', context);

/** A link whose arguments are a field's name and its value. */
export function onField(method: string, key: string, value: Value, context: Context, write?: () => Doc): Doc {
  noteKey(value, key);
  return pair(`.${method}`, keyed(syntax.string(key), write?.() ?? context.value(value), opensBlock(value)));
}
