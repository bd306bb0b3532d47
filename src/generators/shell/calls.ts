import { hasConcerns, indexesOf, optionOf, withoutOptions } from '../../ir/calls';
import type { Call, Option, Request } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { OptionName } from '../../ir/options';
import type { StatementOf } from '../../ir/statements';
import { childrenOf, isEmpty, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { stringOf } from '../conventions/options';
import { enclosed } from '../expressions';
import { array } from '../families/ecmascript/breaking';
import { warnOfNullIds, withOptions, writeModels } from '../families/ecmascript/calls';
import { methodChain } from '../families/ecmascript/chains';
import { presentDocument } from '../families/ecmascript/flow/types';
import { call, OBJECT, quote } from '../families/ecmascript/literals';
import { callProperties, isMap, optionValue, plainObject, tagSets } from '../families/ecmascript/options';
import { keepingTypes, needsPlainNumbers } from '../families/ecmascript/printing';
import { isUnspelled } from '../spellings';
import { spellings } from './spellings';
import { receiver } from './targets';

/** Not comment(), which leaves the comment off the commands that fetch later batches. */
const CURSOR_SETTERS = new Set<OptionName>([
  'sort',
  'skip',
  'limit',
  'hint',
  'collation',
  'batchSize',
  'min',
  'max',
  'maxTimeMS',
]);
/** Not allowDiskUse(), which throws without a sort, nor allowPartialResults(), which sends nothing. */
const CURSOR_SWITCHES = new Set<OptionName>(['noCursorTimeout', 'showRecordId']);

const methodOf = (node: Call, context: Context): string => `.${context.spelling(node).method}`;

function optionsOf(node: Call, context: Context): Doc[] {
  const options = callProperties({ ...node, session: undefined }, ['j', 'wtimeout'], context);
  // The shell leaves a stored int64 a Long, which `+` takes for text and `if` for true.
  const isPromoted = !context.keepsLongs && needsPlainNumbers(node, context);
  return [...options, ...keepingTypes(node, context), ...(isPromoted ? ['promoteLongs: true'] : [])];
}

/** The arguments of find and findOne, where the projection comes before the options. */
function queryArguments(node: Call, context: Context): Doc[] {
  const filter = context.value(node.arguments[0]!);
  const projection = optionOf(node, 'projection');
  const options = optionsOf(withoutOptions(node, 'projection'), context);
  if (options.length) return [filter, projection ? context.value(projection) : 'null', list(OBJECT, options)];
  return projection ? [filter, context.value(projection)] : withOptions(node, [filter], []);
}

function cursorMethod(node: Call, option: Option, context: Context): Doc | undefined {
  const { name, value } = option;
  if (CURSOR_SETTERS.has(name)) return call(`.${name}`, [optionValue(node, option, context)]);
  return CURSOR_SWITCHES.has(name) && value.kind === 'boolean' && value.value ? `.${name}()` : undefined;
}

function find(node: Call, context: Context): Doc[] {
  const methods: Doc[] = [];
  const options: Option[] = [];
  // A tailable cursor refuses some of the methods.
  const isTailable = optionOf(node, 'cursorType');
  for (const option of node.options) {
    // The shell sends the opposite of the option noCursorTimeout, so only its method will do.
    const needsMethod = option.name === 'noCursorTimeout';
    if (needsMethod && option.value.kind !== 'boolean')
      refuse('unsupported-option', "the shell's noCursorTimeout must be written as true or false", option);
    const method = isTailable && !needsMethod ? undefined : cursorMethod(node, option, context);
    if (method) methods.push(method);
    else if (!needsMethod) options.push(option);
  }
  const { readConcern, readPreference } = node.concerns;
  if (readConcern) methods.push(`.readConcern(${quote(readConcern)})`);
  const needsOption = readPreference?.maxStalenessSeconds !== undefined;
  if (readPreference && !needsOption) {
    const tags = tagSets(readPreference);
    methods.push(call('.readPref', [quote(readPreference.mode), ...(tags ? [tags] : [])]));
  }
  if (node.explain) methods.push(`.explain(${quote(node.explain)})`);
  const rest = { ...node, options, concerns: needsOption ? { readPreference } : {} };
  return [call(methodOf(node, context), queryArguments(rest, context)), ...methods];
}

/** The shell copies each document that it inserts into a plain object. */
function inserted({ operation, arguments: [value] }: Call, context: Context): Doc {
  const plain = (document: Value): Doc => plainObject(document, `the shell's ${operation}`, context);
  const [source] = value!.kind === 'computed' && value!.operator === 'as' ? value!.operands : [];
  // For a null the shell inserts an empty document, where every driver fails.
  if (source && heldType(source) === 'optionalDocument' && !context.keepsLongs)
    return enclosed(presentDocument(source, context), 0);
  if (operation === 'insertOne') return plain(value!);
  const map = childrenOf(resolved(value!)).find(isMap);
  if (!map) return context.value(value!);
  if (value!.kind === 'array') return array(context.elements(value!, plain));
  return refuse('unsupported-type', "the shell's insertMany cannot keep these keys in order", map);
}

/** createIndexes gives every index the same options; the quorum is an argument of its own. */
function indexArguments(node: Call, context: Context): Doc[] {
  const keys = (index: Request): Doc => context.value(index.arguments[0]!);
  const first = node.operation === 'createIndex' ? keys(node) : array(context.requests(node, keys));
  const merged: Call = {
    ...node,
    operation: 'createIndex',
    options: [...(node.requests[0]?.options ?? []), ...node.options],
  };
  const options = optionsOf(withoutOptions(merged, 'commitQuorum'), context);
  const quorum = optionOf(node, 'commitQuorum');
  return quorum ? [first, list(OBJECT, options), context.value(quorum)] : withOptions(node, [first], options);
}

function listIndexes(node: Call, context: Context): Doc {
  context.options(node, () => undefined);
  if (hasConcerns(node))
    refuse('unsupported-option', "the shell's getIndexes takes no read preference", node);
  return `${methodOf(node, context)}()`;
}

function collectionNames(node: Call, context: Context): Doc[] {
  const options = optionsOf(node, context);
  if (!options.length && isEmpty(node.arguments[0]!)) return ['.getCollectionNames()'];
  const args = [context.value(node.arguments[0]!), list(OBJECT, ['nameOnly: true', ...options])];
  return [call(methodOf(node, context), args), '.map(({ name }) => name)'];
}

function links(node: Call, context: Context): Doc[] {
  const name = methodOf(node, context);
  const method = (args = context.values(node.arguments)): Doc =>
    call(name, withOptions(node, args, optionsOf(node, context)));
  switch (node.operation) {
    case 'find':
      return find(node, context);
    case 'findOne':
      return [call(name, queryArguments(node, context))];
    case 'aggregate':
      return [...(node.explain ? [`.explain(${quote(node.explain)})`] : []), method()];
    case 'insertOne':
    case 'insertMany':
      return [method([inserted(node, context)])];
    case 'bulkWrite':
      return [method([writeModels(node, context)])];
    case 'createIndex':
    case 'createIndexes':
      return [call(name, indexArguments(node, context))];
    case 'listIndexes':
      return [listIndexes(node, context)];
    case 'listCollectionNames':
      return collectionNames(node, context);
    case 'runCommand':
      return [method([plainObject(node.arguments[0]!, 'a command', context)])];
    default:
      return [method()];
  }
}

/** Where drivers give a cursor, the shell gives an array. */
export function givesArray({ operation }: Call): boolean {
  return operation === 'listIndexes' || operation === 'listCollections';
}

function isAdminCommand(node: Call, context: Context): boolean {
  const { operation, target } = node;
  if (operation !== 'runCommand' || target.kind !== 'database' || target.variable || node.session)
    return false;
  return stringOf(target.name) === 'admin' && !optionsOf(node, context).length;
}

export function emitCall({ call: node, collect, variable }: StatementOf<'call'>, context: Context): Doc {
  if (isAdminCommand(node, context))
    return call('db.adminCommand', [plainObject(node.arguments[0]!, 'a command', context)]);
  warnOfNullIds(node, context);
  const methods = links(node, context);
  if (collect && !givesArray(node)) methods.push('.toArray()');
  return methodChain([...receiver(node, context), ...methods], !variable);
}

export function explains(node: Call): boolean {
  const { operation, target } = node;
  return (
    (operation === 'find' || (operation === 'aggregate' && target.kind === 'collection')) &&
    !hasConcerns(node)
  );
}

function sharesOptions([first, ...others]: readonly Request[]): boolean {
  return others.every(
    ({ options }) =>
      options.length === first!.options.length &&
      options.every(({ name, value }) => optionOf(first!, name) === value),
  );
}

export function lacks(node: Call): boolean {
  if (isUnspelled(node, spellings)) return true;
  switch (node.operation) {
    case 'createIndex':
    case 'createIndexes': {
      const indexes = indexesOf(node);
      return indexes.some((index) => isMap(index.arguments[0]!)) || !sharesOptions(indexes);
    }
    case 'dropIndex':
    case 'dropIndexes':
    case 'dropDatabase':
    case 'createView':
      return hasConcerns(node);
    default:
      return false;
  }
}
