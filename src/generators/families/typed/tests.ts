// What a test shows about its operands, which spares the code under it a check.
import type { Operator, TestedType } from '../../../ir/operators';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { isOperator } from '../../conventions/conditions';
import { isSame } from './paths';
import { isNumberLiteral } from './numbers';

export type Fact = [value: Value, type: TestedType | 'present'];

export function factsIf(test: Value, outcome: boolean): Fact[] {
  if (test.kind !== 'computed') return [];
  const { operator, operands, tested } = test;
  const [first, second] = operands as [Value, Value];
  if (operator === 'not') return factsIf(first, !outcome);
  if (operator === (outcome ? 'and' : 'or')) return operands.flatMap((each) => factsIf(each, outcome));
  if (operator === 'is') return outcome ? [[first, tested!]] : [];
  if (operator === 'has')
    return outcome && second.kind === 'string' ? [[{ ...test, operator: 'get' }, 'present']] : [];
  const shows = outcome ? operator === 'isTruthy' || operator === 'isFilled' : operator === 'isNull';
  return shows ? [[first, 'present']] : [];
}

export const isZero = (value: Value): boolean =>
  value.kind === 'date' ? !value.milliseconds : isNumberLiteral(value) && !value.value;

/** What an `and` compares, where its first half only asks whether that is there, and the second takes a null for zero. */
export function guardsOrder({ operator, operands }: Computed): [side: Computed, subject: Value] | undefined {
  const [guard, order] = operands as [Value, Value];
  if (
    operator !== 'and' ||
    guard.kind !== 'computed' ||
    !isOperator(order, 'less', 'lessOrEqual', 'greater', 'greaterOrEqual')
  )
    return undefined;
  for (const side of order.operands) {
    if (!isOperator(side, 'as')) continue;
    const [inner] = side.operands as [Value];
    if (guard.operator === 'not') {
      const [test] = guard.operands as [Value];
      if (isOperator(test, 'isNull') && isSame(test.operands[0]!, inner)) return [side, inner];
    } else if (guard.operator === 'has' && isOperator(inner, 'orElse') && isZero(inner.operands[1]!)) {
      if (isSame({ ...guard, operator: 'get' }, inner.operands[0]!)) return [side, inner.operands[0]!];
    }
  }
  return undefined;
}

/** The list and the constant place of a choice between a list's item and, where the list is too short, null. */
export function asItemOrNull(value: Value): [list: Value, place: number] | undefined {
  if (!isOperator(value, 'choose')) return undefined;
  const [test, item, other] = value.operands as [Value, Value, Value];
  if (!isOperator(test, 'less') || !isOperator(item, 'at') || other.kind !== 'null') return undefined;
  const [[list, place], [limit, length]] = [item.operands as [Value, Value], test.operands as [Value, Value]];
  const isOwnLength = isOperator(length, 'length') && isSame(length.operands[0]!, list);
  return isOwnLength &&
    place.kind === 'int32' &&
    limit.kind === 'int32' &&
    limit.value === place.value &&
    place.value >= 0
    ? [list, place.value]
    : undefined;
}

const MIRRORED: Partial<Record<Operator, Operator>> = {
  less: 'greater',
  lessOrEqual: 'greaterOrEqual',
  greater: 'less',
  greaterOrEqual: 'lessOrEqual',
};

/** The same comparison of order, turned round if only its first operand is a literal. */
export function withLiteralLast(node: Computed): Computed {
  const operator = MIRRORED[node.operator];
  const [first, second] = node.operands as [Value, Value];
  const isTurned = operator && isNumberLiteral(first) && !isNumberLiteral(second);
  return isTurned ? { ...node, operator, operands: [second, first] } : node;
}

/** The list of a `map` that only chooses among its items. */
export function filteredBy(value: Value): Value | undefined {
  if (!isOperator(value, 'map')) return undefined;
  const [list, result] = value.operands as [Value, Value];
  return result.kind === 'variable' && result.variable === value.item && heldType(list) === value.type
    ? list
    : undefined;
}
