// What JavaScript takes a run-time value for, where it needs a number.
import { arithmetic } from '../../../evaluator/run-time/numbers';
import { compute, demand, isOperator, typeOfHeld } from '../../../evaluator/run-time/types';
import type { Evaluation } from '../../../evaluator/vocabulary';
import { isNumberType } from '../../../ir/operators';
import type { Value } from '../../../ir/values';

const A_NUMBER =
  'this is taken to be a number; for anything else JavaScript would go on, and the output stops';
export const isUntypedSum = (value: Value): boolean =>
  isOperator(value, 'storeFitted') &&
  isOperator(value.operands[0]!, 'add') &&
  value.operands[0].type === 'any';

export function toNumber(value: Value, evaluation: Evaluation): Value {
  const type = typeOfHeld(value);
  if (isNumberType(type)) return value;
  if (type === 'date') return compute('milliseconds', [value], 'int64', value);
  if (isOperator(value, 'storeFitted') && isUntypedSum(value)) {
    const { operands } = value.operands[0] as typeof value;
    return arithmetic(
      'add',
      operands.map((each) => toNumber(each, evaluation)),
      value,
      evaluation,
    );
  }
  // `doc.count || 0` is a number if the field is one.
  if (isOperator(value, 'storeFitted')) return toNumber(value.operands[0]!, evaluation);
  return demand(value, 'double', evaluation, A_NUMBER);
}
