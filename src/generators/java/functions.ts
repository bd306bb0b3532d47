import type { Routine, RoutineParameter } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { VariableType } from '../../ir/variables';
import { apart, code, list, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { source } from '../families/jvm/classes';
import { braced, linesOf } from '../families/jvm/forms';
import { invocation, isOffered, passed } from '../families/jvm/functions';
import { defineFunction } from '../families/jvm/members';
import { seemsToEnd } from '../families/jvm/reachability';
import { fitted, refuseUnknownNumber } from '../families/jvm/slots';
import { everyStatement } from '../families/jvm/survey';
import { invoke } from '../families/jvm/syntax';
import type { FlowEmitters } from '../flow-generator';
import { throwsClause } from './interruption';
import { syntax } from './literals';
import { callSyntax } from './narrowing';
import { lambdaResult } from './transactions';
import { parameterType, typeName } from './types';
import { asHeldBy, declare, valueFor } from './variables';

/** Where they break, a parenthesis on its own line sets them off from the body. */
const PARAMETERS: ListStyle = { open: '(', close: ')' };

/** The types that a library spells in its own way. */
type OwnTypes = Partial<Record<VariableType, Doc>>;

function signature(
  routine: Routine,
  name: string,
  parameters: readonly RoutineParameter[],
  context: Context,
  types: OwnTypes,
): Doc {
  const access = isOffered(routine, context) ? 'public' : 'private';
  const docs = parameters.map(
    ({ variable }) =>
      code`${types[variable.type] ?? source(parameterType(variable, context))} ${context.name(variable)}`,
  );
  const head = code`${access} static ${types[routine.returns] ?? source(typeName(routine.returns))} ${name}`;
  return pair(pair(head, list(PARAMETERS, docs)), throwsClause(routine.body));
}

const isCalledWith = (routine: Routine, count: number, context: Context): boolean =>
  everyStatement(context).some(
    (statement) =>
      statement.kind === 'invoke' && statement.routine === routine && statement.arguments.length === count,
  );

/** One method for each parameter that a caller may leave out, which takes only the parameters before it. */
function overloads(routine: Routine, name: string, context: Context, types: OwnTypes): Doc[] {
  const { parameters, returns } = routine;
  return parameters.flatMap(({ fallback }, count) => {
    if (!fallback || !(isOffered(routine, context) || isCalledWith(routine, count, context))) return [];
    const args = parameters.map(({ variable, fallback }, index) =>
      index < count ? context.name(variable) : fitted(fallback!, variable.type, { ...syntax, context }),
    );
    const call = code`${returns === 'none' ? '' : 'return '}${invoke(syntax, name, args)};`;
    return braced(signature(routine, name, parameters.slice(0, count), context, types), [call]);
  });
}

export function method(statement: StatementOf<'function'>, context: Context, types: OwnTypes = {}): Doc {
  const { routine } = statement;
  const { parameters, returns, body } = routine;
  for (const type of [returns, ...parameters.map(({ variable }) => variable.type)])
    refuseUnknownNumber(type, statement, context);
  const name = context.name(routine.variable);
  const methods = context.inFunction(routine, () => {
    const exits = returns !== 'none' && seemsToEnd(body);
    const docs = [
      ...linesOf(body, context),
      ...(exits ? ['throw new AssertionError("System.exit returned");'] : []),
    ];
    return [
      braced(signature(routine, name, parameters, context, types), docs),
      ...overloads(routine, name, context, types),
    ];
  });
  defineFunction(statement, apart(methods), context);
  return '';
}

export const functions = {
  function: method,
  invoke: (statement, context) => {
    const { variable } = statement;
    const call = invocation(statement, { ...callSyntax, context });
    return variable ? declare(variable, asHeldBy(variable, call), context) : pair(call, ';');
  },
  return: ({ value }, context) => {
    if (!value) return 'return;';
    const { variable } = lambdaResult(context);
    const jvm = { ...syntax, context };
    // A lambda's result is boxed, so it must have the variable's very type of number.
    const isGrowable = variable?.isChanged;
    const doc = isGrowable
      ? valueFor(variable, value, context)
      : passed(value, variable?.type ?? context.routine!.returns, jvm);
    return code`return ${doc};`;
  },
} satisfies Partial<FlowEmitters>;
