import type { Computed, Value } from '../../../ir/values';
import { constantOf, unconverted } from './conversions';

const MIRRORED = {
  less: 'greater',
  lessOrEqual: 'greaterOrEqual',
  greater: 'less',
  greaterOrEqual: 'lessOrEqual',
} as const;

type Order = keyof typeof MIRRORED;

const isConstant = (value: Value): boolean => constantOf(unconverted(value)) !== undefined;

/** A comparison as people write it, with a constant on its right: `n > 0` for `0 < n`. */
export function withConstantLast({ operator, operands }: Computed): [Order, [Value, Value]] {
  const [left, right] = operands as [Value, Value];
  return isConstant(left) && !isConstant(right)
    ? [MIRRORED[operator as Order], [right, left]]
    : [operator as Order, [left, right]];
}
