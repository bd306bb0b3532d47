// The fluent forms of a template, such as `query(Person.class).matching(…).all()`. Each step gives a new object.
import type { Site, Term } from '../../../evaluator/vocabulary';
import { refuse } from '../../../ir/diagnostics';
import { mapValues } from '../../../ir/tables';
import { modelOf, typeIn } from '../types';
import { AGGREGATION } from './aggregation/pipelines';
import { aggregate, aggregationResults } from './aggregation/sending';
import { eachNamed, SpringClass, taking } from './classes';
import type { SpringMethod, SpringMethods } from './classes';
import { entityOf } from './entities';
import { count, cursorAt, distinct, exists, find, findOne, findOnly } from './operations';
import type { Place } from './operations';
import { Query, queryOf } from './queries';
import { insert, insertAll } from './saving';
import { findAndModify, remove, replace, update } from './writes';

interface Fluent {
  readonly place: Place;
  readonly query?: Term;
  /** What `distinct`, `apply`, `replaceWith` or `by` was given. */
  readonly subject?: Term;
  readonly options?: Term;
  readonly isReplacing?: boolean;
}

type End = (place: Place, query: Query, fluent: Fluent, site: Site) => Term;

function fluentClass(
  name: string,
  subject: string,
  ends: Readonly<Record<string, End>>,
  others: SpringMethods<Fluent> = {},
): SpringClass<Fluent> {
  const step = (changed: (term: Term, fluent: Fluent, site: Site) => Partial<Fluent>): SpringMethod<Fluent> =>
    taking(1, 1, (fluent, [term], site) => kind.make({ ...fluent, ...changed(term, fluent, site) }, site));
  const kind: SpringClass<Fluent> = new SpringClass<Fluent>(name, {
    inCollection: step((collection, { place }) => ({ place: { ...place, collection } })),
    matching: step((query) => ({ query })),
    withOptions: step((options) => ({ options })),
    as: step((type, { place, subject: field }, site) => ({
      place: field ? place : projected(place, typeIn(type) ?? '', site),
    })),
    ...eachNamed(subject, (method) =>
      step((term) => ({ subject: term, isReplacing: method === 'replaceWith' })),
    ),
    ...mapValues(ends, (end) =>
      taking(0, 0, (fluent: Fluent, _, site) => end(fluent.place, queryOf(fluent.query, site), fluent, site)),
    ),
    ...others,
  });
  return kind;
}

/** For a class that is not the entity's, Spring may ask for only that class's properties. */
export function projected(place: Place, type: string, site: Site): Place {
  const other = entityOf(type, site.evaluation);
  if (other && place.entity && other.name !== place.entity.name)
    site.evaluation.warn(
      'lossy-output',
      `Spring may ask for only the properties of ${other.name}, and the output gets whole documents`,
      site,
    );
  return { ...place, model: modelOf(type) };
}

const needed = ({ subject }: Fluent, site: Site): Term =>
  subject ?? refuse('invalid-argument', `${site.name} comes too early in this chain`, site);

const plain =
  (run: (place: Place, query: Query, site: Site) => Term): End =>
  (place, query, { subject }, site) =>
    subject ? refuse('unknown-name', `distinct has no ${site.name}`, site) : run(place, query, site);

const updating =
  (how: Parameters<typeof update>[3]): End =>
  (place, query, fluent, site) =>
    fluent.isReplacing
      ? refuse('unknown-name', `a replacement has no ${site.name}`, site)
      : update(place, query, needed(fluent, site), how, site);

const replacing =
  (operation: Parameters<typeof replace>[0]): End =>
  (place, query, fluent, site) =>
    replace(operation, place, query, needed(fluent, site), fluent.options, site);

export const FLUENT = {
  query: fluentClass('query(…)', 'distinct', {
    all: (place, query, { subject }, site) =>
      subject ? distinct(place, query, subject, site) : find(place, query, site),
    stream: plain(cursorAt),
    ...eachNamed('first firstValue', () => plain(findOne)),
    ...eachNamed('one oneValue', () => plain(findOnly)),
    count: plain(count),
    exists: plain(exists),
  }),
  update: fluentClass('update(…)', 'apply replaceWith', {
    first: updating({}),
    all: updating({ isMany: true }),
    upsert: updating({ isMany: true, upserts: true }),
    ...eachNamed(
      'findAndModify findAndModifyValue',
      (): End => (place, query, fluent, site) =>
        findAndModify(place, query, needed(fluent, site), fluent.options, site),
    ),
    ...eachNamed('findAndReplace findAndReplaceValue', () => replacing('findOneAndReplace')),
    replaceFirst: replacing('replaceOne'),
  }),
  remove: fluentClass('remove(…)', '', {
    all: (place, query, _, site) => remove(place, query, true, site),
    one: (place, query, _, site) => remove(place, query, false, site),
  }),
  insert: fluentClass(
    'insert(…)',
    '',
    {},
    {
      one: taking(1, 1, ({ place }, [object], site) => insert(place, object, site)),
      all: taking(1, 1, ({ place }, [list], site) => insertAll(place, list, site)),
    },
  ),
  aggregateAndReturn: fluentClass('aggregateAndReturn(…)', 'by', {
    all: (place, _, fluent, site) =>
      aggregationResults(
        place,
        aggregate(
          {
            ...place,
            entity: AGGREGATION.stateOf(fluent.subject)?.type || place.collection ? undefined : place.entity,
          },
          needed(fluent, site),
          site,
        ),
        site,
      ),
  }),
};
