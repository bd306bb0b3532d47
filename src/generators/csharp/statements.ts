import { allStatements } from '../../ir/blocks';
import { writesOutput } from '../../ir/calls';
import { isNumberType } from '../../ir/operators';
import { eachVariableIn, valuesIn } from '../../ir/statements';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code, lines, needs, pair, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import { isWrittenOutput } from '../conventions/results';
import { enclosed, refuseUnknownType } from '../expressions';
import type { Expression } from '../flow-generator';
import type { StatementEmitters } from '../generator';
import type { Api } from './api';
import { built } from './builders';
import { pipelineDefinition } from './builders/pipelines';
import { emitCall, inserted, named, waiting } from './calls';
import { held, typeName } from './held';
import { bson } from './imports';
import { print, printResult, readParameter } from './program';
import { receiver } from './targets';
import { typed } from './types';

const NO_DOCUMENTS = needs('System.Collections.Generic', bson('new List<BsonDocument>()'));

const declare: Declare = (variable, value, context) => code`var ${context.name(variable)} = ${value};`;

const done = (result: Expression, variable: Variable | undefined, context: Context): Doc =>
  variable ? declare(variable, enclosed(result, 0), context) : code`${enclosed(result, 0)};`;

/** Inserts return nothing: the driver writes each `_id` into the documents, which then stand for the result. */
function insert({ call, variable }: StatementOf<'call'>, api: Api, context: Context): Doc {
  if (!variable || !context.usesOf(variable)) return done(emitCall(call, api, context), undefined, context);
  receiver(call.target, context);
  const documents = named(
    call.operation === 'insertOne' ? 'newDocument' : 'newDocuments',
    inserted(call, context),
    context,
  );
  context.alias(variable, documents);
  return done(emitCall(call, api, context, { given: [documents] }), undefined, context);
}

function aggregate({ call, variable, collect }: StatementOf<'call'>, api: Api, context: Context): Doc {
  if (!writesOutput(call)) return done(emitCall(call, api, context, { collect }), variable, context);
  const isRead = variable?.type === 'documents' && context.usesOf(variable) > 0;
  return lines([
    done(emitCall(call, api, context), undefined, context),
    isRead && declare(variable, NO_DOCUMENTS, context),
  ]);
}

/** Whether a statement of one of these kinds takes what the variable holds. */
function goesTo(kinds: RegExp, variable: Variable, { script }: Context): boolean {
  let isTaken = false;
  for (const statement of allStatements(script).filter(({ kind }) => kinds.test(kind)))
    for (const value of valuesIn(statement)) eachVariableIn(value, (used) => (isTaken ||= used === variable));
  return isTaken;
}

function callStatement(statement: StatementOf<'call'>, api: Api, context: Context): Doc {
  const { call, variable, collect } = statement;
  if (call.operation.startsWith('insert')) return insert(statement, api, context);
  if (call.operation === 'aggregate') return aggregate(statement, api, context);
  const opens =
    variable?.type === 'cursor' &&
    (variable.isAssigned || goesTo(/^(return|invoke|assign|value)$/, variable, context));
  const isOwned =
    variable && call.operation === 'watch' && !variable.isAssigned && !goesTo(/^return$/, variable, context);
  return pair(
    isOwned ? 'using ' : '',
    done(emitCall(call, api, context, { collect, opens }), variable, context),
  );
}

const collected = (cursor: Variable, api: Api, context: Context): Expression =>
  isWrittenOutput(cursor, context)
    ? NO_DOCUMENTS
    : api.result(pair(context.name(cursor), waiting('ToList', api, context)));

/** What the statement gives its variable, where that is one expression. */
export function resultExpression(
  statement: StatementOf<'call' | 'collect'>,
  api: Api,
  context: Context,
): Expression | undefined {
  if (statement.kind === 'collect') return collected(statement.cursor, api, context);
  const { call, collect } = statement;
  if (call.operation.startsWith('insert') || writesOutput(call)) return undefined;
  return emitCall(call, api, context, { collect, opens: true });
}

/** A database, a change stream and an update each take a PipelineDefinition of other types than a collection does. */
function isOnlyAggregated(variable: Variable, context: Context): boolean {
  if (context.roleOf(variable) !== 'pipeline') return false;
  const aggregations = allStatements(context.script).filter((statement) => {
    if (statement.kind !== 'call') return false;
    const {
      operation,
      target,
      arguments: [stages],
    } = statement.call;
    const isGiven = stages?.kind === 'variable' && stages.variable === variable;
    return isGiven && operation === 'aggregate' && target.kind === 'collection';
  });
  return aggregations.length === context.usesOf(variable);
}

/** A variable that will change, or that has a wider type than its first value, is declared by its type. */
function valueStatement({ variable, value }: StatementOf<'value'>, context: Context): Doc {
  const { type } = variable;
  if (variable.value)
    return declare(
      variable,
      built(value, context.roleOf(variable), context) ??
        (isOnlyAggregated(variable, context) ? pipelineDefinition(value, context) : undefined) ??
        typed(value, type, context),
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

export const statementsFor = (api: Api): StatementEmitters => ({
  ...declarations(declare, {
    collected: (_, cursor, context) => enclosed(collected(cursor, api, context), 0),
    parameter: readParameter,
  }),
  value: valueStatement,
  call: (statement, context) => callStatement(statement, api, context),
  printValue: ({ value }, context) => print(printable(value, context), context),
  printResult: ({ result }, context) => printResult(result, api, context),
});
