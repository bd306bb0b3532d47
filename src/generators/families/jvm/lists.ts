// Expressions about lists that both languages have a plainer spelling for.
import { isNumberType } from '../../../ir/operators';
import { resolved } from '../../../ir/values';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import { isOperator } from '../../conventions/conditions';
import { unwidened } from './numbers';

/** What a `length` counts: a document in place of its keys. */
export const counted = (list: Value): Value => (isOperator(list, 'keys') ? list.operands[0]! : list);

/** What a comparison of a length with 0 asks about, and whether it is true where that is empty. */
export function asEmptinessTest({ operator, operands }: Computed): [Value, boolean] | undefined {
  const [length, limit] = operands.map(unwidened) as [Value, Value];
  if (
    !isOperator(length, 'length', 'unitCount', 'codePointCount') ||
    limit.kind !== 'int32' ||
    limit.value !== 0
  )
    return undefined;
  const [list] = length.operands as [Value];
  const isTest = /^(equal|greater)$/.test(operator) && !isOperator(list, 'insertedIds');
  return isTest ? [counted(list), operator === 'equal'] : undefined;
}

/** Whether any item passes a filter, as the list, the item and the test. */
export function asSearch(list: Value): [list: Value, item: Variable, test: Value] | undefined {
  if (!isOperator(list, 'map')) return undefined;
  const [source, result, test] = list.operands as [Value, Value, Value?];
  return test && result.kind === 'variable' && result.variable === list.item
    ? [source, list.item, test]
    : undefined;
}

/** The number of a result's `insertedIds`, which needs no list of them. */
export const asInsertedCount = (length: Computed): Computed | undefined => {
  const [ids] = length.operands as [Value];
  return isOperator(ids, 'insertedIds')
    ? { ...length, operator: 'countOf', operands: ids.operands, counted: 'insertedCount' }
    : undefined;
};

/** The lookup in a choice that gives null for an index outside its list, for a use that stops on null anyway. */
export function unguardedItem(value: Value): Value | undefined {
  if (!isOperator(value, 'choose')) return undefined;
  const [test, item, other] = value.operands as [Value, Value, Value];
  if (!isOperator(test, 'less') || !isOperator(item, 'at') || other.kind !== 'null') return undefined;
  const [index, length] = test.operands as [Value, Value];
  const isGuard = isOperator(length, 'length') && length.operands[0] === item.operands[0];
  return isGuard && index === item.operands[1] ? item : undefined;
}

/** Whether `equals` settles a `contains`, as no two numbers can meet in it. */
export function isPlainLookup({ operands }: Computed): boolean {
  const [list, item] = operands as [Value, Value];
  const mayBeNumber = (value: Value): boolean => heldType(value) === 'any' || isNumberType(heldType(value));
  const items = resolved(list);
  const mayHoldNumber =
    items.kind === 'array' ? items.elements.some(mayBeNumber) : heldType(list) === 'array';
  return !mayHoldNumber || !mayBeNumber(item);
}

/** The list whose last item an `at` reads. */
export function lastOf({ operands }: Computed): Value | undefined {
  const [list, index] = operands as [Value, Value];
  const [length, one] = isOperator(index, 'subtract') ? index.operands : [];
  const isLast = length && isOperator(length, 'length') && one?.kind === 'int32' && one.value === 1;
  return isLast && length.operands[0] === list ? list : undefined;
}
