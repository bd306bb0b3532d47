// From a command back to the operation that sends it: the reverse of ir/commands.ts.
import { numberIn } from '../evaluator/params';
import * as build from '../ir/build';
import { indexName } from '../ir/commands';
import type { OperationName, WriteName } from '../ir/operations';
import { fieldOf } from '../ir/values';
import type { Value } from '../ir/values';
import { Fields, isOn } from './fields';
import type { Plan } from './fields';

/** `subject` is the value of the command's first field. Undefined where no operation sends the command. */
type Planner = (fields: Fields, subject: Value) => Plan | undefined;

const isOne = (value: Value | undefined): boolean => value !== undefined && numberIn(value) === 1;

function only(value: Value | undefined, key: string): Value | undefined {
  return value?.kind === 'document' && value.entries.length === 1 ? fieldOf(value, key) : undefined;
}

export function isReplacement(update: Value | undefined): boolean {
  return update?.kind === 'document' && !/^\$(?!ref$)/.test(update.entries[0]?.key ?? '');
}

const find: Planner = (fields) => {
  fields.dropIfOff('singleBatch', 'tailable', 'awaitData');
  const terms = [fields.take('filter')];
  if (!fields.get('singleBatch') || !isOne(fields.get('limit'))) return { operation: 'find', terms };
  for (const key of ['singleBatch', 'limit', 'batchSize']) fields.take(key);
  return { operation: 'findOne', terms };
};

function counting(stages: readonly Value[], fields: Fields): Plan | undefined {
  const [filter, group] = [only(stages[0], '$match'), only(stages.at(-1), '$group')];
  if (!filter || group?.kind !== 'document' || group.entries.length !== 2) return undefined;
  if (!isOne(fieldOf(group, '_id')) || !isOne(only(fieldOf(group, 'n'), '$sum'))) return undefined;
  const window = stages.slice(1, -1).flatMap((stage) => Fields.of(stage).rest);
  const cursor = fields.get('cursor');
  const isPlain =
    !fields.get('allowDiskUse') && !fields.get('let') && !(cursor && Fields.of(cursor).rest.length);
  if (!isPlain || !/^(\$skip)?(\$limit)?$/.test(window.map(({ key }) => key).join(''))) return undefined;
  const options = window.map((entry) => ({ ...entry, key: entry.key.slice(1) }));
  return { operation: 'countDocuments', terms: [filter], options };
}

const aggregate: Planner = (fields, subject) => {
  const at = fields.get('pipeline') ?? subject;
  const stages = fields.list('pipeline');
  const on = subject.kind === 'string' ? undefined : 'database';
  const changes = only(stages[0], '$changeStream');
  if (!changes)
    return (
      (!on && counting(stages, fields)) || { operation: 'aggregate', terms: [build.array(stages, at)], on }
    );
  const stream = Fields.of(changes);
  const isCluster = isOn(stream.take('allChangesForCluster'));
  const terms = [build.array(stages.slice(1), at)];
  return { operation: 'watch', terms, options: stream.rest, on: isCluster ? 'client' : on };
};

const findAndModify: Planner = (fields, subject) => {
  fields.dropIfOff('upsert');
  const [query = build.document([], subject), update] = [fields.take('query'), fields.take('update')];
  if (isOn(fields.take('remove')) === Boolean(update)) return undefined;
  const returnDocument = isOn(fields.take('new')) ? 'after' : undefined;
  const options = build.record({ projection: fields.take('fields'), returnDocument }, subject).entries;
  const change = isReplacement(update) ? 'findOneAndReplace' : 'findOneAndUpdate';
  return { operation: update ? change : 'findOneAndDelete', terms: [query, update], options };
};

const insert: Planner = (fields) => {
  const at = fields.get('documents')!;
  const documents = fields.list('documents');
  if (documents.length !== 1 || !isOn(fields.get('ordered') ?? at))
    return { operation: 'insertMany', terms: [at] };
  fields.take('ordered');
  return { operation: 'insertOne', terms: documents };
};

