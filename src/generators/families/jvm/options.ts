import { optionRole } from '../../../idioms';
import { record } from '../../../ir/build';
import { optionOf, withoutOptions } from '../../../ir/calls';
import type { Call, Option, Request } from '../../../ir/calls';
import type { OperationName } from '../../../ir/operations';
import { OPTIONS } from '../../../ir/options';
import type { OptionName } from '../../../ir/options';
import { pascalCase, snakeCase } from '../../../ir/text';
import { fieldOf, resolved } from '../../../ir/values';
import type { DocumentValue, Value } from '../../../ir/values';
import { typeOf } from '../../../ir/variables';
import { chain, code } from '../../../layout';
import type { Doc } from '../../../layout';
import { use } from './classes';
import { MILLISECONDS, SECONDS } from './concerns';
import { create, invoke } from './dialect';
import type { Jvm, Wanted } from './dialect';
import { inRole } from './roles';
import { bsonDocument, typed } from './values';

/** The class that holds an operation's options. Any other operation takes them as calls on its iterable. */
const OPTION_CLASSES: Partial<Record<OperationName, string>> = {
  countDocuments: 'CountOptions',
  estimatedDocumentCount: 'EstimatedDocumentCountOptions',
  insertOne: 'InsertOneOptions',
  insertMany: 'InsertManyOptions',
  updateOne: 'UpdateOptions',
  updateMany: 'UpdateOptions',
  replaceOne: 'ReplaceOptions',
  deleteOne: 'DeleteOptions',
  deleteMany: 'DeleteOptions',
  findOneAndUpdate: 'FindOneAndUpdateOptions',
  findOneAndReplace: 'FindOneAndReplaceOptions',
  findOneAndDelete: 'FindOneAndDeleteOptions',
  bulkWrite: 'BulkWriteOptions',
  createIndex: 'IndexOptions',
  createIndexes: 'CreateIndexOptions',
  dropIndex: 'DropIndexOptions',
  dropIndexes: 'DropIndexOptions',
  createCollection: 'CreateCollectionOptions',
  createView: 'CreateViewOptions',
};

const SETTERS: Partial<Record<OptionName, string>> = {
  allowPartialResults: 'partial',
  textIndexVersion: 'textVersion',
  '2dsphereIndexVersion': 'sphereVersion',
  minLocation: 'min',
  maxLocation: 'max',
  size: 'sizeInBytes',
};

const WANTED_FOR: Record<string, Wanted> = {
  boolean: 'boolean',
  string: 'string',
  int32: 'int32',
  long: 'int64',
  double: 'double',
  timestamp: 'timestamp',
  documents: 'documents',
};

const STRENGTHS = ['PRIMARY', 'SECONDARY', 'TERTIARY', 'QUATERNARY', 'IDENTICAL'];
const VALIDATION = ['validator', 'validationLevel', 'validationAction'] as const;
const TIME_SERIES = {
  metaField: 'string',
  granularity: 'string',
  bucketMaxSpanSeconds: 'int32',
  bucketRoundingSeconds: 'int32',
};
const WITHOUT_MAX_TIME = /^(insert|update|replace|delete|bulk)/;

const textOf = (value: Value | undefined): string => (value?.kind === 'string' ? value.value : '');
const constant = (type: string, value: Value): Doc =>
  use(type, `.${snakeCase(textOf(value)).replace('-', '_').toUpperCase()}`);

function collation({ entries }: DocumentValue, jvm: Jvm): Doc {
  const links = entries.map(({ key, value }) => {
    if (key === 'locale' || value.kind === 'boolean') return code`.${key}(${jvm.context.value(value)})`;
    const type = `Collation${pascalCase(key)}`;
    const strength = value.kind === 'int32' && (STRENGTHS[value.value - 1] ?? `fromInt(${value.value})`);
    return code`.collation${pascalCase(key)}(${strength ? use(type, `.${strength}`) : constant(type, value)})`;
  });
  return chain(use('Collation', '.builder()'), [...links, '.build()']);
}

function comment(value: Value, jvm: Jvm): Doc {
  const type = typeOf(value);
  if (type === 'string') return jvm.context.value(value);
  if (type === 'int32') return create(jvm, 'BsonInt32', [jvm.context.value(value)]);
  if (type === 'document') return bsonDocument(value, jvm);
  return code`${bsonDocument(record({ comment: value }, value), jvm)}.get("comment")`;
}

function commitQuorum(value: Value, jvm: Jvm): Doc {
  if (/^(majority|votingMembers)$/.test(textOf(value))) return constant('CreateIndexCommitQuorum', value);
  return use('CreateIndexCommitQuorum', code`.create(${jvm.context.value(value)})`);
}

function timeSeries(node: DocumentValue, jvm: Jvm): Doc {
  const links = node.entries.flatMap(({ key, value }) => {
    if (key === 'timeField') return [];
    if (key === 'metaField') return code`.metaField(${jvm.context.value(value)})`;
    if (key === 'granularity') return code`.granularity(${constant('TimeSeriesGranularity', value)})`;
    return code`.${key.replace('Seconds', '')}(${typed(value, 'int64', jvm)}, ${SECONDS})`;
  });
  return create(jvm, 'TimeSeriesOptions', [jvm.context.value(fieldOf(node, 'timeField')!)], links);
}

