import type { StatementOf } from '../../ir/statements';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { use } from '../families/jvm/classes';
import { awaited } from './calls';
import { givesFuture, needsContext } from './composition';
import { converted, held } from './conversions';
import { call } from './literals';
import { shapeFor } from './shapes';

export function application({ routine, arguments: args }: StatementOf<'invoke'>, context: Context): Doc {
  const shapes = routine.parameters.map(({ variable }) => shapeFor(variable.type));
  return call(
    context.name(routine.variable),
    ...args.map((value, index) => held(value, shapes[index]!, context)),
  );
}

/** The finished call, in the shape of the variable that takes its result. */
export function invocation(statement: StatementOf<'invoke'>, context: Context): Doc {
  const { routine, variable } = statement;
  const own = application(statement, context);
  const started = needsContext(routine) ? code`${own}(${use('ExecutionContext', '.global')})` : own;
  const result = givesFuture(routine) ? awaited(started, context) : own;
  return variable
    ? enclosed(converted(result, shapeFor(routine.returns), shapeFor(variable.type)), 0)
    : result;
}
