// How the filter builder joins and negates filters, which `&`, `|` and `!` do too.
import { truthOf } from '../../../evaluator/operators';
import { numberIn } from '../../../evaluator/params';
import { not } from '../../../evaluator/run-time/conditions';
import { demand, valueOf } from '../../../evaluator/run-time/types';
import type { Site, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { fieldOf, resolved } from '../../../ir/values';
import type { Entry, Value } from '../../../ir/values';
import { listOf, merged, nested } from '../../typed/documents';
import { hasType } from '../static-types';

const STANDS_ALONE = /^\$(geoWithin|near|geoIntersects|nearSphere)$/;

function warnOfShape(site: Site): void {
  const message =
    'the driver simplifies this filter as it runs, and the output leaves it as it is joined here; both match the same documents';
  site.evaluation.warn('lossy-output', message, site);
}

/** Undefined for a filter that is known only at run time. */
function knownEntries(filter: Term, { evaluation }: Site): readonly Entry[] | undefined {
  const known = evaluation.constant(filter);
  return known.kind === 'document' ? known.entries : undefined;
}

const asFilter = (term: Term, { evaluation }: Site): Value =>
  demand(valueOf(term, evaluation), 'document', evaluation);

/** The filter that joins a list which exists only at run time. */
export function joinedAtRunTime(operator: '$and' | '$or', list: Value, site: Site): Value {
  warnOfShape(site);
  return nested([operator], list, site);
}

/** A filter's conditions, with those inside each `$and` in its place. Undefined where some are known only at run time. */
function conditionsOf(filter: Term, site: Site): Entry[] | undefined {
  const groups = knownEntries(filter, site)?.flatMap((entry) => {
    const list = resolved(entry.value);
    if (entry.key !== '$and') return [[entry]];
    return list.kind === 'array' ? list.elements.map((each) => conditionsOf(each, site)) : [undefined];
  });
  return groups?.every((each) => each !== undefined) ? groups.flat() : undefined;
}

/** Conditions on different fields, and different operators on one, share a document. From the first that cannot, it is an `$and`. */
export function allOf(filters: readonly Term[], site: Site): Value {
  const groups = filters.map((each) => conditionsOf(each, site));
  if (!filters.length) return nested(['$and'], listOf([], site), site);
  if (!groups.every((each) => each !== undefined))
    return joinedAtRunTime(
      '$and',
      listOf(
        filters.filter((_, place) => groups[place]?.length !== 0).map((each) => asFilter(each, site)),
        site,
      ),
      site,
    );
  const conditions = groups.flat();
  const byKey = new Map<string, Entry>();
  for (const [place, entry] of conditions.entries()) {
    const earlier = byKey.get(entry.key);
    const [before, added] = [earlier && resolved(earlier.value), resolved(entry.value)];
    const merges =
      !entry.key.startsWith('$') &&
      before?.kind === 'document' &&
      added.kind === 'document' &&
      !STANDS_ALONE.test(added.entries[0]?.key ?? '') &&
      added.entries.every(({ key }) => !fieldOf(before, key));
    if (!earlier || merges)
      byKey.set(entry.key, merges ? { ...earlier!, value: merged([before, added], site) } : entry);
    else
      return nested(
        ['$and'],
        listOf(
          [...byKey.values(), ...conditions.slice(place)].map((each) => build.document([each], each)),
          site,
        ),
        site,
      );
  }
  return build.document([...byKey.values()], site);
}

export function anyOf(filters: readonly Term[], site: Site): Value {
  const clauses = filters.flatMap((filter) => {
    const [only, second] = knownEntries(filter, site) ?? [];
    const list = only?.key === '$or' && !second ? resolved(only.value) : undefined;
    return list?.kind === 'array' ? list.elements : asFilter(filter, site);
  });
  return nested(['$or'], build.array(clauses, site), site);
}

function negatedOperator(key: string, { key: operator, value }: Entry, site: Site): Value {
  if (operator === '$ne' || operator === '$not') return nested([key], value, site);
  if (operator === '$in' || operator === '$nin')
    return nested([key, operator === '$in' ? '$nin' : '$in'], value, site);
  if (operator !== '$exists') return nested([key, '$not', operator], value, site);
  const flag = numberIn(resolved(value));
  return nested(
    [key, operator],
    flag === undefined ? not(truthOf(value, site.evaluation)) : build.boolean(!flag, value),
    site,
  );
}

export function noneOf(filter: Term, site: Site): Value {
  const entries = knownEntries(filter, site);
  const whole = (): Value => nested(['$nor'], listOf([asFilter(filter, site)], site), site);
  if (!entries) warnOfShape(site);
  if (entries?.length !== 1) return whole();
  const { key, value } = entries[0]!;
  if (key === '$or' || key === '$nor') return nested([key === '$or' ? '$nor' : '$or'], value, site);
  if (key.startsWith('$')) return key === '$and' ? whole() : nested(['$not'], filter, site);
  const content = resolved(value);
  const [first, second] = content.kind === 'document' ? content.entries : [];
  if (first?.key.startsWith('$') && first.key !== '$ref')
    return second ? whole() : negatedOperator(key, first, site);
  return nested(
    [key, content.kind === 'regex' || hasType(value, 'Regex', site.evaluation) ? '$not' : '$ne'],
    value,
    site,
  );
}
