import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { OPERATIONS } from '../../ir/operations';
import type { OperationName } from '../../ir/operations';
import { snakeCase } from '../../ir/text';
import {
  createSearchIndexes,
  helper,
  listSearchIndexes,
  renameCollection,
  runCommand,
} from '../driver/administration';
import { adminOf, defaultDatabase, namedHandle, subHandle, withOptions } from '../driver/handles';
import { arityOf, createCollection, isGiven, operationsOn, perform } from '../driver/methods';
import type { DriverSymbols, Handle, Method, Methods } from '../driver/methods';
import { explain, renamed } from '../driver/options';
import {
  collect,
  countCursor,
  cursorOption,
  nextDocument,
  reopen,
  resultTerm,
  sortCursor,
  withCursorOption,
} from '../driver/results';
import { bind } from '../signatures';
import type { Arguments, Keyword, Site } from '../signatures';
import { inert, placed } from '../terms';
import type { Term } from '../terms';

/** PyMongo's parameters, where they are not just the operation's own: its arguments, then options that have a position. */
const PARAMETERS: Partial<Record<OperationName, string>> = {
  find: 'filter projection skip limit no_cursor_timeout cursor_type sort',
  findOne: 'filter projection',
  distinct: 'key filter',
  watch: 'pipeline full_document resume_after',
  insertOne: 'document bypass_document_validation',
  insertMany: 'documents ordered bypass_document_validation',
  updateOne: 'filter update upsert bypass_document_validation',
  updateMany: 'filter update upsert array_filters',
  replaceOne: 'filter replacement upsert bypass_document_validation',
  deleteOne: 'filter collation hint',
  deleteMany: 'filter collation hint',
  findOneAndUpdate: 'filter update projection sort upsert return_document',
  findOneAndReplace: 'filter replacement projection sort upsert return_document',
  findOneAndDelete: 'filter projection sort',
  bulkWrite: 'requests ordered bypass_document_validation',
  createIndexes: 'indexes',
  dropIndex: 'index_or_name',
};

export function parametersOf(operation: OperationName): string[] {
  return PARAMETERS[operation]?.split(' ') ?? OPERATIONS[operation].parameters.map(({ name }) => name);
}

/** The first `arity` parameters as terms, and everything else that was given as keywords. */
export function split(
  args: Arguments,
  names: readonly string[],
  arity: number,
  site: Site,
): [(Term | undefined)[], Keyword[]] {
  const { bound, others } = bind(args, names, site);
  const named = names.flatMap((name, index) => {
    const value = bound[index];
    return index >= arity && value ? [{ name, value, start: value.start, end: value.end }] : [];
  });
  const given = [...named, ...others].filter(({ value }) => isGiven(value, site.reading));
  return [bound.slice(0, arity), given];
}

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
      which.kind === 'handle' ? which : subHandle(handle, which, site, site.reading),
      [],
      keywords,
      site,
    );
  };
}

/** `command("ping")` and `command("collStats", "orders", scale=1024)` build the document themselves. */
const command: Method<Handle> = (handle, args, site) => {
  const { reading } = site;
  const { bound, others } = bind(args, ['command', 'value'], site);
  const [body, value] = bound;
  const isPreference = ({ name }: Keyword): boolean => name === 'read_preference';
  const target = withOptions({ ...handle, concerns: {} }, others.filter(isPreference), site);
  const extra = others.filter((keyword) => !isPreference(keyword));
  const stray = extra.find(({ name }) =>
    ['check', 'allowable_errors', 'codec_options', 'session'].includes(name),
  );
  if (stray) refuse('unknown-option', `command's ${stray.name} cannot be translated`, stray);
  const written = body && reading.constant(body);
  if (written?.kind === 'string')
    return runCommand(target, { [written.value]: value ? reading.toValue(value) : 1 }, extra, site);
  if (written?.kind !== 'document' || !extra.length)
    return perform('runCommand', target, [body], extra, site);
  return runCommand(
    target,
    {},
    [...written.entries.map((entry) => ({ ...entry, name: entry.key })), ...extra],
    site,
  );
};

