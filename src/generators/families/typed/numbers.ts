import type { Value } from '../../../ir/values';

export const isNumberLiteral = (value: Value): value is Value & { value: number | bigint } =>
  value.kind === 'int32' ||
  value.kind === 'int64' ||
  (value.kind === 'double' && Number.isFinite(value.value) && !Object.is(value.value, -0));

/** Whether the double may be -0, which JavaScript sends as a double. */
export function mayBeNegativeZero(value: Value): boolean {
  if (value.kind !== 'computed') return !isNumberLiteral(value);
  const { operator, operands } = value;
  if (operator === 'add') return operands.every(mayBeNegativeZero);
  if (operator !== 'subtract') return !/^(convert|abs|random)$/.test(operator);
  const [first, second] = operands as [Value, Value];
  return mayBeNegativeZero(first) && !(isNumberLiteral(second) && second.value);
}
