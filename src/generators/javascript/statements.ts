import { resultOf, writesOutput } from '../../ir/calls';
import { block, code } from '../../layout';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import { isSeries, itemOf } from '../conventions/results';
import { call } from '../families/ecmascript/literals';
import { readParameter } from '../families/ecmascript/parameters';
import { show, showResult, showValue } from '../families/ecmascript/printing';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { NODE } from './program';

const declare: Declare = (variable, value, context) => code`const ${context.name(variable)} = ${value};`;

export const statements: StatementEmitters = {
  ...declarations(declare, {
    collected: (cursor) => `await ${cursor}.toArray()`,
    parameter: (variable, context) => readParameter(variable, NODE, context),
  }),
  call: ({ call: node, variable, collect = false }, context) => {
    const isLazy = !collect && ['cursor', 'changeStream'].includes(resultOf(node));
    const value = code`${isLazy ? '' : 'await '}${emitCall(node, collect, context)}`;
    if (!variable) return code`${value};`;
    // An aggregation is sent only when its cursor is read, and ours are read at once.
    if (isLazy && variable.origin !== 'generated' && writesOutput(node))
      context.cleanUp(`await ${context.name(variable)}.hasNext();`);
    return declare(variable, value, context);
  },
  printValue: ({ value }, context) =>
    context.program ? showValue(value, NODE, context) : code`${call('console.log', [context.value(value)])};`,
  printResult: ({ result }, context) => {
    const name = context.name(result);
    const { type } = result;
    if (!isSeries(result))
      return context.program ? showResult(result, NODE, context) : `console.log(${name});`;
    const own = itemOf(result) === name ? 'each' : itemOf(result);
    const print = context.program ? show(NODE, context) : 'console.log';
    const loop = type === 'documents' ? 'for' : 'for await';
    // Reading on after the server has ended a change stream is an error.
    const stop = context.program && type === 'changeStream' && `if (${name}.closed) break;`;
    return block(`${loop} (const ${own} of ${name}) {`, [`${print}(${own});`, stop], '}');
  },
};
