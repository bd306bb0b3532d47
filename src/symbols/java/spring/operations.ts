// What a template sends for each of its operations.
import { adapted } from '../../../evaluator/driver/adapted-results';
import { namedHandle } from '../../../evaluator/driver/handles';
import { collect } from '../../../evaluator/driver/results';
import { applyBinary } from '../../../evaluator/operators';
import { valueOf } from '../../../evaluator/run-time/types';
import { keywordOf } from '../../../evaluator/signatures';
import { builtinTerm, placed } from '../../../evaluator/terms';
import type { Handle, Keyword, Site, Term, TermOf } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import { OPERATIONS } from '../../../ir/operations';
import type { OperationName } from '../../../ir/operations';
import { someValue } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { forEach } from '../../callbacks';
import { firstOrNull } from '../../run-time';
import { listOf } from '../../typed/documents';
import { whileMapped } from '../../typed/instances';
import { method } from '../../typed/methods';
import { asArgument, send } from '../../typed/sending';
import { ITERABLE, readAll } from '../iterables';
import { cold } from '../reactive';
import { AGGREGATION, pipelineOf } from './aggregation/pipelines';
import { eachNamed } from './classes';
import { settleEarly } from './early';
import { collectionOf, documentSetting, entityOf, propertyAt, warnIfUnshown } from './entities';
import type { Entity } from './entities';
import { sourceOf, storedDocument } from './instances';
import { Mapper } from './mapping';
import { AGGREGATION_OPTIONS, collationIn, WRITE_OPTIONS } from './options';
import { FIND_SETTINGS, Query } from './queries';
import { mappedUpdate } from './updates';

export interface Template {
  readonly database: Handle;
  readonly isReactive: boolean;
}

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
  const result = send(operation, collectionAt(place, writes, site), terms, options, site);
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

const queryParts = ({ entity }: Place, query: Query, names: string, site: Site): [Value, Keyword[]] =>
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

export function update(
  place: Place,
  query: Query,
  change: Term,
  how: { isMany?: boolean; upserts?: boolean },
  site: Site,
): Term {
  const mapper = new Mapper(place.entity, site);
  const [sent, filters] = mappedUpdate(change, mapper);
  const [filter, options] = partsOf(query, 'sort hint collation', mapper);
  const upsert = how.upserts ? [keywordOf('upsert', build.boolean(true, site))] : [];
  const taken = options.filter(({ name }) => !how.isMany || name !== 'sort');
  return sendAt(
    place,
    how.isMany ? 'updateMany' : 'updateOne',
    [filter, sent],
    [...taken, ...filters, ...upsert],
    site,
  );
}

export function remove(place: Place, query: Query, isMany: boolean, site: Site): Term {
  const [filter, options] = queryParts(place, query, 'collation skip limit', site);
  if (options.some(({ name }) => name !== 'collation'))
    applicationLogic(
      'removing by a Query with a limit or a skip, for which Spring first finds the ids,',
      site,
    );
  return sendAt(place, isMany ? 'deleteMany' : 'deleteOne', [filter], options, site);
}

const MODIFYING = 'projection sort collation';

export function findAndRemove(place: Place, query: Query, site: Site): Term {
  const [filter, options] = queryParts(place, query, MODIFYING, site);
  return sendAt(place, 'findOneAndDelete', [filter], options, site);
}

export function findAndModify(
  place: Place,
  query: Query,
  change: Term,
  settings: Term | undefined,
  site: Site,
): Term {
  const given = WRITE_OPTIONS.keywordsIn(settings, site);
  const removes = given.find(({ name }) => name === 'remove');
  const known = removes && site.evaluation.constant(removes.value);
  if (known && (known.kind !== 'boolean' || known.value))
    applicationLogic('findAndModify with remove, in place of findAndRemove,', removes);
  const mapper = new Mapper(place.entity, site);
  const [sent, filters] = mappedUpdate(change, mapper);
  const [filter, options] = partsOf(query, MODIFYING, mapper);
  return sendAt(
    place,
    'findOneAndUpdate',
    [filter, sent],
    [...options, ...filters, ...given.filter((each) => each !== removes)],
    site,
  );
}

export function replace(
  operation: 'replaceOne' | 'findOneAndReplace',
  place: Place,
  query: Query,
  object: Term,
  settings: Term | undefined,
  site: Site,
): Term {
  return whileMapped([object], () => {
    const own = placeOfObject(place, object);
    const [filter, options] = queryParts(
      own,
      query,
      operation === 'replaceOne' ? 'sort hint collation' : MODIFYING,
      site,
    );
    return sendAt(
      own,
      operation,
      [filter, storedDocument(object, site)],
      [...options, ...WRITE_OPTIONS.keywordsIn(settings, site)],
      site,
    );
  });
}

/** An operation that names no class takes that of its object. */
export function placeOfObject(place: Place, object: Term): Place {
  const shape = sourceOf(object)?.shape;
  return { ...place, entity: place.entity ?? (shape && { name: shape.name, shape }) };
}

export function aggregate(place: Place, term: Term, site: Site): TermOf<'result'> {
  const { evaluation } = site;

  const { stages, type, options } = AGGREGATION.required(term, site);
  const mapper = new Mapper(type ? entityOf(type, evaluation) : place.entity, site);
  warnIfUnshown(mapper.entity, site, evaluation);
  const pipeline = pipelineOf(stages, mapper);
  settleEarly(mapper);
  const given = AGGREGATION_OPTIONS.keywordsIn(options, site).map((keyword) => ({
    ...keyword,
    value: asArgument(keyword.value, site),
  }));
  const sent = given.filter(({ name }) => name !== 'skipOutput');
  const result = sendAt(
    { ...place, entity: place.entity ?? mapper.entity },
    'aggregate',
    [pipeline],
    type ? withCollation(sent, mapper) : sent,
    site,
  );
  if (sent.length < given.length) ITERABLE.toCollection!(result.step, { positional: [], keywords: [] }, site);
  return result;
}

/** AggregationResults. Its documents have been read by the time that it exists. */
export function aggregationResults(place: Place, result: TermOf<'result'>, site: Site): Term {
  if (place.isReactive) return result;
  const list = result.step.consumed ? listOf([], site) : readAll(result.step, site);
  const members = {
    ...eachNamed('getMappedResults all', () => method(0, 0, (_, at) => placed(list, at))),
    getUniqueMappedResult: method(0, 0, (_, at) => {
      at.evaluation.warn(
        'lossy-output',
        'Spring fails where there are two results, and the output goes on with the first',
        at,
      );
      return firstOrNull(valueOf(list, at.evaluation), at);
    }),
    forEach: method(1, 1, ([action], at) => forEach(list, action, false, at)),
  };
  return builtinTerm('AggregationResults', { members, isSetUp: true, value: () => list }, site);
}
