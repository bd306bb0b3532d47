import { allStatements } from '../ir/blocks';
import type { Target } from '../ir/calls';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { Statement } from '../ir/statements';
import type { Variable } from '../ir/variables';

const NAMED_DATABASE = 'db.getSiblingDB("shop"), client.db("shop") or client["shop"]';
const NAMED_COLLECTION = 'db.getCollection("users"), db.collection("users") or db["users"]';

/**
 * Output that has no application around it takes a free database for the default one, and a free collection for
 * the one of its name. This refuses a script in which that would merge two of them. `output` names it in messages.
 */
export function refuseMergedTargets(statements: readonly Statement[], output: string): void {
  let first: Variable | undefined;
  const check = (variable: Variable | undefined, at: Span): void => {
    if (variable?.isAmbiguous) {
      const problem = `${variable.name} is not defined here, and its name does not tell ${output} which collection it is`;
      refuse('free-variable', `${problem}; name the collection, as in ${NAMED_COLLECTION}`, at);
    }
    if (variable?.origin !== 'free' || variable.type !== 'database') return;
    first ??= variable;
    if (variable !== first) {
      const problem = `${first.name} and ${variable.name} are not defined here, so ${output} would take them for one database`;
      refuse('free-variable', `${problem}; name each, as in ${NAMED_DATABASE}`, at);
    }
  };
  const checkTarget = (target: Target, at: Span): void => {
    if (target.kind === 'client') return;
    check(target.variable, at);
    // A free collection is in whichever database the application took it from.
    if (target.kind === 'collection' && target.variable?.origin !== 'free')
      check(target.database.variable, at);
  };
  const all = allStatements(statements);
  const passed = new Set<Variable>();
  for (const statement of all) {
    if (statement.kind === 'call') checkTarget(statement.call.target, statement.call);
    if (statement.kind !== 'invoke') continue;
    for (const argument of statement.arguments) {
      if (argument.kind !== 'variable') continue;
      check(argument.variable, argument);
      passed.add(argument.variable);
    }
  }
  for (const statement of all)
    if (statement.kind === 'target' && passed.has(statement.variable))
      checkTarget(statement.target, statement);
}
