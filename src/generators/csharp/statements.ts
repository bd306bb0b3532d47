import { writesOutput } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import { isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, lines, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { StatementEmitters } from '../generator';
import { argument } from './arguments';
import { built } from './builders';
import { emitCall, insertable } from './calls';
import { bson, driver } from './imports';
import { print, printResult, readParameter } from './program';
import { substitute, substituteOf } from './results';
import { receiver } from './targets';
import { typed, unwrapped } from './types';

const NO_DOCUMENTS = needs('System.Collections.Generic', bson('new List<BsonDocument>()'));

const declare = (variable: Variable, value: Doc, context: Context): Doc =>
  code`var ${context.name(variable)} = ${value};`;

/** Gives an argument a variable of its own, declared after the collection's. */
function named(base: string, value: Doc, context: Context): string {
  if (typeof value === 'string') return value;
  const name = context.fresh(base);
  context.setUp(code`var ${name} = ${value};`);
  return name;
}

function insert({ call, variable }: StatementOf<'call'>, context: Context): Doc {
  if (!variable || !context.usesOf(variable)) return code`${emitCall(call, context, {})};`;
  receiver(call.target, context);
  const role = call.operation === 'insertOne' ? 'document' : 'documents';
  const documents = named(
    role === 'document' ? 'newDocument' : 'newDocuments',
    insertable(call.arguments[0]!, role, context),
    context,
  );
  substitute(variable, { kind: 'inserted', documents });
  return code`${emitCall(call, context, { given: [documents] })};`;
}

function aggregate({ call, variable, collect }: StatementOf<'call'>, context: Context): Doc {
  receiver(call.target, context);
  const stages = call.arguments[0]!;
  const pipeline = argument(stages, 'pipeline', context);
  const given = [
    stages.kind === 'array' && !isEmpty(stages) ? named('pipeline', pipeline, context) : pipeline,
  ];
  if (!writesOutput(call)) {
    const result = emitCall(call, context, { given, collect });
    return variable ? declare(variable, result, context) : code`${result};`;
  }
  if (variable?.type === 'cursor') substitute(variable, { kind: 'nothing' });
  const isRead = variable?.type === 'documents' && context.usesOf(variable) > 0;
  return lines([
    code`${emitCall(call, context, { given })};`,
    isRead && declare(variable, NO_DOCUMENTS, context),
  ]);
}

function callStatement(statement: StatementOf<'call'>, context: Context): Doc {
  const { call, variable, collect } = statement;
  if (call.operation.startsWith('insert')) return insert(statement, context);
  if (call.operation === 'aggregate') return aggregate(statement, context);
  const result = emitCall(call, context, { collect });
  if (!variable) return code`${result};`;
  if (call.operation !== 'watch') return declare(variable, result, context);
  if (isEmpty(call.arguments[0]!)) substitute(variable, { kind: 'events' });
  return code`using ${declare(variable, result, context)}`;
}

const RENDER = needs(
  'MongoDB.Bson.Serialization',
  needs(
    'MongoDB.Bson.Serialization.Serializers',
    '.Render(new(BsonDocumentSerializer.Instance, BsonSerializer.SerializerRegistry))',
  ),
);

/** A variable that a builder made holds a definition, which is not yet a document. */
function printable(value: Value, context: Context): Doc {
  const doc = context.value(value);
  if (value.kind !== 'variable' || !value.variable.value) return doc;
  const role = context.roleOf(value.variable);
  if (!built(value.variable.value, role, context)) return doc;
  return code`${doc}${RENDER}${role === 'update' ? '.AsBsonDocument' : ''}`;
}

export const statements: StatementEmitters = {
  value: ({ variable, value }, context) =>
    declare(
      variable,
      built(value, context.roleOf(variable), context) ?? typed(value, variable.type, context),
      context,
    ),
  target: ({ variable, target }, context) => declare(variable, context.target(target), context),
  call: callStatement,
  collect: ({ variable, cursor }, context) =>
    declare(
      variable,
      substituteOf(cursor)?.kind === 'nothing' ? NO_DOCUMENTS : driver(`${context.name(cursor)}.ToList()`),
      context,
    ),
  printValue: ({ value }, context) => print(printable(value, context), context),
  printResult: ({ result }, context) => printResult(result, context),
  parameter: ({ variable }, context) =>
    declare(variable, unwrapped(readParameter(variable.name, context), variable.type), context),
};
