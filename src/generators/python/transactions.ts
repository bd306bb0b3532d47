import { allStatements, outerVariables } from '../../ir/blocks';
import type { Block, TransactionOptions } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { block, code, lines, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { FlowEmitters } from '../flow-generator';
import { asyncIf, awaitIf } from './clients';
import type { Client } from './clients';
import { concernKeywords } from './concerns';
import { suite } from './suites';
import { ARGUMENTS, call } from './wrapping';

function keywords(options: TransactionOptions): Doc[] {
  const { maxCommitTimeMS: limit } = options;
  return [...concernKeywords(options), ...(limit === undefined ? [] : [`max_commit_time_ms=${limit}`])];
}

/** The variables from outside that a callback gives another value. */
export function assignedOutside(body: Block): Variable[] {
  const assigned = new Set(
    allStatements(body).flatMap((each) => (each.kind === 'assign' ? each.variable : [])),
  );
  return outerVariables(body).changed.filter((variable) => assigned.has(variable));
}

const isOutermost = (context: Context): boolean => context.enclosingCleanUps.length === 0;

/** The session that is all that a program does, which shares the client's `with`. */
export function sessionOfProgram(context: Context): StatementOf<'session'> | undefined {
  if (!context.program || !isOutermost(context)) return undefined;
  const [only, second] = context.script.filter(({ kind }) => kind !== 'function');
  return only?.kind === 'session' && !second ? only : undefined;
}

const isEnding = ({ kind }: Statement): boolean => /^(commit|abort)Transaction$/.test(kind);

/** The body of the transaction that starts at this place, if what follows is exactly what its `with` would do. */
function managedBody(statements: Block, index: number): Block | undefined {
  const [start, attempt, commit] = statements.slice(index, index + 3);
  if (start?.kind !== 'startTransaction' || attempt?.kind !== 'try') return undefined;
  const [handler] = attempt.handlers;
  const [abort, rethrow] = handler?.catches === 'any' ? handler.body : [];
  const ends = (statement: Statement | undefined, kind: string): boolean =>
    statement?.kind === kind && !statement.comments && (statement as typeof start).session === start.session;
  const isExact = ends(abort, 'abortTransaction') && ends(commit, 'commitTransaction');
  // The `with` would also commit on the way out by a jump.
  const leaves = (each: Statement): boolean => isEnding(each) || /^(return|break|continue)$/.test(each.kind);
  const isPlain = !attempt.cleanUp.length && !attempt.comments && !allStatements(attempt.body).some(leaves);
  return isExact && rethrow?.kind === 'rethrow' && isPlain ? attempt.body : undefined;
}

/** The `try` and the commit that a transaction's `with` stands for. */
const managed = new WeakSet<Statement>();

export const isManaged = (statement: Statement): boolean => managed.has(statement);

function callback(
  statement: StatementOf<'transaction'>,
  name: string,
  client: Client,
  context: Context,
): Doc {
  const { session, body, comments } = statement;
  const outer = assignedOutside(body).map((variable) => context.name(variable));
  // Code that awaits stands in a function, even as a snippet.
  const reach = context.routine || client.isAsync ? 'nonlocal' : 'global';
  const isInModule = isOutermost(context) && !context.program;
  const needsGap = isOutermost(context) ? isInModule && context.script[0] !== statement : true;
  return lines([
    needsGap && !comments && context.routine?.body[0] !== statement && '',
    block(code`${asyncIf(client.isAsync)}def ${name}(${context.name(session)}):`, [
      outer.length > 0 && `${reach} ${outer.join(', ')}`,
      ...suite(body, context),
    ]),
    '',
    isInModule && '',
  ]);
}

function method(session: string, name: string, args: readonly Doc[], client: Client): Doc {
  const isAwaited = name === 'start_transaction' ? client.awaitsStartOf('transaction') : client.isAsync;
  return call(`${awaitIf(isAwaited)}${session}.${name}`, args);
}

const started = (
  { session, options }: StatementOf<'startTransaction'>,
  client: Client,
  context: Context,
): Doc => method(context.name(session), 'start_transaction', keywords(options), client);

/** The body of a session that holds one such transaction and nothing else. */
const soleTransaction = ({ body }: StatementOf<'session'>): Block | undefined =>
  body.length === 3 && !body[0]!.comments ? managedBody(body, 0) : undefined;

/** What a session's `with` enters. */
export function resourcesOf(session: StatementOf<'session'>, client: Client, context: Context): Doc[] {
  const { causalConsistency: isCausal, variable, body } = session;
  const option = isCausal === undefined ? '' : `causal_consistency=${isCausal ? 'True' : 'False'}`;
  const own = `${awaitIf(client.awaitsStartOf('session'))}client.start_session(${option}) as ${context.name(variable)}`;
  return soleTransaction(session)
    ? [own, started(body[0] as StatementOf<'startTransaction'>, client, context)]
    : [own];
}

export function within(resources: readonly Doc[], body: readonly Doc[], { isAsync }: Client): Doc {
  const entered = resources.length > 1 ? list({ ...ARGUMENTS, optional: true }, resources) : resources[0]!;
  return block(code`${asyncIf(isAsync)}with ${entered}:`, body);
}

type Kind = 'session' | 'transaction' | `${'start' | 'commit' | 'abort'}Transaction`;

export function transactionStatements(client: Client): Pick<FlowEmitters, Kind> {
  return {
    session: (statement, context) =>
      context.binding([statement.variable], () => {
        const body = suite(soleTransaction(statement) ?? statement.body, context);
        return sessionOfProgram(context) === statement
          ? lines(body)
          : within(resourcesOf(statement, client, context), body, client);
      }),
    transaction: (statement, context) => {
      const name = context.fresh('callback');
      return lines([
        callback(statement, name, client, context),
        method(
          context.name(statement.session),
          'with_transaction',
          [name, ...keywords(statement.options)],
          client,
        ),
      ]);
    },
    startTransaction: (statement, context) => {
      const start = started(statement, client, context);
      const index = context.script.indexOf(statement);
      const body = managedBody(context.script, index);
      if (!body) return start;
      for (const each of context.script.slice(index + 1, index + 3)) managed.add(each);
      return within([start], suite(body, context), client);
    },
    commitTransaction: (statement, context) =>
      isManaged(statement) ? '' : method(context.name(statement.session), 'commit_transaction', [], client),
    abortTransaction: ({ session }, context) =>
      method(context.name(session), 'abort_transaction', [], client),
  };
}
