import type { StatementOf } from '../../ir/statements';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { use } from '../families/jvm/classes';
import { RANK } from '../flow-generator';
import { awaited } from './calls';
import { givesFuture, needsContext } from './composition';
import { converted, exactly, held } from './conversions';
import { call } from './literals';
import { ANY, shapeFor, shapeOf, shapeOfSupplied } from './shapes';

export function application({ routine, arguments: args }: StatementOf<'invoke'>, context: Context): Doc {
  const docs = args.map((value, index) => {
    const shape = shapeOfSupplied(routine.parameters[index]!.variable, context);
    return shape === 'Int' && shapeOf(value, context) === ANY
      ? exactly(context.operand(value, RANK.atom), shape)
      : held(value, shape, context);
  });
  return call(context.name(routine.variable), ...docs);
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
