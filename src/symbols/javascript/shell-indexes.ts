// mongosh's index methods.
import { collectionName, runCommand } from '../../evaluator/driver/administration';
import { indexRequest, listedIn, perform } from '../../evaluator/driver/methods';
import type { Handle, Keyword, Method, Methods } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { ifGiven, listed, optionsIn, positional } from './driver-methods';

const createIndex: Method<Handle> = (handle, args, site) => {
  const [keys, options, quorum] = positional(args, 3, site);
  return perform(
    'createIndex',
    handle,
    [keys],
    [...optionsIn(options, site), ...ifGiven('commitQuorum', quorum)],
    site,
  );
};

/** The options are those of every index in the list. */
const createIndexes: Method<Handle> = (handle, args, site) => {
  const [patterns, options, quorum] = positional(args, 3, site);
  const all = optionsIn(options, site);
  const isOfCall = ({ name }: Keyword): boolean =>
    /^(writeConcern|commitQuorum|comment|maxTimeMS)$/.test(name);
  const keys = listedIn(patterns, site);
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
  dropIndexes,
  getIndexes: listed('listIndexes'),
  getIndices: listed('listIndexes'),
  getIndexSpecs: listed('listIndexes'),
  hideIndex: hiding(true),
  unhideIndex: hiding(false),
};
