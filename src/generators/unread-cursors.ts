import { reaches } from '../ir/blocks';
import { mayWrite } from '../ir/calls';
import type { Warn } from '../ir/diagnostics';
import type { Statement, StatementOf } from '../ir/statements';
import { withoutStatements } from '../ir/uses';

const isUnread = (statement: Statement): statement is StatementOf<'call'> =>
  statement.kind === 'call' && Boolean(statement.unread);

const neverRead = ({ variable }: StatementOf<'call'>): string =>
  `${variable?.name ?? 'this cursor'} is never read, so the input sends nothing for it`;

/**
 * A program shows a cursor that the input never reads, unless it could fail or wait before a write that
 * the input makes.
 */
export function withoutHarmfulUnread(statements: readonly Statement[], warn: Warn): readonly Statement[] {
  if (!statements.some(isUnread)) return statements;
  const lastWrite = statements.findLastIndex((statement) =>
    reaches([statement], (each) => each.kind === 'call' && mayWrite(each.call)),
  );
  const harmful = new Set<Statement>();
  for (const [index, statement] of statements.entries()) {
    if (!isUnread(statement)) continue;
    if (index < lastWrite) harmful.add(statement);
    else warn('unread-cursor', `${neverRead(statement)}; the program reads and prints it`, statement);
  }
  return withoutStatements(statements, (statement) => harmful.has(statement));
}
