import type { Filter } from '../../../idioms';
import type { Entry, Value } from '../../../ir/values';
import { code, pair } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { call } from '../literals';
import { typed } from '../types';
import { builder, method, operands, withComments } from './operands';

const MERGEABLE = /^\$(gte?|lte?|ne|n?in|exists)$/;
/** Not turns each of these into its opposite instead of writing `$not`. */
const HAS_OPPOSITE = /^(eq|ne|n?in|exists)$/;

/** The conditions that And sees once it has flattened every `$and`. Undefined where a variable hides some. */
function conditions(filter: Value): Entry[] | undefined {
  if (filter.kind !== 'document') return undefined;
  const groups = filter.entries.flatMap((entry) => {
    if (entry.key !== '$and') return [[entry]];
    return entry.value.kind === 'array' && entry.value.elements.length
      ? entry.value.elements.map(conditions)
      : [undefined];
  });
  return groups.every((group) => group?.length) ? groups.flatMap((group) => group!) : undefined;
}

/** And merges two documents under one field, whatever they hold: `{ a: { b: 1 } }` with `{ a: { c: 2 } }`. */
function survivesAnd(filter: Value): boolean {
  const all = conditions(filter);
  if (!all) return false;
  const counts = new Map<string, number>();
  for (const { key } of all) counts.set(key, (counts.get(key) ?? 0) + 1);
  return all.every(({ key, value }) => {
    if (counts.get(key) === 1 || key.startsWith('$')) return true;
    if (value.kind !== 'document') return !('variable' in value);
    return value.entries.length > 0 && value.entries.every((entry) => MERGEABLE.test(entry.key));
  });
}

/** Or flattens a clause that is itself an `$or`. */
function survivesOr(clauses: readonly Filter[]): boolean {
  return clauses.every(({ source }) => {
    const all = conditions(source);
    return all !== undefined && (all.length !== 1 || all[0]!.key !== '$or');
  });
}

function clause(filter: Filter, context: Context): Doc {
  return withComments(
    filter,
    filterDefinition(filter, context) ?? typed(filter.source, 'document', context),
    context,
  );
}

export function elemMatch(field: string, filter: Filter, context: Context): Doc | undefined {
  const definition = filterDefinition(filter, context);
  return definition && method('elemMatch', field, withComments(filter, definition, context));
}

function filterMethod(filter: Filter, context: Context): Doc | undefined {
  const joined = (name: string, clauses: readonly Filter[]): Doc =>
    call(
      name,
      clauses.map((each) => clause(each, context)),
    );
  switch (filter.kind) {
    case 'empty':
      return '.Empty';
    case 'and':
      return survivesAnd(filter.source) ? joined('.And', filter.clauses) : undefined;
    case 'or':
      return survivesOr(filter.clauses) ? joined('.Or', filter.clauses) : undefined;
    case 'nor':
      return survivesOr(filter.clauses)
        ? call('.Not', [pair(builder('Filter'), joined('.Or', filter.clauses))])
        : undefined;
    case 'eq':
    case 'ne':
    case 'gt':
    case 'gte':
    case 'lt':
    case 'lte':
    case 'type':
    case 'size':
      return method(filter.kind, filter.field, context.value(filter.value));
    case 'in':
    case 'nin':
    case 'all':
      return method(filter.kind, filter.field, operands(filter.values, context));
    case 'exists': {
      const isDefault = filter.value.kind === 'boolean' && filter.value.value;
      return method('exists', filter.field, ...(isDefault ? [] : [context.value(filter.value)]));
    }
    case 'regex': {
      const { pattern, flags, source } = filter;
      return method(
        'regex',
        filter.field,
        context.value({ kind: 'regex', pattern, flags, start: source.start, end: source.end }),
      );
    }
    case 'elemMatch':
      return elemMatch(filter.field, filter.filter, context);
    case 'not': {
      const negated =
        HAS_OPPOSITE.test(filter.filter.kind) || !filter.field
          ? undefined
          : filterDefinition(filter.filter, context);
      return negated && call('.Not', [negated]);
    }
    case 'text':
      return call('.Text', [context.value(filter.value)]);
    case 'jsonSchema':
      return call('.JsonSchema', [context.value(filter.value)]);
    default:
      return undefined;
  }
}

/** Undefined where the builder cannot say the filter, or would change it. */
export function filterDefinition(filter: Filter, context: Context): Doc | undefined {
  const said = filterMethod(filter, context);
  return said && code`${builder('Filter')}${said}`;
}
