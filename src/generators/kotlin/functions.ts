import type { StatementOf } from '../../ir/statements';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { source } from '../families/jvm/classes';
import { braced, linesOf } from '../families/jvm/forms';
import { invocation, isOffered, passed } from '../families/jvm/functions';
import { defineFunction } from '../families/jvm/members';
import { fitted, refuseUnknownNumber } from '../families/jvm/slots';
import type { FlowEmitters } from '../flow-generator';
import { syntax } from './literals';
import { inScope } from './smart-casts';
import { typeName } from './types';
import { asHeldBy, declare } from './variables';

function definition(statement: StatementOf<'function'>, context: Context): Doc {
  const { routine } = statement;
  const { parameters, returns, body } = routine;
  for (const type of [returns, ...parameters.map(({ variable }) => variable.type)])
    refuseUnknownNumber(type, statement, context);
  const name = context.name(routine.variable);
  const doc = context.inFunction(routine, () => {
    const docs = parameters.map(({ variable, fallback }) => {
      const parameter = code`${context.name(variable)}: ${source(typeName(variable.type))}`;
      return fallback
        ? code`${parameter} = ${fitted(fallback, variable.type, { ...syntax, context })}`
        : parameter;
    });
    const access = isOffered(routine, context) ? '' : 'private ';
    const result = returns === 'none' ? '' : code`: ${source(typeName(returns))}`;
    const head = code`${access}fun ${name}${list(syntax.arguments, docs)}${result}`;
    return braced(
      head,
      inScope(context, () => linesOf(body, context), true),
    );
  });
  defineFunction(statement, doc, context);
  return '';
}

export const functions = {
  function: definition,
  invoke: (statement, context) => {
    const { variable } = statement;
    const call = invocation(statement, { ...syntax, context });
    if (!variable) return call;
    return declare(
      variable,
      asHeldBy(variable, call),
      context,
      variable.type !== statement.routine.returns && !variable.isChanged,
    );
  },
  return: ({ value }, context) =>
    value ? code`return ${passed(value, context.routine!.returns, { ...syntax, context })}` : 'return',
} satisfies Partial<FlowEmitters>;
