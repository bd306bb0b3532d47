import {
  collectionName,
  createSearchIndexes,
  helper,
  listSearchIndexes,
  renameCollection,
  runCommand,
} from '../../evaluator/driver/administration';
import { adminOf, clientOf, databaseOf } from '../../evaluator/driver/handles';
import { isGiven, perform } from '../../evaluator/driver/methods';
import { renamed, verbosity } from '../../evaluator/driver/options';
import {
  collect,
  cursorOption,
  resultTerm,
  unchanged,
  withCursorOption,
} from '../../evaluator/driver/results';
import { placed } from '../../evaluator/terms';
import type { DriverSymbols, Handle, Method, Site } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { writesOutput } from '../../ir/calls';
import { bulkBuilder } from './bulk-builder';
import {
  CLIENT,
  COLLECTION,
  CURSOR,
  DATABASE,
  direct,
  explainCursor,
  ifGiven,
  named,
  optionsIn,
  positional,
  readPreference,
  rewriteOption,
} from './driver-methods';
import { DATABASE_HELPERS } from './shell-helpers';
import { INDEX_METHODS } from './shell-indexes';
import { LEGACY_WRITES } from './shell-legacy';

function finding(operation: 'find' | 'findOne'): Method<Handle> {
  return (handle, args, site) => {
    const [filter, projection, options] = positional(args, 3, site);
    return perform(
      operation,
      handle,
      [filter],
      [...ifGiven('projection', projection), ...optionsIn(options, site)],
      site,
    );
  };
}

/** The stages may be a list, or the arguments themselves. */
const aggregate: Method<Handle> = (handle, args, site) => {
  const [first] = args.positional;
  if (!first || site.evaluation.constant(first).kind !== 'document')
    return direct('aggregate')(handle, args, site);
  const stages = build.array(
    args.positional.map((stage) => site.evaluation.toValue(stage)),
    site,
  );
  return perform('aggregate', handle, [stages], [], site);
};

/** A command may be only its name. On a collection, that name is given the collection's. */
function command(on: (handle: Handle, site: Site) => Handle): Method<Handle> {
  return (handle, args, site) => {
    const [body, options] = positional(args, 2, site);
    const written = body && site.evaluation.constant(body);
    if (written?.kind !== 'string')
      return perform('runCommand', on(handle, site), [body], optionsIn(options, site), site);
    const own = handle.target.kind === 'collection' ? collectionName(handle, site) : 1;
    return runCommand(on(handle, site), { [written.value]: own }, optionsIn(options, site), site);
  };
}

const runOwnCommand = command((handle, site) => databaseOf(handle, site, site.evaluation));

export const SHELL_DRIVER: DriverSymbols = {
  client: { ...CLIENT, getDB: named, getDBs: helper('listDatabases', 'admin') },
  database: {
    ...DATABASE,
    ...DATABASE_HELPERS,
    aggregate,
    getCollection: named,
    getSiblingDB: (handle, args, site) => named(clientOf(handle, site), args, site),
    getMongo: (handle, _, site) => clientOf(handle, site),
    getCollectionNames: direct('listCollectionNames'),
    getCollectionInfos: (handle, args, site) => {
      const [filter, second, authorized] = positional(args, 3, site);
      const isFlag = second && site.evaluation.constant(second).kind === 'boolean';
      const options = isFlag
        ? [...ifGiven('nameOnly', second), ...ifGiven('authorizedCollections', authorized)]
        : optionsIn(second, site);
      return collect(perform('listCollections', handle, [filter], options, site).step, site);
    },
    runCommand: runOwnCommand,
    adminCommand: command(adminOf),
  },
  collection: {
    ...COLLECTION,
    ...LEGACY_WRITES,
    ...INDEX_METHODS,
    find: finding('find'),
    findOne: finding('findOne'),
    aggregate,
    renameCollection,
    runCommand: runOwnCommand,
    initializeOrderedBulkOp: bulkBuilder(true),
    initializeUnorderedBulkOp: bulkBuilder(false),
    mapReduce: helper('mapReduce map reduce'),
    stats: helper('collStats'),
    validate: helper('validate'),
    reIndex: helper('reIndex'),
    getSearchIndexes: listSearchIndexes,
    createSearchIndex: (handle, args, site) => {
      const values = positional(args, 3, site).map((term) => term && site.evaluation.toValue(term));
      const definition = values.pop();
      return createSearchIndexes(
        handle,
        build.array([build.record({ name: values[0], type: values[1], definition }, site)], site),
        site,
      );
    },
    getDB: (handle, _, site) => databaseOf(handle, site, site.evaluation),
    explain: (handle, args, site) => {
      const [level] = positional(args, 1, site);
      return {
        ...placed(handle, site),
        explain: isGiven(level, site.evaluation) ? verbosity(level, site.evaluation) : 'queryPlanner',
      };
    },
  },
  cursor: {
    ...CURSOR,
    projection: cursorOption('projection'),
    showDiskLoc: cursorOption('showRecordId', true),
    readPref: readPreference,
    readConcern: cursorOption('readConcern'),
    tailable: (step, args, site) => {
      withCursorOption(step, 'tailable', build.boolean(true, site), site);
      const [wait] = optionsIn(positional(args, 1, site)[0], site);
      return wait ? withCursorOption(step, wait.name, wait.value, site) : resultTerm(step, site);
    },
    explain: explainCursor('queryPlanner'),
    size: CURSOR.count!,
    itcount: CURSOR.count!,
    pretty: unchanged,
    finish: unchanged,
  },
  isLazy: (step) => step.operation === 'find' || (step.operation === 'aggregate' && !writesOutput(step)),
  casing: (name) => name,
  rewriteOption: (option, request, evaluation) => {
    const value = evaluation.constant(option.value);
    if (option.name !== 'returnNewDocument' || value.kind !== 'boolean')
      return rewriteOption(option, request, evaluation);
    return renamed(option, 'returnDocument', value.value ? 'after' : 'before');
  },
};
