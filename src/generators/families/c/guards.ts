// A comparison with a field comes with a test that the field is there, and says what stands for a null.
import * as build from '../../../ir/build';
import type { HeldType } from '../../../ir/operators';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { once } from '../../expressions';
import { isSteady } from './facts';

/**
 * Reads an `any` that is null or has the type, and stops the code at any other. A null gives 0 where the type is
 * `double`, and else nothing that may be used. It gives undefined for a type that needs no statement to be read.
 */
export type NullableReader = (subject: Value, type: HeldType, context: Context) => string | undefined;

export interface GuardedRead {
  readonly subject: Value;
  readonly type: HeldType;
  /** Whether the guard rules out a null, and not only a missing field. */
  readonly isFilled: boolean;
}

/** Whether both are written alike, and so give the same. */
export function isSame(first: Value, second: Value): boolean {
  if (first.kind === 'variable') return second.kind === 'variable' && first.variable === second.variable;
  if (first.kind === 'field')
    return (
      second.kind === 'field' &&
      first.variable === second.variable &&
      first.ifMissing === second.ifMissing &&
      JSON.stringify(first.path) === JSON.stringify(second.path)
    );
  if (first.kind !== 'computed') return 'value' in first && 'value' in second && first.value === second.value;
  return (
    isOperator(second, first.operator) &&
    first.counted === second.counted &&
    first.tested === second.tested &&
    first.operands.length === second.operands.length &&
    first.operands.every((operand, index) => isSame(operand, second.operands[index]!))
  );
}

function isFieldOf(subject: Value, { operands: [holder, key] }: Computed): boolean {
  const document = isOperator(holder!, 'as') ? holder.operands[0]! : holder!;
  return (
    subject.kind === 'field' &&
    subject.ifMissing === 'null' &&
    subject.path.length === 1 &&
    document.kind === 'variable' &&
    document.variable === subject.variable &&
    key!.kind === 'string' &&
    key!.value === subject.path[0]
  );
}

/** What a guard and its comparison read. That can be checked before both, as the check lets a null pass. */
export function guardedRead(node: Value): GuardedRead | undefined {
  if (!isOperator(node, 'and')) return undefined;
  const [guard, comparison] = node.operands as [Value, Value];
  if (!isOperator(comparison, 'less', 'lessOrEqual', 'greater', 'greaterOrEqual')) return undefined;
  const negated = isOperator(guard, 'not') ? guard.operands[0]! : undefined;
  const filled = negated && isOperator(negated, 'isNull') ? negated.operands[0]! : undefined;
  for (const side of comparison.operands) {
    if (!isOperator(side, 'as')) continue;
    const [read] = side.operands as [Value];
    const subject = isOperator(read, 'orElse') ? read.operands[0]! : read;
    const isGuarded = filled
      ? isSame(filled, subject)
      : subject !== read && isOperator(guard, 'has') && isFieldOf(subject, guard);
    if (isGuarded && isSteady(subject) && heldType(subject) === 'any')
      return { subject, type: side.type, isFilled: Boolean(filled) };
  }
  return undefined;
}

/** The `at` in an `as` of an item or else null. Both stop the code where the list is too short. */
export function requiredItem({ type, operands: [either] }: Computed): Value | undefined {
  if (!isOperator(either!, 'choose')) return undefined;
  const [test, item, otherwise] = either.operands as [Value, Value, Value];
  if (otherwise.kind !== 'null' || !isOperator(item, 'at') || !isOperator(test, 'less')) return undefined;
  const [list, index] = item.operands as [Value, Value];
  const isBound = isSame(
    test,
    build.computed('less', [index, build.computed('length', [list], 'int32', test)], 'boolean', test),
  );
  return isBound ? build.computed('as', [item], type, item) : undefined;
}

/** An `orElse` as the choice that it is. */
export function asChoice(node: Computed, context: Context): Computed {
  const [given, fallback] = node.operands as [Value, Value];
  const first = isSteady(given) ? given : once(given, 'given', context);
  const isFit = node.type === 'any' || heldType(first) === node.type;
  const kept = isFit ? first : build.computed('as', [first], node.type, first);
  const test = build.computed('isNull', [first], 'boolean', first);
  return build.computed('choose', [test, fallback, kept], node.type, node);
}

/** An `as` of an `any` with a constant for a null, without putting that constant into an `any` first. */
export function withFallback(
  node: Computed,
  read: NullableReader,
  context: Context,
): Value | string | undefined {
  const [either] = node.operands as [Value];
  if (!isOperator(either, 'orElse') || heldType(either.operands[0]!) !== 'any') return undefined;
  const [subject, given] = either.operands as [Value, Value];
  const fallback =
    node.type === 'double' && given.kind === 'int32' ? build.double(given.value, given) : given;
  if (fallback.kind !== node.type) return undefined;
  if (fallback.kind === 'double' && Object.is(fallback.value, 0)) return read(subject, 'double', context);
  return build.computed('orElse', [subject, fallback], node.type, node);
}
