import { allStatements } from '../../../ir/blocks';
import type { Routine } from '../../../ir/flow';
import type { StatementOf } from '../../../ir/statements';
import { snakeCase } from '../../../ir/text';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { words } from '../../names';

/** What the system's headers, or a program's own frame, declare at file scope. A variable may hide these. */
const TAKEN = words(`
  abort abs accept access acct alarm atof atoi atol basename bind bsearch calloc ceil chdir chmod chown clock close
  connect cos crypt daemon div dup erf exp fabs floor fork free gamma getline gets index kill link listen log login
  logout malloc mkdir nan nice open pause perror pipe poll pow qsort raise rand random read realloc recv remainder
  remove rename revoke rewind rmdir round run scanf select send shutdown signal sin sleep socket sqrt stat swab
  symlink sync system tan time times trunc truncate unlink wait write y0 y1 j0 j1
`);

export function functionName(name: string): string {
  const cased = snakeCase(name);
  return TAKEN.has(cased) ? `${cased}_` : cased;
}

/** Defines a function above the statements, after those that it calls. */
export function defineRoutine(
  statement: StatementOf<'function'>,
  write: (routine: Routine, context: Context) => Doc,
  context: Context,
): Doc {
  const { routine } = statement;
  const name = context.name(routine.variable);
  if (context.isDefined(name)) return '';
  const called = new Set(allStatements(routine.body).map((each) => each.kind === 'invoke' && each.routine));
  for (const other of context.script)
    if (other.kind === 'function' && called.has(other.routine)) defineRoutine(other, write, context);
  const definition = context.inFunction(routine, () => write(routine, context));
  context.define(name, context.withOwnComments(statement, definition));
  return '';
}
