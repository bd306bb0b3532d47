import { array, record, string } from './build';
import type { Field } from './build';
import { indexesOf, optionOf, withoutOptions } from './calls';
import type { Call, Database, ReadPreference, Request, WriteConcern } from './calls';
import { refuse } from './diagnostics';
import type { Span } from './node';
import { INDEX_OPTIONS, WRITE_REQUESTS } from './operations';
import type { OperationName, WriteName } from './operations';
import { serverName } from './options';
import type { OptionName } from './options';
import { resolved } from './values';
import type { DocumentValue, Value } from './values';

type Fields = Record<string, Field>;

/** The request's options as fields of a command, all of them or only those named. */
function optionFields(request: Request, only?: readonly OptionName[]): Fields {
  const options = request.options.filter(({ name }) => !only || only.includes(name));
  return Object.fromEntries(options.map(({ name, value }) => [serverName(name), value]));
}

const fieldsExcept = (request: Request, ...names: OptionName[]): Fields =>
  optionFields(withoutOptions(request, ...names));

function choiceOf(request: Request, name: OptionName): string | undefined {
  const value = optionOf(request, name);
  return value?.kind === 'string' ? value.value : undefined;
}

export function writeConcernDocument({ w, journal, wtimeoutMS }: WriteConcern, at: Span): DocumentValue {
  return record({ w, j: journal, wtimeout: wtimeoutMS }, at);
}

export function tagSetsArray({ tagSets }: ReadPreference, at: Span): Value | undefined {
  const tagSet = (tags: readonly (readonly [string, string])[]): Value =>
    record(Object.fromEntries(tags), at);
  return tagSets && array(tagSets.map(tagSet), at);
}

/** The name that every driver gives an index when the user gives none. */
export function indexName(index: Request): Value | string {
  const name = optionOf(index, 'name');
  if (name) return name;
  const unnamed = (): never =>
    refuse('unsupported-option', 'this index needs a name option, as its keys are not constant', index);
  const keys = resolved(index.arguments[0]!);
  if (keys.kind !== 'document') return unnamed();
  const parts = keys.entries.map(({ key, value }) => {
    const direction = resolved(value);
    return 'value' in direction ? `${key}_${direction.value}` : unnamed();
  });
  return parts.join('_');
}

function indexSpecification(index: Request): DocumentValue {
  const fields = { key: index.arguments[0], name: indexName(index), ...optionFields(index, INDEX_OPTIONS) };
  return { ...record(fields, index), comments: index.comments };
}

function writeStatement(request: Request): Value {
  const { operation, arguments: args } = request;
  const own = optionFields(request, WRITE_REQUESTS[operation as WriteName]);
  if (operation === 'insertOne') return args[0]!;
  if (operation.startsWith('delete'))
    return record({ q: args[0], limit: operation === 'deleteOne' ? 1 : 0, ...own }, request);
  return record({ q: args[0], u: args[1], multi: operation === 'updateMany' || undefined, ...own }, request);
}

function writeCommandName({ operation }: Request): string {
  return operation === 'replaceOne' ? 'update' : operation.replace(/One|Many/, '');
}

function writeCommand(requests: readonly Request[], name: Field, call: Call): Fields {
  const command = writeCommandName(requests[0]!);
  return {
    [command]: name,
    [command === 'insert' ? 'documents' : `${command}s`]: array(requests.map(writeStatement), call),
    ...fieldsExcept(call, ...(WRITE_REQUESTS[call.operation as WriteName] ?? [])),
  };
}

/** Neighbouring writes of one kind travel in one command. */
function bulkCommands(call: Call, name: Field): Fields[] {
  const batches: Request[][] = [];
  for (const request of call.requests) {
    const batch = batches.at(-1);
    if (batch && writeCommandName(batch[0]!) === writeCommandName(request)) batch.push(request);
    else batches.push([request]);
  }
  return batches.map((batch) => writeCommand(batch, name, call));
}

function aggregateCommand(call: Call, name: Field, pipeline: Value, rest: Fields): Fields {
  return {
    aggregate: name ?? 1,
    pipeline,
    cursor: record({ batchSize: optionOf(call, 'batchSize') }, call),
    ...rest,
  };
}

function findAndModify(call: Call, name: Field): Fields {
  const [query, update] = call.arguments;
  return {
    findAndModify: name,
    query,
    update,
    remove: !update || undefined,
    new: choiceOf(call, 'returnDocument') === 'after' || undefined,
    fields: optionOf(call, 'projection'),
    ...fieldsExcept(call, 'returnDocument', 'projection'),
  };
}

const singleWrite = (call: Call, name: Field): Fields => writeCommand([call], name, call);

function createIndexes(call: Call, name: Field): Fields {
  return {
    createIndexes: name,
    indexes: array(indexesOf(call).map(indexSpecification), call),
    ...fieldsExcept(call, ...INDEX_OPTIONS),
  };
}

