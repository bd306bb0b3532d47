// The shapes of a `choose` that have a spelling of their own, shorter than a test and two branches.
import type { HeldType } from '../../../ir/operators';
import { partsOf } from '../../../ir/values';
import type { Computed, Value } from '../../../ir/values';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { isSamePlace, placeOf, placeUnder } from './facts';
import type { Kind } from './facts';
import { isNeverNegative, unwidened } from './numbers';

type Choice = readonly [test: Value, whenTrue: Value, whenFalse: Value];

/** What an `any` has to be, for an `as` of each type. */
export const KINDS: Partial<Record<HeldType, Kind>> = {
  string: 'string',
  boolean: 'boolean',
  int32: 'integer',
  int64: 'integer',
  double: 'number',
  number: 'number',
  objectId: 'objectId',
  date: 'date',
  document: 'document',
  array: 'array',
  documents: 'array',
  strings: 'array',
};

/** The first `as` of an operand that passes the test, among those that the value always works out. */
export function castIn(value: Value, test: (operand: Value) => boolean): Computed | undefined {
  if (isOperator(value, 'as') && test(value.operands[0]!)) return value;
  const isLazy = isOperator(value, 'and', 'or', 'choose', 'orElse', 'map');
  for (const part of isLazy ? value.operands.slice(0, 1) : partsOf(value)) {
    const found = castIn(part, test);
    if (found) return found;
  }
  return undefined;
}

export interface Dispatch {
  readonly subject: Value;
  readonly arms: readonly (readonly [kind: Kind, result: Value])[];
}

/** A choice by the type of one value, which stops the code where that has none of the types. */
export function asDispatch(node: Computed, context: Context): Dispatch | undefined {
  const [test, first, rest] = node.operands as Choice;
  if (node.operator !== 'choose' || !isOperator(test, 'is')) return undefined;
  const [subject] = test.operands as [Value];
  const isSubject = (value: Value): boolean => isSamePlace(value, subject, context);
  const arm = [test.tested!, first] as const;
  const later = rest.kind === 'computed' && asDispatch(rest, context);
  if (later && isSubject(later.subject)) return { subject, arms: [arm, ...later.arms] };
  const cast = castIn(rest, isSubject);
  const kind = cast && KINDS[cast.type];
  return kind && kind !== 'document' ? { subject, arms: [arm, [kind, rest]] } : undefined;
}

/** The list and the index of an item that is null past the list's end. */
export function asOptionalItem(
  { operands }: Computed,
  context: Context,
): readonly [Value, Value] | undefined {
  const [test, item, otherwise] = operands as Choice;
  if (!isOperator(test, 'less') || !isOperator(item, 'at') || otherwise.kind !== 'null') return undefined;
  const [index, length] = test.operands.map(unwidened) as [Value, Value];
  const [list, position] = item.operands as [Value, Value];
  const isOfList = isOperator(length, 'length') && isSamePlace(length.operands[0]!, list, context);
  return isOfList && index === position && isNeverNegative(index) ? [list, index] : undefined;
}

/** The holder and the key of JavaScript's `holder?.key`. */
export function asOptionalField(
  { operands }: Computed,
  context: Context,
): readonly [Value, string] | undefined {
  const [test, otherwise, found] = operands as Choice;
  if (context.dialect !== 'javascript' || !isOperator(test, 'isNull') || otherwise.kind !== 'null')
    return undefined;
  const [holder] = test.operands as [Value];
  const named = isOperator(found, 'get') ? found.operands[1]! : undefined;
  const key = found.kind === 'field' ? found.path.at(-1) : named?.kind === 'string' ? named.value : undefined;
  const place = placeOf(holder, context);
  const isUnder =
    place && key !== undefined && placeUnder(place, [key]).text === placeOf(found, context)?.text;
  return isUnder ? [holder, key] : undefined;
}
