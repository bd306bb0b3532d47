// What a MongoTemplate can say. It silently drops most other options, so a call with one goes to the driver.
import { argumentRole } from '../../../idioms';
import { hasConcerns, optionOf } from '../../../ir/calls';
import type { Call, Option, Request } from '../../../ir/calls';
import { OPERATIONS } from '../../../ir/operations';
import type { OperationName } from '../../../ir/operations';
import type { StatementOf } from '../../../ir/statements';
import { isEmpty, resolved, someValue } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Context } from '../../context';
import { stringOf } from '../../conventions/options';
import { isPlainKey, mappingOf } from './mapping';
import { origins } from './origins';
import { isSort } from './sorts';
import { isChangedWhenStored } from './storing';

const FINDING = 'projection sort skip collation hint comment maxTimeMS allowDiskUse allowPartialResults';
const MODIFYING = 'projection sort collation';

/** The options that the template passes on for each operation that it has. */
const OPTIONS: Partial<Record<OperationName, string>> = {
  find: `${FINDING} limit batchSize noCursorTimeout`,
  findOne: FINDING,
  aggregate: 'allowDiskUse batchSize collation comment hint maxTimeMS',
  countDocuments: 'skip limit collation hint comment maxTimeMS',
  estimatedDocumentCount: '',
  distinct: 'collation',
  insertOne: '',
  insertMany: '',
  updateOne: 'upsert arrayFilters collation hint sort',
  updateMany: 'upsert arrayFilters collation hint',
  replaceOne: 'upsert collation hint sort',
  deleteOne: 'collation',
  deleteMany: 'collation',
  findOneAndUpdate: `${MODIFYING} upsert returnDocument arrayFilters`,
  findOneAndReplace: `${MODIFYING} upsert returnDocument`,
  findOneAndDelete: MODIFYING,
  bulkWrite: 'ordered',
  createIndex: 'name unique sparse hidden expireAfterSeconds partialFilterExpression collation',
  dropIndex: '',
  dropIndexes: '',
  drop: '',
  createCollection: '',
  runCommand: '',
};

/** The same inside a bulk, which cannot delete one document, and whose `upsert` updates many. */
const IN_BULK: typeof OPTIONS = {
  insertOne: '',
  updateOne: 'arrayFilters collation',
  updateMany: 'upsert arrayFilters collation',
  replaceOne: 'upsert collation',
  deleteMany: 'collation',
};

/** Whether its last argument is stored as it is. */
const storesDocuments = ({ operation }: Request): boolean => /^insert|[rR]eplace/.test(operation);

export function isOn(request: Request, name: Option['name']): boolean {
  const value = optionOf(request, name);
  return value?.kind === 'boolean' && value.value;
}

/** Spring's classes that this needs, where the driver has one of the same name. A file can import only one of the two. */
export const sharedClassesOf = (request: Request): string[] => [
  ...(optionOf(request, 'collation') ? ['Collation'] : []),
  ...(request.operation === 'replaceOne' && request.options.length ? ['ReplaceOptions'] : []),
];

const hasPlainKeys = (value: Value): boolean =>
  !someValue(value, (part) => part.kind === 'document' && !part.entries.every(({ key }) => isPlainKey(key)));

const isUnchangedFilter = (value: Value, context: Context): boolean => {
  const mapping = mappingOf(value, 'filter', context);
  return value.kind === 'document' && !mapping.isBlocked && mapping.value === value && !mapping.doubts.length;
};

