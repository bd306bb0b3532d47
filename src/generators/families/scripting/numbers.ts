// What can be told of a number, in a language whose integers and floats mix freely.
import type { StatementOf } from '../../../ir/statements';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType, typeOf } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { RANK, ranked } from '../../flow-generator';
import type { Expression } from '../../flow-generator';

export function constantOf(value: Value): number | undefined {
  const actual = resolved(value);
  const isNumber = actual.kind === 'int32' || actual.kind === 'int64' || actual.kind === 'double';
  return isNumber ? Number(actual.value) : undefined;
}

export const isInteger = (value: Value): boolean => /^int(32|64)$/.test(heldType(value));

/** The integer that a conversion only widens. Arithmetic and comparisons widen it by themselves. */
export function unwidened(value: Value): Value {
  if (!isOperator(value, 'convert') || value.type === 'int32') return value;
  const [operand] = value.operands as [Value];
  return value.type !== 'int64' || isInteger(operand) ? unwidened(operand) : value;
}

/**
 * JavaScript has one type of number, and its drivers choose the BSON type by the value. So a double of that dialect
 * may be held as an integer, while one of any other is always a float.
 */
export const keepsFloats = (context: Context): boolean => context.dialect !== 'javascript';

/** A literal that an operator takes as the language's own number, where a document would need a class or a point. */
export function wholeDigits(value: Value, context: Context): string | undefined {
  const actual = value.kind === 'variable' && value.variable.type === 'int64' ? resolved(value) : value;
  if (actual.kind === 'int32' || actual.kind === 'int64') return String(actual.value);
  if (actual.kind !== 'double' || keepsFloats(context) || Object.is(actual.value, -0)) return undefined;
  return Number.isSafeInteger(actual.value) ? String(actual.value) : undefined;
}

export const signed = (digits: string): Expression =>
  digits.startsWith('-') ? ranked(RANK.prefix, digits) : digits;

const LOOPS = new WeakMap<Variable, StatementOf<'count'>>();

export const noteCounter = (loop: StatementOf<'count'>): void => void LOOPS.set(loop.counter, loop);

/** The loop whose counter the value is. */
export const loopOf = (value: Value): StatementOf<'count'> | undefined =>
  value.kind === 'variable' ? LOOPS.get(value.variable) : undefined;

export function isNeverNegative(value: Value): boolean {
  const actual = resolved(value);
  const loop = loopOf(actual);
  if (loop) return isNeverNegative(loop.step > 0 ? loop.from : loop.to);
  if (actual.kind !== 'computed') return typeOf(actual) === 'count' || (constantOf(actual) ?? -1) >= 0;
  if (/^(length|unitCount|codePointCount|countOf|abs|random)$/.test(actual.operator)) return true;
  const keepsSign = /^(convert|add|multiply|divide|floorDivide|floor|ceil|round|min|remainder|modulo)$/;
  return keepsSign.test(actual.operator) && actual.operands.every(isNeverNegative);
}

/** An operand of a comparison, where 50 means the same as 50.0. */
export function comparand(value: Value, context: Context): Expression {
  const isWhole = value.kind === 'double' && Number.isSafeInteger(value.value);
  return isWhole ? signed(String(value.value)) : context.expression(value);
}

/** The list, the document or the string, where all that is asked of its size is whether it is 0. */
export function measured(size: Value, zero: Value): Value | undefined {
  const value = unwidened(size);
  const isSize = isOperator(value, 'length', 'unitCount', 'codePointCount');
  return isSize && constantOf(zero) === 0 ? withoutKeys(value.operands[0]!) : undefined;
}

/** A document in place of its keys, for counting them. */
export const withoutKeys = (list: Value): Value => (isOperator(list, 'keys') ? list.operands[0]! : list);
