import { adapted } from '../../evaluator/driver/adapted-results';
import {
  createSearchIndexes,
  helper,
  renameCollection,
  runCommand,
} from '../../evaluator/driver/administration';
import { reconnect } from '../../evaluator/driver/connections';
import { adminOf, databaseOf, namedHandle, subHandle } from '../../evaluator/driver/handles';
import { createCollection, perform } from '../../evaluator/driver/methods';
import { cursorOption, unchanged, withCursorOption } from '../../evaluator/driver/results';
import { inert } from '../../evaluator/terms';
import type { DriverSymbols, Handle, Keyword, Method, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { bulkBuilder } from './bulk-builder';
import {
  CURSOR,
  diskUse,
  eachResult,
  explainCursor,
  onlyOnFind,
  readPreference,
  stage,
} from './cursor-methods';
import {
  absent,
  CLIENT,
  COLLECTION,
  DATABASE,
  direct,
  findFilter,
  listed,
  listSearchIndexes,
  positional,
} from './driver-methods';
import { callOptions, optionRewriter, optionsIn } from './driver-options';
import { indexExists } from './existence';
import { warnOfIgnored } from './ignored-options';
import { DROPPED_METHODS } from './node-legacy';
import { SESSION, START_SESSION, WITH_SESSION } from './sessions';

const named: Method<Handle> = (handle, args, site) => {
  const [name, options] = positional(args, 2, site);
  return namedHandle(handle, name, callOptions(options, site), site);
};

function finding(operation: 'find' | 'findOne'): Method<Handle> {
  return (handle, args, site) => {
    const [filter, options] = positional(args, 2, site);
    return perform(operation, handle, [findFilter(filter, site)], callOptions(options, site), site);
  };
}

/** The driver copies only the options that it knows into a helper's command. */
function fieldsIn(options: Term | undefined, names: readonly string[], site: Site): Keyword[] {
  const keywords = optionsIn(options, site);
  const stray = keywords.find(({ name }) => !names.includes(name));
  if (stray)
    refuse('unknown-option', `${site.name} has no option ${stray.name} that can be translated`, stray);
  return keywords;
}

function collectionOf(database: Handle, name: Term | undefined, site: Site): Handle {
  return name
    ? subHandle(database, name, site, site.evaluation)
    : refuse('invalid-argument', `${site.name} needs a name`, site);
}

/** It gives the collection under its new name. */
function rename(handle: Handle, [to, options]: (Term | undefined)[], site: Site): Term {
  const fields = fieldsIn(options, ['dropTarget', 'writeConcern', 'maxTimeMS'], site);
  const drop = fields.find(({ name }) => name === 'dropTarget');
  if (drop && !/^(boolean|variable)$/.test(site.evaluation.constant(drop.value).kind))
    refuse('invalid-argument', 'the driver ignores dropTarget unless it is true or false', drop);
  renameCollection(handle, to, fields, site);
  return collectionOf(databaseOf(handle, site, site.evaluation), to, site);
}

const CURSOR_FLAGS = ['tailable', 'awaitData', 'noCursorTimeout'];

const bulk = (isOrdered: boolean): Method<Handle> =>
  bulkBuilder({ isOrdered, deletes: {}, executeOptions: callOptions });

export const NODE_DRIVER: DriverSymbols = {
  client: {
    ...CLIENT,
    db: named,
    startSession: START_SESSION,
    withSession: WITH_SESSION,
    connect: (handle, args, site) => (positional(args, 2, site), reconnect(handle, site)),
  },
  database: {
    ...DATABASE,
    ...mapValues(
      {
        runCommand: 'command',
        createView: 'createCollection with viewOn and pipeline',
        listCollectionNames: 'listCollections',
      },
      absent,
    ),
    collection: named,
    command: direct('runCommand'),
    admin: (handle, _, site) => adminOf(handle, site),
    createCollection: (handle, args, site) => {
      const [name, options] = positional(args, 2, site);
      return createCollection(handle, name, callOptions(options, site), site);
    },
    dropCollection: (handle, args, site) => {
      const [name, options] = positional(args, 2, site);
      return perform('drop', collectionOf(handle, name, site), [], callOptions(options, site), site);
    },
    renameCollection: (handle, args, site) => {
      const [from, ...rest] = positional(args, 3, site);
      return rename(collectionOf(handle, from, site), rest, site);
    },
    stats: (handle, args, site) =>
      runCommand(handle, { dbStats: true }, fieldsIn(positional(args, 1, site)[0], ['scale'], site), site),
    ...mapValues(
      {
        ping: 'ping',
        buildInfo: 'buildInfo',
        serverInfo: 'buildInfo',
        serverStatus: 'serverStatus',
        listDatabases: 'listDatabases ...',
      },
      (spelling) => helper(spelling, 'admin'),
    ),
  },
  collection: {
    ...COLLECTION,
    ...DROPPED_METHODS,
    indexExists,
    find: finding('find'),
    findOne: finding('findOne'),
    rename: (handle, args, site) => rename(handle, positional(args, 2, site), site),
    initializeOrderedBulkOp: bulk(true),
    initializeUnorderedBulkOp: bulk(false),
    indexes: listed('listIndexes'),
    listSearchIndexes,
    createSearchIndex: adapted<Handle>((handle, args, site) => {
      const [model = build.document([], site)] = positional(args, 1, site);
      return createSearchIndexes(handle, build.array([site.evaluation.toValue(model)], model), site);
    }),
  },
  cursor: {
    ...CURSOR,
    ...Object.fromEntries(
      ['match', 'group', 'unwind', 'lookup', 'out', 'redact', 'geoNear'].map((name) => [name, stage(name)]),
    ),
    ...Object.fromEntries(['sort', 'limit', 'skip'].map((name) => [name, stage(name, CURSOR[name])])),
    project: stage('project', cursorOption('projection')),
    allowDiskUse: onlyOnFind(
      diskUse((site) =>
        refuse('invalid-argument', 'allowDiskUse throws unless a sort comes before it', site),
      ),
    ),
    returnKey: onlyOnFind(cursorOption('returnKey')),
    showRecordId: onlyOnFind(cursorOption('showRecordId')),
    withReadPreference: readPreference,
    withReadConcern: cursorOption('readConcern'),
    addCursorFlag: (step, args, site) => {
      const [flag, value] = positional(args, 2, site).map((term) => term && site.evaluation.constant(term));
      if (flag?.kind !== 'string' || value?.kind !== 'boolean')
        return refuse('invalid-argument', `${site.name} needs a flag's name and a boolean`, site);
      if (!CURSOR_FLAGS.includes(flag.value))
        refuse('unknown-option', `${excerpt(flag.value)} is not one of ${CURSOR_FLAGS.join(', ')}`, flag);
      return withCursorOption(step, flag.value, value, site);
    },
    explain: explainCursor('allPlansExecution'),
    stream: unchanged,
    on: (step, { positional: [event, action] }, site) => {
      const name = event?.kind === 'string' ? event.value : '';
      if (name === 'change' || name === 'data') return eachResult(step, action, site);
      if (name !== 'error') applicationLogic('listening for this event', site);
      site.evaluation.warn('ignored-setup', 'the error listener is left out', site);
      return inert(site);
    },
  },
  session: SESSION,
  nameMember: { database: 'databaseName', collection: 'collectionName' },
  isLazy: ({ operation }) => operation !== 'watch',
  ids: { changesDocuments: () => true, replacesNull: true },
  casing: (name) => name,
  parents: { database: 'client', collection: 'db' },
  rewriteOption: optionRewriter((keyword, isSet, evaluation) =>
    warnOfIgnored(`a number for ${keyword.name}`, keyword, evaluation, `to set it, write ${isSet}`),
  ),
};
