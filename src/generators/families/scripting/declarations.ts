import { allStatements, blocksIn, changedBy } from '../../../ir/blocks';
import type { Statement } from '../../../ir/statements';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';

/** A first assignment declares a variable, so one needs a line of its own only where a closure may make that. */
export function isAssignedInClosure(
  variable: Variable,
  isClosure: (statement: Statement) => boolean,
  context: Context,
): boolean {
  return allStatements(context.script).some(
    (statement) =>
      isClosure(statement) &&
      allStatements(blocksIn(statement).flat()).some((inner) => changedBy(inner) === variable),
  );
}
