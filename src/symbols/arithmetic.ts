// The operators on run-time numbers that mean the same wherever integers and doubles are told apart.
import { test } from '../evaluator/run-time/conditions';
import { alike, arithmetic } from '../evaluator/run-time/numbers';
import { compute, demand, isOperator, typeOfHeld } from '../evaluator/run-time/types';
import type { Evaluation } from '../evaluator/vocabulary';
import type { Span } from '../ir/node';
import { isNumberType } from '../ir/operators';
import type { HeldType, Operator } from '../ir/operators';
import type { Value } from '../ir/values';

export const ORDERS: Readonly<Record<string, Operator>> = {
  '<': 'less',
  '<=': 'lessOrEqual',
  '>': 'greater',
  '>=': 'greaterOrEqual',
};

export function toNumber(value: Value, evaluation: Evaluation): Value {
  if (isOperator(value, 'storeInteger', 'storeDouble')) return value.operands[0]!;
  if (isOperator(value, 'add') && value.type === 'any')
    return arithmetic(
      'add',
      value.operands.map((each) => toNumber(each, evaluation)),
      value,
      evaluation,
    );
  return isNumberType(typeOfHeld(value)) ? value : demand(value, 'number', evaluation);
}

export function ordering(
  operator: Operator,
  left: Value,
  right: Value,
  at: Span,
  evaluation: Evaluation,
): Value {
  const known = [typeOfHeld(left), typeOfHeld(right)].find((type) => type !== 'any');
  if (!known) return test(operator, [left, right], at);
  if (!isNumberType(known))
    return test(
      operator,
      [left, right].map((each) => demand(each, known as HeldType, evaluation)),
      at,
    );
  // Either kind of number compares as a double does, without the application's having to give one.
  const asDouble = (value: Value): Value => {
    if (isOperator(value, 'as') || typeOfHeld(value) === 'any') {
      const source = isOperator(value, 'as') ? value.operands[0]! : value;
      if (source.kind === 'variable') evaluation.variables.of(source.variable).isUsedUntyped = true;
      return compute('as', [source], 'double', value);
    }
    return value;
  };
  return test(operator, alike(asDouble(left), asDouble(right)), at);
}