/** The method that sets an option, and its arguments. */
function setter({ operation }: Request, { name, value }: Option, jvm: Jvm): [string, ...Doc[]] | undefined {
  const duration = (): Doc =>
    value.kind === 'int32' ? jvm.context.value(value) : typed(value, 'int64', jvm);
  switch (name) {
    case 'maxTimeMS':
      return WITHOUT_MAX_TIME.test(operation) ? undefined : ['maxTime', duration(), MILLISECONDS];
    case 'maxAwaitTimeMS':
      return ['maxAwaitTime', duration(), MILLISECONDS];
    case 'expireAfterSeconds':
      return ['expireAfter', typed(value, 'int64', jvm), SECONDS];
    case 'hint':
      return typeOf(value) === 'string'
        ? ['hintString', jvm.context.value(value)]
        : [name, typed(value, 'document', jvm)];
    case 'comment':
      return [name, comment(value, jvm)];
    case 'collation':
      return [name, collation(value as DocumentValue, jvm)];
    case 'cursorType':
      return [name, use('CursorType', `.${pascalCase(textOf(value))}`)];
    case 'resumeAfter':
    case 'startAfter':
      return [name, bsonDocument(value, jvm)];
    case 'commitQuorum':
      return [name, commitQuorum(value, jvm)];
    case 'timeseries':
      return ['timeSeriesOptions', timeSeries(value as DocumentValue, jvm)];
    case 'changeStreamPreAndPostImages': {
      const enabled = jvm.context.value(fieldOf(value as DocumentValue, 'enabled')!);
      return [`${name}Options`, create(jvm, 'ChangeStreamPreAndPostImagesOptions', [enabled])];
    }
    case 'storageEngine':
      return [
        operation === 'createCollection' ? 'storageEngineOptions' : name,
        typed(value, 'document', jvm),
      ];
    case 'nameOnly':
      return undefined;
    case 'authorizedCollections':
      return operation === 'listCollectionNames' ? [name, typed(value, 'boolean', jvm)] : undefined;
    default: {
      const role = OPTIONS[name];
      if (typeof role !== 'string') return [name, constant(pascalCase(name), value)];
      return [SETTERS[name] ?? name, inRole(value, optionRole(name), WANTED_FOR[role] ?? 'document', jvm)];
    }
  }
}

export function optionLinks(request: Request, jvm: Jvm): Doc[] {
  return jvm.context.options(request, (option) => {
    const [method, ...args] = setter(request, option, jvm) ?? [];
    return method && invoke(jvm, `.${method}`, args);
  });
}

export const takesOptionsObject = ({ operation }: Request): boolean => operation in OPTION_CLASSES;

/** The last argument of a request that has options. */
export function optionsObject(request: Request, jvm: Jvm): Doc[] {
  if (!request.options.length) return [];
  const links = optionLinks(withoutOptions(request, ...VALIDATION), jvm);
  const validation = request.options.filter(({ name }) => (VALIDATION as readonly string[]).includes(name));
  if (validation.length) {
    const options = create(
      jvm,
      'ValidationOptions',
      [],
      optionLinks({ ...request, options: validation }, jvm),
    );
    links.push(invoke(jvm, '.validationOptions', [options]));
  }
  return [create(jvm, OPTION_CLASSES[request.operation]!, [], links)];
}

function hasOnly(value: Value, required: string, fields: Readonly<Record<string, string>>): boolean {
  if (value.kind !== 'document' || !fieldOf(value, required)) return false;
  return value.entries.every(
    ({ key, value: field }) => Object.hasOwn(fields, key) && fields[key] === field.kind,
  );
}

/** Whether the driver's option classes can hold this option of an administrative call, and would send it. */
function isExpressible(call: Call, { name, value }: Option): boolean {
  switch (name) {
    case 'comment':
    case 'clusteredIndex':
    case 'indexOptionDefaults':
      return false;
    case 'maxTimeMS':
      return call.operation !== 'createIndex';
    case 'commitQuorum':
      return call.operation !== 'createIndex' && ['string', 'int32'].includes(typeOf(value));
    case 'validationAction':
      return textOf(value) !== 'errorAndLog';
    case 'size':
    case 'maxDocuments':
      return optionOf(call, 'capped') !== undefined;
    case 'expireAfterSeconds': {
      const seconds = resolved(value);
      return call.operation !== 'createCollection' || ('value' in seconds && Number(seconds.value) > 0);
    }
    case 'timeseries':
      return (
        hasOnly(value, 'timeField', { timeField: 'string', ...TIME_SERIES }) &&
        /^(seconds|minutes|hours|)$/.test(textOf(fieldOf(value as DocumentValue, 'granularity')))
      );
    case 'changeStreamPreAndPostImages':
      return hasOnly(value, 'enabled', { enabled: 'boolean' });
    default:
      return true;
  }
}

export const lacks = (call: Call): boolean => !call.options.every((option) => isExpressible(call, option));
