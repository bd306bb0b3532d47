// Some builders declare that they take no null, and send a `BsonNull` just the same.
import { reference } from '../../ir/build';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { use } from '../families/jvm/classes';
import { isInspected } from '../families/jvm/inspection';
import { narrowedType } from '../families/jvm/narrowing';
import { idAccessor } from '../families/jvm/unwrapping';
import { RANK } from '../flow-generator';
import { mayBeKnownNotNull, mayHaveKnownClass, sureClass } from './smart-casts';

const BSON_NULL = use('BsonNull', '.VALUE');

function isNullable(value: Value, context: Context): boolean {
  if (resolved(value).kind === 'null') return true;
  if (!/^(any|optionalDocument)$/.test(heldType(value))) return false;
  if (value.kind === 'insertedId')
    return !isInspected(value.variable, context) || !idAccessor(reference(value.variable, value), context);
  if (value.kind === 'variable') {
    const { variable } = value;
    if (narrowedType(variable, context)) return false;
    if (variable.origin === 'free') return context.program && isInspected(variable, context);
    const isAlias = variable.value?.kind === 'variable';
    return !sureClass(value, context) && (!isAlias || isNullable(variable.value!, context));
  }
  if (value.kind !== 'computed') return true;
  const { operator, operands } = value;
  if (operator === 'choose') return operands.slice(1).some((side) => isNullable(side, context));
  if (operator === 'orElse' || operator === 'storeFitted') return isNullable(operands.at(-1)!, context);
  return !/^(store|to)/.test(operator);
}

export function nonNull(value: Value, context: Context): Doc {
  if (value.kind === 'null') return BSON_NULL;
  if (!isNullable(value, context)) return context.value(value);
  const isFollowed = mayBeKnownNotNull(value, context) || mayHaveKnownClass(value, context);
  const operand = context.operand(value, RANK.sum);
  return code`${isFollowed || isOperator(value, 'at') ? code`(${operand} as Any?)` : operand} ?: ${BSON_NULL}`;
}
