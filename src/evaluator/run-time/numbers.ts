// Arithmetic on run-time numbers. A result has the narrowest type that is sure to hold it.
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { isNumberType } from '../../ir/operators';
import type { NumberType, Operator } from '../../ir/operators';
import { INT32_MAX, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import type { Evaluation } from '../vocabulary';
import {
  compute,
  convertNumber,
  demand,
  inferType,
  isOpen,
  isOperator,
  joinTypes,
  typeOfHeld,
  typeToKeep,
} from './types';

/** What a count, a length or a counter is taken to stay below, so that adding to one needs no wider type. */
export const COUNT = 2 ** 30;
const COUNTERS: Partial<Record<VariableType, number>> = { int32: COUNT, int64: 2 ** 50 };

export const isWhole = (value: Value): boolean => /^int(32|64)$/.test(typeOfHeld(value));

export function constantIn(written: Value): number | undefined {
  const value = resolved(written);
  return value.kind === 'int32' || value.kind === 'int64' || value.kind === 'double'
    ? Number(value.value)
    : undefined;
}

function boundOfResult(operator: Operator, [a = Infinity, b = Infinity]: readonly number[]): number {
  if (operator === 'add' || operator === 'subtract') return a + b;
  if (operator === 'multiply') return a && b && a * b;
  if (operator === 'remainder' || operator === 'modulo') return b;
  if (operator === 'min' || operator === 'max') return Math.max(a, b);
  return /^(negate|abs|convert|floorDivide|floor|ceil|round)$/.test(operator) ? Math.ceil(a) : Infinity;
}

/** The largest size that a number can have. */
export function boundOf(value: Value, evaluation: Evaluation): number {
  const constant = constantIn(value);
  if (constant !== undefined) return Math.abs(constant);
  const type = typeOfHeld(value);
  const limit = type === 'int32' ? INT32_MAX : type === 'int64' ? 2 ** 63 : Infinity;
  if (value.kind === 'variable') {
    const { variable } = value;
    if (variable.type === 'count') return COUNT;
    return (
      evaluation.variables.of(variable).bound ?? (variable.isAssigned ? COUNTERS[type] : undefined) ?? limit
    );
  }
  if (value.kind !== 'computed') return /milliseconds/i.test(value.kind) ? 2 ** 44 : limit;
  const { operator, operands } = value;
  if (/^(length|unitCount|codePointCount|countOf|errorCode)$/.test(operator)) return COUNT;
  if (operator === 'random' || operator === 'milliseconds') return operator === 'random' ? 1 : 2 ** 53;
  const bounds = operands.map((each) =>
    isNumberType(typeOfHeld(each)) ? boundOf(each, evaluation) : Infinity,
  );
  if (operator === 'choose') return Math.max(bounds[1]!, bounds[2]!);
  const divisor = operator === 'divide' && constantIn(operands[1]!);
  return Math.min(divisor ? bounds[0]! / Math.abs(divisor) : boundOfResult(operator, bounds), limit);
}

/** The type for whole numbers up to that size. Beyond 2^53 a language without integers rounds. */
function wholeType(bound: number, least: VariableType, { rules }: Evaluation): NumberType {
  if (least === 'int32' && (bound <= INT32_MAX || rules.types)) return 'int32';
  return bound <= 2 ** 53 || rules.runTime.hasIntegers ? 'int64' : 'double';
}

/** The type that a variable needs if it is given this number again and again. */
export function typeForAccumulating(value: Value, evaluation: Evaluation): VariableType {
  const type = typeToKeep(value);
  const most = COUNTERS[type];
  if (
    !most ||
    evaluation.rules.types ||
    boundOf(value, evaluation) <= most * 1.001 ||
    value.kind === 'variable'
  )
    return type;
  return type === 'int32' || evaluation.rules.runTime.hasIntegers ? 'int64' : 'double';
}

/** Both numbers in one type. */
export function alike(a: Value, b: Value): [Value, Value] {
  const types = [typeOfHeld(a), typeOfHeld(b)];
  const type =
    types.includes('int64') && isWhole(a) && isWhole(b)
      ? 'int64'
      : types[0] === types[1]
        ? undefined
        : 'double';
  return type && !types.includes('number') ? [convertNumber(a, type), convertNumber(b, type)] : [a, b];
}

/** The operands are numbers. */
export function arithmetic(
  operator: Operator,
  operands: readonly Value[],
  at: Span,
  evaluation: Evaluation,
): Value {
  const types = operands.map(typeOfHeld);
  let type = types.reduce((a, b) => joinTypes(a, b, evaluation)!) as NumberType;
  const mayGiveEither = operator === 'min' || operator === 'max';
  if (operator === 'divide' || (types.includes('double') && !(mayGiveEither && type === 'number')))
    type = 'double';
  else if (type !== 'number') {
    const bounds = operands.map((each) => boundOf(each, evaluation));
    type = wholeType(boundOfResult(operator, bounds), type, evaluation);
  }
  const converted = operands.map((each) =>
    // A number of either kind is checked only once, and so is taken as a double from the start.
    isOperator(each, 'as') && type === 'double' ? { ...each, type } : demand(each, type, evaluation),
  );
  return compute(operator, converted, type, at);
}

/** `floor`, `ceil` or `round`. */
export function rounded(operator: Operator, value: Value, at: Span, evaluation: Evaluation): Value {
  if (isWhole(value)) return value;
  const operand = demand(value, 'double', evaluation);
  return compute(
    operator,
    [operand],
    wholeType(Math.ceil(boundOf(operand, evaluation)), 'int32', evaluation),
    at,
  );
}

/** The same arithmetic on int32s alone, where everything in it is one or may be made one. */
function onInt32s(value: Value, evaluation: Evaluation): Value | undefined {
  if (value.kind === 'variable' && typeOfHeld(value) !== 'int32') {
    const { variable } = value;
    if (isOpen(value, evaluation)) inferType(variable, 'int32', evaluation);
    else if (evaluation.variables.of(variable).bound !== undefined && !variable.isAssigned)
      evaluation.variables.learn(variable, { type: 'int32' });
  }
  if (typeOfHeld(value) === 'int32') return value;
  const constant = constantIn(value);
  if (constant !== undefined) return constant === (constant | 0) ? build.int32(constant, value) : undefined;
  if (isOperator(value, 'convert', 'as', 'storeFitted', 'storeInteger'))
    return onInt32s(value.operands[0]!, evaluation);
  if (!isOperator(value, 'add', 'subtract', 'multiply', 'negate', 'min', 'max')) return undefined;
  const operands = value.operands.map((each) => onInt32s(each, evaluation));
  return operands.every((each) => each !== undefined)
    ? compute(value.operator, operands, 'int32', value)
    : undefined;
}

/** For a variable that is later used as a limit, an index or the like. */
export const asInt32IfPlain = (value: Value, evaluation: Evaluation): Value =>
  onInt32s(value, evaluation) ?? value;

/** A number where only an int32 will do: a limit, a skip or an index. */
export function asInt32(value: Value, evaluation: Evaluation): Value {
  const plain = onInt32s(value, evaluation);
  if (plain) return plain;
  const number = isOperator(value, 'storeFitted', 'storeInteger', 'storeDouble') ? value.operands[0]! : value;
  return convertNumber(isWhole(number) ? number : demand(number, 'double', evaluation), 'int32');
}

/** A run-time number as the source's driver would send it. */
export function stored(value: Value, evaluation: Evaluation): Value {
  const type = typeOfHeld(value);
  if (type !== 'int64' && type !== 'double') return value;
  if (type === 'int64' && evaluation.rules.types) return compute('storeInt64', [value], 'any', value);
  if (type === 'int64' && boundOf(value, evaluation) <= INT32_MAX) return convertNumber(value, 'int32');
  const { hasIntegers } = evaluation.rules.runTime;
  const operator = !hasIntegers ? 'storeFitted' : type === 'int64' ? 'storeInteger' : 'storeDouble';
  return compute(operator, [value], 'any', value);
}
