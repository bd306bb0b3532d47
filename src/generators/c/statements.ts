import { resultOf } from '../../ir/calls';
import type { OperationName } from '../../ir/operations';
import type { StatementOf } from '../../ir/statements';
import { block, code } from '../../layout';
import type { Context } from '../context';
import type { StatementEmitters } from '../generator';
import type { CallWriter } from './attempt';
import { createCollection, createIndexes, distinct, drop, dropIndexes, runCommand } from './commands';
import { printResult, printValue } from './printing';
import {
  checkCursor,
  collect,
  count,
  CURSOR,
  findOne,
  listCollectionNames,
  nextDocument,
  openCursor,
} from './reads';
import { driverObject, freeIfShortLived, lasting, scopeOf, temporary } from './scope';
import { declare, readParameter } from './variables';
import { bulkWrite, findAndModify, insertMany, insertOne, write } from './writes';

type Opening = 'find' | 'aggregate' | 'watch' | 'listIndexes' | 'listCollections';

const WRITERS: Record<Exclude<OperationName, Opening>, CallWriter> = {
  findOne,
  countDocuments: count,
  estimatedDocumentCount: count,
  distinct,
  insertOne,
  insertMany,
  updateOne: write,
  updateMany: write,
  replaceOne: write,
  deleteOne: write,
  deleteMany: write,
  findOneAndUpdate: findAndModify,
  findOneAndReplace: findAndModify,
  findOneAndDelete: findAndModify,
  bulkWrite,
  createIndex: createIndexes,
  createIndexes,
  dropIndex: dropIndexes,
  dropIndexes,
  drop,
  createCollection,
  createView: createCollection,
  dropDatabase: drop,
  listCollectionNames,
  runCommand,
};

function open({ call, variable, collect: collects }: StatementOf<'call'>, context: Context): void {
  const resource = resultOf(call) === 'cursor' ? CURSOR : driverObject('change_stream');
  const opened = openCursor(call, context);
  if (variable && !collects) {
    const name = context.name(variable);
    const { next } = context;
    if (next?.kind === 'printResult' && next.result === variable && context.usesOf(variable) === 1) {
      context.setUp(code`${resource.type}${name} = ${opened};`);
      scopeOf(context).shortLived.set(variable, `${resource.destroy}(${name});`);
    } else lasting(resource, name, opened, context);
    return;
  }
  const cursor = temporary(resource, context.fresh('cursor'), opened, context);
  if (variable) return collect(call.operation, cursor, context.name(variable), context);
  context.setUp(block(`while (${nextDocument(cursor, context)}) {`, ['continue;'], '}'));
  checkCursor(call.operation, cursor, false, context);
}

export const statements: StatementEmitters = {
  value: declare,
  target: ({ variable, target }, context) => {
    lasting(driverObject(target.kind), context.name(variable), context.target(target), context);
    return '';
  },
  call: (statement, context) => {
    const { call, variable } = statement;
    const writer = (WRITERS as Partial<Record<OperationName, CallWriter>>)[call.operation];
    if (writer) writer(call, variable && context.name(variable), context);
    else open(statement, context);
    return '';
  },
  collect: ({ variable, cursor }, context) => {
    collect('Reading the cursor', context.name(cursor), context.name(variable), context);
    return '';
  },
  printValue: ({ value }, context) => printValue(value, context),
  printResult: (statement, context) => {
    freeIfShortLived(statement.result, context);
    return printResult(statement.result, statement, context);
  },
  parameter: readParameter,
};
