import { indexesOf, resultOf, writesOutput } from '../../ir/calls';
import { code } from '../../layout';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import { createdNames } from '../conventions/indexes';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { call } from './literals';
import { printer, printResult, readParameter } from './program';

const assign: Declare = (variable, value, context) => code`${context.name(variable)} = ${value}`;

export const statements: StatementEmitters = {
  ...declarations(assign, { collected: (cursor) => `${cursor}.to_a`, parameter: readParameter }),
  call: ({ call: node, variable, collect }, context) => {
    if (!variable) return emitCall(node, '', context);
    if (indexesOf(node).length) {
      // The driver answers with the server's reply, which does not hold the names.
      context.cleanUp(assign(variable, context.value(createdNames(node)), context));
      return emitCall(node, '', context);
    }
    // An aggregation is sent each time that it is read, and not until then.
    const isRead = collect || (resultOf(node) === 'cursor' && writesOutput(node));
    const last = node.operation === 'runCommand' ? '.first' : isRead ? '.to_a' : '';
    return assign(
      variable,
      emitCall(node, node.operation === 'listCollections' ? '' : last, context),
      context,
    );
  },
  printValue: ({ value }, context) => call(printer(context), [context.value(value)]),
  printResult,
};
