import { isListType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { isOperator } from '../conventions/conditions';
import { constantOf, first, unconverted } from '../families/dynamic/conversions';

/** The list or the dict whose length the test asks about, and whether it holds where that has items. */
export function asEmptiness(test: Value): [whole: Value, holdsIfFilled: boolean] | undefined {
  if (!isOperator(test, 'isTruthy', 'isFilled', 'equal', 'less', 'greater', 'lessOrEqual', 'greaterOrEqual'))
    return undefined;
  const operands = test.operands.map(unconverted);
  const place = operands.findIndex((each) => isOperator(each, 'length'));
  const other = operands[1 - place];
  if (place < 0 || (other && constantOf(other) !== 0)) return undefined;
  const items = first(operands[place] as Computed);
  const whole = isOperator(items, 'keys') ? first(items) : items;
  const type = heldType(whole);
  if (whole.kind !== 'variable' || !(isListType(type) || type === 'writes' || type === 'document'))
    return undefined;
  if (!other || test.operator === (place ? 'less' : 'greater')) return [whole, true];
  const isEmpty = test.operator === 'equal' || test.operator === (place ? 'greaterOrEqual' : 'lessOrEqual');
  return isEmpty ? [whole, false] : undefined;
}
