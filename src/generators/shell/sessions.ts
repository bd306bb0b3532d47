import { allStatements } from '../../ir/blocks';
import { eachOwnUse } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { aboutScript } from '../families/dynamic/outermost';

/** The databases and collections that are named inside a session and used only in it, each with that session. */
export const ownedBySessions = aboutScript((statements) => {
  const owners = new Map<Variable, Variable>();
  for (const session of statements) {
    if (session.kind !== 'session') continue;
    for (const each of allStatements(session.body))
      if (each.kind === 'target') owners.set(each.variable, session.variable);
  }
  const sessionOf = (statement: Statement): Variable | undefined =>
    statement.kind === 'call'
      ? statement.call.session
      : statement.kind === 'target'
        ? owners.get(statement.variable)
        : undefined;
  // From the end, since a collection's own uses decide for its database.
  for (const statement of owners.size ? statements.toReversed() : [])
    eachOwnUse(statement, (used) => owners.get(used) === sessionOf(statement) || owners.delete(used));
  return owners;
});
