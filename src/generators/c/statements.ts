import { resultOf, writesOutput } from '../../ir/calls';
import type { OperationName } from '../../ir/operations';
import type { StatementOf } from '../../ir/statements';
import { code } from '../../layout';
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
import { isFixed } from './targets';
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
  const result = variable!;
  const name = context.name(result);
  const { next } = context;
  if (collects) {
    collect(call.operation, temporary(resource, context.fresh('cursor'), opened, context), name, context);
  } else if (next?.kind === 'printResult' && next.result === result && context.usesOf(result) === 1) {
    context.setUp(code`${resource.type}${name} = ${opened};`);
    scopeOf(context).shortLived.set(result, `${resource.destroy}(${name});`);
  } else if (writesOutput(call) && !context.usesOf(result)) {
    // A cursor sends nothing until it is read.
    temporary(resource, name, opened, context);
    context.setUp(`${nextDocument(name, context)};`);
    checkCursor(call.operation, name, false, context);
  } else lasting(resource, name, opened, context);
}

export const statements: StatementEmitters = {
  value: declare,
  target: ({ variable, target }, context) => {
    lasting(driverObject(target.kind), context.name(variable), context.target(target), context);
    if (target.name && isFixed(target.name)) scopeOf(context).named.add(variable);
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
