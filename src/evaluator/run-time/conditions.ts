// Run-time tests, which fold where a type settles them.
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { isListType, isNumberType } from '../../ir/operators';
import type { HeldType, Operator, TestedType } from '../../ir/operators';
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import type { Evaluation } from '../vocabulary';
import { alike, isWhole } from './numbers';
import {
  allowAbsence,
  compute,
  fit,
  inWords,
  isOperator,
  isRunTime,
  isSendable,
  typeOfAll,
  typeOfHeld,
} from './types';

export const test = (operator: Operator, operands: readonly Value[], at: Span): Computed =>
  compute(operator, operands, 'boolean', at);

/** These hold only for whole numbers, of which none is NaN. */
const OPPOSITES: Partial<Record<Operator, Operator>> = {
  less: 'greaterOrEqual',
  lessOrEqual: 'greater',
  greater: 'lessOrEqual',
  greaterOrEqual: 'less',
};

export function not(value: Value, at: Span = value): Value {
  if (value.kind === 'boolean') return build.boolean(!value.value, at);
  const opposite =
    value.kind === 'computed' && !value.native && value.operands.every(isWhole) && OPPOSITES[value.operator];
  if (opposite) return test(opposite, value.operands, at);
  return isOperator(value, 'not') ? value.operands[0]! : test('not', [value], at);
}

export function and(first: Value, second: Value, at: Span): Value {
  if (first.kind === 'boolean') return first.value ? second : first;
  return second.kind === 'boolean' && second.value ? first : test('and', [first, second], at);
}

export function or(first: Value, second: Value, at: Span): Value {
  if (first.kind === 'boolean') return first.value ? first : second;
  return second.kind === 'boolean' && !second.value ? first : test('or', [first, second], at);
}

/** An expression with the plainer one that its own language would write for it. */
export const natively = (value: Value, native: Value): Value =>
  value.kind === 'computed' ? { ...value, native } : value;

/** Takes note that what follows relies on a variable's having no type. */
function untyped(value: Value, evaluation: Evaluation): Value {
  if (value.kind === 'variable') evaluation.variables.of(value.variable).isUsedUntyped = true;
  return value;
}

export function isNull(value: Value, at: Span, evaluation: Evaluation): Value {
  allowAbsence(value, evaluation);
  if (!isRunTime(resolved(value))) return build.boolean(resolved(value).kind === 'null', at);
  const type = typeOfHeld(value);
  if (isOperator(value, 'choose')) {
    const [condition, ...sides] = value.operands as [Value, Value, Value];
    const [first, second] = sides.map((side) => isNull(side, at, evaluation)) as [Value, Value];
    if (first.kind === 'boolean' && second.kind === 'boolean' && first.value !== second.value)
      return first.value ? condition : not(condition, at);
  }
  return type === 'any' || type === 'optionalDocument'
    ? test('isNull', [value], at)
    : build.boolean(false, at);
}

export function isOfType(value: Value, tested: TestedType, at: Span, evaluation: Evaluation): Value {
  allowAbsence(value, evaluation);
  const type = typeOfHeld(value);
  if (type === 'optionalDocument' && tested === 'document') return not(isNull(value, at, evaluation));
  if (type === 'any' && isRunTime(resolved(value))) return { ...test('is', [value], at), tested };
  return build.boolean(tested === (isNumberType(type) ? 'number' : isListType(type) ? 'array' : type), at);
}

/** Whether a run-time value counts as true. In Python, which `countsEmpty`, an empty list or document does not. */
export function truthOf(value: Value, countsEmpty: boolean, evaluation: Evaluation): Value {
  if (typeOfHeld(value) !== 'boolean') allowAbsence(value, evaluation);
  const type = typeOfHeld(value);
  if (type === 'boolean') return value;
  const isFound = value.kind === 'variable' && evaluation.variables.of(value.variable).isFound;
  if (type === 'optionalDocument' && (isFound || !countsEmpty)) return not(isNull(value, value, evaluation));
  const isContainer = isListType(type) || /^(document|optionalDocument|writes)$/.test(type);
  const hasZero = type === 'any' || type === 'string' || isNumberType(type);
  if (!hasZero && !(isContainer && countsEmpty)) return build.boolean(true, value);
  return test(countsEmpty ? 'isFilled' : 'isTruthy', [value], value);
}

/** Equality by value, as numbers of any type have it. */
export function equal(a: Value, b: Value, at: Span, evaluation: Evaluation): Value {
  const [first, second] = [typeOfHeld(a), typeOfHeld(b)];
  if (isNumberType(first) && isNumberType(second)) return test('equal', alike(a, b), at);
  const odd = [first, second].find(
    (type) => !/^(any|string|boolean|objectId|date)$/.test(type) && !isNumberType(type),
  );
  if (odd) refuse('application-logic', `comparing ${inWords(odd)} with something cannot be translated`, at);
  if (first !== 'any' && second !== 'any' && first !== second) return build.boolean(false, at);
  const operands = first === 'any' ? [a, b] : second === 'any' ? [b, a] : [a, b];
  return test(
    'equal',
    operands.map((each) => untyped(each, evaluation)),
    at,
  );
}

/** The type of a choice between values, and each as one of that type. */
export function alternatives(
  values: readonly Value[],
  evaluation: Evaluation,
): [HeldType, Value[]] | undefined {
  const type = typeOfAll(values, evaluation);
  if (!type || !isSendable(type)) return undefined;
  return [type as HeldType, values.map((value) => fit(untyped(value, evaluation), type, evaluation))];
}

export function choice(
  condition: Value,
  whenTrue: Value,
  whenFalse: Value,
  at: Span,
  evaluation: Evaluation,
): Value {
  if (condition.kind === 'boolean') return condition.value ? whenTrue : whenFalse;
  const [type, sides] =
    alternatives([whenTrue, whenFalse], evaluation) ??
    refuse('application-logic', 'a choice between these two cannot be translated', at);
  return compute('choose', [condition, ...sides], type, at);
}

export function orElse(value: Value, fallback: Value, at: Span, evaluation: Evaluation): Value {
  const isAbsent = isNull(value, at, evaluation);
  if (!isOperator(isAbsent, 'isNull') || typeOfHeld(value) !== 'any')
    return choice(isAbsent, fallback, value, at, evaluation);
  return compute('orElse', [value, evaluation.toValue(fallback)], 'any', at);
}
