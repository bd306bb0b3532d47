// The methods that PyMongo dropped in version 4. Each is read only where its arguments show what it sends.
import { member } from '../../evaluator/access';
import { adapted } from '../../evaluator/driver/adapted-results';
import { idFilter } from '../../evaluator/driver/id-filters';
import { isGiven, perform } from '../../evaluator/driver/methods';
import { warnOfLegacyCount } from '../../evaluator/driver/results';
import { typeOfHeld, valueOf } from '../../evaluator/run-time/types';
import { bind, keywordOf } from '../../evaluator/signatures';
import type { Arguments, Handle, Keyword, Method, Methods, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { isListType } from '../../ir/operators';
import { mapValues } from '../../ir/tables';
import { fieldOf } from '../../ir/values';
import { split } from './pymongo-parameters';

export const SUCCESSORS: Readonly<Record<string, string>> = {
  insert: 'insert_one or insert_many',
  save: 'insert_one or replace_one',
  update: 'update_one, update_many or replace_one',
  remove: 'delete_one or delete_many',
  count: 'count_documents',
  ensure_index: 'create_index',
  find_and_modify: 'find_one_and_update',
};

const unsure = (site: Site): never =>
  refuse(
    'unsupported-operation',
    `the driver no longer has ${site.name}; write ${SUCCESSORS[site.name]}`,
    site,
  );

/** Of the other keywords, which made a write concern, only `collation` is read. */
function bound(args: Arguments, names: string, site: Site): [(Term | undefined)[], Keyword[]] {
  const { bound: terms, others } = bind(args, names.split(' '), site);
  return others.every(({ name }) => name === 'collation') ? [terms, others] : unsure(site);
}

function isOn(term: Term | undefined, fallback: boolean, site: Site): boolean {
  const flag = term && site.evaluation.constant(term);
  if (!flag) return fallback;
  return flag.kind === 'boolean' ? flag.value : unsure(site);
}

const typeIn = (term: Term | undefined, { evaluation }: Site): string =>
  term && term.kind !== 'unknown' ? typeOfHeld(valueOf(term, evaluation)) : 'any';

/** It gives the ids, where its successors give a result that has them. */
const inserting = (
  operation: 'insertOne' | 'insertMany',
  documents: Term,
  options: Keyword[],
): Method<Handle> =>
  adapted<Handle>(
    (handle, _, site) => perform(operation, handle, [documents], options, site),
    (result, site) =>
      member(result, operation === 'insertOne' ? 'inserted_id' : 'inserted_ids', site, site.evaluation),
  );

const insert: Method<Handle> = (handle, args, site) => {
  const [[documents, addsIds, , goesOn], others] = bound(
    args,
    'doc_or_docs manipulate check_keys continue_on_error',
    site,
  );
  const type = typeIn(documents, site);
  if (!isOn(addsIds, true, site) || (type !== 'document' && !isListType(type))) unsure(site);
  if (type === 'document') return inserting('insertOne', documents!, others)(handle, args, site);
  const unordered = isOn(goesOn, false, site) ? [keywordOf('ordered', build.boolean(false, site))] : [];
  return inserting('insertMany', documents!, [...unordered, ...others])(handle, args, site);
};

const save: Method<Handle> = (handle, args, site) => {
  const [[document, addsId], others] = bound(args, 'to_save manipulate check_keys', site);
  const written = document && site.evaluation.constant(document);
  if (written?.kind !== 'document' || !isOn(addsId, true, site)) return unsure(site);
  const id = fieldOf(written, '_id');
  if (!id) return inserting('insertOne', document!, others)(handle, args, site);
  // A new id would be made once for the filter and again for the document.
  if (id.kind === 'newObjectId' || id.kind === 'newUuid') unsure(site);
  const options = [keywordOf('upsert', build.boolean(true, site)), ...others];
  const replace = (): Term => perform('replaceOne', handle, [idFilter(id), document], options, site);
  return adapted<Handle>(replace)(handle, args, site);
};

const update = adapted<Handle>((handle, args, site) => {
  const [[filter, change, upsert, manipulates, multi], others] = bound(
    args,
    'spec document upsert manipulate multi check_keys',
    site,
  );
  const written = change && site.evaluation.constant(change);
  const isMany = isOn(multi, false, site);
  if (!change || isOn(manipulates, false, site) || (!isMany && written?.kind !== 'document')) unsure(site);
  const replaces = written?.kind === 'document' && !written.entries[0]?.key.startsWith('$');
  const options = upsert ? [keywordOf('upsert', upsert), ...others] : others;
  return perform(
    isMany ? 'updateMany' : replaces ? 'replaceOne' : 'updateOne',
    handle,
    [filter, change],
    options,
    site,
  );
});

/** It takes None for every document, and anything else but a mapping for an `_id`. */
const remove = adapted<Handle>((handle, args, site) => {
  const { evaluation } = site;
  const [[which, multi], others] = bound(args, 'spec_or_id multi', site);
  const type = isGiven(which, evaluation) ? typeIn(which, site) : undefined;
  if (type && !/^(document|objectId|string|int32|int64)$/.test(type)) unsure(site);
  const filter = !type
    ? build.document([], site)
    : type === 'document'
      ? which
      : idFilter(evaluation.toValue(which!));
  return perform(isOn(multi, true, site) ? 'deleteMany' : 'deleteOne', handle, [filter], others, site);
});

const count: Method<Handle> = (handle, args, site) => {
  const [[filter], keywords] = split(args, ['filter', 'session'], 1, site);
  if (!isGiven(filter, site.evaluation) && !keywords.length)
    return perform('estimatedDocumentCount', handle, [], [], site);
  const result = perform('countDocuments', handle, [filter ?? build.document([], site)], keywords, site);
  warnOfLegacyCount(result.step, site);
  return result;
};

/** Lists, dicts and an application's own classes have methods of these names too. */
function checkCollection({ target }: Handle, site: Site): void {
  const variable = target.kind === 'collection' ? target.variable : undefined;
  if (variable?.origin === 'free' && !/col(l|lection)?$/i.test(variable.name))
    applicationLogic(`calling ${site.name} on ${variable.name}, which may be no collection,`, site);
}

export const DROPPED_METHODS: Methods<Handle> = mapValues(
  { insert, save, update, remove, count },
  (method, name): Method<Handle> =>
    (handle, args, site) => {
      checkCollection(handle, site);
      site.evaluation.warn(
        'legacy-operation',
        `PyMongo 4 no longer has ${name}; its older meaning is kept`,
        site,
      );
      return method(handle, args, { ...site, name });
    },
);
