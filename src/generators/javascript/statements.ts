import { resultOf, writesOutput } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import { isSeries, itemOf } from '../conventions/results';
import { isStream } from '../conventions/streams';
import { enclosed } from '../expressions';
import { awaited } from '../families/ecmascript/flow/syntax';
import { declaration, initialValue } from '../families/ecmascript/flow/variables';
import { call } from '../families/ecmascript/literals';
import { readParameter } from '../families/ecmascript/parameters';
import { show, showResult, showValue } from '../families/ecmascript/printing';
import type { Typing } from '../families/ecmascript/typing';
import type { Expression } from '../flow-generator';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { NODE } from './program';

const isLazy = ({ call: node, collect }: StatementOf<'call'>): boolean =>
  !collect && isStream(resultOf(node));

export function resultOfStatement(
  statement: StatementOf<'call' | 'collect'>,
  context: Context,
  typing?: Typing,
): Expression {
  if (statement.kind === 'collect') return awaited(`${context.name(statement.cursor)}.toArray()`);
  const sent = emitCall(statement.call, Boolean(statement.collect), context, typing);
  return isLazy(statement) ? sent : awaited(sent);
}

export function statementsWith(typing?: Typing): StatementEmitters {
  const runtime = { ...NODE, typing };
  const declare = (variable: Variable, value: Doc, context: Context): Doc =>
    declaration(variable, { code: value }, typing, context);
  return {
    ...declarations(declare, {
      collected: (cursor) => `await ${cursor}.toArray()`,
      parameter: (variable, context) => readParameter(variable, runtime, context),
    }),
    value: (statement, context) =>
      declaration(
        statement.variable,
        { code: initialValue(statement, context), value: statement.value },
        typing,
        context,
      ),
    call: (statement, context) => {
      const { call: node, variable } = statement;
      const value = enclosed(resultOfStatement(statement, context, typing), 0);
      if (!variable) return code`${value};`;
      // An aggregation is sent only when its cursor is read, and ours are read at once.
      if (isLazy(statement) && variable.origin !== 'generated' && writesOutput(node))
        context.cleanUp(`await ${context.name(variable)}.hasNext();`);
      return declare(variable, value, context);
    },
    printValue: ({ value }, context) =>
      context.program
        ? showValue(value, runtime, context)
        : code`${call('console.log', [context.value(value)])};`,
    printResult: ({ result }, context) => {
      const name = context.name(result);
      const { type } = result;
      if (!isSeries(result))
        return context.program ? showResult(result, runtime, context) : `console.log(${name});`;
      const own = itemOf(result) === name ? 'each' : itemOf(result);
      const print = context.program ? show(runtime, context) : 'console.log';
      const loop = type === 'documents' ? 'for' : 'for await';
      // Reading on after the server has ended a change stream is an error.
      const stop = context.program && type === 'changeStream' && `if (${name}.closed) break;`;
      return block(`${loop} (const ${own} of ${name}) {`, [`${print}(${own});`, stop], '}');
    },
  };
}

export const statements = statementsWith();
