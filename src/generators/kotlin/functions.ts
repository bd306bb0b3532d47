import type { RoutineParameter } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { source } from '../families/jvm/classes';
import { braced, continued, linesOf } from '../families/jvm/forms';
import { invocation, isOffered, passed } from '../families/jvm/functions';
import { defineFunction } from '../families/jvm/members';
import { narrowedType } from '../families/jvm/narrowing';
import { fitted, refuseUnknownNumber } from '../families/jvm/slots';
import { perEmit } from '../families/jvm/survey';
import type { FlowEmitters } from '../flow-generator';
import type { Driver, Kotlin } from './driver';
import { withGuard } from './guards';
import { inScope } from './smart-casts';
import { operandName } from './types';
import { asHeldBy, declare, heldAs } from './variables';

/** The last `return` that was written. Where it is all of a body, its value becomes the function's expression. */
const lastReturn = perEmit((): { line?: Doc; value?: Doc } => ({}));

function parameter({ variable, fallback }: RoutineParameter, kotlin: Kotlin): Doc {
  const narrowed = narrowedType(variable, kotlin.context);
  const type = narrowed ? source(operandName(narrowed)) : heldAs(variable.type, kotlin);
  const typed = code`${kotlin.context.name(variable)}: ${type}`;
  return fallback ? code`${typed} = ${fitted(fallback, variable.type, kotlin)}` : typed;
}

function definition(statement: StatementOf<'function'>, kotlin: Kotlin): Doc {
  const { context } = kotlin;
  const { routine } = statement;
  const { parameters, returns, body } = routine;
  for (const type of [returns, ...parameters.map(({ variable }) => variable.type)])
    refuseUnknownNumber(type, statement, context);
  const name = context.name(routine.variable);
  const doc = context.inFunction(routine, () => {
    const docs = parameters.map((each) => parameter(each, kotlin));
    const access = isOffered(routine, context) ? '' : 'private ';
    const result = returns === 'none' ? '' : code`: ${heldAs(returns, kotlin)}`;
    const written = inScope(context, () => linesOf(body, context), true);
    const head = code`${access}${kotlin.modifier(routine, context)}fun ${name}${list(kotlin.arguments, docs)}${result}`;
    const { line, value } = lastReturn(context);
    return value && written.length === 1 && written[0] === line
      ? continued(code`${head} =`, value)
      : braced(head, written);
  });
  defineFunction(statement, doc, context);
  return '';
}

function invoke(statement: StatementOf<'invoke'>, kotlin: Kotlin): Doc {
  const { variable, routine } = statement;
  const call = invocation(statement, kotlin);
  if (!variable) return call;
  if (variable.type !== routine.returns)
    return declare(variable, asHeldBy(variable, call), kotlin, !variable.isChanged);
  return declare(variable, withGuard(variable, asHeldBy(variable, call), kotlin.context), kotlin);
}

function returning({ value }: StatementOf<'return'>, kotlin: Kotlin): Doc {
  if (!value) return 'return';
  const { context } = kotlin;
  const result = passed(value, context.routine!.returns, kotlin);
  return Object.assign(lastReturn(context), { line: code`return ${result}`, value: result }).line;
}

export function functionsOf(driver: Driver): Pick<FlowEmitters, 'function' | 'invoke' | 'return'> {
  const at = (context: Context): Kotlin => ({ ...driver, context });
  return {
    function: (statement, context) => definition(statement, at(context)),
    invoke: (statement, context) => invoke(statement, at(context)),
    return: (statement, context) => returning(statement, at(context)),
  };
}
