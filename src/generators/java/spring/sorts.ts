import { resolved } from '../../../ir/values';
import type { DocumentValue, Value } from '../../../ir/values';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { syntax } from '../literals';
import { of, spring } from './classes';
import { isPlainKey } from './mapping';

/** Whether the value is a document that gives each of its keys one of these numbers. */
export const marksKeys = (value: Value, ...marks: number[]): value is DocumentValue =>
  value.kind === 'document' &&
  value.entries.length > 0 &&
  value.entries.every(
    (entry) => isPlainKey(entry.key) && entry.value.kind === 'int32' && marks.includes(entry.value.value),
  );

export const isSort = (value: Value): value is DocumentValue => marksKeys(value, 1, -1);

const isAscending = (value: Value): boolean => {
  const known = resolved(value);
  return known.kind === 'int32' && known.value === 1;
};

export const direction = (value: Value): Doc =>
  spring('Sort', `.Direction.${isAscending(value) ? 'ASC' : 'DESC'}`);

/** The direction and the fields, where all have the same. */
export function inOneDirection(node: DocumentValue, context: Context): Doc[] | undefined {
  const { value: first } = node.entries[0]!;
  if (node.entries.some(({ value }) => isAscending(value) !== isAscending(first))) return undefined;
  return [direction(first), ...context.entries(node, syntax.string)];
}

export function sort(node: DocumentValue, context: Context): Doc {
  const alike = inOneDirection(node, context);
  if (alike) return of('Sort', 'by', alike.slice(isAscending(node.entries[0]!.value) ? 1 : 0));
  const orders = context.entries(node, (key, value) =>
    of('Sort', `Order.${isAscending(value) ? 'asc' : 'desc'}`, [syntax.string(key)]),
  );
  return of('Sort', 'by', orders);
}
