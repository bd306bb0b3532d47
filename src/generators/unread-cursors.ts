import { mayWrite } from '../ir/calls';
import type { Warn } from '../ir/diagnostics';
import { withoutStatements } from '../ir/statements';
import type { Statement, StatementOf } from '../ir/statements';

const isUnread = (statement: Statement): statement is StatementOf<'call'> =>
  statement.kind === 'call' && Boolean(statement.unread);

const neverRead = ({ variable }: StatementOf<'call'>): string =>
  `${variable?.name ?? 'this cursor'} is never read, so the input sends nothing for it`;

/**
 * A program shows a cursor that the input never reads, unless that could change the data: by writing, or by
 * failing or waiting before a write.
 */
export function withoutHarmfulUnread(statements: readonly Statement[], warn: Warn): readonly Statement[] {
  if (!statements.some(isUnread)) return statements;
  const lastWrite = statements.findLastIndex(
    (statement) => statement.kind === 'call' && !statement.unread && mayWrite(statement.call),
  );
  const harmful = new Set<Statement>();
  for (const [index, statement] of statements.entries()) {
    if (!isUnread(statement)) continue;
    if (index < lastWrite || mayWrite(statement.call)) harmful.add(statement);
    else warn('unread-cursor', `${neverRead(statement)}; the program reads and prints it`, statement);
  }
  return withoutStatements(statements, (statement) => harmful.has(statement));
}

/** A snippet keeps each cursor for the code after it, and most drivers run a pipeline that writes at once. */
export function warnOfUnreadWrites(statements: readonly Statement[], warn: Warn): void {
  for (const statement of statements) {
    if (isUnread(statement) && mayWrite(statement.call))
      warn('unread-cursor', `${neverRead(statement)}; the output runs the pipeline, which writes`, statement);
  }
}
