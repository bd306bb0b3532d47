import type { Variable } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import { isSeries } from '../conventions/results';
import { call } from '../families/ecmascript/literals';
import { readParameter } from '../families/ecmascript/parameters';
import { show, showResult, showValue } from '../families/ecmascript/printing';
import type { StatementEmitters } from '../generator';
import { emitCall, givesArray } from './calls';
import { MONGOSH } from './program';

/** `db` exists already, and a declaration would hide it from its own value. */
function declare(variable: Variable, value: Doc, context: Context): Doc {
  const name = context.name(variable);
  return code`${name === 'db' ? '' : 'const '}${name} = ${value};`;
}

export const statements: StatementEmitters = {
  ...declarations(declare, {
    collected: (name, cursor, context) => (givesArray(context.callOf(cursor)!) ? name : `${name}.toArray()`),
    parameter: (variable, context) => readParameter(variable, MONGOSH, context),
  }),
  call: ({ call: node, variable, collect = false }, context) => {
    const value = emitCall(node, collect, context);
    return variable ? declare(variable, value, context) : code`${value};`;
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
    if (isSeries(result)) return `${name}.forEach((document) => ${print}(document));`;
    return context.program ? showResult(result, MONGOSH, context) : `${print}(${name});`;
  },
};
