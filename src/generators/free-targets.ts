import { refuse } from '../ir/diagnostics';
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
  for (const statement of statements) {
    if (statement.kind !== 'call') continue;
    const { call } = statement;
    const { target } = call;
    if (target.kind === 'client') continue;
    if (target.variable?.isAmbiguous) {
      const problem = `${target.variable.name} is not defined here, and its name does not tell ${output} which collection it is`;
      refuse('free-variable', `${problem}; name the collection, as in ${NAMED_COLLECTION}`, call);
    }
    // A free collection is in whichever database the application took it from.
    if (target.kind === 'collection' && target.variable?.origin === 'free') continue;
    const { variable } = target.kind === 'collection' ? target.database : target;
    if (variable?.origin !== 'free') continue;
    first ??= variable;
    if (variable !== first) {
      const problem = `${first.name} and ${variable.name} are not defined here, so ${output} would take them for one database`;
      refuse('free-variable', `${problem}; name each, as in ${NAMED_DATABASE}`, call);
    }
  }
}
