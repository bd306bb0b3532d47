import { resultOf, writesOutput } from '../../ir/calls';
import { code } from '../../layout';
import type { StatementEmitters } from '../generator';
import { knownResult } from '../plan';
import { emitCall } from './calls';
import { call, quote } from './literals';
import { printer, printResult, readParameter } from './program';

export const statements: StatementEmitters = {
  value: ({ variable, value }, context) => code`${context.name(variable)} = ${context.value(value)}`,
  target: ({ variable, target }, context) => code`${context.name(variable)} = ${context.target(target)}`,
  call: ({ call: node, variable, collect }, context) => {
    if (!variable) return emitCall(node, '', context);
    const name = context.name(variable);
    if (node.operation === 'createIndex' || node.operation === 'createIndexes') {
      // The driver answers with the server's reply, which does not hold the names.
      context.cleanUp(code`${name} = ${context.value(knownResult(node)!)}`);
      return emitCall(node, '', context);
    }
    // An aggregation is sent each time that it is read, and not until then.
    const isRead = collect || (resultOf(node) === 'cursor' && writesOutput(node));
    const last = node.operation === 'runCommand' ? '.first' : isRead ? '.to_a' : '';
    return code`${name} = ${emitCall(node, node.operation === 'listCollections' ? '' : last, context)}`;
  },
  collect: ({ variable, cursor }, context) => `${context.name(variable)} = ${context.name(cursor)}.to_a`,
  printValue: ({ value }, context) => call(printer(context), [context.value(value)]),
  printResult: ({ result }, context) => printResult(result, context),
  parameter: ({ variable }, context) =>
    `${context.name(variable)} = ${readParameter(context)}(${quote(`PARAM_${variable.name}`)})`,
};
