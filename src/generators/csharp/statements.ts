import { allStatements } from '../../ir/blocks';
import { writesOutput } from '../../ir/calls';
import type { Call } from '../../ir/calls';
import { isNumberType } from '../../ir/operators';
import type { StatementOf } from '../../ir/statements';
import { isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code, lines, needs, pair, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import { isWrittenOutput } from '../conventions/results';
import { refuseUnknownType } from '../expressions';
import type { StatementEmitters } from '../generator';
import { argument } from './arguments';
import { built } from './builders';
import { emitCall, inserted } from './calls';
import { held, typeName } from './held';
import { bson, driver } from './imports';
import { print, printResult, readParameter } from './program';
import { receiver } from './targets';
import { typed } from './types';

const NO_DOCUMENTS = needs('System.Collections.Generic', bson('new List<BsonDocument>()'));

const declare: Declare = (variable, value, context) => code`var ${context.name(variable)} = ${value};`;

/** Gives an argument a variable of its own, declared after the collection's. */
function named(base: string, value: Doc, context: Context): string {
  if (typeof value === 'string') return value;
  const name = context.fresh(base);
  context.setUp(code`var ${name} = ${value};`);
  return name;
}

/** Inserts return nothing: the driver writes each `_id` into the documents, which then stand for the result. */
function insert({ call, variable }: StatementOf<'call'>, context: Context): Doc {
  if (!variable || !context.usesOf(variable)) return code`${emitCall(call, context, {})};`;
  receiver(call.target, context);
  const documents = named(
    call.operation === 'insertOne' ? 'newDocument' : 'newDocuments',
    inserted(call, context),
    context,
  );
  context.alias(variable, documents);
  return code`${emitCall(call, context, { given: [documents] })};`;
}

function pipelineOf(call: Call, context: Context): Doc[] {
  receiver(call.target, context);
  const stages = call.arguments[0]!;
  const pipeline = argument(stages, 'pipeline', context);
  return [stages.kind === 'array' && !isEmpty(stages) ? named('pipeline', pipeline, context) : pipeline];
}

function aggregate({ call, variable, collect }: StatementOf<'call'>, context: Context): Doc {
  const given = pipelineOf(call, context);
  if (!writesOutput(call)) {
    const result = emitCall(call, context, { given, collect });
    return variable ? declare(variable, result, context) : code`${result};`;
  }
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
  if (call.operation === 'find' && variable.isAssigned && !collect)
    return declare(variable, pair(result, '.ToCursor()'), context);
  const isOwned = call.operation === 'watch' && !variable.isAssigned && !isReturned(variable, context);
  return pair(isOwned ? 'using ' : '', declare(variable, result, context));
}

const isReturned = (variable: Variable, { routine }: Context): boolean =>
  allStatements(routine?.body ?? []).some(
    (each) => each.kind === 'return' && each.value?.kind === 'variable' && each.value.variable === variable,
  );

const collected = (name: string, cursor: Variable, context: Context): Doc =>
  isWrittenOutput(cursor, context) ? NO_DOCUMENTS : driver(`${name}.ToList()`);

/** What the statement gives its variable, where that is one expression. */
export function resultExpression(
  statement: StatementOf<'call' | 'collect'>,
  context: Context,
): Doc | undefined {
  if (statement.kind === 'collect')
    return collected(context.name(statement.cursor), statement.cursor, context);
  const { call, collect } = statement;
  if (call.operation.startsWith('insert') || writesOutput(call)) return undefined;
  const given = call.operation === 'aggregate' ? pipelineOf(call, context) : undefined;
  return emitCall(call, context, { given, collect });
}

/** A variable that will change, or that has a wider type than its first value, is declared by its type. */
function valueStatement({ variable, value }: StatementOf<'value'>, context: Context): Doc {
  const { type } = variable;
  if (variable.value)
    return declare(
      variable,
      built(value, context.roleOf(variable), context) ?? typed(value, type, context),
      context,
    );
  if (type === 'number') refuseUnknownType(value, context);
  const isNarrower = type === 'any' ? typeOf(value) !== type || variable.isAssigned : value.kind === 'null';
  return isNarrower || (isNumberType(type) && typeOf(value) !== type)
    ? code`${typeName(type)} ${context.name(variable)} = ${held(value, type, context)};`
    : declare(variable, held(value, type, context), context);
}

const RENDER = verbatim('.Render(new(BsonDocumentSerializer.Instance, BsonSerializer.SerializerRegistry))', [
  'MongoDB.Bson.Serialization',
  'MongoDB.Bson.Serialization.Serializers',
]);

/** A variable that a builder made holds a definition, which is not yet a document. */
function printable(value: Value, context: Context): Doc {
  const doc = context.value(value);
  if (value.kind !== 'variable' || !value.variable.value) return doc;
  const role = context.roleOf(value.variable);
  if (!built(value.variable.value, role, context)) return doc;
  return code`${doc}${RENDER}${role === 'update' ? '.AsBsonDocument' : ''}`;
}

export const statements: StatementEmitters = {
  ...declarations(declare, { collected, parameter: readParameter }),
  value: valueStatement,
  call: callStatement,
  printValue: ({ value }, context) => print(printable(value, context), context),
  printResult,
};
