import { allStatements, blocksIn, reaches } from '../ir/blocks';
import { mayWrite } from '../ir/calls';
import type { Warn } from '../ir/diagnostics';
import type { Block, Routine } from '../ir/flow';
import { rewriting } from '../ir/rewriting';
import type { Statement, StatementOf } from '../ir/statements';
import { withoutStatements } from '../ir/uses';

const isUnread = (statement: Statement): statement is StatementOf<'call'> =>
  statement.kind === 'call' && Boolean(statement.unread);

const neverRead = ({ variable }: StatementOf<'call'>): string =>
  `${variable?.name ?? 'this cursor'} is never read, so the input sends nothing for it`;

const writes = (statement: Statement): boolean =>
  reaches([statement], (each) => each.kind === 'call' && mayWrite(each.call));

/** The unread cursors after which the input may write. */
function beforeWrites(statements: Block): Set<Statement> {
  const found = new Set<Statement>();
  /** For each function visited, whether a write followed that call of it. */
  const visited = new Map<Routine, boolean>();
  const visit = (block: Block, isWrittenAfter: boolean): void => {
    let follows = isWrittenAfter;
    for (const statement of block.toReversed()) {
      if (statement.kind === 'function') continue;
      if (follows && isUnread(statement)) found.add(statement);
      const fromHere = follows || writes(statement);
      if (statement.kind === 'invoke') {
        const before = visited.get(statement.routine);
        if (before !== true && before !== follows) {
          visited.set(statement.routine, follows);
          visit(statement.routine.body, follows);
        }
      }
      // A loop or a transaction may start again, and a `try` goes on to its other blocks.
      const runsOnce = statement.kind === 'if' || statement.kind === 'session';
      for (const inner of blocksIn(statement)) visit(inner, runsOnce ? follows : fromHere);
      follows = fromHere;
    }
  };
  visit(statements, false);
  return found;
}

/**
 * A program shows a cursor that the input never reads, unless it could fail or wait before a write that
 * the input makes.
 */
export function withoutHarmfulUnread(statements: Block, warn: Warn): Block {
  const unread = allStatements(statements).filter(isUnread);
  if (!unread.length) return statements;
  const harmful = beforeWrites(statements);
  for (const statement of unread.filter((each) => !harmful.has(each)))
    warn('unread-cursor', `${neverRead(statement)}; the program reads and prints it`, statement);
  return rewriting((block) => withoutStatements(block, (statement) => harmful.has(statement)))(statements);
}
