// A lambda may use only the local variables that are never assigned again.
import { allStatements, declaredBy, outerVariables } from '../../ir/blocks';
import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import type { Context } from '../context';
import { mentions, reads } from '../families/jvm/reachability';
import { everyStatement, perEmit } from '../families/jvm/survey';

/** The last statement of a transaction, where it only hands the body's result to a variable outside. */
function lastAssignment({ body }: StatementOf<'transaction'>): StatementOf<'assign'> | undefined {
  const last = body.at(-1);
  if (last?.kind !== 'assign' || reads(last, last.variable)) return undefined;
  const earlier = body.slice(0, -1);
  const isOwn = earlier.some((statement) => declaredBy(statement) === last.variable);
  return isOwn || mentions(earlier, last.variable) ? undefined : last;
}

const survey = perEmit((context) => {
  const [held, counters] = [new Set<Variable>(), new Set<Variable>()];
  for (const statement of everyStatement(context)) {
    if (statement.kind === 'count') counters.add(statement.counter);
    if (statement.kind !== 'transaction') continue;
    const [outer, result] = [outerVariables(statement.body).changed, lastAssignment(statement)];
    for (const each of allStatements(statement.body))
      if (each.kind === 'assign' && each !== result && outer.includes(each.variable)) held.add(each.variable);
  }
  return { held, counters };
});

const isParameter = (variable: Variable, { routine }: Context): boolean =>
  Boolean(routine?.parameters.some((parameter) => parameter.variable === variable));

/** Whether a transaction assigns the variable, which then lives in an object that the lambda can change. */
export const needsHolder = (variable: Variable, context: Context): boolean =>
  Boolean(variable.isAssigned) && survey(context).held.has(variable) && !isParameter(variable, context);

/** The assignment that the transaction's lambda makes by returning its value. */
export function returnedBy(
  statement: StatementOf<'transaction'>,
  context: Context,
): StatementOf<'assign'> | undefined {
  const last = lastAssignment(statement);
  return last && !needsHolder(last.variable, context) ? last : undefined;
}

export function isCapturable(variable: Variable, context: Context): boolean {
  if (needsHolder(variable, context) || isParameter(variable, context)) return true;
  return !variable.isAssigned && !survey(context).counters.has(variable);
}