const COMMANDS: Record<
  Exclude<OperationName, 'runCommand'>,
  (call: Call, name: Field) => Fields | Fields[]
> = {
  find: (call, name) => ({
    find: name,
    filter: call.arguments[0],
    ...fieldsExcept(call, 'cursorType', 'maxAwaitTimeMS'),
    tailable: choiceOf(call, 'cursorType') !== undefined || undefined,
    awaitData: choiceOf(call, 'cursorType') === 'tailableAwait' || undefined,
  }),
  findOne: (call, name) => ({
    find: name,
    filter: call.arguments[0],
    ...optionFields(call),
    limit: 1,
    singleBatch: true,
  }),
  aggregate: (call, name) =>
    aggregateCommand(call, name, call.arguments[0]!, fieldsExcept(call, 'batchSize', 'maxAwaitTimeMS')),
  countDocuments: (call, name) => {
    const stages = [
      { $match: call.arguments[0] },
      { $skip: optionOf(call, 'skip') },
      { $limit: optionOf(call, 'limit') },
      { $group: record({ _id: 1, n: record({ $sum: 1 }, call) }, call) },
    ];
    const pipeline = stages.map((stage) => record(stage, call)).filter((stage) => stage.entries.length);
    return aggregateCommand(call, name, array(pipeline, call), fieldsExcept(call, 'skip', 'limit'));
  },
  estimatedDocumentCount: (call, name) => ({ count: name, ...optionFields(call) }),
  distinct: (call, name) => ({
    distinct: name,
    key: call.arguments[0],
    query: call.arguments[1],
    ...optionFields(call),
  }),
  watch: (call, name) => {
    const stages = resolved(call.arguments[0]!);
    if (stages.kind !== 'array')
      return refuse('free-variable', 'a command document needs the stages themselves', stages);
    const stage = {
      ...fieldsExcept(call, 'batchSize', 'maxAwaitTimeMS', 'collation', 'comment'),
      allChangesForCluster: call.target.kind === 'client' || undefined,
    };
    const pipeline = array([record({ $changeStream: record(stage, call) }, call), ...stages.elements], call);
    return aggregateCommand(call, name, pipeline, optionFields(call, ['collation', 'comment']));
  },
  insertOne: singleWrite,
  insertMany: (call, name) => ({ insert: name, documents: call.arguments[0], ...optionFields(call) }),
  updateOne: singleWrite,
  updateMany: singleWrite,
  replaceOne: singleWrite,
  deleteOne: singleWrite,
  deleteMany: singleWrite,
  findOneAndUpdate: findAndModify,
  findOneAndReplace: findAndModify,
  findOneAndDelete: findAndModify,
  bulkWrite: bulkCommands,
  createIndex: createIndexes,
  createIndexes,
  dropIndex: (call, name) => ({ dropIndexes: name, index: call.arguments[0], ...optionFields(call) }),
  dropIndexes: (call, name) => ({ dropIndexes: name, index: '*', ...optionFields(call) }),
  listIndexes: (call, name) => ({
    listIndexes: name,
    cursor: record(optionFields(call, ['batchSize']), call),
    ...fieldsExcept(call, 'batchSize'),
  }),
  drop: (call, name) => ({ drop: name, ...optionFields(call) }),
  createCollection: (call) => ({ create: call.arguments[0], ...optionFields(call) }),
  createView: (call) => ({
    create: call.arguments[0],
    viewOn: call.arguments[1],
    pipeline: call.arguments[2],
    ...optionFields(call),
  }),
  dropDatabase: (call) => ({ dropDatabase: 1, ...optionFields(call) }),
  listCollections: (call) => ({ listCollections: 1, filter: call.arguments[0], ...optionFields(call) }),
  listCollectionNames: (call) => ({
    listCollections: 1,
    filter: call.arguments[0],
    nameOnly: true,
    ...optionFields(call),
  }),
};

/** The commands that a call sends: one, except for a bulkWrite of mixed kinds. */
export function commandsOf(call: Call): Value[] {
  if (call.operation === 'runCommand') return [call.arguments[0]!];
  const { readConcern, writeConcern } = call.concerns;
  const concerns = {
    readConcern: readConcern && record({ level: readConcern }, call),
    writeConcern: writeConcern && writeConcernDocument(writeConcern, call),
  };
  const name = call.target.kind === 'collection' ? call.target.name : undefined;
  return [COMMANDS[call.operation](call, name)].flat().map((fields) => {
    const command = record({ ...fields, ...concerns }, call);
    return call.explain ? record({ explain: command, verbosity: call.explain }, call) : command;
  });
}

export function databaseOf(call: Call): Database {
  const { target } = call;
  if (target.kind === 'client') return { kind: 'database', name: string('admin', call) };
  return target.kind === 'collection' ? target.database : target;
}
