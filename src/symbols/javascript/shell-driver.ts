import { collectionName, helper, runCommand } from '../../evaluator/driver/administration';
import { adminOf, clientOf, databaseOf, handleOf, nameOf, subHandle } from '../../evaluator/driver/handles';
import { createCollection, isGiven, perform } from '../../evaluator/driver/methods';
import { verbosity } from '../../evaluator/driver/options';
import { collect } from '../../evaluator/driver/results';
import { namespace } from '../../evaluator/signatures';
import { builtinTerm, inert, runTimeValue } from '../../evaluator/terms';
import type { Builtin, DriverSymbols, Handle, Method, Methods, Site } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { writesOutput } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { bulkBuilder } from './bulk-builder';
import { absent, CLIENT, COLLECTION, DATABASE, direct, findFilter, positional } from './driver-methods';
import { callOptions, ifGiven, isOn, optionRewriter, optionsIn } from './driver-options';
import { exists } from './existence';
import { SESSION, START_SESSION } from './sessions';
import { SHELL_CURSOR } from './shell-cursor';
import { COLLECTION_HELPERS, collectionCommand, DATABASE_HELPERS } from './shell-helpers';
import { INDEX_METHODS } from './shell-indexes';
import { findAndChange, isFlag, LEGACY_WRITES, warnOfOldForm } from './shell-legacy';

const named: Method<Handle> = (handle, args, site) => {
  const [name] = positional(args, 1, site);
  return name
    ? subHandle(handle, name, site, site.evaluation)
    : refuse('invalid-argument', `${site.name} needs a name`, site);
};

