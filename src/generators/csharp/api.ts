// The driver has every method twice: one that blocks, and one that gives a task.
import { reaches } from '../../ir/blocks';
import type { Routine } from '../../ir/flow';
import type { Statement } from '../../ir/statements';
import { code, joined, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { isUndoing } from './cancellation';
import { driver, tasks, threading } from './imports';

/** How code waits for the server. */
export interface Api {
  /** What ends the name of a method or a function that waits. */
  readonly suffix: string;
  /** What comes before such a function's type, or such a lambda. */
  readonly modifier: string;
  /** What such a function is declared to return, where its body returns this or nothing. */
  returning(type: Doc | undefined): Doc;
  /** Its parameters after the input's own. */
  readonly parameters: readonly Doc[];
  /** A call's last arguments. They need their names where an optional one before them is left out. */
  lastArguments(context: Context, isNamed?: boolean): Doc[];
  /** What such a call comes to. */
  result(call: Doc): Expression;
  /** The heading of a loop over a cursor. */
  forEach(item: string, cursor: Doc, context: Context): Doc;
  sleep(time: Doc, context: Context): Doc;
}

export const BLOCKING: Api = {
  suffix: '',
  modifier: '',
  returning: (type) => type ?? 'void',
  parameters: [],
  lastArguments: () => [],
  result: (call) => call,
  forEach: (item, cursor) => driver(code`foreach (var ${item} in ${cursor}.ToEnumerable())`),
  sleep: (time) => threading(code`Thread.Sleep(${time});`),
};

export const TOKEN = 'cancellationToken';

/** Only a function has a token to pass on. */
function tokenIn(context: Context): string | undefined {
  if (!context.routine) return undefined;
  return isUndoing(context) ? 'CancellationToken.None' : TOKEN;
}

export const ASYNC: Api = {
  suffix: 'Async',
  modifier: 'async ',
  returning: (type) => tasks(type ? code`Task<${type}>` : 'Task'),
  parameters: [threading(`CancellationToken ${TOKEN} = default`)],
  lastArguments: (context, isNamed) => {
    const token = tokenIn(context);
    return token ? [isNamed ? `${TOKEN}: ${token}` : token] : [];
  },
  result: (call) => ranked(RANK.prefix, pair('await ', call)),
  forEach: (item, cursor, context) => {
    const cancelled = tokenIn(context) === TOKEN ? tasks(`.WithCancellation(${TOKEN})`) : '';
    return driver(code`await foreach (var ${item} in ${cursor}.ToAsyncEnumerable()${cancelled})`);
  },
  sleep: (time, context) =>
    tasks(code`await Task.Delay(${joined([time, ...ASYNC.lastArguments(context)])});`),
};

const isCursor = ({ type }: { type: string }): boolean => type === 'cursor' || type === 'changeStream';

function waits(statement: Statement): boolean {
  if (statement.kind === 'forEach')
    return statement.subject.kind === 'variable' && isCursor(statement.subject.variable);
  if (statement.kind === 'printResult') return isCursor(statement.result);
  return /^(call|collect|session|transaction|commitTransaction|abortTransaction|sleep)$/.test(statement.kind);
}

/** A function that never waits is an ordinary one in either style. */
export const apiOf = ({ body }: Pick<Routine, 'body'>, api: Api): Api =>
  api !== BLOCKING && reaches(body, waits) ? api : BLOCKING;
