import type { StatementOf } from '../../ir/statements';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { call } from './literals';
import { print, printResult, readParameter } from './program';

const assign: Declare = (variable, value, context) => code`${context.name(variable)} = ${value};`;

function callStatement({ call: node, variable, collect }: StatementOf<'call'>, context: Context): Doc {
  const result = emitCall(node, context);
  if (!variable) return code`${result};`;
  if (node.operation === 'runCommand') return assign(variable, code`${result}->toArray()[0]`, context);
  if (!collect) return assign(variable, result, context);
  // The listing methods give an iterator that is not a cursor.
  const isCursor = !node.operation.startsWith('list');
  return assign(
    variable,
    isCursor ? code`${result}->toArray()` : call('iterator_to_array', [result]),
    context,
  );
}

export const statements: StatementEmitters = {
  ...declarations(assign, {
    collected: (cursor) => `iterator_to_array(${cursor})`,
    parameter: readParameter,
  }),
  call: callStatement,
  printValue: ({ value }, context) => print(context.value(value), context),
  printResult,
};