/** The projection that is an argument replaces one among the options. */
function finding(operation: 'find' | 'findOne'): Method<Handle> {
  return (handle, args, site) => {
    const [filter, projection, options] = positional(args, 3, site);
    const keywords = callOptions(options, site);
    const timeless = keywords.find(({ name }) => name === 'noCursorTimeout');
    if (timeless && site.evaluation.constant(timeless.value).kind === 'boolean') {
      const message = 'mongosh sends the opposite of the option noCursorTimeout; what is written is kept';
      site.evaluation.warn('legacy-operation', message, timeless);
    }
    const fields = ifGiven('projection', isGiven(projection, site.evaluation) ? projection : undefined);
    return perform(
      operation,
      handle,
      [findFilter(filter, site)],
      [...fields, ...keywords.filter(({ name }) => !fields.length || name !== 'projection')],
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

/** The options may come without a pipeline. */
const watch: Method<Handle> = (handle, args, site) => {
  const [first] = args.positional;
  if (!first || site.evaluation.constant(first).kind !== 'document')
    return direct('watch')(handle, args, site);
  return perform('watch', handle, [], callOptions(positional(args, 1, site)[0], site), site);
};

/** A command may be only its name. What follows it is the driver's options, never more of its fields. */
function command(arity: number, on: (handle: Handle, site: Site) => Handle): Method<Handle> {
  return (handle, args, site) => {
    const [body, options] = positional(args, arity, site);
    const written = body && site.evaluation.constant(body);
    const whole = written?.kind === 'string' ? build.record({ [written.value]: 1 }, written) : body;
    const keywords = optionsIn(options, site);
    const stray = keywords.find(({ name }) => !/^(readPreference|session)$/.test(name));
    if (stray) refuse('unknown-option', `${stray.name} is not translated here; put it in the command`, stray);
    return perform('runCommand', on(handle, site), [whole], keywords, site);
  };
}

const ownDatabase = (handle: Handle, site: Site): Handle => databaseOf(handle, site, site.evaluation);

/** On a collection, a command's name is given the collection's, and more fields may follow. */
const namedCommand: Method<Handle> = (handle, args, site) => {
  const [body, options] = positional(args, 2, site);
  const name = body && site.evaluation.constant(body);
  if (name?.kind !== 'string') return command(1, ownDatabase)(handle, args, site);
  const fields = optionsIn(options, site);
  const twice = fields.find((field) => field.name === name.value);
  if (twice) refuse('invalid-argument', "the command's own name cannot be among its options", twice);
  return runCommand(handle, { [name.value]: collectionName(handle, site) }, fields, site);
};

const bulk = (isOrdered: boolean): Method<Handle> =>
  bulkBuilder({
    isOrdered,
    deletes: { remove: 'deleteMany', removeOne: 'deleteOne' },
    executeOptions: (concern, site) => {
      if (concern) warnOfOldForm("ignores execute's write concern", concern, site.evaluation);
      return ifGiven('writeConcern', concern);
    },
  });

const SHELL_COLLECTION: Methods<Handle> = {
  ...COLLECTION,
  ...COLLECTION_HELPERS,
  ...LEGACY_WRITES,
  ...INDEX_METHODS,
  ...mapValues(
    { rename: 'renameCollection', listIndexes: 'getIndexes', listSearchIndexes: 'getSearchIndexes' },
    absent,
  ),
  find: finding('find'),
  findOne: finding('findOne'),
  findOneAndUpdate: findAndChange('findOneAndUpdate'),
  findOneAndReplace: findAndChange('findOneAndReplace'),
  aggregate,
  watch,
  runCommand: namedCommand,
  initializeOrderedBulkOp: bulk(true),
  initializeUnorderedBulkOp: bulk(false),
  exists,
  getDB: (handle, _, site) => ownDatabase(handle, site),
  getName: (handle, _, site) => nameOf(handle, site, site.evaluation),
};

/** What `explain()` gives has only these methods, so that no other can run for real. */
const EXPLAINABLE: Methods<Handle> = {
  ...Object.fromEntries(
    'find aggregate distinct findAndModify findOneAndDelete findOneAndReplace findOneAndUpdate remove update mapReduce'
      .split(' ')
      .map((name) => [name, SHELL_COLLECTION[name]!]),
  ),
  count: (handle, args, site) => {
    const [query = build.document([], site), options] = positional(args, 2, site);
    return collectionCommand(
      handle,
      'count',
      [...ifGiven('query', query), ...optionsIn(options, site)],
      site,
    );
  },
};

const explainable: Method<Handle> = (handle, args, at) => {
  const [level] = positional(args, 1, at);
  const explain = isGiven(level, at.evaluation) ? verbosity(level, at.evaluation) : 'queryPlanner';
  const members = mapValues(EXPLAINABLE, (method): Builtin => ({
    call: (given, site) => method({ ...handle, explain }, given, site),
  }));
  return builtinTerm('explain()', namespace(members), at);
};

export const SHELL_DRIVER: DriverSymbols = {
  client: {
    ...CLIENT,
    watch,
    startSession: START_SESSION,
    getDB: named,
    getDBs: helper('listDatabases ...', 'admin'),
  },
  database: {
    ...DATABASE,
    ...DATABASE_HELPERS,
    ...mapValues(
      { listCollections: 'getCollectionInfos', listCollectionNames: 'getCollectionNames' },
      absent,
    ),
    aggregate,
    watch,
    getCollection: named,
    getSiblingDB: (handle, args, site) =>
      named({ ...clientOf(handle, site), session: handle.session }, args, site),
    getName: (handle, _, site) => nameOf(handle, site, site.evaluation),
    auth: (_, __, site) => {
      site.evaluation.warn(
        'ignored-setup',
        'auth is left out, as a driver logs in when it connects; put the credentials in the connection string',
        site,
      );
      const key = `auth ${site.end}`;
      // Where it fails, mongosh throws.
      return site.evaluation.hindsight.of(key).isAssigned
        ? build.record({ ok: 1 }, site)
        : runTimeValue('what auth gives', site, { wanted: key, isIncidental: true });
    },
    getMongo: (handle, _, site) => clientOf(handle, site),
    getCollectionNames: (handle, args, site) => {
      positional(args, 0, site);
      return perform('listCollectionNames', handle, [], [], site);
    },
    getCollectionInfos: (handle, args, site) => {
      const [filter, second, authorized] = positional(args, 3, site);
      const hasFlags = isFlag(second, site);
      if (!hasFlags) positional(args, 2, site);
      const options = hasFlags
        ? [...ifGiven('nameOnly', second), ...ifGiven('authorizedCollections', authorized)]
        : callOptions(second, site);
      if (hasFlags && options.some(({ value }) => isOn(value, site)))
        warnOfOldForm("ignores getCollectionInfos' flags", site, site.evaluation);
      return collect(perform('listCollections', handle, [filter], options, site).step, site);
    },
    // It gives the server's reply, where the drivers give the collection.
    createCollection: (handle, args, site) => {
      const [name, options] = positional(args, 2, site);
      createCollection(handle, name, callOptions(options, site), site);
      return inert(site);
    },
    createView: (handle, args, site) => {
      const terms = positional(args, 4, site);
      const options = optionsIn(terms[3], site);
      const stray = options.find(({ name }) => name !== 'collation');
      if (stray)
        refuse('unknown-option', `createView ignores ${stray.name}; use createCollection with viewOn`, stray);
      return perform('createView', handle, terms, options, site);
    },
    dropDatabase: (handle, args, site) =>
      perform('dropDatabase', handle, [], ifGiven('writeConcern', positional(args, 1, site)[0]), site),
    runCommand: command(2, ownDatabase),
    adminCommand: command(1, adminOf),
  },
  collection: { ...SHELL_COLLECTION, explain: explainable },
  cursor: SHELL_CURSOR,
  session: {
    ...SESSION,
    getDatabase: (session, args, site) => {
      const { connection, concerns } = site.evaluation.sessions.of(session);
      return named({ ...handleOf({ kind: 'client' }, concerns, site, connection), session }, args, site);
    },
  },
  isLazy: (step) => step.operation === 'find' || (step.operation === 'aggregate' && !writesOutput(step)),
  // mongosh hands the driver a copy of each document, but for those of a bulk.
  ids: { changesDocuments: ({ operation }) => operation === 'bulkWrite', replacesNull: true },
  hasOwnDatabase: true,
  keepsLongs: true,
  casing: (name) => name,
  rewriteOption: optionRewriter((keyword, isSet, evaluation) => {
    warnOfOldForm(
      `ignores ${keyword.name}: ${Number(isSet)}, as it heeds only ${isSet}`,
      keyword,
      evaluation,
    );
    return 'kept';
  }),
};