const findOne: Method<Handle> = (handle, args, site) => {
  const [[filter], keywords] = split(args, parametersOf('findOne'), 1, site);
  const { kind } = filter ? site.reading.constant(filter) : { kind: 'null' };
  const isId = !['document', 'null', 'unknown', 'variable'].includes(kind);
  return perform(
    'findOne',
    handle,
    [isId ? build.record({ _id: site.reading.toValue(filter!) }, filter!) : filter],
    keywords,
    site,
  );
};

export const PYMONGO: DriverSymbols = {
  client: {
    ...directMethods('client'),
    get_database: named,
    get_default_database: (handle, args, site) => {
      const [[fallback], keywords] = split(args, ['default'], 1, site);
      const positional = fallback && !defaultDatabase(site.reading) ? [fallback] : [];
      return named(handle, { positional, keywords }, site);
    },
    drop_database: dropping('dropDatabase', 'name_or_database'),
    list_databases: helper('listDatabases', 'admin'),
    list_database_names: (handle, args, site) =>
      runCommand(
        adminOf(handle, site),
        { listDatabases: 1, nameOnly: true },
        split(args, [], 0, site)[1],
        site,
      ),
    server_info: helper('buildInfo', 'admin'),
    connect: (_, __, site) => inert(site),
    aconnect: (_, __, site) => inert(site),
    close: (_, __, site) => inert(site),
  },
  database: {
    ...directMethods('database'),
    get_collection: named,
    with_options: configured,
    command,
    drop_collection: dropping('drop', 'name_or_collection'),
    validate_collection: helper('validate='),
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
    find_one: findOne,
    with_options: configured,
    rename: renameCollection,
    index_information: (handle, args, site) =>
      collect(perform('listIndexes', handle, ...split(args, [], 0, site), site).step, site),
    list_search_indexes: listSearchIndexes,
    drop_search_index: helper('dropSearchIndex name'),
    update_search_index: helper('updateSearchIndex name definition'),
    create_search_index: (handle, args, site) => {
      const [[model = build.document([], site)]] = split(args, ['model'], 1, site);
      return createSearchIndexes(handle, build.array([site.reading.toValue(model)], model), site);
    },
    create_search_indexes: (handle, args, site) => {
      const [[models = build.array([], site)]] = split(args, ['models'], 1, site);
      return createSearchIndexes(handle, site.reading.toValue(models), site);
    },
  },
  cursor: {
    ...Object.fromEntries(
      (
        [
          'limit',
          'skip',
          'batchSize',
          'hint',
          'collation',
          'comment',
          'maxTimeMS',
          'maxAwaitTimeMS',
          'min',
          'max',
          'allowDiskUse',
        ] as const
      ).map((name) => [snakeCase(name), cursorOption(name)]),
    ),
    sort: sortCursor,
    to_list: (step, args, site) => {
      const [length] = bind(args, ['length'], site).bound;
      if (isGiven(length, site.reading)) {
        if (step.options.some(({ name }) => name === 'limit'))
          refuse('invalid-argument', 'this cursor has a limit already; write to_list()', length);
        withCursorOption(step, 'limit', length, site);
      }
      return collect(step, site);
    },
    next: nextDocument,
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
  isLazy: ({ operation }) => operation === 'find',
  casing: snakeCase,
  rewriteOption: (keyword, _, reading) => {
    const value = reading.constant(keyword.value);
    if (keyword.name === 'return_document' && value.kind === 'boolean')
      return renamed(keyword, keyword.name, value.value ? 'after' : 'before');
    return keyword.name === 'cursor_type' && value.kind === 'int32' && value.value === 0
      ? undefined
      : keyword;
  },
};
