import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { linesOf } from '../families/jvm/forms';
import { refuseUnknownNumber } from '../families/jvm/slots';
import { everyStatement } from '../families/jvm/survey';
import type { FlowEmitters } from '../flow-generator';
import { withGuard } from './branches';
import { source } from './classes';
import { converted, held } from './conversions';
import { isFinal, withFinalJumps } from './jumps';
import { ARGUMENTS, ascribed, call, withBlock } from './literals';
import { jump } from './loops';
import { shapeFor, withShapes } from './shapes';
import type { Shape } from './shapes';
import { declare } from './variables';

function definition(statement: StatementOf<'function'>, context: Context): Doc {
  const { routine } = statement;
  const { parameters, returns } = routine;
  const shapes = parameters.map(({ variable }): [Variable, Shape] => [variable, shapeFor(variable.type)]);
  for (const type of [returns, ...shapes.map(([variable]) => variable.type)])
    refuseUnknownNumber(type, statement, context);
  everyStatement(context);
  const name = context.name(routine.variable);
  const write = (): Doc => {
    const docs = parameters.map(({ variable, fallback }) => {
      const shape = shapeFor(variable.type);
      const parameter = ascribed(context.name(variable), source(shape));
      return fallback ? code`${parameter} = ${held(fallback, shape, context)}` : parameter;
    });
    const head = code`def ${name}${list(ARGUMENTS, docs)}: ${source(shapeFor(returns))} =`;
    return withBlock(head, linesOf(withFinalJumps(routine.body, 'return', returns !== 'none'), context));
  };
  const doc = context.inFunction(routine, () => withShapes(shapes, context, write));
  context.define(`function ${name}`, context.withOwnComments(statement, doc));
  return '';
}

/** The call, in the shape of the variable that takes its result. */
export function invocation(
  { routine, arguments: args, variable }: StatementOf<'invoke'>,
  context: Context,
): Doc {
  const docs = args.map((value, index) =>
    held(value, shapeFor(routine.parameters[index]!.variable.type), context),
  );
  const result = call(context.name(routine.variable), ...docs);
  return variable
    ? enclosed(converted(result, shapeFor(routine.returns), shapeFor(variable.type)), 0)
    : result;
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
