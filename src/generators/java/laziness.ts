// Java has no statements inside an expression, so an operand that needs one and may be skipped becomes an `if`.
import { eachVariableIn } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import type { Context } from '../context';
import { isSettled, needsKey } from '../families/jvm/checks';
import { isPlainLookup } from '../families/jvm/lists';
import { repeatsFreshValue } from '../families/jvm/operands';
import { isCapturable } from './captures';

/** Whether a `merge` needs `putAll`, which gives nothing back. */
export const putsAll = ({ operands }: Computed): boolean =>
  operands.slice(1).some(({ kind }) => kind !== 'document');

export function fitsLambda(value: Value, context: Context): boolean {
  let fits = !needsStatements(value, context);
  eachVariableIn(value, (variable) => (fits &&= isCapturable(variable, context)));
  return fits;
}

export function needsStatements(value: Value, context: Context): boolean {
  if ((needsKey(value) && !isSettled(value, context)) || repeatsFreshValue(value)) return true;
  const parts = partsOf(value);
  if (value.kind === 'computed') {
    if (value.operator === 'merge' && putsAll(value)) return true;
    if (value.operator === 'as' && needsKey(parts[0]!))
      return partsOf(parts[0]!).some((part) => needsStatements(part, context));
    if (value.operator === 'contains' && !isPlainLookup(value) && !fitsLambda(parts[1]!, context))
      return true;
    if (value.operator === 'map')
      return (
        needsStatements(parts[0]!, context) || !parts.slice(1).every((part) => fitsLambda(part, context))
      );
  }
  return parts.some((part) => needsStatements(part, context));
}
