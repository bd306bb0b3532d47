// The operations that take an entity's object: insert, save and remove.
import { idFilter } from '../../../evaluator/driver/id-filters';
import { integerIn } from '../../../evaluator/params';
import { isRunTime, typeOfHeld } from '../../../evaluator/run-time/types';
import { keywordOf } from '../../../evaluator/signatures';
import { builtinTerm, placed, runTimeValue } from '../../../evaluator/terms';
import type { Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { isListType, isNumberType } from '../../../ir/operators';
import { fieldOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { resultMembers } from '../../run-time';
import { declaredKind } from '../../typed/conversions';
import { itemsOf, listOf } from '../../typed/documents';
import { fieldValue, whileMapped } from '../../typed/instances';
import { method } from '../../typed/methods';
import { constantText } from './classes';
import { versionOf } from './entities';
import { sourceOf, spellNewId, startVersion, storedDocument } from './instances';
import { adaptedResult, sendAt } from './operations';
import type { Place } from './operations';
import { placeOfSupplied } from './supplied-entities';
import { placeOfObject } from './writes';

const isList = (term: Term, { evaluation }: Site): boolean =>
  isListType(declaredKind(term, evaluation) ?? typeOfHeld(evaluation.constant(term) as Value));

/** What an insert sends of an object or a document. */
export function inserted(term: Term, site: Site): Value {
  const instance = sourceOf(term);
  if (instance) startVersion(instance, site);
  return storedDocument(term, site);
}

export function insertAll(place: Place, list: Term, site: Site): Term {
  const { evaluation } = site;
  const supplied = placeOfSupplied(place, list, site);
  if (supplied) return givenBack(sendAt(supplied, 'insertMany', [list], [], site), list, site);
  const type = declaredKind(list, evaluation) ?? typeOfHeld(list as Value);
  const isOfDocuments =
    isRunTime(evaluation.constant(list)) &&
    type === 'documents' &&
    !(list.kind === 'variable' && evaluation.variables.of(list.variable).model);
  if (isOfDocuments) return sendAt(place, 'insertMany', [list], [], site);
  const items = itemsOf(list, site);
  const shapes = new Set(items.map((item) => sourceOf(item)?.shape));
  if (!items.length || (shapes.size > 1 && !place.entity && !place.collection))
    applicationLogic('inserting a list that is empty, or whose objects go to several collections,', list);
  const result = sendAt(
    placeOfObject(place, items[0]!),
    'insertMany',
    [
      listOf(
        items.map((item) => inserted(item, site)),
        site,
      ),
    ],
    [],
    site,
  );
  return place.isReactive ? result : givenBack(result, list, site);
}

/** A write gives back what it was given, which a statement lets go. */
function givenBack(instead: Term, term: Term, site: Site): Term {
  return term.kind === 'object'
    ? placed(term, site)
    : runTimeValue(`using what ${site.name} gives`, site, { instead });
}

/** The Document that an insert gives back, of which only the id can be read. */
function withItsId(result: Value, site: Site): Term {
  const get = method(1, 1, ([key], at) =>
    constantText(key, at) === '_id'
      ? resultMembers(result, at.evaluation).insertedId!.value!(at)
      : applicationLogic(`using what ${site.name} gives, but for its _id,`, at),
  );
  return builtinTerm(`what ${site.name} gives`, { members: { get, getObjectId: get }, isSetUp: true }, site);
}

export function insert(place: Place, term: Term, site: Site): Term {
  if (isList(term, site)) return insertAll(place, term, site);
  const supplied = placeOfSupplied(place, term, site);
  const result = whileMapped([term], () =>
    sendAt(
      supplied ?? placeOfObject(place, term),
      'insertOne',
      [supplied ? term : inserted(term, site)],
      [],
      site,
    ),
  );
  if (term.kind === 'object') spellNewId(term, site);
  if (place.isReactive) return result;
  return term.kind === 'object' || supplied
    ? givenBack(result, term, site)
    : adaptedResult(result, withItsId, site);
}

/** The id of what is written out here, or undefined where it has none. */
function idIn(term: Term, site: Site): Value | undefined {
  const { evaluation } = site;
  const document = whileMapped([term], () => evaluation.constant(evaluation.toValue(term)));
  const id = document.kind === 'document' ? fieldOf(document, '_id') : undefined;
  const isDoubtful =
    id &&
    isRunTime(resolved(id)) &&
    !isNumberType(typeOfHeld(id)) &&
    !/^(string|objectId)$/.test(typeOfHeld(id));
  if (
    document.kind !== 'document' ||
    isDoubtful ||
    (id?.kind === 'variable' && id.variable.isSupplied && !isNumberType(id.variable.type))
  )
    applicationLogic(`${site.name} of what may or may not have an id`, term);
  return id && resolved(id).kind !== 'null' ? id : undefined;
}

function isNew(term: Term, site: Site): boolean | undefined {
  const instance = sourceOf(term);
  const version = versionOf(instance && { name: '', shape: instance.shape });
  if (!version) return undefined;
  const known = site.evaluation.constant(fieldValue(instance!, version, site.evaluation));
  const isUnset =
    known.kind === 'null' ||
    (!site.evaluation.rules.types!.isNullable(version.annotation!) && integerIn(known) === 0n);
  return (
    isUnset ||
    applicationLogic(`${site.name} of an object that has a version, which Spring checks and fails on,`, site)
  );
}

export function save(place: Place, term: Term, site: Site): Term {
  const id = isNew(term, site) ? undefined : idIn(term, site);
  if (!id) return insert(place, term, site);
  const upsert = keywordOf('upsert', build.boolean(true, site));
  const result = whileMapped([term], () =>
    sendAt(
      placeOfObject(place, term),
      'replaceOne',
      [idFilter(id), storedDocument(term, site)],
      [upsert],
      site,
    ),
  );
  return place.isReactive ? result : givenBack(result, term, site);
}

export function removeObject(place: Place, term: Term, site: Site): Term {
  const own = placeOfObject(place, term);
  const id = versionOf(own.entity) ? undefined : idIn(term, site);
  return id
    ? sendAt(own, 'deleteOne', [idFilter(id)], [], site)
    : applicationLogic('removing an object that has a version, or no id,', term);
}
