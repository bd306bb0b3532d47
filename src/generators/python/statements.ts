import { code } from '../../layout';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { call, quote } from './literals';
import { printer, printResult, readParameter } from './program';

export const statements: StatementEmitters = {
  value: ({ variable, value }, context) => code`${context.name(variable)} = ${context.value(value)}`,
  target: ({ variable, target }, context) => code`${context.name(variable)} = ${context.target(target)}`,
  call: (statement, context) => {
    const result = emitCall(statement.call, context);
    const value = statement.collect ? code`list(${result})` : result;
    return statement.variable ? code`${context.name(statement.variable)} = ${value}` : value;
  },
  collect: ({ variable, cursor }, context) => `${context.name(variable)} = list(${context.name(cursor)})`,
  printValue: ({ value }, context) => call(printer(context), [context.value(value)]),
  printResult: ({ result }, context) => printResult(result, context),
  parameter: ({ variable }, context) =>
    `${context.name(variable)} = ${readParameter(context)}(${quote(`PARAM_${variable.name}`)})`,
};
