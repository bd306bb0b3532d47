import { indexesOf } from '../../ir/calls';
import type { Call, Request } from '../../ir/calls';
import { commandsOf, databaseOf } from '../../ir/commands';
import type { StatementOf } from '../../ir/statements';
import { fieldOf, isEmpty, someValue } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { givenArguments, mapArguments } from '../conventions/calls';
import { dropsByKeys, dropsByWildcard } from '../conventions/indexes';
import { isUnspelled, modelOf } from '../spellings';
import { concernEntries } from './concerns';
import { readsOnlyNames } from './listings';
import { ARRAY, call, keyed } from './literals';
import { optionEntries } from './options';
import { MODELS, spellings } from './spellings';
import { receiver } from './targets';
import { hasNewOption, needNewLibrary } from './versions';

const hasEmptyKey = (value: Value): boolean => value.kind === 'document' && fieldOf(value, '') !== undefined;

/** The library sends an empty array as a document where it knows that a filter is meant. */
function positional(request: Request, context: Context): Doc[] {
  const rejected = request.arguments.find((value) => someValue(value, hasEmptyKey));
  if (rejected)
    context.warn('target-limit', 'the PHP extension may reject a document that has an empty key', rejected);
  if (hasNewOption(request)) needNewLibrary(context);
  // distinct alone would leave it out of the command.
  const mayBeArray = request.operation !== 'distinct';
  return mapArguments(request, (value, { role }) => {
    if (mayBeArray && role === 'filter' && isEmpty(value)) return '[]';
    return value.kind === 'variable' || value.kind === 'computed'
      ? context.operand(value)
      : context.value(value);
  });
}

const withOptions = (args: Doc[], entries: Doc[]): Doc[] =>
  entries.length ? [...args, list(ARRAY, entries)] : args;

export function model(request: Request, context: Context): Doc {
  const args = positional(request, context);
  const options = optionEntries(request, context);
  if (request.operation === 'createIndex') return list(ARRAY, [keyed('key', args[0]!), ...options]);
  return list({ ...ARRAY, hug: 'alone' }, [
    keyed(modelOf(MODELS, request), list(ARRAY, withOptions(args, options))),
  ]);
}

function callArguments(node: Call, context: Context, shared: Doc[]): Doc[] {
  const { operation, requests } = node;
  const listed = node.writes
    ? context.name(node.writes)
    : requests.length > 0 && list(ARRAY, context.requests(node, model));
  const args = listed ? [listed] : positional(node, context);
  const options = [...optionEntries(node, context), ...shared];
  const omitsLast = givenArguments(node).length < node.arguments.length;
  switch (operation) {
    case 'createView':
      return withOptions([args[0]!], [keyed('viewOn', args[1]!), keyed('pipeline', args[2]!), ...options]);
    case 'listCollections':
    case 'listCollectionNames':
      return withOptions([], omitsLast ? options : [keyed('filter', args[0]!), ...options]);
    default:
      return omitsLast && !options.length ? args.slice(0, -1) : withOptions(args, options);
  }
}

/** A program prints a listing's documents, and other code may look into them. The methods also lack two options. */
function listsByCommand(node: Call, result: Variable | undefined, context: Context): boolean {
  if (node.operation !== 'listIndexes' && node.operation !== 'listCollections') return false;
  if (context.program || isUnspelled(node, spellings)) return true;
  return result !== undefined && !readsOnlyNames(result, context.script);
}

export function emitCall({ call: node, variable }: StatementOf<'call'>, context: Context): Doc {
  const { operation, session } = node;
  const shared = [
    ...concernEntries(node.concerns),
    ...(session ? [keyed('session', context.name(session))] : []),
  ];
  if (listsByCommand(node, variable, context)) {
    const command = context.value(commandsOf({ ...node, concerns: {} })[0]!);
    return call(code`${context.target(databaseOf(node))}->command`, withOptions([command], shared));
  }
  const method = code`${receiver(node.target, context)}->${context.spelling(node).method}`;
  const result = call(method, callArguments(node, context, shared));
  return operation === 'listCollectionNames' ? call('iterator_to_array', [result]) : result;
}

/** dropIndex takes only a name, and createIndex only keys that are plain numbers or strings. */
export function lacks(node: Call): boolean {
  return (
    isUnspelled(node, spellings) ||
    dropsByKeys(node) ||
    dropsByWildcard(node) ||
    indexesOf(node).some(
      ({ arguments: [keys] }) =>
        keys!.kind === 'document' && keys!.entries.some(({ value }) => value.kind === 'int64'),
    )
  );
}
