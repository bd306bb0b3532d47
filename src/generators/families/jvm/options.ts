import { optionRole } from '../../../idioms';
import { record } from '../../../ir/build';
import { withoutOptions } from '../../../ir/calls';
import type { Option, Request } from '../../../ir/calls';
import type { OperationName } from '../../../ir/operations';
import { OPTIONS } from '../../../ir/options';
import type { OptionName } from '../../../ir/options';
import { constantCase, pascalCase } from '../../../ir/text';
import { fieldOf } from '../../../ir/values';
import type { DocumentValue, Value } from '../../../ir/values';
import { typeOf } from '../../../ir/variables';
import { chain, code } from '../../../layout';
import type { Doc } from '../../../layout';
import {
  isWriteTimeLimit,
  onlyOptions,
  optionClassOf,
  STRENGTHS,
  stringOf,
  typedName,
} from '../../conventions/options';
import { use } from './classes';
import { MILLISECONDS, SECONDS } from './concerns';
import { create, invoke } from './syntax';
import type { Jvm, Wanted } from './syntax';
import { inRole } from './roles';
import { bsonDocument, typed } from './types';

/** The operations that return no iterable to set options on, and so take an object of them. */
const TAKES_OBJECT = /^(count|estimated|insert|update|replace|delete|findOneAnd|bulk|create|dropIndex)/;

const INDEX_CLASSES: Partial<Record<OperationName, string>> = {
  createIndex: 'index',
  createIndexes: 'createIndex',
};

const SETTERS: Partial<Record<OptionName, string>> = {
  allowPartialResults: 'partial',
  textIndexVersion: 'textVersion',
  '2dsphereIndexVersion': 'sphereVersion',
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

const VALIDATION = ['validator', 'validationLevel', 'validationAction'] as const;

const constant = (type: string, value: Value): Doc =>
  use(type, `.${constantCase(stringOf(value)).replace('-', '_')}`);

function collation({ entries }: DocumentValue, jvm: Jvm): Doc {
  const links = entries.map(({ key, value }) => {
    if (key === 'locale' || value.kind === 'boolean') return code`.${key}(${jvm.context.value(value)})`;
    const type = `Collation${pascalCase(key)}`;
    const strength =
      value.kind === 'int32' && (STRENGTHS[value.value - 1]?.toUpperCase() ?? `fromInt(${value.value})`);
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
  if (/^(majority|votingMembers)$/.test(stringOf(value))) return constant('CreateIndexCommitQuorum', value);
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
  if (isWriteTimeLimit(operation, name)) return undefined;
  switch (name) {
    case 'maxTimeMS':
    case 'maxAwaitTimeMS':
      return [typedName(name), typed(value, value.kind === 'int32' ? 'int32' : 'int64', jvm), MILLISECONDS];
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
      return [name, use('CursorType', `.${pascalCase(stringOf(value))}`)];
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
      return [
        SETTERS[name] ?? typedName(name),
        inRole(value, optionRole(name), WANTED_FOR[role] ?? 'document', jvm),
      ];
    }
  }
}

export function optionLinks(request: Request, jvm: Jvm): Doc[] {
  return jvm.context.options(request, (option) => {
    const [method, ...args] = setter(request, option, jvm) ?? [];
    return method && invoke(jvm, `.${method}`, args);
  });
}

export const takesOptionsObject = ({ operation }: Request): boolean => TAKES_OBJECT.test(operation);

/** The last argument of a request that has options. */
export function optionsObject(request: Request, jvm: Jvm): Doc[] {
  if (!request.options.length) return [];
  const links = optionLinks(withoutOptions(request, ...VALIDATION), jvm);
  const validation = optionLinks(onlyOptions(request, VALIDATION), jvm);
  if (validation.length) {
    const options = create(jvm, 'ValidationOptions', [], validation);
    links.push(invoke(jvm, '.validationOptions', [options]));
  }
  const type = INDEX_CLASSES[request.operation] ?? optionClassOf(request.operation);
  return [create(jvm, `${pascalCase(type)}Options`, [], links)];
}
