import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import {
  collectionName,
  createSearchIndexes,
  helper,
  listSearchIndexes,
  renameCollection,
  runCommand,
} from '../driver/administration';
import { adminOf, clientOf, databaseOf } from '../driver/handles';
import { indexRequest, isGiven, listedIn, perform } from '../driver/methods';
import type { DriverSymbols, Handle, Method, Methods } from '../driver/methods';
import { renamed, verbosity } from '../driver/options';
import { writesOutput } from '../driver/recording';
import { collect, cursorOption, resultTerm, unchanged, withCursorOption } from '../driver/results';
import { mapValues } from '../signatures';
import type { Keyword, Site } from '../signatures';
import { placed } from '../terms';
import type { Term } from '../terms';
import {
  CLIENT,
  COLLECTION,
  CURSOR,
  DATABASE,
  direct,
  explainCursor,
  listed,
  named,
  optionsIn,
  positional,
  readPreference,
  rewriteOption,
} from './driver-methods';
import { bulkBuilder } from './bulk-builder';
import { LEGACY_WRITES } from './shell-legacy';

const keyword = (name: string, value: Term | undefined): Keyword[] =>
  value ? [{ name, value, start: value.start, end: value.end }] : [];

function finding(operation: 'find' | 'findOne'): Method<Handle> {
  return (handle, args, site) => {
    const [filter, projection, options] = positional(args, 3, site);
    return perform(
      operation,
      handle,
      [filter],
      [...keyword('projection', projection), ...optionsIn(options, site)],
      site,
    );
  };
}

/** The stages may be a list, or the arguments themselves. */
const aggregate: Method<Handle> = (handle, args, site) => {
  const [first] = args.positional;
  if (!first || site.reading.constant(first).kind !== 'document')
    return direct('aggregate')(handle, args, site);
  const stages = build.array(
    args.positional.map((stage) => site.reading.toValue(stage)),
    site,
  );
  return perform('aggregate', handle, [stages], [], site);
};

const createIndex: Method<Handle> = (handle, args, site) => {
  const [keys, options, quorum] = positional(args, 3, site);
  return perform(
    'createIndex',
    handle,
    [keys],
    [...optionsIn(options, site), ...keyword('commitQuorum', quorum)],
    site,
  );
};

/** The options are those of every index in the list. */
const createIndexes: Method<Handle> = (handle, args, site) => {
  const [patterns, options, quorum] = positional(args, 3, site);
  const all = optionsIn(options, site);
  const isOfCall = ({ name }: Keyword): boolean =>
    /^(writeConcern|commitQuorum|comment|maxTimeMS)$/.test(name);
  const specifications = listedIn(patterns, site).map((key) => build.record({ key }, key));
  const result = perform(
    'createIndexes',
    handle,
    [build.array(specifications, site)],
    [...all.filter(isOfCall), ...keyword('commitQuorum', quorum)],
    site,
  );
  const own = all.filter((option) => !isOfCall(option));
  result.step.requests = listedIn(patterns, site).map((key) =>
    indexRequest([...keyword('key', key), ...own], key, site.reading),
  );
  return result;
};

const dropIndexes: Method<Handle> = (handle, args, site) => {
  const [which] = positional(args, 1, site);
  const written = which && site.reading.constant(which);
  if (!which || (written?.kind === 'string' && written.value === '*'))
    return perform('dropIndexes', handle, [], [], site);
  if (written?.kind !== 'array') return perform('dropIndex', handle, [which], [], site);
  return runCommand(handle, { dropIndexes: collectionName(handle, site), index: written }, [], site);
};

function hiding(hidden: boolean): Method<Handle> {
  return (handle, args, site) => {
    const [which] = positional(args, 1, site);
    if (!which) return refuse('invalid-argument', `${site.name} needs an index's name or keys`, site);
    const by = site.reading.constant(which).kind === 'document' ? 'keyPattern' : 'name';
    return runCommand(
      handle,
      {
        collMod: collectionName(handle, site),
        index: build.record({ [by]: site.reading.toValue(which), hidden }, site),
      },
      [],
      site,
    );
  };
}

/** A command may be only its name. On a collection, that name is given the collection's. */
function command(on: (handle: Handle, site: Site) => Handle): Method<Handle> {
  return (handle, args, site) => {
    const [body, options] = positional(args, 2, site);
    const written = body && site.reading.constant(body);
    if (written?.kind !== 'string')
      return perform('runCommand', on(handle, site), [body], optionsIn(options, site), site);
    const own = handle.target.kind === 'collection' ? collectionName(handle, site) : 1;
    return runCommand(on(handle, site), { [written.value]: own }, optionsIn(options, site), site);
  };
}

