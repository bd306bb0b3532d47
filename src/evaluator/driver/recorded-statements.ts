// Turns a finished recording into the IR's statements.
import { reaches } from '../../ir/blocks';
import { reference } from '../../ir/build';
import { mayWrite, writesOutput } from '../../ir/calls';
import type { Concerns } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { OPERATIONS } from '../../ir/operations';
import type { Statement } from '../../ir/statements';
import { resultVariable } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import type { Frame } from './frame';
import type { Recording } from './recording';
import { isStream, isWrite } from './step';
import type { Step } from './step';

/** A driver sends a write concern only with what writes, and a read concern only with what reads. */
function applicable(step: Step): Concerns {
  const { operation, concerns } = step;
  const { readConcern, writeConcern, readPreference } = concerns;
  const { access } = OPERATIONS[operation];
  // In a transaction only its own concerns apply.
  if (step.isInTransaction) return {};
  if (access === 'command' || operation.startsWith('list')) return { readPreference };
  if (access !== 'read') return { writeConcern };
  return { readConcern, readPreference, writeConcern: writesOutput(step) ? writeConcern : undefined };
}

function checkSent(step: Step, isUnread: boolean, { isAsync }: Recording): void {
  const { awaits, consumed } = step;
  if (isUnread && writesOutput(step))
    refuse(
      'application-logic',
      'this cursor is never read, so its pipeline writes nothing; add toArray() to run it',
      step,
    );
  if (step.isCold && isWrite(step))
    refuse('application-logic', 'nothing subscribes to this, so a reactive driver never sends it', step);
  const isAwaited = isStream(step) ? !writesOutput(step) || awaits?.call || consumed : awaits?.result;
  if (isAsync && !isAwaited)
    refuse('application-logic', 'this is not awaited, so an async client may never send it; await it', step);
}

function statementOf(step: Step, recording: Recording): Statement {
  const { start, end, operation, target, options, requests, explain, cursor } = step;
  const variable = cursor ? recording.variableOf(step) : step.variable;
  if (variable) variable.type = step.shape;
  const isDormant = isStream(step) && (step.shape === 'changeStream' || recording.driver.isLazy(step));
  const isUnread = isDormant && !step.consumed && !step.isBare;
  checkSent(step, isUnread, recording);
  if (cursor) return { kind: 'collect', variable: variable!, cursor, start, end };
  const concerns = applicable(step);
  const awaited = step.awaits?.call;
  const call = {
    operation,
    target,
    arguments: step.arguments,
    options,
    requests,
    explain,
    concerns,
    awaited,
    session: step.session,
    writes: step.writes,
    start,
    end,
  };
  const unread = (isUnread && Boolean(variable)) || undefined;
  return { kind: 'call', call, variable, collect: step.shape === 'documents', unread, start, end };
}

const isWriting = (statement: Statement): boolean => statement.kind === 'call' && mayWrite(statement.call);

function cursorReadBy(statement: Statement): Variable | undefined {
  if (statement.kind === 'forEach')
    return statement.subject.kind === 'variable' ? statement.subject.variable : undefined;
  return statement.kind === 'collect'
    ? statement.cursor
    : statement.kind === 'printResult'
      ? statement.result
      : undefined;
}

/** What becomes of a statement that reads a cursor, once that has been read into a list. */
function readingList(statement: Statement, list: Variable): Statement | undefined {
  if (statement.kind === 'forEach') return { ...statement, subject: reference(list, statement.subject) };
  return statement.kind === 'printResult' ? { ...statement, result: list } : undefined;
}

/**
 * The statements, each with the tick at which it runs. Many drivers send nothing until a cursor is read, so one that
 * the input's driver sends at once is read at once, where a write comes before its reading.
 */
export function recordedStatements(frame: Frame, recording: Recording): Map<Statement, number> {
  const ordered: (Statement | undefined)[] = [];
  const ticks: number[] = [];
  /** Each cursor that was sent at once, with the place kept for reading it and the number of writes until then. */
  const sentCursors = new Map<Variable, { place: number; writes: number }>();
  let writes = 0;
  for (const [entry, tick] of frame.entries) {
    let statement: Statement | undefined = entry.kind === 'step' ? statementOf(entry, recording) : entry;
    const cursor = cursorReadBy(statement);
    const sent = cursor && sentCursors.get(cursor);
    if (sent && sent.writes < writes) {
      const { start, end } = ordered[sent.place - 1]!;
      const variable: Variable =
        statement.kind === 'collect' ? statement.variable : resultVariable('documents');
      ordered[sent.place] = { kind: 'collect', variable, cursor, start, end };
      statement = readingList(statement, variable);
    }
    ordered.push(statement);
    ticks.push(tick);
    if (entry.kind !== 'step' && entry.kind !== 'value' && sentCursors.size && reaches([entry], isWriting))
      writes++;
    if (entry.kind !== 'step') continue;
    if (isWrite(entry)) writes++;
    if (entry.shape === 'cursor' && entry.variable && !recording.driver.isLazy(entry)) {
      sentCursors.set(entry.variable, { place: ordered.push(undefined) - 1, writes });
      ticks.push(tick);
    }
  }
  const statements = new Map<Statement, number>();
  ordered.forEach((statement, index) => statement && statements.set(statement, ticks[index]!));
  return statements;
}