function fitsOption({ name, value }: Option, context: Context): boolean {
  const known = resolved(value);
  switch (name) {
    case 'projection':
    case 'sort':
      return hasPlainKeys(value);
    // It takes a name that starts with a brace for JSON.
    case 'hint':
      return isSort(value) || /^\w/.test(stringOf(known));
    case 'comment':
    case 'name':
      return isPlainKey(stringOf(known));
    case 'skip':
    case 'limit':
      return known.kind !== 'int32' || known.value >= 0;
    case 'batchSize':
    case 'maxTimeMS':
      return known.kind === 'int32' && known.value > 0;
    // Its other setters add a strength or an alternate of their own.
    case 'collation':
      return (
        value.kind === 'document' &&
        value.entries.some(({ key }) => key === 'locale') &&
        value.entries.every(({ key }) =>
          /^(locale|strength|numericOrdering|backwards|normalization)$/.test(key),
        )
      );
    case 'arrayFilters':
      return (
        value.kind === 'array' &&
        !isEmpty(value) &&
        value.elements.every((each) => each.kind === 'document' && hasPlainKeys(each))
      );
    case 'partialFilterExpression':
      return isUnchangedFilter(value, context);
    case 'upsert':
    case 'ordered':
      return value.kind === 'boolean';
    case 'allowDiskUse':
    case 'returnDocument':
    case 'expireAfterSeconds':
      return true;
    default:
      return value.kind === 'boolean' && value.value;
  }
}

type Opened = (value: Value) => Value;

function fitsArgument(request: Request, index: number, opened: Opened, context: Context): boolean {
  const { operation } = request;
  const value = opened(request.arguments[index]!);
  const role = argumentRole(request, index);
  if (role === 'pipeline') return value.kind === 'array' && !isEmpty(value);
  // An entity that is mapped to the collection would rename an index's `id`.
  if (role === 'keys') return isSort(value) && !value.entries.some(({ key }) => /(^|\.)id(\.|$)/.test(key));
  if (role !== 'filter' && role !== 'update') {
    if (storesDocuments(request)) return !isChangedWhenStored(value, context);
    if (operation === 'dropIndex') return heldType(value) === 'string';
    return operation !== 'distinct' || value.kind !== 'string' || isPlainKey(value.value);
  }
  const { isBlocked, doubts } = mappingOf(value, role, context);
  const isNear = (part: Value): boolean =>
    part.kind === 'document' && part.entries.some(({ key }) => key.startsWith('$near'));
  if (isBlocked || (operation === 'countDocuments' && someValue(value, isNear))) return false;
  // Spring replaces the document where an update has no operator, which only a literal shows.
  if (role === 'update') return resolved(value).kind === 'document' && !isEmpty(resolved(value));
  // A warning is not enough where a filter that is not in sight could send a write to another document.
  return !doubts.length || OPERATIONS[operation].access === 'read';
}

function fitsRequest(request: Request, table: typeof OPTIONS, opened: Opened, context: Context): boolean {
  const names = table[request.operation]?.split(' ');
  return (
    names !== undefined &&
    request.options.every((option) => names.includes(option.name) && fitsOption(option, context)) &&
    request.arguments.every((_, index) => fitsArgument(request, index, opened, context))
  );
}

function fitsConcerns(call: Call): boolean {
  const { operation, concerns } = call;
  if (operation === 'runCommand') return true;
  return /^(find|findOne|aggregate|countDocuments)$/.test(operation)
    ? !concerns.writeConcern
    : !hasConcerns(call);
}

/** `opened` gives the literal of a variable that may be made by a builder. */
export function fitsTemplate(
  { call, variable }: StatementOf<'call'>,
  opened: Opened,
  context: Context,
): boolean {
  const { operation, target, requests } = call;
  if (call.explain || call.writes || !fitsConcerns(call)) return false;
  if (operation === 'aggregate' && target.kind !== 'collection') return false;
  if (operation === 'updateMany' && isOn(call, 'upsert')) return false;
  if (operation === 'estimatedDocumentCount' && call.session) return false;
  // An insert gives back its documents, which tell their ids and nothing else.
  const isHandedOn = variable && (variable.isAssigned || origins(context).handedOn.has(variable));
  if (operation.startsWith('insert') && isHandedOn) return false;
  // An AggregationUpdate has no array filters.
  const isFilteredPipeline = (request: Request): boolean =>
    Boolean(optionOf(request, 'arrayFilters')) && argumentRole(request, 1) === 'pipeline';
  return (
    ![call, ...requests].some(isFilteredPipeline) &&
    fitsRequest(call, OPTIONS, opened, context) &&
    requests.every((request) => fitsRequest(request, IN_BULK, opened, context))
  );
}
