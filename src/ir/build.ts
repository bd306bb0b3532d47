import type { Span } from './node';
import type { HeldType, Operator } from './operators';
import { fitsInt32 } from './values';
import type { ArrayValue, Computed, DocumentValue, Entry, Value, ValueOf } from './values';
import type { Variable } from './variables';

export const string = (value: string, { start, end }: Span): ValueOf<'string'> => ({
  kind: 'string',
  value,
  start,
  end,
});
export const int32 = (value: number, { start, end }: Span): ValueOf<'int32'> => ({
  kind: 'int32',
  value,
  start,
  end,
});
export const int64 = (value: bigint, { start, end }: Span): ValueOf<'int64'> => ({
  kind: 'int64',
  value,
  start,
  end,
});
export const double = (value: number, { start, end }: Span): ValueOf<'double'> => ({
  kind: 'double',
  value,
  start,
  end,
});
export const boolean = (value: boolean, { start, end }: Span): ValueOf<'boolean'> => ({
  kind: 'boolean',
  value,
  start,
  end,
});
export const date = (milliseconds: bigint, { start, end }: Span): ValueOf<'date'> => ({
  kind: 'date',
  milliseconds,
  start,
  end,
});
export const now = (offset: number, { start, end }: Span): ValueOf<'now'> => ({
  kind: 'now',
  offset,
  start,
  end,
});
export const array = (elements: readonly Value[], { start, end }: Span): ArrayValue => ({
  kind: 'array',
  elements,
  start,
  end,
});
export const document = (entries: readonly Entry[], { start, end }: Span): DocumentValue => ({
  kind: 'document',
  entries,
  start,
  end,
});
export const entry = (key: string, value: Value, { start, end }: Span = value): Entry => ({
  key,
  value,
  start,
  end,
});
export const reference = (variable: Variable, { start, end }: Span): ValueOf<'variable'> => ({
  kind: 'variable',
  variable,
  start,
  end,
});

export const computed = (
  operator: Operator,
  operands: readonly Value[],
  type: HeldType,
  { start, end }: Span,
): Computed => ({ kind: 'computed', operator, operands, type, start, end });

type Bare = 'null' | 'minKey' | 'maxKey' | 'undefined' | 'newObjectId' | 'newUuid';
export const bare = (kind: Bare, { start, end }: Span): Value => ({ kind, start, end });

export const binary = (subtype: number, bytes: Uint8Array, { start, end }: Span): ValueOf<'binary'> => ({
  kind: 'binary',
  subtype,
  bytes,
  start,
  end,
});

/** An int32 where it fits, else an int64. */
export function integer(value: bigint, at: Span): Value {
  return fitsInt32(value) ? int32(Number(value), at) : int64(value, at);
}

/** A number must be whole. */
export function scalar(value: string | number | boolean, at: Span): Value {
  if (typeof value === 'number') return integer(BigInt(value), at);
  return typeof value === 'string' ? string(value, at) : boolean(value, at);
}

export type Field = Value | string | number | boolean | undefined;

/** A document of fields that we name ourselves. Undefined ones are left out, and numbers are whole. */
export function record(fields: Readonly<Record<string, Field>>, at: Span): DocumentValue {
  const entries: Entry[] = [];
  for (const [key, field] of Object.entries(fields)) {
    if (field !== undefined) entries.push(entry(key, typeof field === 'object' ? field : scalar(field, at)));
  }
  return document(entries, at);
}
