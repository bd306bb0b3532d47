// The methods of the Go driver's clients, databases, collections and sessions, in versions 1 and 2.
import { call } from '../../evaluator/access';
import { fieldOfResult } from '../../evaluator/driver/adapted-results';
import { runCommand } from '../../evaluator/driver/administration';
import { closeClient, connect } from '../../evaluator/driver/connections';
import {
  adminOf,
  clientOf,
  databaseOf,
  namedHandle,
  nameOf,
  withOptions,
} from '../../evaluator/driver/handles';
import { createCollection, operationsOn } from '../../evaluator/driver/methods';
import { sessionIn } from '../../evaluator/driver/sessions';
import {
  END_SESSION,
  ending,
  startSession,
  startTransaction,
  withTransaction,
} from '../../evaluator/driver/transactions';
import { demand, valueOf } from '../../evaluator/run-time/types';
import { constant, keywordOf, namespace } from '../../evaluator/signatures';
import { inert, placed } from '../../evaluator/terms';
import type {
  Arguments,
  DriverSymbols,
  Handle,
  Method,
  Methods,
  Site,
  Term,
} from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { pascalCase } from '../../ir/text';
import { namesIn } from '../run-time';
import { nested } from '../typed/documents';
import { counted, method } from '../typed/methods';
import { PLAIN_OPTIONS } from '../typed/sending';
import { sessionOf } from './contexts';
import { cast } from './conversions';
import { CURSOR } from './cursors';
import { IS_DUPLICATE_KEY, noDocuments } from './errors';
import { INDEXES, SEARCH_INDEXES } from './indexes';
import { direct, optionsIn, parts, sent } from './operations';
import { CLIENT_OPTIONS, WRITE_MODELS } from './options';

const directMethods = (kind: 'collection' | 'database' | 'client'): Methods<Handle> =>
  Object.fromEntries(
    operationsOn(kind).flatMap((operation) =>
      /Index|^dropDatabase$/.test(operation) ? [] : [[pascalCase(operation), direct(operation)]],
    ),
  );

const named: Method<Handle> = (handle, args, site) => {
  const [name, ...options] = counted(args, 1, Infinity, site);
  return namedHandle(handle, name, optionsIn(options, site), site);
};

const NAME: Method<Handle> = (handle, _, site) => nameOf(handle, site, site.evaluation);

function databasesOn(handle: Handle, args: Arguments, nameOnly: true | undefined, site: Site): Term {
  const [[filter], options] = parts(args, 1, site);
  return runCommand(
    adminOf(handle, site),
    { listDatabases: 1, filter: site.evaluation.toValue(filter!), nameOnly },
    options,
    site,
  );
}

const asSession = (session: Term, site: Site): Term =>
  build.reference(
    sessionIn(session, site.evaluation) ?? applicationLogic('a session that is nil', session),
    site,
  );

function inSession(session: Term, action: Term, site: Site): Term {
  if (action.kind !== 'function') refuse('invalid-argument', `${site.name} needs a function`, action);
  call(action, { positional: [session], keywords: [] }, action, site.evaluation);
  return inert(site);
}

function usingSession(handle: Handle, options: readonly Term[], action: Term, site: Site): Term {
  const session = startSession(handle, optionsIn(options, site), site) as Term & { kind: 'variable' };
  inSession(session, action, site);
  return END_SESSION(session.variable, { positional: [], keywords: [] }, site);
}

const withoutContext =
  (end: DriverSymbols['session'][string]): DriverSymbols['session'][string] =>
  (session, _, site) =>
    end(session, { positional: [], keywords: [] }, site);

