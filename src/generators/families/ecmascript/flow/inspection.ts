import { mayWrite } from '../../../../ir/calls';
import { isNumberType } from '../../../../ir/operators';
import { valuesIn } from '../../../../ir/statements';
import { partsOf, someValue } from '../../../../ir/values';
import type { Value } from '../../../../ir/values';
import { heldType } from '../../../../ir/variables';
import { isOperator } from '../../../conventions/conditions';
import { aboutScript } from '../../dynamic/outermost';

/** The operators that give the same for a number as for the driver's class around one. */
const CARRIES = /^(isNull|orElse|choose|map|concat|text)$/;

function inspects(value: Value): boolean {
  if (value.kind === 'computed' && !CARRIES.test(value.operator)) {
    const isOfOtherType = value.operator === 'as' && !isNumberType(value.type);
    const isOfText = value.operands.some((each) => heldType(each) === 'string');
    if (!isOfOtherType && !isOfText && value.operands.some((each) => heldType(each) === 'any')) return true;
  }
  return partsOf(value).some(inspects);
}

/** Whether the script tests or computes with values of unknown type, whose numbers must then be the language's own. */
export const inspectsValues = aboutScript((statements) =>
  statements.some((statement) =>
    valuesIn(statement).some(
      (value) => inspects(value) || (statement.kind === 'printText' && heldType(value) === 'any'),
    ),
  ),
);

export const readsErrorCodes = aboutScript((statements) =>
  statements.some((statement) =>
    statement.kind === 'try'
      ? statement.handlers.some(({ catches }) => catches === 'duplicateKey')
      : valuesIn(statement).some((value) => someValue(value, (each) => isOperator(each, 'errorCode'))),
  ),
);

function holdsStored(value: Value): boolean {
  if (value.kind === 'field') return !value.isPresent;
  if (value.kind !== 'variable')
    return (
      (value.kind !== 'computed' || !/^(string|boolean|date|objectId)$/.test(value.type)) &&
      partsOf(value).some(holdsStored)
    );
  const { variable } = value;
  return variable.value
    ? holdsStored(variable.value)
    : /^(any|array|values|(optionalD|d)ocuments?)$/.test(variable.type);
}

/** Whether what the script writes may hold something that it has read. */
export const writesStoredValues = aboutScript((statements) =>
  statements.some(
    (each) =>
      (each.kind === 'addWrite' || (each.kind === 'call' && mayWrite(each.call))) &&
      valuesIn(each).some(holdsStored),
  ),
);
