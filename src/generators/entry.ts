// What a program runs of a script that has functions.
import { reaches } from '../ir/blocks';
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Routine } from '../ir/flow';
import type { Script, Statement, StatementOf } from '../ir/statements';

const isFunction = (statement: Statement): statement is StatementOf<'function'> =>
  statement.kind === 'function';

export const isDeclaration = ({ kind }: Statement): boolean =>
  kind === 'value' || kind === 'target' || kind === 'parameter';

/** The statements with the entry's call after them, and without the functions that nothing then calls. */
export function withEntry({ statements, entry = [] }: Script, warn: Warn): readonly Statement[] {
  const functions = statements.filter(isFunction);
  if (!functions.length) return statements;
  const run = [...statements.filter((statement) => !isFunction(statement)), ...entry];
  const called = new Set<Routine>();
  reaches(run, () => false, called);
  const unused = functions.filter(({ routine }) => !called.has(routine));
  if (run.every(isDeclaration)) {
    const names = unused.flatMap(({ routine }) => (routine.isPublic ? routine.variable.name : []));
    const message = `as it stands this sends nothing; to call a function, name it with --entry: ${names.join(', ')}`;
    refuse('no-entry', message, unused[0]!);
  }
  for (const each of unused)
    warn('ignored-setup', 'a function that is never called is left out; --entry calls one', each);
  return [...statements.filter((each) => !isFunction(each) || called.has(each.routine)), ...entry];
}
