import type { Entry, Value } from '../ir/values';
import { fieldsInOrder, isKnownAs, isOperator, onlyEntry, plain, single, withComments } from './idiom';
import type { Fits, Idiom, Plain } from './idiom';

type OnField<Kind extends string, Fields> = Idiom<Kind, { field: string } & Fields>;

/** A kind is its operator's name without the `$`. */
export type Filter =
  | Plain
  | Idiom<'empty'>
  /** `and` also joins sibling fields, and several operators on one field. */
  | Idiom<'and' | 'or' | 'nor', { clauses: readonly Filter[] }>
  /** Stands for `{ field: value }`. Its value may be a variable, which may hold operators. */
  | OnField<'eq', { value: Value }>
  | OnField<'ne' | 'gt' | 'gte' | 'lt' | 'lte', { value: Value }>
  /** `values` is an array, or anything else that fits a list. */
  | OnField<'in' | 'nin' | 'all', { values: Value }>
  /** A boolean, a type's name as a string, and an int32. */
  | OnField<'exists' | 'type' | 'size', { value: Value }>
  /** Stands for `{ field: /pattern/flags }`. */
  | OnField<'regex', { pattern: string; flags: string }>
  | OnField<'elemMatch', { filter: Filter }>
  /** Stands for `{ field: { $not: … } }`. The filter is one operator, or a regex, on the same field. */
  | OnField<'not', { filter: Filter }>
  | OnField<'geoWithin' | 'geoIntersects', { geometry: Value }>
  /** The string to search for, the JavaScript as a string, the expression, and the schema. */
  | Idiom<'text' | 'where' | 'expr' | 'jsonSchema', { value: Value }>;

/** Each of these means the same alone as beside others. `$options` and `$maxDistance`, for two, do not. */
const INDEPENDENT =
  /^\$(eq|ne|gte?|lte?|n?in|all|exists|type|size|elemMatch|not|mod|bits(All|Any)(Set|Clear)|geoWithin|geoIntersects)$/;
const TOP_LEVEL = /^\$(and|or|nor|text|where|expr|jsonSchema)$/;

const hasOperator = (value: Value): boolean =>
  value.kind === 'document' && value.entries.some(({ key }) => isOperator(key));

/** Without `$eq`, a regex would match by pattern, and a document or a variable could hold operators. */
const needsEq = (value: Value): boolean =>
  value.kind === 'document'
    ? hasOperator(value)
    : 'variable' in value || value.kind === 'regex' || value.kind === 'computed';

function condition(field: string, operator: string, value: Value, fits: Fits): Filter {
  const source = single(field, single(operator, value));
  const kind = operator.slice(1);
  switch (kind) {
    case 'eq':
      return needsEq(value) ? plain(source) : { kind, field, value, source };
    case 'ne':
    case 'gt':
    case 'gte':
    case 'lt':
    case 'lte':
      return { kind, field, value, source };
    case 'in':
    case 'nin':
    case 'all':
      return fits(value, 'list') ? { kind, field, values: value, source } : plain(source);
    case 'exists':
    case 'type':
    case 'size': {
      const type = ({ exists: 'boolean', type: 'string', size: 'int32' } as const)[kind];
      return fits(value, type) ? { kind, field, value, source } : plain(source);
    }
    case 'elemMatch':
      return fits(value, 'document')
        ? { kind, field, filter: elementFilter(value, fits), source }
        : plain(source);
    case 'not': {
      const filter = negated(field, value, fits);
      return filter && filter.kind !== 'plain' ? { kind, field, filter, source } : plain(source);
    }
    case 'geoWithin':
    case 'geoIntersects': {
      const [geometry] = fieldsInOrder(value, '$geometry') ?? [];
      return geometry && fits(geometry, 'document') ? { kind, field, geometry, source } : plain(source);
    }
    default:
      return plain(source);
  }
}

function negated(field: string, operand: Value, fits: Fits): Filter | undefined {
  if (operand.kind === 'regex') return fieldClauses(field, operand, fits)[0];
  const inner = onlyEntry(operand);
  return inner && INDEPENDENT.test(inner.key) && inner.key !== '$not'
    ? condition(field, inner.key, inner.value, fits)
    : undefined;
}

/** `$elemMatch` reads operators as conditions on the element itself, which no filter builder says. */
export function elementFilter(value: Value, fits: Fits): Filter {
  return value.kind === 'document' &&
    value.entries.every(({ key }) => !isOperator(key) || /^\$(and|n?or)$/.test(key))
    ? filterOf(value, fits)
    : plain(value);
}

function fieldClauses(field: string, value: Value, fits: Fits): Filter[] {
  const source = single(field, value);
  if (value.kind === 'regex')
    return [{ kind: 'regex', field, pattern: value.pattern, flags: value.flags, source }];
  if (value.kind !== 'document' || !hasOperator(value)) return [{ kind: 'eq', field, value, source }];
  if (!value.entries.every(({ key }) => INDEPENDENT.test(key))) return [plain(source)];
  return value.entries.map(({ key, value, comments }) => ({
    ...condition(field, key, value, fits),
    comments,
  }));
}

function topLevel({ key, value }: Entry, fits: Fits): Filter {
  const source = single(key, value);
  const kind = key.slice(1);
  switch (kind) {
    case 'and':
    case 'or':
    case 'nor': {
      if (value.kind !== 'array' || !value.elements.length) return plain(source);
      if (!value.elements.every((clause) => fits(clause, 'document'))) return plain(source);
      const clauses = value.elements.flatMap((clause) =>
        withComments([filterOf(clause, fits)], clause.comments),
      );
      return { kind, clauses, source };
    }
    case 'text': {
      const [search] = fieldsInOrder(value, '$search') ?? [];
      return search && fits(search, 'string') ? { kind, value: search, source } : plain(source);
    }
    case 'where':
      return fits(value, 'string') ? { kind, value, source } : plain(source);
    case 'jsonSchema':
      return fits(value, 'document') ? { kind, value, source } : plain(source);
    default:
      return { kind: 'expr', value, source };
  }
}

export function filterOf(source: Value, fits = isKnownAs): Filter {
  if (source.kind !== 'document') return plain(source);
  if (!source.entries.length) return { kind: 'empty', source };
  if (source.entries.some(({ key }) => isOperator(key) && !TOP_LEVEL.test(key))) return plain(source);
  const clauses = source.entries.flatMap((entry) =>
    withComments(
      isOperator(entry.key) ? [topLevel(entry, fits)] : fieldClauses(entry.key, entry.value, fits),
      entry.comments,
    ),
  );
  if (clauses.every(({ kind }) => kind === 'plain')) return plain(source);
  return clauses.length === 1 ? clauses[0]! : { kind: 'and', clauses, source };
}
