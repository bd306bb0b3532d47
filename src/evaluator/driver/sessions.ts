// Where a session may stand, and how long it lasts.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements, declaredBy, reaches } from '../../ir/blocks';
import { refuse } from '../../ir/diagnostics';
import type { Block } from '../../ir/flow';
import type { Span } from '../../ir/node';
import { eachOwnUse, eachVariableIn, valuesIn } from '../../ir/statements';
import type { Statement, StatementOf } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { inferType, operandOf } from '../run-time/types';
import { describe } from '../terms';
import type { Evaluation, Term } from '../vocabulary';

export function sessionIn(term: Term, evaluation: Evaluation): Variable | undefined {
  const written = evaluation.constant(term);
  if (written.kind === 'null') return undefined;
  const value = operandOf(written, evaluation);
  if (value?.kind === 'variable') inferType(value.variable, 'session', evaluation);
  if (value?.kind === 'variable' && value.variable.type === 'session') return value.variable;
  return refuse(
    'invalid-argument',
    `this must be a session that is always there, and it is ${describe(written)}`,
    term,
  );
}

/** How many statements after a session's start belong to it: those up to its end, and any that use what they declare. */
function extentOf(rest: Block, end: number): number {
  const declared = new Set<Variable | undefined>();
  const usesDeclared = (statement: Statement): boolean => {
    let isUsed = statement.kind === 'assign' && declared.has(statement.variable);
    eachOwnUse(statement, (variable) => (isUsed ||= declared.has(variable)));
    return isUsed;
  };
  let extent = end < 0 ? rest.length : end;
  for (let taken = 0; taken < extent;) {
    for (; taken < extent; taken++) declared.add(declaredBy(rest[taken]!));
    const lastUse = rest.findLastIndex((each, index) => index >= extent && reaches([each], usesDeclared));
    extent = Math.max(extent, lastUse + 1);
  }
  return extent;
}

/** A session is recorded as a statement without a body, and its end as a second one. This gives each its body. */
export function withSessionsScoped(block: Block): Block {
  const index = block.findIndex((each) => each.kind === 'session' && !each.body.length);
  if (index < 0) return block;
  const start = block[index] as StatementOf<'session'>;
  const isEnd = (each: Statement): boolean => each.kind === 'session' && each.variable === start.variable;
  const after = block.slice(index + 1);
  const rest = after.filter((each) => !isEnd(each));
  const extent = extentOf(rest, after.findIndex(isEnd));
  const body = withSessionsScoped(rest.slice(0, extent));
  const whole = body.length ? [{ ...start, body, end: Math.max(start.end, body.at(-1)!.end) }] : [];
  return [...block.slice(0, index), ...whole, ...withSessionsScoped(rest.slice(extent))];
}

/** A session may stand in a document of options, which is never sent. */
export function checkSessions(block: Block): void {
  for (const statement of allStatements(block))
    for (const value of statement.kind === 'invoke'
      ? statement.arguments.flatMap(partsOf)
      : valuesIn(statement))
      eachVariableIn(
        value,
        ({ type }) => type === 'session' && applicationLogic('a session inside a value', value),
      );
}

export function endSession(
  variable: Variable,
  at: Span,
  { sessions, recording, variables }: Evaluation,
): void {
  const session = sessions.of(variable);
  if (variable.isParameter || variable.origin === 'free')
    applicationLogic('ending a session that was started elsewhere', at);
  recording.tasks.cutShort('ending the session', at);
  const { frame } = recording;
  const { frame: own } = variables.of(variable);
  const end: Statement = { kind: 'session', variable, body: [], start: at.start, end: at.end };
  if (frame.kind === 'clean-up' && frame.parent === own) own.afterTry.push(end);
  if (frame !== own || frame.hasEnded) return;
  session.isEnded = true;
  // Ending a session aborts its transaction, and the session's block may have to go on for the sake of a variable.
  if (session.isInTransaction)
    recording.add({ kind: 'abortTransaction', session: variable, start: at.start, end: at.end });
  recording.add(end);
}
