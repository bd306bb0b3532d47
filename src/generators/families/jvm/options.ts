import { optionRole } from '../../../idioms';
import { record } from '../../../ir/build';
import { withoutOptions } from '../../../ir/calls';
import type { Option, Request } from '../../../ir/calls';
import { OPTIONS } from '../../../ir/options';
import type { ChoiceName } from '../../../ir/options';
import { constantCase, pascalCase } from '../../../ir/text';
import { fieldOf } from '../../../ir/values';
import type { DocumentValue, Value } from '../../../ir/values';
import { heldType, typeOf } from '../../../ir/variables';
import { chain, code } from '../../../layout';
import type { Doc } from '../../../layout';
import { isOperator } from '../../conventions/conditions';
import { onlyOptions, STRENGTHS, stringOf } from '../../conventions/options';
import { use } from './classes';
import { MILLISECONDS, SECONDS } from './concerns';
import { create, invoke } from './syntax';
import type { Jvm, Wanted } from './syntax';
import { inRole } from './roles';
import { bsonDocument, typed } from './types';

const ENUMS: Record<ChoiceName, string> = {
  cursorType: 'CursorType',
  fullDocument: 'FullDocument',
  fullDocumentBeforeChange: 'FullDocumentBeforeChange',
  returnDocument: 'ReturnDocument',
  validationAction: 'ValidationAction',
  validationLevel: 'ValidationLevel',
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

/** A projection or a sort of unknown type may be null, as a parameter's default often is. The drivers take that for none. */
function optionalDocument(value: Value, { documentOrNull, context }: Jvm): Doc | undefined {
  const given = isOperator(value, 'as') ? value.operands[0]! : undefined;
  return given && heldType(given) === 'any' ? documentOrNull?.(given, context) : undefined;
}

function setterArguments({ name, value }: Option, jvm: Jvm): Doc[] {
  switch (name) {
    case 'maxTimeMS':
    case 'maxAwaitTimeMS':
      return [typed(value, value.kind === 'int32' ? 'int32' : 'int64', jvm), MILLISECONDS];
    case 'expireAfterSeconds':
      return [typed(value, 'int64', jvm), SECONDS];
    case 'hint':
      return [typeOf(value) === 'string' ? jvm.context.value(value) : typed(value, 'document', jvm)];
    case 'comment':
      return [comment(value, jvm)];
    case 'collation':
      return [collation(value as DocumentValue, jvm)];
    case 'cursorType':
      return [use(ENUMS[name], `.${pascalCase(stringOf(value))}`)];
    case 'resumeAfter':
    case 'startAfter':
      return [bsonDocument(value, jvm)];
    case 'commitQuorum':
      return [commitQuorum(value, jvm)];
    case 'timeseries':
      return [timeSeries(value as DocumentValue, jvm)];
    case 'changeStreamPreAndPostImages': {
      const enabled = jvm.context.value(fieldOf(value as DocumentValue, 'enabled')!);
      return [create(jvm, 'ChangeStreamPreAndPostImagesOptions', [enabled])];
    }
    default: {
      const role = OPTIONS[name];
      if (typeof role !== 'string') return [constant(ENUMS[name as ChoiceName], value)];
      const optional = name === 'projection' || name === 'sort' ? optionalDocument(value, jvm) : undefined;
      return [optional ?? inRole(value, optionRole(name), WANTED_FOR[role] ?? 'document', jvm)];
    }
  }
}

export function optionLinks(request: Request, jvm: Jvm): Doc[] {
  return jvm.context.options(request, (option, setter) => {
    const isIndexName = option.name === 'hint' && typeOf(option.value) === 'string';
    const args = jvm.wrapper?.setterArguments(option, request, jvm) ?? setterArguments(option, jvm);
    return invoke(jvm, isIndexName ? '.hintString' : `.${setter}`, args);
  });
}

export const takesOptionsObject = (request: Request, jvm: Jvm): boolean =>
  jvm.context.spelling(request).optionClass !== '';

/** The last argument of a request that has options. */
export function optionsObject(request: Request, jvm: Jvm): Doc[] {
  if (!request.options.length) return [];
  const links = optionLinks(withoutOptions(request, ...VALIDATION), jvm);
  const validation = optionLinks(onlyOptions(request, VALIDATION), jvm);
  if (validation.length) {
    const options = create(jvm, 'ValidationOptions', [], validation);
    links.push(invoke(jvm, '.validationOptions', [options]));
  }
  return [create(jvm, jvm.context.spelling(request).optionClass, [], links)];
}