export const DRIVER: DriverSymbols = {
  ...PLAIN_OPTIONS,
  client: {
    ...directMethods('client'),
    Database: named,
    Connect: (_, __, site) => inert(site),
    Disconnect: (handle, _, site) => closeClient(handle, site, site.evaluation),
    Ping: (handle, args, site) => {
      const [[preference], options] = parts(args, 1, site);
      const isGiven = site.evaluation.constant(preference!).kind !== 'null';
      return runCommand(
        withOptions(adminOf(handle, site), isGiven ? [keywordOf('readPreference', preference!)] : [], site),
        { ping: 1 },
        options,
        site,
      );
    },
    ListDatabases: (handle, args, site) => databasesOn(handle, args, undefined, site),
    ListDatabaseNames: (handle, args, site) => {
      const reply = valueOf(databasesOn(handle, args, true, site), site.evaluation);
      return namesIn(demand(fieldOfResult('databases')(reply, site), 'documents', site.evaluation), site);
    },
    StartSession: (handle, { positional }, site) => startSession(handle, optionsIn(positional, site), site),
    UseSession: (handle, args, site) => usingSession(handle, [], counted(args, 2, 2, site)[1]!, site),
    UseSessionWithOptions: (handle, args, site) => {
      const [, options, action] = counted(args, 3, 3, site);
      return usingSession(handle, [options!], action!, site);
    },
  },
  database: {
    ...directMethods('database'),
    Collection: named,
    Name: NAME,
    Client: (handle, _, site) => clientOf(handle, site),
    Drop: direct('dropDatabase'),
    CreateCollection: (handle, args, site) => {
      const [[name], options] = parts(args, 1, site);
      createCollection(handle, name, options, site);
      return inert(site);
    },
    // A command goes to the primary, whatever the database prefers.
    RunCommand: (handle, args, site) => direct('runCommand')({ ...handle, concerns: {} }, args, site),
  },
  collection: {
    ...directMethods('collection'),
    UpdateByID: (handle, args, site) => {
      const [[id, update], options] = parts(args, 2, site);
      return sent('updateOne', handle, [nested(['_id'], id!, site), update!], options, site);
    },
    Indexes: INDEXES,
    SearchIndexes: SEARCH_INDEXES,
    Name: NAME,
    Database: (handle, _, site) => databaseOf(handle, site, site.evaluation),
    Clone: (handle, { positional }, site) =>
      withOptions(placed(handle, site), optionsIn(positional, site), site),
  },
  cursor: CURSOR,
  session: {
    WithTransaction: (session, args, site) => {
      const [, action, ...options] = counted(args, 2, Infinity, site);
      return withTransaction(session, action, optionsIn(options, site), site);
    },
    StartTransaction: (session, { positional }, site) =>
      startTransaction(session, optionsIn(positional, site), site),
    CommitTransaction: withoutContext(ending('commitTransaction')),
    AbortTransaction: withoutContext(ending('abortTransaction')),
    EndSession: END_SESSION,
  },
  itemMember: 'Current',
  successors: {
    Count: 'CountDocuments',
    Insert: 'InsertOne or InsertMany',
    Remove: 'DeleteOne or DeleteMany',
  },
  isLazy: () => false,
  ids: { changesDocuments: () => false, replacesNull: false },
};

/** Version 1 takes a context before the options. */
const CONNECT = method(0, Infinity, (terms, site) => {
  const isContext = (term: Term, place: number): boolean =>
    place === 0 &&
    (terms.length > 1 || term.kind === 'unknown') &&
    !(term.kind === 'builtin' && term.builtin.instance);
  const keywords = CLIENT_OPTIONS.keywordsIn(
    terms.filter((term, place) => !isContext(term, place)),
    site,
  );
  return connect(
    keywords.find(({ name }) => name === 'uri')?.value,
    keywords.filter(({ name }) => name !== 'uri'),
    site,
  );
});

export const MONGO = namespace({
  ...Object.fromEntries(Object.entries(WRITE_MODELS).map(([name, model]) => [`New${name}`, model.create])),
  Connect: CONNECT,
  NewClient: CONNECT,
  Pipeline: method(1, 1, ([stages], site) => cast(stages, 'mongo.Pipeline', site)),
  ErrNoDocuments: constant(noDocuments),
  IsDuplicateKeyError: IS_DUPLICATE_KEY,
  NewSessionContext: method(2, 2, ([, session], site) => asSession(session, site)),
  SessionFromContext: method(
    1,
    1,
    ([context], site) =>
      sessionOf(context, site)[0]?.value ??
      applicationLogic("the session of the application's context", site),
  ),
  WithSession: method(3, 3, ([, session, action], site) => inSession(asSession(session, site), action, site)),
});
