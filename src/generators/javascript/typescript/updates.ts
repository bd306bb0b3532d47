// What each update operator shows of a field, and needs of it.
import { fieldOf } from '../../../ir/values';
import type { DocumentValue, Entry, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { Cell } from './cells';
import type { Field } from './cells';
import type { ValueTypes } from './value-types';

export const hasOperators = (value: Value): value is DocumentValue =>
  value.kind === 'document' && value.entries.some(({ key }) => key.startsWith('$'));
export const isInt = (value: Value, ...among: number[]): boolean =>
  value.kind === 'int32' && among.includes(value.value);

/** For some operators, the driver's types want one form of operand for all fields. */
export const formOf = ({ value }: Entry): unknown =>
  value.kind === 'document' ? value.entries[0]?.key : isInt(value, 1);

export const COMPARING = /^\$(eq|ne|gte?|lte?)$/;
export const LISTING = /^\$n?in$/;

const NUMBERS = /^(?:(?:number|Long|Double|Decimal128)(?: \| |$))+$/;
/** The lists whose items the driver's types let `$pull` and `$addToSet` name. */
const PLAIN_LIST = /^(string|number)\[]$/;
const LIST = /^(string|number|ObjectId|Date|Document)\[]$/;

/** Notes what the change shows of the field, and gives whether the driver's types take its operand. */
export function takesChange(operator: string, operand: Value, field: Field, types: ValueTypes): boolean {
  const { cell, limits } = field;
  switch (operator) {
    case '$inc':
    case '$mul':
      if (/^(any|string|null)$/.test(heldType(operand))) types.demand(operand, 'number');
      cell.merge(types.cellOf(operand) ?? new Cell('number'));
      limits.add(NUMBERS);
      return true;
    case '$unset':
      field.isOptional = true;
      return (
        isInt(operand, 1) ||
        (operand.kind === 'string' ? !operand.value : operand.kind === 'boolean' && operand.value)
      );
    case '$rename':
      types.demand(operand, 'string');
      return true;
    case '$currentDate':
      if (operand.kind === 'boolean') cell.kinds.add('Date');
      limits.add(/^Date$/);
      return operand.kind === 'document' || (operand.kind === 'boolean' && operand.value);
    case '$pop':
      cell.kinds.add('array');
      limits.add(LIST);
      return isInt(operand, 1, -1);
    case '$push':
    case '$addToSet': {
      const each = operand.kind === 'document' && fieldOf(operand, '$each');
      if (each) types.demand(each, 'array');
      cell.merge(each ? types.cellOf(each) : Cell.listOf(types.cellOf(operand)));
      limits.add(operator === '$push' && !(each && operand.entries.length > 1) ? LIST : PLAIN_LIST);
      return true;
    }
    case '$pull':
      if (!hasOperators(operand)) cell.merge(Cell.listOf(types.cellOf(operand)));
      for (const { key, value } of hasOperators(operand) ? operand.entries : []) {
        if (LISTING.test(key)) types.demand(value, 'array');
        else if (!COMPARING.test(key)) field.isLeftOut = true;
        cell.merge(LISTING.test(key) ? types.cellOf(value) : Cell.listOf(types.cellOf(value)));
      }
      limits.add(hasOperators(operand) ? PLAIN_LIST : LIST);
      return true;
    case '$pullAll':
      types.demand(operand, 'array');
      types.flow(operand, cell);
      limits.add(LIST);
      return true;
    case '$bit':
      field.isLeftOut = true;
      return true;
    default:
      types.flow(operand, cell);
      return true;
  }
}