type Write = Plan & { readonly operation: WriteName };

function updateStatement(statement: Fields): Write {
  statement.dropIfOff('upsert');
  const terms = [statement.take('q'), statement.take('u')];
  const one = isReplacement(terms[1]) ? 'replaceOne' : 'updateOne';
  return { operation: isOn(statement.take('multi')) ? 'updateMany' : one, terms, options: statement.rest };
}

function deleteStatement(statement: Fields): Write {
  const limit = statement.take('limit');
  // Without its limit the statement is invalid, and must not be taken for a delete of everything.
  const operation = !limit || isOn(limit) ? 'deleteOne' : 'deleteMany';
  return { operation, terms: [statement.take('q')], options: statement.rest };
}

function asRequest({ operation, terms: [filter, change], options = [] }: Write, at: Value): Value {
  const named = build.record({ filter, [operation === 'replaceOne' ? 'replacement' : 'update']: change }, at);
  return build.record({ [operation]: build.document([...named.entries, ...options], at) }, at);
}

const writes =
  (key: string, read: (statement: Fields) => Write): Planner =>
  (fields, subject) => {
    const statements = fields.list(key);
    const plans = statements.map((statement) => read(Fields.of(statement)));
    const ordered = fields.get('ordered');
    if (plans.length === 1 && (!ordered || isOn(ordered))) {
      fields.take('ordered');
      return plans[0];
    }
    const requests = plans.map((plan, index) => asRequest(plan, statements[index]!));
    return { operation: 'bulkWrite', terms: [build.array(requests, subject)] };
  };

/** An index without the name that it would get anyway. */
function indexFields(specification: Value): Fields {
  const index = Fields.of(specification);
  const [key, name] = [index.get('key'), index.get('name')];
  const request = key && {
    ...specification,
    operation: 'createIndex' as const,
    arguments: [key],
    options: [],
  };
  if (request && name?.kind === 'string' && name.value === indexName(request)) index.take('name');
  return index;
}

const createIndexes: Planner = (fields, subject) => {
  const indexes = fields.list('indexes').map(indexFields);
  const [index, second] = indexes;
  if (index && !second) return { operation: 'createIndex', terms: [index.take('key')], options: index.rest };
  const models = indexes.map(({ rest, document }) => build.document(rest, document));
  return { operation: 'createIndexes', terms: [build.array(models, subject)] };
};

const create: Planner = (fields, subject) => {
  const viewOn = fields.take('viewOn');
  if (!viewOn) return { operation: 'createCollection', terms: [subject], on: 'database' };
  const pipeline = fields.take('pipeline') ?? build.array([], subject);
  return { operation: 'createView', terms: [subject, viewOn, pipeline], on: 'database' };
};

const taking =
  (operation: OperationName, ...keys: string[]): Planner =>
  (fields) => ({ operation, terms: keys.map((key) => fields.take(key)) });

export const PLANNERS: Readonly<Record<string, Planner>> = {
  find,
  aggregate,
  count: taking('estimatedDocumentCount'),
  distinct: taking('distinct', 'key', 'query'),
  insert,
  update: writes('updates', updateStatement),
  delete: writes('deletes', deleteStatement),
  findAndModify,
  findandmodify: findAndModify,
  createIndexes,
  dropIndexes: (fields) => {
    const index = fields.take('index');
    if (index?.kind === 'array') return undefined;
    const isAll = index?.kind === 'string' && index.value === '*';
    return { operation: isAll ? 'dropIndexes' : 'dropIndex', terms: [index] };
  },
  listIndexes: taking('listIndexes'),
  drop: taking('drop'),
  create,
  dropDatabase: () => ({ operation: 'dropDatabase', terms: [], on: 'database' }),
  listCollections: (fields) => {
    fields.dropIfOff('authorizedCollections');
    const operation = isOn(fields.take('nameOnly')) ? 'listCollectionNames' : 'listCollections';
    return { operation, terms: [fields.take('filter')], on: 'database' };
  },
};
