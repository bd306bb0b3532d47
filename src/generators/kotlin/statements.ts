import { isEmpty } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, lines, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { emitCall } from '../families/jvm/calls';
import { held } from '../families/jvm/roles';
import { declaresEmptyResult } from '../families/jvm/statements';
import type { StatementEmitters } from '../generator';
import { dialect } from './literals';
import { printResult, printValue, readParameter } from './program';

const NO_DOCUMENTS = needs('Document', 'emptyList<Document>()');

const declare = (variable: Variable, value: Doc, context: Context): Doc =>
  code`val ${context.name(variable)} = ${value}`;

export const statements: StatementEmitters = {
  value: ({ variable, value }, context) => {
    const { type } = variable;
    if (isEmpty(value) && (type === 'documents' || type === 'pipeline'))
      return declare(variable, NO_DOCUMENTS, context);
    return declare(variable, held(value, type, context.roleOf(variable), { ...dialect, context }), context);
  },
  target: ({ variable, target }, context) => declare(variable, context.target(target), context),
  call: (statement, context) => {
    const { call, variable, collect = false } = statement;
    const result = emitCall(call, collect, { ...dialect, context });
    if (!variable) return result;
    return declaresEmptyResult(statement)
      ? lines([result, declare(variable, NO_DOCUMENTS, context)])
      : declare(variable, result, context);
  },
  collect: ({ variable, cursor }, context) => declare(variable, `${context.name(cursor)}.toList()`, context),
  printValue: ({ value }, context) => printValue(value, context),
  printResult: ({ result }, context) => printResult(result, context),
  parameter: ({ variable }, context) => declare(variable, readParameter(variable, context), context),
};
