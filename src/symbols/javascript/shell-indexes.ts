// mongosh's index methods.
import { adapted } from '../../evaluator/driver/adapted-results';
import { collectionName, createSearchIndexes, runCommand } from '../../evaluator/driver/administration';
import { indexRequest, isGiven, listedIn, perform } from '../../evaluator/driver/methods';
import { collect } from '../../evaluator/driver/results';
import type { Handle, Keyword, Method, Methods, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { fieldOf } from '../../ir/values';
import { listSearchIndexes, positional } from './driver-methods';
import { callOptions, ifGiven } from './driver-options';

/** mongosh takes the characters of a name and the items of a list for fields, which no server accepts. */
function keyPattern<T extends Term | undefined>(keys: T, site: Site): T {
  if (keys && /^(string|array)$/.test(site.evaluation.constant(keys).kind))
    refuse('invalid-argument', `${site.name} needs a document of keys, such as { name: 1 }`, keys);
  return keys;
}

const createIndex: Method<Handle> = (handle, args, site) => {
  const [keys, options, quorum] = positional(args, 3, site);
  return perform(
    'createIndex',
    handle,
    [keyPattern(keys, site)],
    [...callOptions(options, site), ...ifGiven('commitQuorum', quorum)],
    site,
  );
};

/** The options are those of every index in the list. */
const createIndexes: Method<Handle> = (handle, args, site) => {
  const [patterns, options, quorum] = positional(args, 3, site);
  const all = callOptions(options, site);
  const isOfCall = ({ name }: Keyword): boolean =>
    /^(writeConcern|commitQuorum|comment|maxTimeMS)$/.test(name);
  const keys = listedIn(patterns, site).map((key) => keyPattern(key, site));
  const specifications = keys.map((key) => build.record({ key }, key));
  const result = perform(
    'createIndexes',
    handle,
    [build.array(specifications, site)],
    [...all.filter(isOfCall), ...ifGiven('commitQuorum', quorum)],
    site,
  );
  const own = all.filter((option) => !isOfCall(option));
  result.step.requests = keys.map((key) =>
    indexRequest([...ifGiven('key', key), ...own], key, site.evaluation),
  );
  return result;
};

const dropIndexes: Method<Handle> = (handle, args, site) => {
  const [which] = positional(args, 1, site);
  const written = which && site.evaluation.constant(which);
  if (!which || (written?.kind === 'string' && written.value === '*'))
    return perform('dropIndexes', handle, [], [], site);
  if (written?.kind !== 'array') return perform('dropIndex', handle, [which], [], site);
  return runCommand(handle, { dropIndexes: collectionName(handle, site), index: written }, [], site);
};

const dropIndex: Method<Handle> = (handle, args, site) => {
  const [which] = positional(args, 1, site);
  const written = which && site.evaluation.constant(which);
  if (written?.kind === 'array' || (written?.kind === 'string' && written.value === '*'))
    refuse('invalid-argument', 'dropIndex drops one index; for several write dropIndexes', written);
  return perform('dropIndex', handle, [which], [], site);
};

const getIndexes: Method<Handle> = (handle, args, site) => {
  positional(args, 0, site);
  return collect(perform('listIndexes', handle, [], [], site).step, site);
};

/** It takes a whole description, or a definition after a name and a type that may each be left out. */
const createSearchIndex: Method<Handle> = (handle, args, site) => {
  const { evaluation } = site;
  const terms = positional(args, 3, site);
  const only = terms.length === 1 ? evaluation.constant(terms[0]!) : undefined;
  if (!terms.length || (only && only.kind !== 'document'))
    return refuse('invalid-argument', `${site.name} needs a definition, written out or after a name`, site);
  const values = terms.map((term) => (isGiven(term, evaluation) ? evaluation.toValue(term) : undefined));
  const last = values.pop();
  const [name = 'default', type] = values;
  const isSearch = type?.kind === 'string' && type.value === 'search';
  const description =
    only && fieldOf(only, 'definition')
      ? last!
      : build.record({ name, type: isSearch ? undefined : type, definition: last }, site);
  return createSearchIndexes(handle, build.array([description], site), site);
};

function hiding(hidden: boolean): Method<Handle> {
  return (handle, args, site) => {
    const [which] = positional(args, 1, site);
    if (!which) return refuse('invalid-argument', `${site.name} needs an index's name or keys`, site);
    const by = site.evaluation.constant(which).kind === 'document' ? 'keyPattern' : 'name';
    return runCommand(
      handle,
      {
        collMod: collectionName(handle, site),
        index: build.record({ [by]: site.evaluation.toValue(which), hidden }, site),
      },
      [],
      site,
    );
  };
}

export const INDEX_METHODS: Methods<Handle> = {
  createIndex,
  ensureIndex: createIndex,
  createIndexes,
  dropIndex,
  dropIndexes,
  getIndexes: getIndexes,
  getIndices: getIndexes,
  getIndexSpecs: getIndexes,
  hideIndex: hiding(true),
  unhideIndex: hiding(false),
  createSearchIndex: adapted(createSearchIndex),
  getSearchIndexes: (handle, args, site) => collect(listSearchIndexes(handle, args, site).step, site),
};
