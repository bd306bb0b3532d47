import { code } from '../../../../layout';
import { enclosed } from '../../../expressions';
import type { FlowGenerator } from '../../../flow-generator';
import { call, returned } from '../breaking';
import { millisecondsOf } from '../values';
import { branchStatements } from './branches';
import { Conditions } from './conditions';
import { emitTry } from './errors';
import { emitFunction, functionName, invocation } from './functions';
import type { Host } from './host';
import { numberLiteral, storedNumber } from './numbers';
import { ecmascriptOperators } from './operators';
import { printArguments } from './texts';
import { transactionStatements } from './transactions';
import { declaration, heldValue, variableStatements } from './variables';

export function ecmascriptFlow(host: Host): FlowGenerator {
  const conditions = new Conditions(host);
  return {
    statements: {
      ...variableStatements,
      declare: ({ variable }, context) =>
        code`let ${context.name(variable)}${host.typing?.undeclared(variable, context) ?? ''};`,
      ...branchStatements(host, conditions),
      ...transactionStatements(host),
      try: (statement, context) => emitTry(statement, host, context),
      throw: ({ message }, context) => code`${call('throw new Error', [context.operand(message)])};`,
      rethrow: ({ error }, context) => `throw ${context.name(error)};`,
      function: (statement, context) => emitFunction(statement, host, context),
      invoke: (statement, context) => {
        const { variable } = statement;
        const value = enclosed(invocation(statement, host, conditions, context), 0);
        return variable ? declaration(variable, { code: value }, host.typing, context) : code`${value};`;
      },
      return: ({ value }, context) =>
        value ? returned(heldValue(value, context.routine!.returns, context)) : 'return;',
      printText: ({ parts, isError }, context) =>
        code`${call(isError ? 'console.error' : host.print, printArguments(parts, context))};`,
      sleep: ({ milliseconds }, context) => host.sleep(context.operand(milliseconds)),
      exit: ({ status }) => `${host.exit}(${status || ''});`,
    },
    operators: ecmascriptOperators(host, conditions),
    isTyped: false,
    dialect: 'javascript',
    seesOuterVariables: true,
    functionName,
    operand: (value, context) => numberLiteral(value) ?? millisecondsOf(value, context),
    stored: storedNumber,
    expressionOf: (statement, context) =>
      statement.kind === 'invoke'
        ? invocation(statement, host, conditions, context)
        : host.result(statement, context),
  };
}
