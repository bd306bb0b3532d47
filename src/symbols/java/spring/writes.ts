// What a template sends for the writes that take a query.
import { keywordOf } from '../../../evaluator/signatures';
import type { Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { whileMapped } from '../../typed/instances';
import { sourceOf, storedDocument } from './instances';
import { Mapper } from './mapping';
import { partsOf, queryParts, sendAt } from './operations';
import type { Place } from './operations';
import { WRITE_OPTIONS } from './options';
import { Query } from './queries';
import { mappedUpdate } from './updates';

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
