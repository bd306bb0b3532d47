import { isEmpty } from '../ir/values';
import type { ArrayValue, DocumentValue, Entry, Value } from '../ir/values';
import { projectionOf, sortOf } from './fields';
import type { Parts, ProjectionPart, SortPart } from './fields';
import { filterOf } from './filters';
import type { Filter } from './filters';
import { fieldsInOrder, isA, isKnownAs, onlyEntry, plain, single } from './idiom';
import type { Fits, Idiom, Plain } from './idiom';

const ACCUMULATORS = [
  'sum',
  'avg',
  'first',
  'last',
  'max',
  'min',
  'push',
  'addToSet',
  'mergeObjects',
  'stdDevPop',
  'stdDevSamp',
] as const;

/** For `other`, the value is the whole `{ $operator: … }` document. */
export type Accumulator = Idiom<(typeof ACCUMULATORS)[number] | 'other', { field: string; value: Value }>;

/** A kind is its stage's name without the `$`. An inner pipeline is an array of documents, for `stageOf`. */
export type Stage =
  | Plain
  | Idiom<'match', { filter: Filter }>
  | Idiom<'project', { projection: Parts<ProjectionPart> }>
  | Idiom<'sort', { sort: Parts<SortPart> }>
  /** An int32 for the first three, a string for the next two, and then an expression. */
  | Idiom<
      'limit' | 'skip' | 'sample' | 'count' | 'out' | 'sortByCount' | 'replaceRoot' | 'replaceWith',
      { value: Value }
    >
  /** One string, which stands alone in the stage, or several. */
  | Idiom<'unset', { fields: readonly Value[] }>
  /** Without options, the path stands alone in the stage. */
  | Idiom<'unwind', { path: Value; preserveNullAndEmptyArrays?: Value; includeArrayIndex?: Value }>
  | Idiom<'addFields' | 'set', { fields: DocumentValue }>
  | Idiom<'group', { id: Entry; accumulators: readonly Accumulator[] }>
  | Idiom<'bucket', { groupBy: Value; boundaries: Value; otherwise?: Value; output: readonly Accumulator[] }>
  | Idiom<'lookup', { from: Value; localField: Value; foreignField: Value; as: Value }>
  | Idiom<'lookupPipeline', { from: Value; variables?: DocumentValue; pipeline: ArrayValue; as: Value }>
  | Idiom<'unionWith', { collection: Value; pipeline: ArrayValue }>
  /** Each entry's value is a pipeline. */
  | Idiom<'facet', { facets: DocumentValue }>;

function accumulatorOf({ key: field, value, comments }: Entry): Accumulator {
  const source = single(field, value);
  const only = onlyEntry(value);
  const kind = ACCUMULATORS.find((name) => only?.key === `$${name}`);
  return { kind: kind ?? 'other', field, value: kind ? only!.value : value, source, comments };
}

function accumulatorsOf(entries: readonly Entry[]): Accumulator[] | undefined {
  return entries.every(({ value }) => isA(value, 'document')) ? entries.map(accumulatorOf) : undefined;
}

const isFilled = (value: Value | undefined): value is DocumentValue =>
  value?.kind === 'document' && !isEmpty(value);
const areStrings = (fits: Fits, ...values: (Value | undefined)[]): boolean =>
  values.every((value) => value && fits(value, 'string'));
const isPipeline = (value: Value | undefined): value is ArrayValue =>
  value?.kind === 'array' && value.elements.every((stage) => isA(stage, 'document'));

function unwind(operand: Value, source: Value, fits: Fits): Stage | undefined {
  if (areStrings(fits, operand)) return { kind: 'unwind', path: operand, source };
  const [path, preserveNullAndEmptyArrays, includeArrayIndex] =
    fieldsInOrder(operand, 'path', 'preserveNullAndEmptyArrays?', 'includeArrayIndex?') ?? [];
  if (!areStrings(fits, path) || !(preserveNullAndEmptyArrays ?? includeArrayIndex)) return undefined;
  if (preserveNullAndEmptyArrays && !fits(preserveNullAndEmptyArrays, 'boolean')) return undefined;
  if (includeArrayIndex && !fits(includeArrayIndex, 'string')) return undefined;
  return { kind: 'unwind', path: path!, preserveNullAndEmptyArrays, includeArrayIndex, source };
}

