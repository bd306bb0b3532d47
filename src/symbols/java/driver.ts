// The methods of the Java driver's clients, databases, collections and sessions.
import { fieldOfResult } from '../../evaluator/driver/adapted-results';
import {
  collectionName,
  createSearchIndexes,
  helper,
  renameCollection,
  runCommand,
  searchIndexes,
} from '../../evaluator/driver/administration';
import { closeClient } from '../../evaluator/driver/connections';
import { adminOf, databaseOf, namedHandle, nameOf, withOptions } from '../../evaluator/driver/handles';
import { arityOf, createCollection, operationsOn } from '../../evaluator/driver/methods';
import {
  END_SESSION,
  ending,
  IN_TRANSACTION,
  startSession,
  startTransaction,
  withTransaction,
} from '../../evaluator/driver/transactions';
import { demand, valueOf } from '../../evaluator/run-time/types';
import { keywordOf } from '../../evaluator/signatures';
import { inert, placed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type {
  Arguments,
  DriverSymbols,
  Handle,
  Keyword,
  Method,
  Methods,
  Site,
  Term,
  TermOf,
} from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { OPERATIONS } from '../../ir/operations';
import type { OperationName } from '../../ir/operations';
import { pascalCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { namesIn } from '../run-time';
import { documentWith, listOf } from '../typed/documents';
import { counted } from '../typed/methods';
import { asArgument, PLAIN_OPTIONS, send } from '../typed/sending';
import type { SettingsClass } from '../typed/settings';
import { asStages, readAs } from './builders/readings';
import { declaredClass } from './declared';
import { isLazy, ITERABLE } from './iterables';
import { NAMESPACE } from './namespaces';
import { OPTIONS, SESSION_OPTIONS, TRANSACTION_OPTIONS } from './options';
import { onlySync, orCold, PUBLISHER } from './reactive';
import { modelOf, typeIn } from './types';

export function isSession(term: Term | undefined): boolean {
  if (term?.kind === 'unknown') return /session$/i.test(term.path.at(-1)!);
  return term?.kind === 'variable' && term.variable.type === 'session';
}

/** Every method may start with a session, and may name the class of its results. */
function parts(handle: Handle, args: Arguments, site: Site): [Handle, Term[], Keyword[]] {
  const all = counted(args, 0, Infinity, site);
  const type = all.map(typeIn).findLast(Boolean);
  const terms = all.filter((term) => !typeIn(term));
  if (terms[0] && !isSession(terms[0]) && declaredClass(terms[0], site.evaluation) === 'ClientSession')
    applicationLogic('using a session that may be missing', terms[0]);
  const session = isSession(terms[0]) ? [keywordOf('session', terms.shift()!)] : [];
  return [type ? { ...handle, model: modelOf(type) } : handle, terms, session];
}

function sent(result: TermOf<'result'>): TermOf<'result'> {
  const { step } = result;

  step.isIterable = step.operation === 'distinct' || step.operation === 'listCollectionNames';
  return result;
}

function direct(operation: OperationName): Method<Handle> {
  const { parameters } = OPERATIONS[operation];
  const arity = arityOf(operation);
  return (receiver, args, site) => {
    const [handle, terms, session] = parts(receiver, args, site);
    const given = OPTIONS.stateOf(terms.at(-1), site) || terms.length > arity ? terms.pop() : undefined;
    counted({ positional: terms, keywords: [] }, 0, arity, site);
    const values = terms.map((term, place) => {
      const role = parameters[place]?.role;
      return role === 'keys' || role === 'hint' ? readAs('index', term, site) : asStages(term, site);
    });
    return sent(send(operation, handle, values, [...session, ...OPTIONS.keywordsIn(given, site)], site));
  };
}

const directMethods = (kind: 'collection' | 'database' | 'client'): Methods<Handle> =>
  Object.fromEntries(
    operationsOn(kind).flatMap((operation) =>
      /^(findOne|dropDatabase)$/.test(operation) ? [] : [[operation, direct(operation)]],
    ),
  );

const ITSELF: Method<Handle> = (handle, _, site) => placed(handle, site);

const CONFIGURING: Methods<Handle> = {
  ...Object.fromEntries(
    ['readPreference', 'readConcern', 'writeConcern'].map((name): [string, Method<Handle>] => [
      `with${pascalCase(name)}`,
      (handle, args, site) =>
        withOptions(
          placed(handle, site),
          [keywordOf(name, asArgument(counted(args, 1, 1, site)[0]!, site))],
          site,
        ),
    ]),
  ),
  withCodecRegistry: ITSELF,
};

const named: Method<Handle> = (handle, args, site) => {
  const [name, type] = counted(args, 1, 2, site);
  return { ...namedHandle(handle, name, [], site), model: modelOf(typeIn(type) ?? '') };
};

const valuesIn = (kind: SettingsClass, term: Term | undefined, site: Site): Keyword[] =>
  kind.keywordsIn(term, site).map((keyword) => ({ ...keyword, value: asArgument(keyword.value, site) }));

const listDatabases =
  (nameOnly: true | undefined): Method<Handle> =>
  (receiver, args, site) => {
    const { evaluation } = site;
    const [handle, , session] = parts(receiver, args, site);
    const reply = valueOf(
      runCommand(adminOf(handle, site), { listDatabases: 1, nameOnly }, session, site),
      evaluation,
    );
    const databases = demand(fieldOfResult('databases')(reply, site), 'documents', evaluation);
    return nameOnly ? namesIn(databases, site) : databases;
  };

const rename: Method<Handle> = (receiver, args, site) => {
  const { evaluation } = site;
  const [handle, [target, options], session] = parts(receiver, args, site);
  const [database, name] =
    NAMESPACE.stateOf(target, site) ??
    applicationLogic('renaming to a namespace that is not written out here', target ?? site);
  const [from, to] = [nameOf(databaseOf(handle, site, evaluation), site, evaluation), database].map((term) =>
    evaluation.constant(term),
  ) as [Term, Term];
  const extra = [...session, ...OPTIONS.keywordsIn(options, site)];
  const isOwn =
    to.kind === 'computed' &&
    from.kind === 'computed' &&
    (to.operands[0] as Value & { kind: 'variable' }).variable ===
      (from.operands[0] as Value & { kind: 'variable' }).variable;
  if (isOwn || (from.kind === 'string' && to.kind === 'string' && from.value === to.value))
    return renameCollection(handle, name, extra, site);
  const full = (...terms: Term[]): Value =>
    evaluation.toValue(joinText([terms[0]!, '.', terms[1]!], site, evaluation));
  return runCommand(
    adminOf(handle, site),
    { renameCollection: full(from, collectionName(handle, site)), to: full(to, name) },
    extra,
    site,
  );
};

export const DRIVER: DriverSymbols = {
  ...PLAIN_OPTIONS,
  client: orCold({
    ...directMethods('client'),
    ...CONFIGURING,
    getDatabase: named,
    listDatabases: listDatabases(undefined),
    listDatabaseNames: listDatabases(true),
    startSession: (handle, args, site) =>
      startSession(handle, valuesIn(SESSION_OPTIONS, counted(args, 0, 1, site)[0], site), site),
    close: (handle, _, site) => closeClient(handle, site, site.evaluation),
  }),
  database: orCold({
    ...directMethods('database'),
    ...CONFIGURING,
    getCollection: named,
    getName: (handle, _, site) => nameOf(handle, site, site.evaluation),
    drop: direct('dropDatabase'),
    createCollection: (receiver, args, site) => {
      const [handle, [name, options], session] = parts(receiver, args, site);
      createCollection(handle, name, [...session, ...OPTIONS.keywordsIn(options, site)], site);
      return inert(site);
    },
    // A command goes to the primary, whatever the database prefers.
    runCommand: (receiver, args, site) => {
      const [handle, [command, preference], session] = parts(receiver, args, site);
      const target = withOptions(
        { ...handle, concerns: {} },
        preference ? [keywordOf('readPreference', preference)] : [],
        site,
      );
      return send('runCommand', target, [command], session, site);
    },
  }),
  collection: orCold({
    ...directMethods('collection'),
    ...CONFIGURING,
    withDocumentClass: (handle, args, site) => ({
      ...placed(handle, site),
      model: modelOf(typeIn(counted(args, 1, 1, site)[0]) ?? ''),
    }),
    getNamespace: (handle, _, site) =>
      NAMESPACE.make(
        [
          nameOf(databaseOf(handle, site, site.evaluation), site, site.evaluation),
          collectionName(handle, site),
        ],
        site,
      ),
    renameCollection: rename,
    createSearchIndex: (handle, args, site) => {
      const terms = counted(args, 1, 2, site);
      const model = documentWith(
        [...(terms[1] ? [['name', terms[0]!] as const] : []), ['definition', terms.at(-1)!]],
        site,
      );
      return createSearchIndexes(handle, listOf([model], site), site);
    },
    createSearchIndexes: (handle, args, site) =>
      createSearchIndexes(handle, site.evaluation.toValue(counted(args, 1, 1, site)[0]!), site),
    updateSearchIndex: helper('updateSearchIndex name definition'),
    dropSearchIndex: helper('dropSearchIndex name'),
    listSearchIndexes: (handle, _, site) => searchIndexes(handle, undefined, [], site),
  }),
  cursor: { ...ITERABLE, ...PUBLISHER },
  session: onlySync({
    withTransaction: (session, args, site) => {
      const [action, options] = counted(args, 1, 2, site);
      return withTransaction(session, action, valuesIn(TRANSACTION_OPTIONS, options, site), site);
    },
    startTransaction: (session, args, site) =>
      startTransaction(session, valuesIn(TRANSACTION_OPTIONS, counted(args, 0, 1, site)[0], site), site),
    commitTransaction: ending('commitTransaction'),
    abortTransaction: ending('abortTransaction'),
    hasActiveTransaction: IN_TRANSACTION,
    close: END_SESSION,
  }),
  successors: {
    count: 'countDocuments',
    findOne: 'find(…).first()',
    insert: 'insertOne or insertMany',
    remove: 'deleteOne or deleteMany',
  },
  isLazy,
  ids: { changesDocuments: () => true, replacesNull: false },
};
