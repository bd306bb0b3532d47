import { document, entry } from '../ir/build';
import type { Entry, Value } from '../ir/values';
import { elementFilter } from './filters';
import type { Filter } from './filters';
import { isInt32, isKnownAs, isText, onlyEntry, plain, single } from './idiom';
import type { Fits, Idiom, Plain } from './idiom';

/** Neighbouring fields that are treated alike. */
type Run<Kind extends string> = Idiom<Kind, { fields: readonly string[] }>;
type OnField<Kind extends string, Fields = unknown> = Idiom<Kind, { field: string } & Fields>;

export type ProjectionPart =
  | Plain
  /** Stand for the int32 values 1 and 0. */
  | Run<'include' | 'exclude'>
  | Idiom<'excludeId'>
  /** The limit, or the skip and the limit, as int32. */
  | OnField<'slice', { range: readonly Value[] }>
  | OnField<'elemMatch', { filter: Filter }>
  | OnField<'metaTextScore'>
  | OnField<'computed', { value: Value }>;

export type SortPart = Plain | Run<'ascending' | 'descending'> | OnField<'metaTextScore'>;

export type KeyPart =
  Plain | Run<'ascending' | 'descending'> | OnField<'text' | 'hashed' | 'geo2d' | 'geo2dsphere'>;

/** The parts' fields, in order, give the document back. */
export type Parts<Part> = Plain | Idiom<'parts', { parts: readonly Part[] }>;

const INDEX_TYPES = { text: 'text', hashed: 'hashed', geo2d: '2d', geo2dsphere: '2dsphere' } as const;

const isTextScore = (value: Value): boolean => {
  const only = onlyEntry(value);
  return only?.key === '$meta' && isText(only.value, 'textScore');
};

function projectionPart({ key: field, value }: Entry, source: Value, fits: Fits): ProjectionPart {
  if (isInt32(value, 1)) return { kind: 'include', fields: [field], source };
  if (isInt32(value, 0))
    return field === '_id' ? { kind: 'excludeId', source } : { kind: 'exclude', fields: [field], source };
  if (isTextScore(value)) return { kind: 'metaTextScore', field, source };
  const { key: operator, value: operand } = onlyEntry(value) ?? {};
  if (operator === '$elemMatch' && operand?.kind === 'document')
    return { kind: 'elemMatch', field, filter: elementFilter(operand, fits), source };
  if (operator === '$slice' && operand) {
    const range = operand.kind === 'array' && operand.elements.length === 2 ? operand.elements : [operand];
    if (range.every((bound) => fits(bound, 'int32') && !bound.comments))
      return { kind: 'slice', field, range, source };
  }
  return ['string', 'document', 'array'].includes(value.kind)
    ? { kind: 'computed', field, value, source }
    : plain(source);
}

function direction({ key, value }: Entry, source: Value): Run<'ascending' | 'descending'> | Plain {
  if (isInt32(value, 1)) return { kind: 'ascending', fields: [key], source };
  return isInt32(value, -1) ? { kind: 'descending', fields: [key], source } : plain(source);
}

function sortPart(entry: Entry, source: Value): SortPart {
  return isTextScore(entry.value)
    ? { kind: 'metaTextScore', field: entry.key, source }
    : direction(entry, source);
}

function keyPart(entry: Entry, source: Value): KeyPart {
  const kinds = Object.keys(INDEX_TYPES) as (keyof typeof INDEX_TYPES)[];
  const kind = kinds.find((candidate) => isText(entry.value, INDEX_TYPES[candidate]));
  return kind ? { kind, field: entry.key, source } : direction(entry, source);
}

function partsOf<Part extends Idiom<string>>(
  source: Value,
  read: (entry: Entry, source: Value) => Part,
): Parts<Part> {
  if (source.kind !== 'document') return plain(source);
  const runs: { part: Part; entries: Entry[] }[] = [];
  for (const written of source.entries) {
    const { key, value, comments } = written;
    const part = { ...read(written, single(key, value)), comments };
    const run = runs.at(-1);
    const joins = 'fields' in part || part.kind === 'plain';
    if (joins && run?.part.kind === part.kind && !comments && !run.part.comments)
      run.entries.push(entry(key, value));
    else runs.push({ part, entries: [entry(key, value)] });
  }
  const parts = runs.map(({ part, entries }) => ({
    ...part,
    ...('fields' in part && { fields: entries.map(({ key }) => key) }),
    source: document(entries, source),
  }));
  return parts.every(({ kind }) => kind === 'plain') ? plain(source) : { kind: 'parts', parts, source };
}

export const projectionOf = (source: Value, fits = isKnownAs): Parts<ProjectionPart> =>
  partsOf(source, (entry, part) => projectionPart(entry, part, fits));
export const sortOf = (source: Value): Parts<SortPart> => partsOf(source, sortPart);
export const keysOf = (source: Value): Parts<KeyPart> => partsOf(source, keyPart);
