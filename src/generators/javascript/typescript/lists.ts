// What is read from a `Document` may go anywhere, but gives no type to the parameter of an arrow, which `--strict` rejects.
import type { Value } from '../../../ir/values';
import { Cell } from './cells';
import type { ValueTypes } from './value-types';

const FOLLOWS_RECEIVER = /^(as|at|join|split|lower|upper|trim)$/;

function isUntyped(given: Value, types: ValueTypes): boolean {
  const value = types.held(given);
  if (!types.cellOf(value) || types.isUndeclared(value)) return true;
  const list = value.kind === 'variable' && types.lists.get(value.variable);
  if (list) return isUntyped(list, types);
  if (value.kind !== 'computed') return false;
  const { operator, operands } = value;
  if (FOLLOWS_RECEIVER.test(operator)) return isUntyped(operands[0]!, types);
  return /^(choose|orElse)$/.test(operator) && operands.slice(-2).some((each) => isUntyped(each, types));
}

/** Asserts the type of a list that an arrow goes through, where it has none. */
export function typeList(given: Value, types: ValueTypes): void {
  const list = types.written(given);
  // A variable is declared with its cell's type, and what `distinct` gives is a list already.
  if (list.kind === 'variable' && (types.cellOf(list) || types.held(list).kind === 'variable')) return;
  const cell = types.cellOf(list) ?? new Cell('array');
  types.cells.set(list, cell);
  const asserted = types.assertions.get(list);
  types.assertions.set(list, () => (isUntyped(list, types) ? Cell.listOf(cell.items).text() : asserted?.()));
}
