import type { Option, Request } from '../../ir/calls';
import type { OperationName } from '../../ir/operations';
import { serverName } from '../../ir/options';
import type { OptionName } from '../../ir/options';
import { constantCase, snakeCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { BRACKETS } from '../conventions/lists';
import { stringOf } from '../conventions/options';
import { fromPymongo } from './imports';
import { quote } from './literals';

/** These methods pass their keywords to the server as they are. */
const PASSES_THROUGH = new Set<OperationName>([
  'aggregate',
  'countDocuments',
  'estimatedDocumentCount',
  'distinct',
  'createIndex',
  'createIndexes',
  'dropIndex',
  'dropIndexes',
  'createCollection',
  'createView',
  'listCollections',
  'listCollectionNames',
]);
const FIND_AND_MODIFY_PASSES = new Set<OptionName>(['maxTimeMS', 'bypassDocumentValidation']);

/** A sort or an index's keys, as PyMongo's list of pairs. */
export function pairs(value: Value, context: Context): Doc {
  if (value.kind !== 'document') return context.value(value);
  return list(
    BRACKETS,
    context.entries(value, (key, direction) => code`(${quote(key)}, ${context.value(direction)})`),
  );
}

function keywordName(operation: OperationName, name: OptionName): string | undefined {
  if (PASSES_THROUGH.has(operation)) return serverName(name);
  if (operation.startsWith('findOneAnd') && FIND_AND_MODIFY_PASSES.has(name)) return name;
  if (name === 'maxTimeMS' && !operation.startsWith('find')) return undefined;
  if (name === 'batchSize' && operation === 'listIndexes') return undefined;
  // PyMongo takes this keyword and never sends it.
  if (name === 'collation' && operation === 'watch') return undefined;
  return snakeCase(name);
}

function keywordValue(operation: OperationName, { name, value }: Option, context: Context): Doc {
  const choice = constantCase(stringOf(value));
  if (name === 'returnDocument') return fromPymongo('ReturnDocument', `.${choice}`);
  if (name === 'cursorType') return fromPymongo('CursorType', `.${choice}`);
  // The sort of an update and the hint of an aggregation go to the server unconverted, so they must be dicts.
  const takesPairs =
    name === 'hint' ? operation !== 'aggregate' : name === 'sort' && operation.startsWith('find');
  return takesPairs ? pairs(value, context) : context.value(value);
}

export function keywords(request: Request, context: Context): Doc[] {
  return context.options(request, (option) => {
    const name = keywordName(request.operation, option.name);
    if (!name) return undefined;
    const value = keywordValue(request.operation, option, context);
    return /^\d/.test(name) ? code`**{"${name}": ${value}}` : code`${name}=${value}`;
  });
}
