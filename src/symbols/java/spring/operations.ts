// Where a template's operations go, and what it sends for its reads.
import { adapted } from '../../../evaluator/driver/adapted-results';
import { namedHandle } from '../../../evaluator/driver/handles';
import { collect } from '../../../evaluator/driver/results';
import { applyBinary } from '../../../evaluator/operators';
import { keywordOf } from '../../../evaluator/signatures';
import type { Handle, Keyword, Site, Term, TermOf } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import { OPERATIONS } from '../../../ir/operations';
import type { OperationName } from '../../../ir/operations';
import { someValue } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { firstOrNull } from '../../run-time';
import { send } from '../../typed/sending';
import { cold } from '../reactive';
import { settleEarly } from './early';
import { collectionOf, documentSetting, propertyAt, warnIfUnshown } from './entities';
import type { Entity } from './entities';
import { Mapper } from './mapping';
import { collationIn } from './options';
import { FIND_SETTINGS, Query } from './queries';

export interface Template {
  readonly database: Handle;
  readonly isReactive: boolean;
  /** The session that `withSession` has bound it to. */
  readonly session?: Term;
}

export const sessionOf = ({ session }: Template): Keyword[] =>
  session ? [keywordOf('session', session)] : [];

/** Where an operation goes: to the collection that it names, or else to that of its entity. */
export interface Place extends Template {
  readonly entity?: Entity;
  readonly collection?: Term;
  /** The type that its results are read as. */
  readonly model?: string;
}

export function collectionAt({ database, entity, collection }: Place, isWrite: boolean, site: Site): Handle {
  const name =
    collection ??
    (entity
      ? collectionOf(entity, isWrite, site)
      : refuse('invalid-argument', `${site.name} needs an entity's class or a collection's name`, site));
  return namedHandle(database, name, [], site);
}

export function sendAt(
  place: Place,
  operation: OperationName,
  terms: readonly Term[],
  options: readonly Keyword[],
  site: Site,
): TermOf<'result'> {
  const writes =
    OPERATIONS[operation].access !== 'read' ||
    (operation === 'aggregate' && someValue(terms[0] as Value, isWritingStage));
  const result = send(
    operation,
    collectionAt(place, writes, site),
    terms,
    [...sessionOf(place), ...options],
    site,
  );
  result.step.model = place.model;
  return place.isReactive ? cold(result, site) : result;
}

const isWritingStage = (value: Value): boolean =>
  value.kind === 'document' && /^\$(out|merge)$/.test(value.entries[0]?.key ?? '');

/** An operation that has no collation of its own takes that of its entity. */
export function withCollation(options: readonly Keyword[], { entity, site }: Mapper): Keyword[] {
  const usual = entity && documentSetting(entity, site.evaluation, 'collation');
  const isGiven = options.some(({ name }) => name === 'collation');
  return usual && !isGiven
    ? [...options, keywordOf('collation', collationIn(build.string(usual, site), site))]
    : [...options];
}

/** The filter of a query, and those of its options that an operation takes. */
export function partsOf(
  query: Query,
  names: string,
  mapper: Mapper,
  takesCollation = true,
): [Value, Keyword[]] {
  const { site, entity } = mapper;
  warnIfUnshown(entity, site, site.evaluation);
  const [filter, options] = [mapper.map(query.filter.read(site), 'filter'), query.options(names, mapper)];
  settleEarly(mapper);
  return [filter, takesCollation ? withCollation(options, mapper) : options];
}

export const queryParts = ({ entity }: Place, query: Query, names: string, site: Site): [Value, Keyword[]] =>
  partsOf(query, names, new Mapper(entity, site));

/** A template reads all of a cursor into a list, unless it is a reactive one. */
export const listed = ({ isReactive }: Place, result: TermOf<'result'>, site: Site): Term =>
  isReactive ? result : collect(result.step, site);

export function cursorAt(
  place: Place,
  query: Query,
  site: Site,
  extra: readonly Keyword[] = [],
): TermOf<'result'> {
  const [filter, options] = queryParts(place, query, `projection sort skip limit ${FIND_SETTINGS}`, site);
  return sendAt(place, 'find', [filter], [...options, ...extra], site);
}

export const find = (place: Place, query: Query, site: Site): Term =>
  listed(place, cursorAt(place, query, site), site);

export function findOne(place: Place, query: Query, site: Site): Term {
  const [filter, options] = queryParts(place, query, `projection sort skip ${FIND_SETTINGS}`, site);
  return sendAt(
    place,
    'findOne',
    [filter],
    options.filter(({ name }) => !/^(batchSize|noCursorTimeout)$/.test(name)),
    site,
  );
}

export const adaptedResult = (result: Term, adapt: (result: Value, site: Site) => Term, site: Site): Term =>
  adapted<Term>((term) => term, adapt)(result, { positional: [], keywords: [] }, site);

/** Spring asks for two documents, so that it can fail where there is more than one. */
export function findOnly(place: Place, query: Query, site: Site): Term {
  const { evaluation } = site;
  if (place.isReactive) return findOne(place, query, site);
  evaluation.warn(
    'lossy-output',
    'Spring fails where this finds two documents, and the output goes on with the first',
    site,
  );
  const list = collect(cursorAt(place, query, site, [keywordOf('limit', build.int32(2, site))]).step, site);
  return adaptedResult(list, firstOrNull, site);
}

const isNear = (value: Value): boolean =>
  value.kind === 'document' && value.entries.some(({ key }) => /^\$near(Sphere)?$/.test(key));

function counting(
  place: Place,
  query: Query,
  names: string,
  extra: readonly Keyword[],
  site: Site,
): TermOf<'result'> {
  const [filter, options] = queryParts(place, query, `collation readConcern readPreference ${names}`, site);
  if (someValue(filter, isNear))
    applicationLogic('counting by $near, which Spring turns into $geoWithin,', site);
  const doubtful = options.find(
    ({ name, value }) => name === 'limit' && value.kind === 'variable' && value.variable.isAssigned,
  );
  if (doubtful) applicationLogic('counting by a Query whose limit is set under a condition', site);
  return sendAt(place, 'countDocuments', [filter], [...options, ...extra], site);
}

export const count = (place: Place, query: Query, site: Site): Term =>
  counting(place, query, 'skip limit hint comment maxTimeMS', [], site);

export function exists(place: Place, query: Query, site: Site): Term {
  if (place.isReactive) applicationLogic('exists of a reactive template', site);
  const result = counting(place, query, '', [keywordOf('limit', build.int32(1, site))], site);
  const isAny = (number: Value): Term =>
    applyBinary('>', number, build.int32(0, site), site, site.evaluation);
  return adaptedResult(result, isAny, site);
}

export function distinct(place: Place, query: Query, field: Term, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(field);
  const key =
    known.kind === 'string'
      ? build.string(propertyAt(known.value, place.entity, site, evaluation).key, field)
      : field;
  const [filter, options] = queryParts(place, query, 'collation readPreference', site);
  return sendAt({ ...place, model: undefined }, 'distinct', [key, filter], options, site);
}
