import { resultOf } from '../../ir/calls';
import { isNumberType } from '../../ir/operators';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import { isStream } from '../conventions/streams';
import { enclosed } from '../expressions';
import { isRanked, RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import type { Client } from './clients';
import { printer, printResult, readParameter } from './printing';
import { call, isLong, named, outermost } from './wrapping';

export const assign: Declare = (variable, value, context) =>
  code`${context.name(variable)} = ${outermost(value)}`;

/** A value for a variable of this type. Only a number that is held as one loses its BSON type. */
export const heldValue = (value: Value, type: VariableType, context: Context): Doc =>
  isNumberType(type) ? context.operand(value) : context.value(value);

export const awaited = (doc: Doc): Expression => ranked(RANK.prefix, code`await ${doc}`);

export const collected = (cursor: Doc, { isAsync }: Client): Expression =>
  isAsync ? awaited(code`${cursor}.to_list()`) : call('list', [cursor]);

export function resultOfCall(statement: StatementOf<'call'>, client: Client, context: Context): Expression {
  const { call: node, collect } = statement;
  const sent = emitCall(node, context);
  const isAwaited = isStream(resultOf(node)) ? client.awaitsCursor(node) : client.isAsync;
  const result = isAwaited ? awaited(sent) : sent;
  if (!collect) return result;
  const needsName = isRanked(result) || (client.isAsync && isLong(sent));
  return collected(needsName ? named('cursor', enclosed(result, 0), context) : sent, client);
}

export const statementsFor = (client: Client): StatementEmitters => ({
  ...declarations(assign, {
    value: ({ variable, value }, context) =>
      variable.value ? context.value(value) : heldValue(value, variable.type, context),
    collected: (cursor) => enclosed(collected(cursor, client), 0),
    parameter: readParameter,
  }),
  call: (statement, context) => {
    const value = enclosed(resultOfCall(statement, client, context), 0);
    return statement.variable ? assign(statement.variable, value, context) : value;
  },
  printValue: ({ value }, context) => call(printer(context), [context.value(value)]),
  printResult: ({ result }, context) => printResult(result, client, context),
});
