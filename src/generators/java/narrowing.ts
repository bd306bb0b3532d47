import type { OperandType } from '../../idioms';
import { computed } from '../../ir/build';
import type { Value } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { isStoredNumber } from '../families/jvm/numbers';
import type { JvmSyntax } from '../families/jvm/syntax';
import { asObject, cast, lookupOf, receiver } from './casts';
import { syntax } from './literals';
import { narrowest } from './numbers';
import { operandName } from './types';

/** A builder stops on a null by itself. */
function narrow(value: Value, type: OperandType, context: Context): Doc {
  if (type === 'list') return receiver(computed('as', [value], 'array', value), context, 0);
  if (type === 'number' && isStoredNumber(value))
    return isOperator(value, 'storeFitted', 'storeInteger')
      ? enclosed(narrowest(value, context, 'Number'), 0)
      : context.value(value);
  const lookup = type === 'number' && lookupOf(value, context);
  return lookup
    ? code`${lookup[0]}.get(${lookup[1]}, Number.class)`
    : enclosed(cast(operandName(type), asObject(value, context)), 0);
}

const documentOrNull = (value: Value, context: Context): Doc =>
  enclosed(cast('Document', asObject(value, context)), 0);

/** The syntax for wherever a builder may be written. */
export const callSyntax: JvmSyntax = { ...syntax, narrow, documentOrNull };