function group(operand: Value, source: Value): Stage | undefined {
  const [id, ...rest] = operand.kind === 'document' ? operand.entries : [];
  const accumulators = accumulatorsOf(rest);
  return id?.key === '_id' && accumulators ? { kind: 'group', id, accumulators, source } : undefined;
}

function bucket(operand: Value, source: Value, fits: Fits): Stage | undefined {
  const [groupBy, boundaries, otherwise, fields] =
    fieldsInOrder(operand, 'groupBy', 'boundaries', 'default?', 'output?') ?? [];
  // A builder takes a null default to mean that there is none.
  if (!groupBy || !fits(boundaries!, 'list') || (otherwise && isA(otherwise, 'null', 'any')))
    return undefined;
  const output = fields ? isFilled(fields) && accumulatorsOf(fields.entries) : [];
  return output ? { kind: 'bucket', groupBy, boundaries: boundaries!, otherwise, output, source } : undefined;
}

function lookup(operand: Value, source: Value, fits: Fits): Stage | undefined {
  const byField = fieldsInOrder(operand, 'from', 'localField', 'foreignField', 'as');
  if (byField && areStrings(fits, ...byField)) {
    const [from, localField, foreignField, as] = byField as [Value, Value, Value, Value];
    return { kind: 'lookup', from, localField, foreignField, as, source };
  }
  const [from, variables, pipeline, as] = fieldsInOrder(operand, 'from', 'let?', 'pipeline', 'as') ?? [];
  if (!areStrings(fits, from, as) || !isPipeline(pipeline) || (variables && !isFilled(variables)))
    return undefined;
  return { kind: 'lookupPipeline', from: from!, variables, pipeline, as: as!, source };
}

function recognised({ key, value: operand }: Entry, source: Value, fits: Fits): Stage | undefined {
  const kind = key.slice(1);
  switch (kind) {
    case 'match':
      return fits(operand, 'document') ? { kind, filter: filterOf(operand, fits), source } : undefined;
    case 'project':
      return fits(operand, 'document') ? { kind, projection: projectionOf(operand), source } : undefined;
    case 'sort':
      return fits(operand, 'document') ? { kind, sort: sortOf(operand), source } : undefined;
    case 'limit':
    case 'skip':
      return fits(operand, 'int32') ? { kind, value: operand, source } : undefined;
    case 'sample': {
      const [value] = fieldsInOrder(operand, 'size') ?? [];
      return value && fits(value, 'int32') ? { kind, value, source } : undefined;
    }
    case 'count':
    case 'out':
      return areStrings(fits, operand) ? { kind, value: operand, source } : undefined;
    case 'sortByCount':
    case 'replaceWith':
      return { kind, value: operand, source };
    case 'replaceRoot': {
      const [value] = fieldsInOrder(operand, 'newRoot') ?? [];
      return value && { kind, value, source };
    }
    case 'unset': {
      const fields = operand.kind === 'array' && operand.elements.length > 1 ? operand.elements : [operand];
      // A lone variable may as well hold a list.
      return areStrings(fields.length > 1 ? fits : isKnownAs, ...fields)
        ? { kind, fields, source }
        : undefined;
    }
    case 'addFields':
    case 'set':
      return isFilled(operand) ? { kind, fields: operand, source } : undefined;
    case 'unionWith': {
      const [collection, pipeline] = fieldsInOrder(operand, 'coll', 'pipeline') ?? [];
      return areStrings(fits, collection) && isPipeline(pipeline)
        ? { kind, collection: collection!, pipeline, source }
        : undefined;
    }
    case 'facet':
      return isFilled(operand) && operand.entries.every(({ value }) => isPipeline(value))
        ? { kind, facets: operand, source }
        : undefined;
    case 'unwind':
    case 'group':
    case 'bucket':
    case 'lookup':
      return { unwind, group, bucket, lookup }[kind](operand, source, fits);
    default:
      return undefined;
  }
}

/** The comments on the stage as an element of its pipeline stay with the element. */
export function stageOf(source: Value, fits = isKnownAs): Stage {
  const only = source.kind === 'document' && source.entries.length === 1 ? source.entries[0] : undefined;
  const stage = only?.key.startsWith('$') && recognised(only, source, fits);
  return stage ? { ...stage, comments: only!.comments } : plain(source);
}
