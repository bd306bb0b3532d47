// A length that is only compared with zero need not be counted.
import * as build from '../../../ir/build';
import type { Computed, Value } from '../../../ir/values';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import type { Expression } from '../../flow-generator';
import { not } from './logic';

const isCounted = (value: Value): value is Computed =>
  isOperator(value, 'length', 'unitCount', 'codePointCount');

/** The test for a comparison that asks nothing else. `isEmpty` writes the one for a list. */
export function emptiness(
  { operator, operands }: Computed,
  isEmpty: (list: Value, context: Context) => Expression,
  context: Context,
): Expression | undefined {
  const [length, zero] = (operator === 'less' ? operands.toReversed() : operands) as [Value, Value];
  if (!/^(equal|greater|less)$/.test(operator) || zero.kind !== 'int32' || zero.value !== 0) return undefined;
  if (isOperator(length, 'choose') && length.operands.slice(1).every(isCounted)) {
    const [chooser, ...branches] = length.operands;
    const asked = branches.map((branch) =>
      build.computed(operator === 'equal' ? operator : 'greater', [branch, zero], 'boolean', branch),
    );
    return context.expression(build.computed('choose', [chooser!, ...asked], 'boolean', length));
  }
  if (!isCounted(length)) return undefined;
  const [counted] = length.operands as [Value];
  const test =
    length.operator === 'length'
      ? isEmpty(counted, context)
      : context.expression(build.computed('equal', [counted, build.string('', zero)], 'boolean', length));
  return operator === 'equal' ? test : not(test);
}
