import type { StatementOf } from '../../ir/statements';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { initialValue } from './changes';
import { call } from './literals';
import { print, printResult, readParameter } from './program';

const assign: Declare = (variable, value, context) => code`${context.name(variable)} = ${value};`;

export const collected = (cursor: string): Doc => `iterator_to_array(${cursor})`;

/** What a call gives its variable. */
export function resultOfCall(statement: StatementOf<'call'>, context: Context): Doc {
  const { call: node, collect } = statement;
  const result = emitCall(statement, context);
  if (node.operation === 'runCommand') return code`${result}->toArray()[0]`;
  if (!collect) return result;
  // The listing methods give an iterator that is not a cursor.
  const isCursor = !node.operation.startsWith('list');
  return isCursor ? code`${result}->toArray()` : call('iterator_to_array', [result]);
}

export const statements: StatementEmitters = {
  ...declarations(assign, { value: initialValue, collected, parameter: readParameter }),
  call: (statement, context) =>
    statement.variable
      ? assign(statement.variable, resultOfCall(statement, context), context)
      : code`${emitCall(statement, context)};`,
  printValue: ({ value }, context) => print(context.value(value), context),
  printResult,
};
