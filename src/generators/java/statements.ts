import type { Variable } from '../../ir/variables';
import { code, lines, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import { isWrittenOutput, writesToCollection } from '../conventions/results';
import { emitCall } from '../families/jvm/calls';
import { source } from '../families/jvm/classes';
import { held } from '../families/jvm/roles';
import type { StatementEmitters } from '../generator';
import { syntax } from './literals';
import { printResult, printValue, readParameter } from './program';
import { resultType, variableType } from './types';

export function declare(
  variable: Variable,
  value: Doc,
  context: Context,
  type = variableType(variable, context),
): Doc {
  return code`${source(type)} ${context.name(variable)} = ${value};`;
}

export const statements: StatementEmitters = {
  ...declarations(declare, {
    value: ({ variable, value }, context) =>
      held(value, variable.type, context.roleOf(variable), { ...syntax, context }),
    collected: (name, cursor, context) =>
      isWrittenOutput(cursor, context) ? name : pair(name, syntax.toList),
    parameter: readParameter,
  }),
  call: ({ call, variable, collect = false }, context) => {
    const result = emitCall(call, collect, { ...syntax, context });
    if (!variable) return pair(result, ';');
    return writesToCollection(call)
      ? lines([pair(result, ';'), declare(variable, syntax.list([]), context, 'List<Document>')])
      : declare(variable, result, context, resultType(call, variable, context));
  },
  printValue,
  printResult,
};
