import { document, entry } from '../ir/build';
import type { Comments } from '../ir/node';
import type { DocumentValue, Entry, Value } from '../ir/values';
import { typeOf } from '../ir/variables';

/**
 * Something that drivers have a builder for. `source` is the plain document that says the same, so a generator
 * whose builder lacks a kind, or would render it differently, writes that instead.
 */
export type Idiom<Kind extends string, Fields = unknown> = Readonly<
  { kind: Kind; source: Value; comments?: Comments } & Fields
>;

/** What no builder says. Its source may be a variable. */
export type Plain = Idiom<'plain'>;

export const plain = (source: Value): Plain => ({ kind: 'plain', source });

export const single = (key: string, value: Value): DocumentValue => document([entry(key, value)], value);

export const isOperator = (key: string): boolean => key.startsWith('$');

/** A builder has no place for the comments inside the documents that it takes apart. */
function uncommentedEntries(value: Value): readonly Entry[] | undefined {
  return value.kind === 'document' && value.entries.every(({ comments }) => !comments)
    ? value.entries
    : undefined;
}

export function onlyEntry(value: Value): Entry | undefined {
  const entries = uncommentedEntries(value);
  return entries?.length === 1 ? entries[0] : undefined;
}

/**
 * The fields of a document that has only these keys, in this order, which is the order that builders write them in.
 * A key that ends in `?` may be absent.
 */
export function fieldsInOrder(value: Value, ...keys: string[]): (Value | undefined)[] | undefined {
  const entries = uncommentedEntries(value);
  if (!entries) return undefined;
  let next = 0;
  const fields = keys.map((key) =>
    entries[next]?.key === key.replace(/\?$/, '') ? entries[next++]!.value : undefined,
  );
  const isWhole = next === entries.length && keys.every((key, index) => fields[index] || key.endsWith('?'));
  return isWhole ? fields : undefined;
}

/** Whether the value, or the variable, is known to have the type. An absent one passes. */
export function isA(value: Value | undefined, ...types: string[]): boolean {
  return !value || types.includes(typeOf(value));
}

export const isList = (value: Value): boolean => isA(value, 'array', 'pipeline', 'documents', 'values');

/** What a builder declares for an operand. A `number` is of any of BSON's four types. */
export type OperandType = 'list' | 'number' | 'int32' | 'string' | 'boolean' | 'document';

/** Whether a builder can be given the value as that type. A generator that can cast may accept more than is known. */
export type Fits = (value: Value, type: OperandType) => boolean;

export const isKnownAs: Fits = (value, type) => {
  if (type === 'list') return isList(value);
  return type === 'number' ? isA(value, 'int32', 'int64', 'double', 'decimal128') : isA(value, type);
};

export const isInt32 = (value: Value, number: number): boolean =>
  value.kind === 'int32' && value.value === number;

export const isText = (value: Value | undefined, text: string): boolean =>
  value?.kind === 'string' && value.value === text;

/** Hands the comments of what was taken apart to the first and the last of its parts. */
export function withComments<Part extends { comments?: Comments }>(
  parts: readonly Part[],
  outer: Comments | undefined,
): Part[] {
  if (!outer) return [...parts];
  return parts.map((part, index) => {
    const { above = [], beside, below = [] } = part.comments ?? {};
    const after = index === parts.length - 1 ? outer : undefined;
    const displaced = beside !== undefined && after?.beside !== undefined ? [after.beside] : [];
    const comments = {
      above: index === 0 ? [...outer.above, ...above] : above,
      beside: beside ?? after?.beside,
      below: [...below, ...displaced, ...(after?.below ?? [])],
    };
    return { ...part, comments };
  });
}
