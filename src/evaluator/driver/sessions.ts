// Sessions and their transactions.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements } from '../../ir/blocks';
import type { Concerns } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Block, TransactionOptions } from '../../ir/flow';
import type { Span } from '../../ir/node';
import { eachVariableIn, valuesIn } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { inferType, operandOf } from '../run-time/types';
import { describe } from '../terms';
import type { Evaluation, Term } from '../vocabulary';
import type { Connection, Step } from './step';

interface Session {
  readonly connection?: Connection;
  /** What its transactions have unless they say otherwise. */
  readonly defaults: TransactionOptions;
  /** The concerns of its client, for the databases that it gives. */
  readonly concerns: Concerns;
  isInTransaction?: boolean;
  isEnded?: boolean;
}

export class Sessions {
  private readonly all = new Map<Variable, Session>();

  get isUsed(): boolean {
    return this.all.size > 0;
  }

  open(variable: Variable, session: Session): void {
    this.all.set(variable, session);
  }

  of(variable: Variable): Session {
    if (!this.all.has(variable)) this.all.set(variable, { defaults: {}, concerns: {} });
    return this.all.get(variable)!;
  }

  join(step: Step): void {
    const session = step.session && this.of(step.session);
    if (session?.isEnded) refuse('application-logic', 'this comes after its session has ended', step);
    step.isInTransaction = session?.isInTransaction;
  }
}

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

/** A session lasts to the end of the block that starts it. */
export function withSessionsScoped(block: Block): Block {
  const index = block.findIndex(({ kind }) => kind === 'session');
  if (index < 0) return block;
  const start = block[index] as Extract<Statement, { kind: 'session' }>;
  if (start.body.length) return [...block.slice(0, index + 1), ...withSessionsScoped(block.slice(index + 1))];
  const body = withSessionsScoped(block.slice(index + 1));
  if (!body.length) return block.slice(0, index);
  return [...block.slice(0, index), { ...start, body, end: Math.max(start.end, body.at(-1)!.end) }];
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
  if (recording.frame !== variables.of(variable).frame) return;
  session.isEnded = true;
  // Ending a session aborts its transaction, whose locks would otherwise be held to the end of the block.
  if (session.isInTransaction && !recording.frame.hasEnded)
    recording.add({ kind: 'abortTransaction', session: variable, start: at.start, end: at.end });
}
