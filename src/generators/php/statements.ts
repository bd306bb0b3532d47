import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { call } from './literals';
import { print, printResult, readParameter } from './program';

const assign = (variable: Variable, value: Doc, context: Context): Doc =>
  code`${context.name(variable)} = ${value};`;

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
  value: ({ variable, value }, context) => assign(variable, context.value(value), context),
  target: ({ variable, target }, context) => assign(variable, context.target(target), context),
  call: callStatement,
  collect: ({ variable, cursor }, context) =>
    assign(variable, `iterator_to_array(${context.name(cursor)})`, context),
  printValue: ({ value }, context) => print(context.value(value), context),
  printResult: ({ result }, context) => printResult(result, context),
  parameter: ({ variable }, context) => assign(variable, readParameter(variable, context), context),
};
