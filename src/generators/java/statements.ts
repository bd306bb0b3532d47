import type { StatementOf } from '../../ir/statements';
import { code, lines, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { declarations } from '../conventions/declarations';
import { isWrittenOutput, writesToCollection } from '../conventions/results';
import { emitCall } from '../families/jvm/calls';
import { definesConstant } from '../families/jvm/constants';
import { isInspected } from '../families/jvm/inspection';
import { held } from '../families/jvm/roles';
import { refuseUnknownNumber } from '../families/jvm/slots';
import { decoded } from '../families/jvm/unwrapping';
import type { StatementEmitters } from '../generator';
import { mergedInto } from './containers';
import { syntax } from './literals';
import { callSyntax } from './narrowing';
import { printResult, printValue, readParameter } from './program';
import { resultType, typeName } from './types';
import { declare, valueFor } from './variables';

const constant = (name: string, { variable, value }: StatementOf<'value'>, context: Context): Doc =>
  code`private static final ${typeName(variable.type)} ${name} = ${context.value(value)};`;

function value(statement: StatementOf<'value'>, context: Context): Doc {
  const { variable, value } = statement;
  refuseUnknownNumber(variable.type, statement, context);
  if (definesConstant(statement, constant, context)) return '';
  if (isOperator(value, 'merge') && variable.type === 'document')
    return lines(mergedInto(variable, value, context));
  const isLiteral = variable.value && value.kind !== 'computed';
  const doc = isLiteral
    ? held(value, variable.type, context.roleOf(variable), { ...callSyntax, context })
    : valueFor(variable, value, context);
  return declare(variable, doc, context);
}

/** The statement of a call whose code is `result`. */
export function withResult({ call, variable }: StatementOf<'call'>, result: Doc, context: Context): Doc {
  if (!variable) return pair(result, ';');
  if (writesToCollection(call))
    return lines([pair(result, ';'), declare(variable, syntax.list([]), context, 'List<Document>')]);
  if (variable.type !== 'values' || !isInspected(variable, context))
    return declare(variable, result, context, resultType(call, variable, context));
  const wrapped = { name: 'distinct', type: 'values', origin: 'generated' } as const;
  return lines([
    declare(wrapped, result, context, 'List<BsonValue>'),
    declare(variable, decoded(context.name(wrapped), syntax, true), context),
  ]);
}

export const statements: StatementEmitters = {
  ...declarations(declare, {
    collected: (name, cursor, context) =>
      isWrittenOutput(cursor, context) ? name : pair(name, syntax.toList),
    parameter: readParameter,
  }),
  value,
  call: (statement, context) =>
    withResult(
      statement,
      emitCall(statement.call, Boolean(statement.collect), { ...callSyntax, context }),
      context,
    ),
  printValue,
  printResult,
};
