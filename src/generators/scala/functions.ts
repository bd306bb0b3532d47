import type { Routine } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { code, list, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { linesOf } from '../families/jvm/forms';
import { defineFunction } from '../families/jvm/members';
import { refuseUnknownNumber } from '../families/jvm/slots';
import { everyStatement } from '../families/jvm/survey';
import type { FlowEmitters } from '../flow-generator';
import { withGuard } from './branches';
import { source } from './classes';
import { bodyOf, givesFuture, needsContext } from './composition';
import { held } from './conversions';
import { futureLines } from './futures';
import { invocation } from './invocations';
import { isFinal, jump } from './jumps';
import { ARGUMENTS, ascribed, soleExpression, withBlock } from './literals';
import { shapeFor, shapeOfSupplied, withShapes } from './shapes';
import type { Shape } from './shapes';
import { declare } from './variables';

/** What a line has room for, inside an object. */
const ONE_LINE = 96;

function signature(routine: Routine, context: Context): Doc {
  const parameters = routine.parameters.map(({ variable, fallback }) => {
    const shape = shapeOfSupplied(variable, context);
    const parameter = ascribed(context.name(variable), source(shape));
    return fallback ? code`${parameter} = ${held(fallback, shape, context)}` : parameter;
  });
  const implicits = needsContext(routine) ? '(implicit ec: ExecutionContext)' : '';
  const result = shapeFor(routine.returns);
  const rest = source(`${implicits}: ${givesFuture(routine) ? `Future[${result}]` : result}`);
  return code`def ${context.name(routine.variable)}${list(ARGUMENTS, parameters)}${rest} =`;
}

function definition(statement: StatementOf<'function'>, context: Context): Doc {
  const { routine } = statement;
  const variables = routine.parameters.map(({ variable }) => variable);
  for (const type of [routine.returns, ...variables.map(({ type }) => type)])
    refuseUnknownNumber(type, statement, context);
  everyStatement(context);
  const shapes = variables.map((variable): [Variable, Shape] => [
    variable,
    shapeOfSupplied(variable, context),
  ]);
  const linesIn = givesFuture(routine) ? futureLines : linesOf;
  const write = (): Doc => {
    const [head, body] = [signature(routine, context), linesIn(bodyOf(routine), context)];
    const only = soleExpression(bodyOf(routine), body);
    return only && widthOf(head) + widthOf(only) < ONE_LINE ? code`${head} ${only}` : withBlock(head, body);
  };
  const doc = context.inFunction(routine, () => withShapes(shapes, context, write));
  defineFunction(statement, doc, context);
  return '';
}

export const functions = {
  function: definition,
  invoke: (statement, context) => {
    const { variable } = statement;
    const result = invocation(statement, context);
    return variable ? declare(variable, withGuard(variable, result, context), context) : result;
  },
  return: (statement, context) => {
    if (!statement.value) return jump(statement, 'return');
    const result = held(statement.value, shapeFor(context.routine!.returns), context);
    return isFinal(statement) ? result : code`return ${result}`;
  },
} satisfies Partial<FlowEmitters>;
