import { resultOf, writesOutput } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import { isSeries, itemOf } from '../conventions/results';
import { enclosed } from '../expressions';
import { isStream } from '../families/ecmascript/flow/functions';
import { assignment, awaited } from '../families/ecmascript/flow/syntax';
import { initialValue, keywordFor } from '../families/ecmascript/flow/variables';
import { call } from '../families/ecmascript/literals';
import { readParameter } from '../families/ecmascript/parameters';
import { show, showResult, showValue } from '../families/ecmascript/printing';
import type { Expression } from '../flow-generator';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { NODE } from './program';

const declare: Declare = (variable, value, context) =>
  assignment(`${keywordFor(variable)} ${context.name(variable)} =`, value);

const collected = (cursor: string): Doc => `await ${cursor}.toArray()`;

const isLazy = ({ call: node, collect }: StatementOf<'call'>): boolean =>
  !collect && isStream(resultOf(node));

export function resultOfStatement(statement: StatementOf<'call' | 'collect'>, context: Context): Expression {
  if (statement.kind === 'collect') return awaited(`${context.name(statement.cursor)}.toArray()`);
  const sent = emitCall(statement.call, Boolean(statement.collect), context);
  return isLazy(statement) ? sent : awaited(sent);
}

export const statements: StatementEmitters = {
  ...declarations(declare, {
    value: initialValue,
    collected,
    parameter: (variable, context) => readParameter(variable, NODE, context),
  }),
  call: (statement, context) => {
    const { call: node, variable } = statement;
    const value = enclosed(resultOfStatement(statement, context), 0);
    if (!variable) return code`${value};`;
    // An aggregation is sent only when its cursor is read, and ours are read at once.
    if (isLazy(statement) && variable.origin !== 'generated' && writesOutput(node))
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
