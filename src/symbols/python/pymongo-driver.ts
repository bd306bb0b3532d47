import { adapted, fieldOfResult } from '../../evaluator/driver/adapted-results';
import {
  createSearchIndexes,
  helper,
  renameCollection,
  runCommand,
  searchIndexes,
} from '../../evaluator/driver/administration';
import { databaseIn } from '../../evaluator/driver/connection-strings';
import { closeClient } from '../../evaluator/driver/connections';
import { adminOf, handleOf, namedHandle, subHandle, withOptions } from '../../evaluator/driver/handles';
import { idFilter, isNamedLikeFilter, isNamedLikeId } from '../../evaluator/driver/id-filters';
import { arityOf, createCollection, isGiven, operationsOn, perform } from '../../evaluator/driver/methods';
import { explain, renamed } from '../../evaluator/driver/options';
import {
  collect,
  countCursor,
  CURSOR_OPTIONS,
  cursorOption,
  nextDocument,
  reopen,
  resultTerm,
  sortCursor,
} from '../../evaluator/driver/results';
import {
  END_SESSION,
  ending,
  IN_TRANSACTION,
  startSession,
  startTransaction,
  withTransaction,
} from '../../evaluator/driver/transactions';
import { numberIn } from '../../evaluator/params';
import { demand } from '../../evaluator/run-time/types';
import { bind, keywordOf, keywordsIn } from '../../evaluator/signatures';
import { inert, placed } from '../../evaluator/terms';
import type { DriverSymbols, Handle, Keyword, Method, Methods, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { writeConcernDocument } from '../../ir/commands';
import { refuse } from '../../ir/diagnostics';
import type { OperationName } from '../../ir/operations';
import { snakeCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import { namesIn } from '../run-time';
import { isLazy, lazyIfAsync, nextOrRaise, toList } from './cursors';
import { or404 } from './flask-pymongo';
import { DROPPED_METHODS, SUCCESSORS } from './pymongo-legacy';
import { parametersOf, split } from './pymongo-parameters';
import { onlyForMembership } from './run-time/membership';

function direct(operation: OperationName): Method<Handle> {
  return (handle, args, site) =>
    perform(operation, handle, ...split(args, parametersOf(operation), arityOf(operation), site), site);
}

const directMethods = (kind: 'collection' | 'database' | 'client'): Methods<Handle> =>
  Object.fromEntries(operationsOn(kind).map((operation) => [snakeCase(operation), direct(operation)]));

const named: Method<Handle> = (handle, args, site) => {
  const [[name], keywords] = split(args, ['name'], 1, site);
  return namedHandle(handle, name, keywords, site);
};

const configured: Method<Handle> = (handle, args, site) =>
  withOptions(placed(handle, site), split(args, [], 0, site)[1], site);

function dropping(operation: 'drop' | 'dropDatabase', parameter: string): Method<Handle> {
  return (handle, args, site) => {
    const [[which], keywords] = split(args, [parameter], 1, site);
    if (!which) return refuse('invalid-argument', `${site.name} needs a name`, site);
    return perform(
      operation,
      which.kind === 'handle' ? which : subHandle(handle, which, site, site.evaluation),
      [],
      keywords,
      site,
    );
  };
}

/** `command("ping")` and `command("collStats", "orders", scale=1024)` build the document themselves. */
const command: Method<Handle> = (handle, args, site) => {
  const { evaluation } = site;
  const { bound, others } = bind(args, ['command', 'value'], site);
  const [body, value] = bound;
  const isPreference = ({ name }: Keyword): boolean => name === 'read_preference';
  const target = withOptions({ ...handle, concerns: {} }, others.filter(isPreference), site);
  const extra = others.filter((keyword) => !isPreference(keyword));
  const stray = extra.find(({ name }) => ['check', 'allowable_errors', 'codec_options'].includes(name));
  if (stray) refuse('unknown-option', `command's ${stray.name} cannot be translated`, stray);
  const written = body && evaluation.constant(body);
  if (written?.kind === 'string')
    return runCommand(target, { [written.value]: value ? evaluation.toValue(value) : 1 }, extra, site);
  if (written?.kind !== 'document' || extra.every(({ name }) => name === 'session'))
    return perform('runCommand', target, [body], extra, site);
  return runCommand(target, {}, [...keywordsIn(written.entries), ...extra], site);
};

/** PyMongo takes anything but a mapping for an `_id`. Of a free variable, only its name can tell which it is. */
function filterOrId(term: Term | undefined, site: Site): Term | undefined {
  if (!isGiven(term, site.evaluation)) return term;
  const value = site.evaluation.toValue(term);
  const type = typeOf(value);
  if (type === 'document') return value;
  if (type !== 'any' || value.kind === 'insertedId') return idFilter(value);
  const isId = value.kind !== 'variable' || value.variable.origin !== 'free' || isNamedLikeId(value);
  if (!isId && isNamedLikeFilter(value)) return value;
  const assumed = isId ? 'an _id' : 'a filter; for an id write {"_id": …}';
  const message = `${site.name} takes anything but a mapping for an _id, and this is taken for ${assumed}`;
  site.evaluation.warn('assumed-id', message, term);
  return isId ? idFilter(value) : value;
}

const findOne: Method<Handle> = (handle, args, site) => {
  const [[filter], keywords] = split(args, parametersOf('findOne'), 1, site);
  return perform('findOne', handle, [filterOrId(filter, site)], keywords, site);
};

const rename: Method<Handle> = (handle, args, site) => {
  const [[to], keywords] = split(args, ['new_name'], 1, site);
  const { writeConcern } = handle.concerns;
  const concern = writeConcern ? [keywordOf('writeConcern', writeConcernDocument(writeConcern, site))] : [];
  return renameCollection(handle, to, [...concern, ...keywords], site);
};

/** PyMongo or the server fails for any other type, even 1 and 0. */
const STRICT_FLAGS = /^(upsert|ordered|allow_disk_use|allow_partial_results|no_cursor_timeout)$/;

const databasesIn = (reply: Value, site: Site): Value =>
  demand(fieldOfResult('databases')(reply, site), 'documents', site.evaluation);

const TRANSACTION_OPTIONS = ['read_concern', 'write_concern', 'read_preference', 'max_commit_time_ms'];

export const PYMONGO: DriverSymbols = {
  client: {
    ...directMethods('client'),
    get_database: named,
    start_session: (handle, args, site) =>
      startSession(
        handle,
        split(args, ['causal_consistency', 'default_transaction_options'], 0, site)[1],
        site,
      ),
    get_default_database: (handle, args, site) => {
      const [[fallback], keywords] = split(args, ['default'], 1, site);
      const positional = fallback && !databaseIn(handle.connection?.uri, site) ? [fallback] : [];
      return named(handle, { positional, keywords }, site);
    },
    drop_database: dropping('dropDatabase', 'name_or_database'),
    list_databases: adapted(helper('listDatabases', 'admin'), databasesIn),
    list_database_names: adapted<Handle>(
      (handle, args, site) =>
        runCommand(
          adminOf(handle, site),
          { listDatabases: 1, nameOnly: true },
          split(args, [], 0, site)[1],
          site,
        ),
      (reply, site) => namesIn(databasesIn(reply, site), site),
    ),
    server_info: helper('buildInfo', 'admin'),
    connect: (_, __, site) => inert(site),
    aconnect: (_, __, site) => inert(site),
    close: (handle, _, site) => closeClient(handle, site, site.evaluation),
  },
  database: {
    ...directMethods('database'),
    aggregate: lazyIfAsync(direct('aggregate')),
    get_collection: named,
    with_options: configured,
    command,
    drop_collection: dropping('drop', 'name_or_collection'),
    validate_collection: helper('validate= scandata? full?'),
    create_collection: (handle, args, site) => {
      const [[name], keywords] = split(args, ['name'], 1, site);
      return createCollection(
        handle,
        name,
        keywords.filter((keyword) => keyword.name !== 'check_exists'),
        site,
      );
    },
  },
  collection: {
    ...directMethods('collection'),
    ...DROPPED_METHODS,
    aggregate: lazyIfAsync(direct('aggregate')),
    find_one: findOne,
    find_one_or_404: or404(findOne),
    with_options: configured,
    rename,
    index_information: adapted<Handle>(
      (handle, args, site) =>
        collect(perform('listIndexes', handle, ...split(args, [], 0, site), site).step, site),
      (indexes, site) =>
        onlyForMembership('using more of index_information than its names', namesIn(indexes, site), site),
    ),
    list_search_indexes: (handle, args, site) => {
      const [[name], keywords] = split(args, ['name'], 1, site);
      return searchIndexes(handle, name, keywords, site);
    },
    drop_search_index: helper('dropSearchIndex name'),
    update_search_index: helper('updateSearchIndex name definition'),
    create_search_index: adapted<Handle>((handle, args, site) => {
      const [[model = build.document([], site)]] = split(args, ['model'], 1, site);
      return createSearchIndexes(handle, build.array([site.evaluation.toValue(model)], model), site);
    }),
    create_search_indexes: adapted<Handle>((handle, args, site) => {
      const [[models = build.array([], site)]] = split(args, ['models'], 1, site);
      return createSearchIndexes(handle, site.evaluation.toValue(models), site);
    }),
  },
  cursor: {
    ...Object.fromEntries(
      [...CURSOR_OPTIONS, 'allowDiskUse' as const].map((name) => [snakeCase(name), cursorOption(name)]),
    ),
    sort: sortCursor,
    to_list: toList,
    next: nextOrRaise,
    try_next: nextDocument,
    count: (step, args, site) => {
      const [isWindowed] = bind(args, ['with_limit_and_skip'], site).bound;
      return countCursor(step, isWindowed?.kind === 'boolean' && isWindowed.value, site);
    },
    explain: (step, _, site) => {
      reopen(step, site);
      explain(step, 'allPlansExecution');
      return resultTerm(step, site);
    },
    close: (_, __, site) => inert(site),
  },
  session: {
    with_transaction: (session, args, site) => {
      const [[action], keywords] = split(args, ['callback', ...TRANSACTION_OPTIONS], 1, site);
      return withTransaction(session, action, keywords, site);
    },
    start_transaction: (session, args, site) =>
      startTransaction(session, split(args, TRANSACTION_OPTIONS, 0, site)[1], site),
    commit_transaction: ending('commitTransaction'),
    abort_transaction: ending('abortTransaction'),
    in_transaction: IN_TRANSACTION,
    end_session: END_SESSION,
    client: (session, _, site) => {
      const { connection, concerns } = site.evaluation.sessions.of(session);
      return handleOf({ kind: 'client' }, concerns, site, connection);
    },
  },
  nameMember: { database: 'name', collection: 'name' },
  isLazy,
  hasDatabaseMembers: true,
  successors: SUCCESSORS,
  ids: { changesDocuments: () => true, replacesNull: false },
  casing: snakeCase,
  parents: { database: 'client', collection: 'database' },
  rewriteOption: (keyword, _, evaluation) => {
    const value = evaluation.constant(keyword.value);
    if (STRICT_FLAGS.test(keyword.name) && numberIn(value) !== undefined)
      refuse('invalid-argument', `${keyword.name} must be True or False`, keyword);
    if (keyword.name === 'return_document' && value.kind === 'boolean')
      return renamed(keyword, keyword.name, value.value ? 'after' : 'before');
    return keyword.name === 'cursor_type' && value.kind === 'int32' && value.value === 0
      ? undefined
      : keyword;
  },
};
