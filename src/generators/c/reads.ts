import { entry, record } from '../../ir/build';
import type { Call } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { isEmpty } from '../../ir/values';
import type { Entry } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { answerOf, attempt, check, driver, fallible, functionOf } from './attempt';
import type { CallWriter } from './attempt';
import { appendEach, bsonOf, constructPipeline } from './bcon';
import { driverError, leaveIf } from './failures';
import { optsOf } from './options';
import { DOCUMENT, driverObject, errorOut, lasting, scopeOf, shared, temporary } from './scope';
import { handleOf, readPrefs } from './targets';
import { NAMES } from './types';

export const CURSOR = driverObject('cursor');

const prefsOf = (node: Call, context: Context): string =>
  readPrefs(node.concerns.readPreference, node, context);

function pipelineOf({ arguments: [stages] }: Call, context: Context): string {
  if (stages!.kind !== 'array') return bsonOf(stages!, 'pipeline', context);
  const construction = constructPipeline(stages!, context);
  return temporary(DOCUMENT, context.fresh('pipeline'), construction, context);
}

function find(node: Call, context: Context, first?: readonly Entry[]): Doc {
  const collection = handleOf(node.target, context);
  const filter = bsonOf(node.arguments[0]!, 'filter', context);
  return driver(
    functionOf(node, context),
    collection,
    filter,
    optsOf(node, context, first),
    prefsOf(node, context),
  );
}

/** Every driver lists from the primary and with no read concern. */
function listingOpts(node: Call, context: Context): string {
  const [filter] = node.arguments;
  return optsOf(
    { ...node, concerns: {} },
    context,
    filter && !isEmpty(filter) ? [entry('filter', filter)] : [],
  );
}

/** A change stream takes its read preference from its target, so it gets a copy to take it from. */
function watched(node: Call, context: Context): string {
  const { target, concerns } = node;
  const handle = handleOf(target, context);
  if (!concerns.readPreference) return handle;
  if (target.kind === 'client')
    refuse(
      'unsupported-option',
      "libmongoc watches a deployment with the client's own read preference",
      node,
    );
  const copy = context.fresh(target.kind);
  temporary(driverObject(target.kind), copy, `mongoc_${target.kind}_copy(${handle})`, context);
  context.setUp(`mongoc_${target.kind}_set_read_prefs(${copy}, ${prefsOf(node, context)});`);
  return copy;
}

/** The expression that makes the call's cursor or change stream. Errors show only when it is read. */
export function openCursor(node: Call, context: Context): Doc {
  const { kind } = node.target;
  switch (node.operation) {
    case 'aggregate': {
      const leading = [
        handleOf(node.target, context),
        ...(kind === 'collection' ? ['MONGOC_QUERY_NONE'] : []),
      ];
      const args = [...leading, pipelineOf(node, context), optsOf(node, context), prefsOf(node, context)];
      return driver(functionOf(node, context), ...args);
    }
    case 'watch':
      return driver(
        functionOf(node, context),
        watched(node, context),
        pipelineOf(node, context),
        optsOf(node, context),
      );
    case 'listIndexes':
    case 'listCollections':
      return driver(functionOf(node, context), handleOf(node.target, context), listingOpts(node, context));
    default:
      return find(node, context);
  }
}

export const nextDocument = (cursor: string, context: Context): string =>
  `mongoc_cursor_next(${cursor}, &${shared('doc', context)})`;

export function checkCursor(what: string, cursor: string, keepsResult: boolean, context: Context): void {
  const error = errorOut(context);
  if (!scopeOf(context).callee?.reply)
    return attempt(what, [`!mongoc_cursor_error(${cursor}, ${error})`], keepsResult, context);
  const reply = context.fresh('failure');
  context.setUp(`const bson_t *${reply};`);
  leaveIf(`mongoc_cursor_error_document(${cursor}, ${error}, &${reply})`, driverError(what, reply), context);
}

/** Reads the rest of the cursor into a BSON array. */
export function collect(what: string, cursor: string, result: string, context: Context): void {
  lasting(DOCUMENT, result, 'bson_new()', context);
  context.setUp(
    appendEach(nextDocument(cursor, context), (key) => `BSON_APPEND_DOCUMENT(${result}, ${key}, doc);`),
  );
  checkCursor(what, cursor, true, context);
}

export const findOne: CallWriter = (node, result, context) => {
  const opened = find(node, context, record({ limit: 1, singleBatch: true }, node).entries);
  const cursor = temporary(CURSOR, context.fresh('cursor'), opened, context);
  const next = nextDocument(cursor, context);
  if (result) lasting(DOCUMENT, result, `${next} ? bson_copy(doc) : NULL`, context);
  else context.setUp(`${next};`);
  checkCursor(node.operation, cursor, Boolean(result), context);
};

export const count: CallWriter = (node, result, context) => {
  const [filter] = node.arguments;
  const collection = handleOf(node.target, context);
  const args = [...(filter ? [bsonOf(filter, 'filter', context)] : []), optsOf(node, context)];
  const prefs = prefsOf(node, context);
  const [reply, answer] = answerOf(node, undefined, context);
  const counted = fallible(functionOf(node, context), [collection, ...args, prefs, reply], context);
  const variable = result ?? context.fresh('count');
  context.setUp(code`int64_t ${variable} = ${counted};`);
  check(node.operation, `${variable} < 0`, Boolean(result), context, answer);
};

export const listCollectionNames: CallWriter = (node, result, context) => {
  const args = [handleOf(node.target, context), listingOpts(node, context)];
  const names = fallible(functionOf(node, context), args, context);
  const variable = result ?? context.fresh('names');
  lasting(NAMES, variable, names, context);
  check(node.operation, `!${variable}`, Boolean(result), context);
};
