import type { Variable } from '../../ir/variables';
import { code, lines, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { emitCall } from '../families/jvm/calls';
import { source } from '../families/jvm/classes';
import { held } from '../families/jvm/roles';
import { declaresEmptyResult, isEmptyResult } from '../families/jvm/statements';
import type { StatementEmitters } from '../generator';
import { dialect } from './literals';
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
  value: ({ variable, value }, context) =>
    declare(variable, held(value, variable.type, context.roleOf(variable), { ...dialect, context }), context),
  target: ({ variable, target }, context) => declare(variable, context.target(target), context),
  call: (statement, context) => {
    const { call, variable, collect = false } = statement;
    const result = emitCall(call, collect, { ...dialect, context });
    if (!variable) return pair(result, ';');
    if (declaresEmptyResult(statement))
      return lines([pair(result, ';'), declare(variable, dialect.list([]), context, 'List<Document>')]);
    return declare(variable, result, context, resultType(call, variable, context));
  },
  collect: ({ variable, cursor }, context) =>
    declare(variable, pair(context.name(cursor), isEmptyResult(cursor) ? '' : dialect.toList), context),
  printValue: ({ value }, context) => printValue(value, context),
  printResult: ({ result }, context) => printResult(result, context),
  parameter: ({ variable }, context) => declare(variable, readParameter(variable, context), context),
};
