// Which variables statements use, and leaving out those that nothing needs.
import { blocksIn, outerVariables, reaches, withBlocks } from './blocks';
import type { Routine } from './flow';
import { commentLines } from './node';
import { eachOwnUse } from './statements';
import type { Statement } from './statements';
import type { Variable } from './variables';

/** Visits each use of a variable in the statement and in its blocks. */
export function eachUse(statement: Statement, visit: (variable: Variable) => void): void {
  eachOwnUse(statement, visit);
  for (const block of blocksIn(statement)) for (const inner of block) eachUse(inner, visit);
}

/** How often each variable is used, in the order of first use. */
export function countUses(statements: readonly Statement[]): Map<Variable, number> {
  const uses = new Map<Variable, number>();
  for (const statement of statements)
    eachUse(statement, (variable) => uses.set(variable, (uses.get(variable) ?? 0) + 1));
  return uses;
}

/** Leaves out the statements that `goes` chooses, which it sees from last to first, in blocks too. Their comments stay. */
export function withoutStatements(
  statements: readonly Statement[],
  goes: (statement: Statement) => boolean,
): Statement[] {
  const kept: Statement[] = [];
  for (const statement of statements.toReversed()) {
    if (!goes(statement)) kept.push(withBlocks(statement, (block) => withoutStatements(block, goes)));
    else if (kept.length) kept.push(withCommentsOf(statement, kept.pop()!));
  }
  return kept.reverse();
}

/** Leaves out the declarations that nothing else uses, of those that `mayGo` allows. Their comments stay. */
export function withoutUnused(
  statements: readonly Statement[],
  mayGo: (variable: Variable) => boolean,
): Statement[] {
  const used = new Set<Variable>();
  // A function may use what is declared below it, or in the function that calls it.
  const routines = new Set<Routine>(
    statements.flatMap((each) => (each.kind === 'function' ? each.routine : [])),
  );
  reaches(statements, () => false, routines);
  for (const { body } of routines) for (const variable of outerVariables(body).all) used.add(variable);
  return withoutStatements(statements, (statement) => {
    const isDeclaration = statement.kind === 'value' || statement.kind === 'target';
    if (isDeclaration && !used.has(statement.variable) && mayGo(statement.variable)) return true;
    eachOwnUse(statement, (variable) => used.add(variable));
    if (statement.kind === 'assign') used.add(statement.variable);
    return false;
  });
}

function withCommentsOf(gone: Statement, heir: Statement): Statement {
  if (!gone.comments) return heir;
  return {
    ...heir,
    comments: {
      below: [],
      ...heir.comments,
      above: [...commentLines(gone), ...(heir.comments?.above ?? [])],
    },
  };
}
