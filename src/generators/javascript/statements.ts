import { resultOf, writesOutput } from '../../ir/calls';
import { block, code } from '../../layout';
import { call } from '../families/ecmascript/literals';
import { readParameter, show, showResult, showValue } from '../families/ecmascript/printing';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { NODE } from './program';

export const statements: StatementEmitters = {
  value: ({ variable, value }, context) => code`const ${context.name(variable)} = ${context.value(value)};`,
  target: ({ variable, target }, context) =>
    code`const ${context.name(variable)} = ${context.target(target)};`,
  call: ({ call: node, variable, collect = false }, context) => {
    const isLazy = !collect && ['cursor', 'changeStream'].includes(resultOf(node));
    const value = code`${isLazy ? '' : 'await '}${emitCall(node, collect, context)};`;
    if (!variable) return value;
    const name = context.name(variable);
    // An aggregation is sent only when its cursor is read, and ours are read at once.
    if (isLazy && variable.origin !== 'generated' && writesOutput(node))
      context.cleanUp(`await ${name}.hasNext();`);
    return code`const ${name} = ${value}`;
  },
  collect: ({ variable, cursor }, context) =>
    `const ${context.name(variable)} = await ${context.name(cursor)}.toArray();`,
  printValue: ({ value }, context) =>
    context.program ? showValue(value, NODE, context) : code`${call('console.log', [context.value(value)])};`,
  printResult: ({ result }, context) => {
    const name = context.name(result);
    const { type } = result;
    if (type !== 'cursor' && type !== 'changeStream' && type !== 'documents')
      return context.program ? showResult(result, NODE, context) : `console.log(${name});`;
    const item = type === 'changeStream' ? 'change' : 'document';
    const own = item === name ? 'each' : item;
    const print = context.program ? show(NODE, context) : 'console.log';
    const loop = type === 'documents' ? 'for' : 'for await';
    // Reading on after the server has ended a change stream is an error.
    const stop = context.program && type === 'changeStream' && `if (${name}.closed) break;`;
    return block(`${loop} (const ${own} of ${name}) {`, [`${print}(${own});`, stop], '}');
  },
  parameter: ({ variable }, context) => readParameter(variable, NODE, context),
};
