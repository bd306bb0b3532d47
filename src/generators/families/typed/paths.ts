import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { isOperator } from '../../conventions/conditions';

/** A variable and the constant keys that lead down from it. */
export interface Path {
  readonly variable: Variable;
  readonly keys: readonly string[];
}

export function pathOf(value: Value): Path | undefined {
  if (value.kind === 'variable') return { variable: value.variable, keys: [] };
  if (value.kind === 'field') return { variable: value.variable, keys: value.path };
  if (!isOperator(value, 'as', 'get', 'require')) return undefined;
  const [first, key] = value.operands;
  const path = pathOf(first!);
  if (!path || !key) return path;
  return key.kind === 'string' ? { ...path, keys: [...path.keys, key.value] } : undefined;
}

export function isSame(first: Value, second: Value): boolean {
  const [one, other] = [pathOf(first), pathOf(second)];
  if (!one || !other) return first === second;
  return one.variable === other.variable && JSON.stringify(one.keys) === JSON.stringify(other.keys);
}

export const isFixed = ({ isAssigned, isChanged }: Variable): boolean => !isAssigned && !isChanged;
