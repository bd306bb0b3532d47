// Query, BasicQuery and TextQuery, with the fields that they return.
import { integerIn } from '../../../evaluator/params';
import { isRunTime } from '../../../evaluator/run-time/types';
import { keywordOf } from '../../../evaluator/signatures';
import { describe } from '../../../evaluator/terms';
import { joinText } from '../../../evaluator/texts';
import type { Keyword, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import { isEmpty, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { listOf, nested } from '../../typed/documents';
import { warnOfMapping } from '../../typed/instances';
import type { Settings } from '../../typed/settings';
import { millisecondsIn } from '../../typed/times';
import { parsedJson } from '../documents';
import { Changing, Count } from './changing';
import { current, eachNamed, factory, isString, spread, SpringClass, taking } from './classes';
import type { SpringMethod } from './classes';
import { filterOf, repeated } from './criteria';
import { Draft } from './drafts';
import { mappedEarly } from './early';
import { Mapper } from './mapping';
import { hintOf } from './options';
import { pageOf } from './pages';
import { SORT, sortOf } from './sorts';

export class Query extends Changing {
  readonly filter: Draft;
  readonly sort: Draft;
  readonly fields: Draft;
  readonly skip: Count;
  readonly limit: Count;
  private readonly settings: Settings = new Map();
  /** A BasicQuery lets a later criterion take the place of an earlier one. */
  isBasic = false;

  constructor(site: Site) {
    super(site);
    this.filter = new Draft('filter', 'filter', site);
    this.sort = new Draft('sort', 'keys', site);
    this.fields = new Draft('projection', 'keys', site);
    this.skip = new Count('skip', site);
    this.limit = new Count('limit', site);
  }

  add(criteria: Term, site: Site): void {
    const filter = filterOf(criteria, site);
    const known = resolved(filter);
    const isChecked = !this.isBasic && this.filter.isWrittenOut && known.kind === 'document';
    const twice = isChecked && known.entries.find(({ key }) => this.filter.has(key));
    if (twice) repeated(twice.key, site);
    this.filter.merge(filter, site);
  }

  /** Takes a Sort or a Pageable. */
  with(term: Term, site: Site): void {
    const page = pageOf(term, site);
    if (page) this.skip.set(page.offset, site);
    if (page && integerIn(page.size) !== 0n) this.limit.set(page.size, site);
    const orders = SORT.stateOf(page?.sort ?? term);
    if (!orders) return this.sort.merge(sortOf(page?.sort ?? term, site), site);
    for (const [key, direction] of orders) this.sort.set([key], direction, site);
  }

  set(name: string, value: Term, site: Site): void {
    site.evaluation.recording.change(this.frame, site);
    this.checkUnread(site);
    this.settings.set(name, keywordOf(name, value));
  }

  /** Those of its options that have one of these names, mapped. */
  options(names: string, mapper: Mapper): Keyword[] {
    const { site } = mapper;
    this.noteRead(site);
    const keys = (draft: Draft): Value | undefined => {
      const value = draft.read(site);
      return isEmpty(resolved(value)) ? undefined : mapper.map(value, 'keys');
    };
    const parts: Readonly<Record<string, () => Term | undefined>> = {
      sort: () => keys(this.sort),
      projection: () => keys(this.fields),
      skip: () => this.skip.read(site),
      limit: () => this.limit.read(site),
    };
    return names.split(' ').flatMap((name) => {
      const value = parts[name]?.() ?? this.settings.get(name)?.value;
      return value ? keywordOf(name, current(site.evaluation.toValue(value), site)) : [];
    });
  }

  /** Where a Query must be a value it is its filter, so it may hold nothing else. */
  asFilter(site: Site): Value {
    if (this.settings.size || this.options('sort projection skip limit', new Mapper(undefined, site)).length)
      refuse(
        'application-logic',
        'a Query that has more than a filter is no value; give it to a template, as in mongoTemplate.find(query, User.class)',
        site,
      );
    return this.filter.read(site);
  }
}

const marking = (mark: number): SpringMethod<Query> =>
  taking(0, Infinity, ({ fields }, terms, site) => {
    for (const name of spread(terms, site)) fields.set([name], build.int32(mark, name), site);
  });

const FIELDS = new SpringClass<Query>('fields()', {
  include: marking(1),
  exclude: marking(0),
  slice: taking(2, 3, ({ fields }, [name, ...terms], site) =>
    fields.set([name], nested(['$slice'], terms.length > 1 ? listOf(terms, site) : terms[0], site), site),
  ),
  elemMatch: taking(2, 2, ({ fields }, [name, criteria], site) =>
    fields.set([name], nested(['$elemMatch'], filterOf(criteria, site), site), site),
  ),
  position: taking(2, 2, ({ fields }, [name, mark], site) =>
    fields.set([joinText([name, '.$'], site, site.evaluation)], mark, site),
  ),
});

const setting = (name: string, valueOf = (term: Term, _: Site): Term => term): SpringMethod<Query> =>
  taking(1, 1, (query, [term], site) => query.set(name, valueOf(term, site), site));

const flag = (name: string, value: string | boolean = true): SpringMethod<Query> =>
  taking(0, 0, (query, _, site) => query.set(name, build.scalar(value, site), site));

const byScore = (...parts: ('fields' | 'sort')[]): SpringMethod<Query> =>
  taking(0, 0, (query, _, site) => {
    for (const part of parts) query[part].set(['score'], build.record({ $meta: 'textScore' }, site), site);
  });

export const QUERY: SpringClass<Query> = new SpringClass<Query>(
  'a Query',
  {
    addCriteria: taking(1, 1, (query, [criteria], site) => query.add(criteria, site)),
    with: taking(1, 1, (query, [term], site) => query.with(term, site)),
    skip: taking(1, 1, ({ skip }, [count], site) => skip.set(count, site)),
    limit: taking(1, 1, ({ limit }, [count], site) => limit.set(count, site)),
    fields: taking(0, 0, (query, _, site) => FIELDS.make(query, site, -1)),
    ...eachNamed('collation comment allowDiskUse', (name) => setting(name)),
    withHint: setting('hint', hintOf),
    withReadConcern: setting('readConcern'),
    withReadPreference: setting('readPreference'),
    maxTime: setting('maxTimeMS', millisecondsIn),
    maxTimeMsec: setting('maxTimeMS'),
    cursorBatchSize: setting('batchSize'),
    noCursorTimeout: flag('noCursorTimeout'),
    partialResults: flag('allowPartialResults'),
    allowSecondaryReads: flag('readPreference', 'primaryPreferred'),
    getQueryObject: taking(0, 0, ({ filter }, _, site) => filter.read(site)),
    setSortObject: taking(1, 1, (query, [keys], site) => {
      if (!query.sort.isWrittenOut || !isEmpty(resolved(query.sort.read(site))))
        applicationLogic('setSortObject on a Query that is sorted already', site);
      query.sort.merge(basicPart(keys, site), site);
    }),
    includeScore: byScore('fields'),
    sortByScore: byScore('fields', 'sort'),
  },
  { value: (query, site) => mappedEarly(query.asFilter(site), 'filter', site) },
);

/** What the application supplies was never seen by our mapping. */
export function warnIfSupplied(term: Term, what: string, site: Site): void {
  const isSupplied =
    term.kind === 'unknown' ||
    (term.kind === 'variable' && term.variable.isSupplied && term.variable.isParameter);
  if (isSupplied)
    warnOfMapping(
      `${describe(term)} is not built here, so it is taken for ${what} as it is sent`,
      term,
      site.evaluation,
    );
}

/** A Query, a Criteria, or a filter that stands for one. */
export function queryOf(term: Term | undefined, site: Site): Query {
  const known = QUERY.stateOf(term);
  if (known) return known;
  const query = new Query(site);
  if (term) warnIfSupplied(term, 'nothing but a filter', site);
  if (term) query.add(term, site);
  return query;
}

function basicPart(term: Term, site: Site): Value {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  if (known.kind === 'null') return build.document([], term);
  if (isString(term, evaluation)) return parsedJson(term, site);
  if (isRunTime(known))
    warnOfMapping('a document that is made at run time is taken to need no mapping', term, evaluation);
  return evaluation.toValue(term);
}

function copied(source: Query, site: Site): Query {
  const query = new Query(site);
  for (const part of ['filter', 'sort', 'fields'] as const) query[part].merge(source[part].read(site), site);
  for (const part of ['skip', 'limit'] as const)
    query[part].set(source[part].read(site) ?? build.int32(0, site), site);
  for (const { name, value } of source.options(FIND_SETTINGS, new Mapper(undefined, site)))
    query.set(name, value, site);
  return query;
}

export const FIND_SETTINGS =
  'hint collation comment maxTimeMS batchSize allowDiskUse noCursorTimeout allowPartialResults readConcern readPreference';

export const NEW_QUERY = factory(0, 1, ([criteria], site) => {
  const query = new Query(site);
  if (criteria) query.add(criteria, site);
  return QUERY.make(query, site);
});

export const QUERY_CLASSES: Symbols = {
  Query: {
    ...NEW_QUERY,
    members: {
      query: NEW_QUERY,
      of: factory(1, 1, ([source], site) => QUERY.make(copied(QUERY.required(source, site), site), site)),
    },
  },
  TextQuery: { ...NEW_QUERY, members: { queryText: NEW_QUERY } },
  BasicQuery: factory(1, 2, ([filter, fields], site) => {
    const query = Object.assign(new Query(site), { isBasic: true });
    query.filter.merge(basicPart(filter, site), site);
    if (fields) query.fields.merge(basicPart(fields, site), site);
    return QUERY.make(query, site);
  }),
};
