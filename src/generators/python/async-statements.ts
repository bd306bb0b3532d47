import { resultOf } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import type { VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { printResult } from './program';
import { assign, statements } from './statements';

export const isStream = (type: VariableType): boolean => type === 'cursor' || type === 'changeStream';

const collected = (cursor: Doc): Doc => code`await ${cursor}.to_list()`;

/** PyMongo awaits most calls that give a cursor and Motor few, so those stay as the input had them. */
export function asyncResult({ call, collect }: StatementOf<'call'>, context: Context): Doc {
  const sent = emitCall(call, context);
  const isAwaited = !isStream(resultOf(call)) || (call.awaited && call.operation !== 'find');
  if (!isAwaited) return collect ? collected(sent) : sent;
  if (!collect) return code`await ${sent}`;
  const cursor = context.fresh('cursor');
  context.setUp(code`${cursor} = await ${sent}`);
  return collected(cursor);
}

/** For PyMongo's AsyncMongoClient and for Motor, which send nothing for a call that is not awaited. */
export const asyncStatements: StatementEmitters = {
  ...statements,
  call: (statement, context) => {
    const value = asyncResult(statement, context);
    return statement.variable ? assign(statement.variable, value, context) : value;
  },
  collect: ({ variable, cursor }, context) => assign(variable, collected(context.name(cursor)), context),
  printResult: (statement, context) =>
    code`${isStream(statement.result.type) ? 'async ' : ''}${printResult(statement, context)}`,
};
