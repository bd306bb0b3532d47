import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import { isSeries } from '../conventions/results';
import { aboutScript } from '../families/dynamic/outermost';
import { callWithArrow } from '../families/ecmascript/breaking';
import { assignment } from '../families/ecmascript/flow/syntax';
import { initialValue, keywordFor } from '../families/ecmascript/flow/variables';
import { call } from '../families/ecmascript/literals';
import { readParameter } from '../families/ecmascript/parameters';
import { show, showResult, showValue } from '../families/ecmascript/printing';
import type { StatementEmitters } from '../generator';
import { emitCall, givesArray } from './calls';
import { MONGOSH } from './program';
import { namedTarget } from './targets';

/** `db` exists already, and a declaration would hide it from its own value. So only the outermost one has that name. */
function declare(variable: Variable, value: Doc, context: Context): Doc {
  const isInBlock = context.enclosingDeferred.length > 0;
  if (isInBlock && !context.program && context.name(variable) === 'db')
    context.alias(variable, context.fresh('database'));
  const name = context.name(variable);
  return assignment(`${name === 'db' && !isInBlock ? '' : `${keywordFor(variable)} `}${name} =`, value);
}

const mayHoldArrays = aboutScript((statements) =>
  statements.some((each) => each.kind === 'call' && givesArray(each.call)),
);

function collected(name: string, cursor: Variable, context: Context): Doc {
  const node = context.callOf(cursor);
  if (node) return givesArray(node) ? name : `${name}.toArray()`;
  return mayHoldArrays(context)
    ? `(Array.isArray(${name}) ? ${name} : ${name}.toArray())`
    : `${name}.toArray()`;
}

export const resultOfStatement = (statement: StatementOf<'call' | 'collect'>, context: Context): Doc =>
  statement.kind === 'call'
    ? emitCall(statement, context)
    : collected(context.name(statement.cursor), statement.cursor, context);

export const statements: StatementEmitters = {
  ...declarations(declare, {
    value: initialValue,
    collected,
    parameter: (variable, context) => readParameter(variable, MONGOSH, context),
  }),
  target: (statement, context) => declare(statement.variable, namedTarget(statement, context), context),
  call: (statement, context) => {
    const value = resultOfStatement(statement, context);
    return statement.variable ? declare(statement.variable, value, context) : code`${value};`;
  },
  printValue: ({ value }, context) =>
    context.program
      ? showValue(value, MONGOSH, context)
      : code`${call('printjson', [context.value(value)])};`,
  printResult: ({ result }, context) => {
    const name = context.name(result);
    const print = context.program ? show(MONGOSH, context) : 'printjson';
    if (result.type === 'changeStream')
      return lines([
        context.program && `${name}.disableBlockWarnings();`,
        block(`while (${name}.hasNext()) {`, [`${print}(${name}.next());`], '}'),
      ]);
    if (isSeries(result)) return code`${callWithArrow(`${name}.forEach`, 'document', `${print}(document)`)};`;
    return context.program ? showResult(result, MONGOSH, context) : `${print}(${name});`;
  },
};
