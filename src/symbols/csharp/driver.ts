// The methods of the C# driver's clients, databases, collections and sessions.
import { fieldOfResult } from '../../evaluator/driver/adapted-results';
import {
  collectionName,
  createSearchIndexes,
  helper,
  renameCollection,
  runCommand,
  searchIndexes,
} from '../../evaluator/driver/administration';
import { keywordsOf } from '../../evaluator/driver/concerns';
import { closeClient } from '../../evaluator/driver/connections';
import { adminOf, namedHandle, nameOf, withOptions } from '../../evaluator/driver/handles';
import { isWrite } from '../../evaluator/driver/step';
import type { Step } from '../../evaluator/driver/step';
import {
  END_SESSION,
  ending,
  IN_TRANSACTION,
  startSession,
  startTransaction,
  withTransaction,
} from '../../evaluator/driver/transactions';
import { demand, isRunTime, valueOf } from '../../evaluator/run-time/types';
import { constant, keywordOf, namespace } from '../../evaluator/signatures';
import { placed } from '../../evaluator/terms';
import { isMutable } from '../../evaluator/variables';
import type {
  Arguments,
  Builtin,
  Caller,
  CallSettings,
  DriverSymbols,
  Evaluation,
  Handle,
  Keyword,
  Method,
  Methods,
  Site,
  Term,
  TermOf,
} from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { OPERATIONS } from '../../ir/operations';
import type { OperationName } from '../../ir/operations';
import { mapValues } from '../../ir/tables';
import { pascalCase } from '../../ir/text';
import { childrenOf, fieldOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { namesIn } from '../run-time';
import { declaredKind, typeArguments } from '../typed/conversions';
import { listOf } from '../typed/documents';
import type { Terms } from '../typed/methods';
import { asArgument, PLAIN_OPTIONS, send } from '../typed/sending';
import { definitionOf } from './builders/definitions';
import { HANDLE_SETTINGS, SESSION_OPTIONS, settingsIn } from './clients';
import { contextOf } from './context';
import { asFluent, CURSOR_METHODS, isFluent } from './cursors';
import { checkCaptures, settleCaptures } from './lambdas/captures';
import { keyFor } from './lambdas/paths';
import { indexModel, inItsRole, isOptions, optionsIn } from './options';
import { boundBy, documentOfGiven } from './signatures';
import type { ModelSite } from './signatures';
import { asType, hasType, madeIn, modelOf, staticType } from './static-types';
import { asTask, noToken, withoutToken, withTasks } from './tasks';

function isSession(term: Term | undefined, evaluation: Evaluation): boolean {
  if (term?.kind === 'unknown')
    return /session(Handle)?$/i.test(term.path.at(-1)!) || declaredKind(term, evaluation) === 'session';
  return term?.kind === 'variable' && term.variable.type === 'session';
}

interface Call extends ModelSite {
  readonly handle: Handle;
  /** The session as an option, where one is given. */
  readonly session: Keyword[];
  readonly types?: readonly string[];
}

/** Every method may start with a session and end in a cancellation token. */
const operation =
  (names: string, process: (terms: Terms, call: Call) => Term): Method<Handle> =>
  (handle, written, site) => {
    const { evaluation } = site;
    const hasSession = isSession(written.positional[0], evaluation);
    const session = hasSession
      ? [keywordOf('session', written.positional[0]!)]
      : written.keywords.filter(({ name }) => name === 'session');
    const rest = {
      positional: written.positional.slice(Number(hasSession)),
      keywords: written.keywords.filter((each) => !session.includes(each)),
    };
    const args = withoutToken(
      rest,
      names.split(' ').filter((name) => name && !name.endsWith('?')).length,
      site,
    );
    // A token that is `default` has no type to show.
    const positional = args.positional.slice(
      0,
      args.positional.findLastIndex(
        (term, place) => place < names.split(' ').length || term.kind !== 'null',
      ) + 1,
    );
    return process(boundBy(names, { ...args, positional }, site), {
      ...site,
      handle,
      session,
      model: handle.model,
      types: written.types,
    });
  };

/** A condition that rests on a guess may choose what is read, and never what is written. */
function checkGuesses(step: Step, { evaluation }: Site): void {
  const { guesses } = contextOf(evaluation);
  if (!guesses.length || !isWrite(step)) return;
  const isGuessed = (value: Value): boolean => {
    const content = resolved(value);
    if (content.kind === 'variable')
      return isMutable(content.variable) || Boolean(evaluation.variables.of(content.variable).source);
    const hasKey =
      content.kind === 'document' &&
      content.entries.some(({ key }) => guesses.some((guess) => `${key}.`.startsWith(`${guess.key}.`)));
    return hasKey || (content.kind === 'computed' ? content.operands : childrenOf(content)).some(isGuessed);
  };
  const filters = [step, ...step.requests]
    .filter((each) => !each.operation.startsWith('insert'))
    .flatMap((each) => each.arguments);
  if (step.writes ?? filters.some(isGuessed))
    refuse(
      'unknown-type',
      `what this writes may depend on whether ${guesses.at(-1)!.question}; paste its class too`,
      step,
    );
}

function sending(
  name: OperationName,
  terms: readonly (Term | undefined)[],
  options: readonly Keyword[],
  call: Call,
): TermOf<'result'> {
  const { parameters } = OPERATIONS[name];
  const values = terms.map(
    (term, place) => term && (parameters[place] ? inItsRole(term, parameters[place].role, call) : term),
  );
  const result = send(name, call.handle, values, [...call.session, ...options], call);
  checkGuesses(result.step, call);
  checkCaptures(result.step, call);
  if (name !== 'find' && name !== 'aggregate') settleCaptures(call);
  result.step.isIterable = name === 'distinct' || name === 'listCollectionNames';
  if (call.types && name !== 'distinct') result.step.model = modelOf(call.types.at(-1));
  return result;
}

const direct = (
  name: OperationName,
  names = OPERATIONS[name].parameters.map((each) => each.name).join(' '),
): Method<Handle> =>
  operation(`${names} options?`.trim(), (terms, call) =>
    sending(name, terms.slice(0, -1), optionsIn(terms.at(-1), call), call),
  );

/** Its first argument may be left out, and the options then come first. */
const pipelined = (
  process: (pipeline: Term | undefined, options: Keyword[], call: Call) => Term,
): Method<Handle> =>
  operation('pipeline? options?', ([first, second], call) =>
    isOptions(first, call)
      ? process(undefined, optionsIn(first, call), call)
      : process(first, optionsIn(second, call), call),
  );

function aggregating(pipeline: Term | undefined, options: Keyword[], call: Call): Term {
  const result = sending('aggregate', [pipeline], options, call);
  if (!pipeline) return asFluent(result);
  result.step.model = modelOf(
    call.types?.at(-1) ?? typeArguments(staticType(pipeline, call.evaluation) ?? '').at(-1),
  );
  return result;
}

const watch = pipelined((pipeline, options, call) => {
  const result = sending('watch', [pipeline], options, { ...call, model: undefined });
  if (!call.types) result.step.model = `ChangeStreamDocument<${call.model ?? 'BsonDocument'}>`;
  return result;
});

const AGGREGATING = {
  Aggregate: pipelined(aggregating),
  AggregateToCollection: operation('pipeline options?', ([pipeline, options], call) => {
    const { step } = sending('aggregate', [pipeline], optionsIn(options, call), call);
    return CURSOR_METHODS.ToCollection!(step, { positional: [], keywords: [] }, call);
  }),
  Watch: watch,
};

const listing = (name: 'listCollections' | 'listCollectionNames'): Method<Handle> =>
  operation('options?', ([given], call) => {
    const options = optionsIn(given, call);
    return sending(
      name,
      [options.find((each) => each.name === 'filter')?.value],
      options.filter((each) => each.name !== 'filter'),
      { ...call, model: undefined },
    );
  });

/** The driver gives a cursor, which is read as the list of what it holds. */
const listDatabases = (nameOnly: true | undefined): Method<Handle> =>
  operation('', (_, call) => {
    const reply = valueOf(
      runCommand(adminOf(call.handle, call), { listDatabases: 1, nameOnly }, call.session, call),
      call.evaluation,
    );
    const databases = demand(fieldOfResult('databases')(reply, call), 'documents', call.evaluation);
    return nameOnly ? namesIn(databases, call) : databases;
  });

const named = (handle: Handle, name: Term, site: Site): Handle => namedHandle(handle, name, [], site);

const opening: Method<Handle> = (handle, args, site) => {
  const [name, settings] = boundBy('name settings?', args, site);
  const keywords = settingsIn(
    HANDLE_SETTINGS,
    settings && madeIn(settings, 'MongoCollectionSettings', site),
    site,
  );
  return { ...namedHandle(handle, name, keywords, site), model: modelOf(args.types?.[0]) };
};

const CONFIGURING: Methods<Handle> = Object.fromEntries(
  ['readPreference', 'readConcern', 'writeConcern'].map((name): [string, Method<Handle>] => [
    `With${pascalCase(name)}`,
    (handle, args, site) =>
      withOptions(
        placed(handle, site),
        [keywordOf(name, asArgument(boundBy(name, args, site)[0], site))],
        site,
      ),
  ]),
);

const find = direct('find');

export const INDEX_METHODS = withTasks<Handle>({
  CreateOne: operation('model options?', ([written, options], call) => {
    const model = madeIn(written, 'CreateIndexModel', call);
    const isModel = hasType(model, 'CreateIndexModel', call.evaluation);
    if (!isModel && isRunTime(call.evaluation.constant(model)))
      applicationLogic('an index that is not written out here', model);
    const [keys, ...own] = keywordsOf(
      isModel ? model : indexModel([model], call),
      'an index',
      call.evaluation,
    );
    return sending('createIndex', [keys!.value], [...own, ...optionsIn(options, call)], call);
  }),
  CreateMany: operation('models options?', ([models, options], call) =>
    sending(
      'createIndexes',
      [models.kind === 'printable' ? asType(models, 'CreateIndexModel[]', call.evaluation) : models],
      optionsIn(options, call),
      call,
    ),
  ),
  DropOne: direct('dropIndex', 'name'),
  DropAll: direct('dropIndexes'),
  List: operation('options?', ([options], call) =>
    sending('listIndexes', [], optionsIn(options, call), {
      ...call,
      handle: { ...call.handle, model: undefined },
    }),
  ),
});

export const SEARCH_INDEX_METHODS = withTasks<Handle>({
  CreateOne: operation('definition name?', ([definition, name], call) => {
    const known = call.evaluation.constant(definition);
    const isModel = known.kind === 'document' && fieldOf(known, 'definition');
    return createSearchIndexes(
      call.handle,
      listOf([isModel ? definition : documentOfGiven({ name, definition }, call)], call),
      call,
    );
  }),
  CreateMany: operation('models', ([models], call) =>
    createSearchIndexes(call.handle, call.evaluation.toValue(models), call),
  ),
  Update: operation('name definition', (terms, call) =>
    helper('updateSearchIndex name definition')(call.handle, { positional: terms, keywords: [] }, call),
  ),
  DropOne: operation('name', (terms, call) =>
    helper('dropSearchIndex name')(call.handle, { positional: terms, keywords: [] }, call),
  ),
  List: operation('name?', ([name], call) => searchIndexes(call.handle, name, [], call)),
});

const WRITES =
  'insertOne insertMany updateOne updateMany replaceOne deleteOne deleteMany findOneAndUpdate findOneAndReplace findOneAndDelete countDocuments estimatedDocumentCount'.split(
    ' ',
  ) as OperationName[];

const methodsOf = (handle: Handle, methods: Methods<Handle>): Builtin =>
  namespace(mapValues(methods, (method): Builtin => ({ call: (args, site) => method(handle, args, site) })));

const naming = (member: string, handle: Handle): Builtin =>
  namespace({ [member]: constant((site) => nameOf(handle, site, site.evaluation)) });

function property(handle: Handle, name: string): Builtin | undefined {
  const { kind } = handle.target;
  if (kind === 'database') return name === 'DatabaseNamespace' ? naming('DatabaseName', handle) : undefined;
  if (kind === 'client') return undefined;
  if (name === 'CollectionNamespace')
    return namespace({ CollectionName: constant((site) => collectionName(handle, site)) });
  return name === 'Indexes'
    ? methodsOf(handle, INDEX_METHODS)
    : name === 'SearchIndexes'
      ? methodsOf(handle, SEARCH_INDEX_METHODS)
      : undefined;
}

const transactionOptionsIn = (term: Term | undefined, site: Site): Keyword[] =>
  term
    ? keywordsOf(madeIn(term, 'TransactionOptions', site), "a transaction's options", site.evaluation)
    : [];

/** Its function is given a cancellation token too. */
const inTransaction: Method<Variable> = (session, args, site) => {
  const [action, options] = boundBy('callback transactionOptions?', withoutToken(args, 1, site), site);
  const withToken =
    action.kind === 'function'
      ? {
          ...action,
          run: (caller: Caller, at: Span, how?: CallSettings) =>
            action.run(
              { positional: [...(caller as Arguments).positional, noToken(at)], keywords: [] },
              at,
              how,
            ),
        }
      : action;
  return withTransaction(session, withToken, transactionOptionsIn(options, site), site);
};

const finishing =
  (kind: 'commitTransaction' | 'abortTransaction'): Method<Variable> =>
  (session, args, site) =>
    ending(kind)(session, withoutToken(args, 0, site), site);

export const DRIVER: DriverSymbols = {
  ...PLAIN_OPTIONS,
  client: {
    ...CONFIGURING,
    ...withTasks({
      Watch: watch,
      ListDatabases: listDatabases(undefined),
      ListDatabaseNames: listDatabases(true),
      DropDatabase: operation('name', ([name], call) =>
        sending('dropDatabase', [], [], { ...call, handle: named(call.handle, name, call) }),
      ),
      StartSession: operation('options?', ([options], call) =>
        startSession(
          call.handle,
          settingsIn(SESSION_OPTIONS, options && madeIn(options, 'ClientSessionOptions', call), call),
          call,
        ),
      ),
    }),
    GetDatabase: opening,
    Dispose: (handle, _, site) => closeClient(handle, site, site.evaluation),
  },
  database: {
    ...CONFIGURING,
    ...withTasks({
      ...AGGREGATING,
      ListCollections: listing('listCollections'),
      ListCollectionNames: listing('listCollectionNames'),
      CreateView: direct('createView', 'viewName viewOn pipeline'),
      CreateCollection: direct('createCollection'),
      DropCollection: operation('name options?', ([name, options], call) =>
        sending('drop', [], optionsIn(options, call), { ...call, handle: named(call.handle, name, call) }),
      ),
      RenameCollection: operation('oldName newName options?', ([from, to, options], call) =>
        renameCollection(
          named(call.handle, from, call),
          to,
          [...call.session, ...optionsIn(options, call)],
          call,
        ),
      ),
      // A command goes to the primary, whatever the database prefers.
      RunCommand: operation('command readPreference?', ([command, preference], call) => {
        const handle = withOptions(
          { ...call.handle, concerns: {} },
          preference ? [keywordOf('readPreference', asArgument(preference, call))] : [],
          call,
        );
        return sending('runCommand', [definitionOf(command, call)], [], { ...call, handle });
      }),
    }),
    GetCollection: opening,
  },
  collection: {
    ...CONFIGURING,
    ...withTasks({
      ...AGGREGATING,
      ...Object.fromEntries(WRITES.map((name) => [pascalCase(name), direct(name)])),
      BulkWrite: direct('bulkWrite', 'requests'),
      Distinct: operation('field filter options?', ([name, filter, options], call) =>
        sending('distinct', [keyFor(name, call), filter], optionsIn(options, call), call),
      ),
    }),
    Find: (handle, args, site) => asFluent(find(handle, args, site) as TermOf<'result'>),
    FindSync: find,
    FindAsync: asTask(find),
    AsQueryable: (_, __, site) =>
      refuse(
        'unsupported-operation',
        'a LINQ query cannot be translated; write it with Find or Aggregate',
        site,
      ),
  },
  cursor: CURSOR_METHODS,
  session: {
    ...withTasks({
      WithTransaction: inTransaction,
      CommitTransaction: finishing('commitTransaction'),
      AbortTransaction: finishing('abortTransaction'),
    }),
    StartTransaction: (session, args, site) =>
      startTransaction(
        session,
        transactionOptionsIn(boundBy('transactionOptions?', args, site)[0], site),
        site,
      ),
    IsInTransaction: IN_TRANSACTION,
    Dispose: END_SESSION,
  },
  parents: { database: 'Client', collection: 'Database' },
  property,
  successors: {
    Count: 'CountDocuments',
    CountAsync: 'CountDocumentsAsync',
    FindOne: 'Find(…).FirstOrDefault()',
    Insert: 'InsertOne',
    Remove: 'DeleteOne or DeleteMany',
  },
  isLazy: isFluent,
  ids: { changesDocuments: () => true, replacesNull: false },
};
