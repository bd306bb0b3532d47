import { reference, string } from '../../ir/build';
import type { Call, Request } from '../../ir/calls';
import { commandsOf } from '../../ir/commands';
import { resolved } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { nameOfIndex } from '../conventions/indexes';
import { viewEntries } from '../families/c/writes';
import { answerOf, attempt, fallible, functionOf } from './attempt';
import type { CallWriter } from './attempt';
import { bsonOf, textOf } from './bcon';
import { optsOf } from './options';
import { driverObject, scopeOf, temporary } from './scope';
import { handleOf, readPrefs } from './targets';
import { keepField, replyOut } from './writes';

/** The collection, command and opts for a call that has no function in every version of libmongoc. */
function commandArguments(node: Call, context: Context): [string, string, string] {
  const collection = handleOf(node.target, context);
  let { target } = node;
  if (target.kind === 'collection' && target.variable && !scopeOf(context).named.has(target.variable)) {
    const name: Variable = { name: 'collectionName', type: 'string', origin: 'generated' };
    context.setUp(`const char *${context.name(name)} = mongoc_collection_get_name(${collection});`);
    target = { ...target, name: reference(name, node) };
  }
  const command = bsonOf(commandsOf({ ...node, target, concerns: {} })[0]!, 'command', context);
  return [collection, command, optsOf({ ...node, options: [] }, context)];
}

export const distinct: CallWriter = (node, result, context) => {
  const [collection, command, opts] = commandArguments(node, context);
  const prefs = readPrefs(node.concerns.readPreference, node, context);
  const send = (reply: string): Doc =>
    fallible(functionOf(node, context), [collection, command, prefs, opts, reply], context);
  keepField(node, send, [result, 'values'], context);
};

function writeCommand(node: Call, keepsResult: boolean, context: Context): void {
  const args = commandArguments(node, context);
  const [reply, answer] = answerOf(node, undefined, context);
  const sent = fallible(`${node.target.kind}_write_command_with_opts`, [...args, reply], context);
  attempt(node.operation, [sent], keepsResult, context, { answer });
}

export const createIndexes: CallWriter = (node, result, context) => {
  writeCommand(node, Boolean(result), context);
  if (!result) return;
  const nameOf = (index: Request): string => textOf(nameOfIndex(index), context);
  context.setUp(
    node.operation === 'createIndex'
      ? `const char *${result} = ${nameOf(node)};`
      : `const char *${result}[] = {${node.requests.map(nameOf).join(', ')}, NULL};`,
  );
};

export const dropIndexes: CallWriter = (node, _, context) => {
  const index = node.arguments[0] ?? string('*', node);
  if (resolved(index).kind !== 'string') return writeCommand(node, false, context);
  const args = [handleOf(node.target, context), textOf(index, context), optsOf(node, context)];
  attempt(node.operation, [fallible(functionOf(node, context), args, context)], false, context);
};

export const drop: CallWriter = (node, _, context) => {
  const args = [handleOf(node.target, context), optsOf(node, context)];
  attempt(node.operation, [fallible(functionOf(node, context), args, context)], false, context);
};

export const createCollection: CallWriter = (node, _, context) => {
  // The function for it gives no reply, and a transaction needs the labels in one.
  if (node.session && scopeOf(context).callee?.reply) return writeCommand(node, false, context);
  const args = [
    handleOf(node.target, context),
    textOf(node.arguments[0]!, context),
    optsOf(node, context, viewEntries(node)),
  ];
  const created = context.fresh('created');
  temporary(driverObject('collection'), created, fallible(functionOf(node, context), args, context), context);
  attempt(node.operation, [created], false, context);
};

export const runCommand: CallWriter = (node, result, context) => {
  const leading = [
    handleOf(node.target, context),
    bsonOf(node.arguments[0]!, 'command', context),
    readPrefs(node.concerns.readPreference, node, context),
  ];
  const opts = optsOf(node, context);
  const [reply, answer] = replyOut(node, result, context);
  const sent =
    opts === 'NULL'
      ? fallible('database_command_simple', [...leading, reply], context)
      : fallible(functionOf(node, context), [...leading, opts, reply], context);
  attempt(node.operation, [sent], Boolean(result), context, { answer });
};