const runOwnCommand = command((handle, site) => databaseOf(handle, site, site.reading));

/** `createUser({ user: "ann", … })` sends `{ createUser: "ann", … }`. */
function creating(name: string, field: string): Method<Handle> {
  return (handle, args, site) => {
    const [definition, concern] = positional(args, 2, site);
    const fields = optionsIn(definition, site);
    const own =
      fields.find((each) => each.name === field) ??
      refuse('invalid-argument', `${site.name} needs a ${field}`, site);
    return runCommand(
      handle,
      { [name]: site.reading.toValue(own.value) },
      [...fields.filter((each) => each !== own), ...keyword('writeConcern', concern)],
      site,
    );
  };
}

const DATABASE_HELPERS: Methods<Handle> = {
  ...mapValues(
    {
      hello: 'hello',
      isMaster: 'isMaster',
      version: 'buildInfo',
      getUser: 'usersInfo=',
      getUsers: 'usersInfo',
      updateUser: 'updateUser=',
      changeUserPassword: 'updateUser= pwd',
      dropUser: 'dropUser=',
      grantRolesToUser: 'grantRolesToUser= roles',
      revokeRolesFromUser: 'revokeRolesFromUser= roles',
      getRole: 'rolesInfo=',
      getRoles: 'rolesInfo',
      updateRole: 'updateRole=',
      dropRole: 'dropRole=',
      grantRolesToRole: 'grantRolesToRole= roles',
      revokeRolesFromRole: 'revokeRolesFromRole= roles',
      grantPrivilegesToRole: 'grantPrivilegesToRole= privileges',
      revokePrivilegesFromRole: 'revokePrivilegesFromRole= privileges',
      setProfilingLevel: 'profile=',
      listCommands: 'listCommands',
    },
    (spelling) => helper(spelling),
  ),
  ...mapValues(
    {
      serverStatus: 'serverStatus',
      serverBuildInfo: 'buildInfo',
      hostInfo: 'hostInfo',
      currentOp: 'currentOp',
      killOp: 'killOp op',
    },
    (spelling) => helper(spelling, 'admin'),
  ),
  getProfilingStatus: (handle, _, site) => runCommand(handle, { profile: -1 }, [], site),
  createUser: creating('createUser', 'user'),
  createRole: creating('createRole', 'role'),
};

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
      const isFlag = second && site.reading.constant(second).kind === 'boolean';
      const options = isFlag
        ? [...keyword('nameOnly', second), ...keyword('authorizedCollections', authorized)]
        : optionsIn(second, site);
      return collect(perform('listCollections', handle, [filter], options, site).step, site);
    },
    runCommand: runOwnCommand,
    adminCommand: command(adminOf),
  },
  collection: {
    ...COLLECTION,
    ...LEGACY_WRITES,
    find: finding('find'),
    findOne: finding('findOne'),
    aggregate,
    createIndex,
    ensureIndex: createIndex,
    createIndexes,
    dropIndexes,
    getIndexes: listed('listIndexes'),
    getIndices: listed('listIndexes'),
    getIndexSpecs: listed('listIndexes'),
    hideIndex: hiding(true),
    unhideIndex: hiding(false),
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
      const values = positional(args, 3, site).map((term) => term && site.reading.toValue(term));
      const definition = values.pop();
      return createSearchIndexes(
        handle,
        build.array([build.record({ name: values[0], type: values[1], definition }, site)], site),
        site,
      );
    },
    getDB: (handle, _, site) => databaseOf(handle, site, site.reading),
    explain: (handle, args, site) => {
      const [level] = positional(args, 1, site);
      return {
        ...placed(handle, site),
        explain: isGiven(level, site.reading) ? verbosity(level, site.reading) : 'queryPlanner',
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
  isLazy: ({ operation, arguments: [first] }) =>
    operation === 'find' || (operation === 'aggregate' && !writesOutput(first!)),
  casing: (name) => name,
  rewriteOption: (option, request, reading) => {
    const value = reading.constant(option.value);
    if (option.name !== 'returnNewDocument' || value.kind !== 'boolean')
      return rewriteOption(option, request, reading);
    return renamed(option, 'returnDocument', value.value ? 'after' : 'before');
  },
};
