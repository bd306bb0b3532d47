// What the methods of clients and sessions do, whatever a language calls them.
import { applicationLogic } from '../../ir/application-logic';
import { isLoop, withBlocks } from '../../ir/blocks';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Block, TransactionOptions } from '../../ir/flow';
import type { Span } from '../../ir/node';
import type { Statement } from '../../ir/statements';
import { snakeCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { call } from '../access';
import { numberIn } from '../params';
import { awaited } from '../promises';
import { builtinTerm, inert } from '../terms';
import type { Evaluation, Handle, Keyword, Method, Site, Term } from '../vocabulary';
import { keywordsOf, withConcern } from './concerns';
import { endSession } from './sessions';

function optionsOf(
  keywords: readonly Keyword[],
  defaults: TransactionOptions,
  evaluation: Evaluation,
): TransactionOptions {
  return keywords.reduce((options, keyword): TransactionOptions => {
    const value = evaluation.constant(keyword.value);
    if (value.kind === 'null') return options;
    const time = /^max_commit_time_ms$/.test(snakeCase(keyword.name)) ? numberIn(value) : undefined;
    if (time !== undefined) return { ...options, maxCommitTimeMS: time };
    const concerns = /^(read|write)/.test(keyword.name) && withConcern(options, keyword, evaluation);
    return (
      concerns ||
      refuse('unknown-option', `a transaction has no option ${keyword.name} that can be translated`, keyword)
    );
  }, defaults);
}

export function startSession(client: Handle, keywords: readonly Keyword[], site: Site): Term {
  const { evaluation, start, end } = site;
  let defaults: TransactionOptions = client.concerns;
  let causalConsistency: boolean | undefined;
  for (const keyword of keywords) {
    const [name, value] = [snakeCase(keyword.name), evaluation.constant(keyword.value)];
    if (name === 'causal_consistency' && value.kind === 'boolean') causalConsistency = value.value;
    else if (name === 'default_transaction_options')
      defaults = optionsOf(keywordsOf(value, keyword.name, evaluation), defaults, evaluation);
    else if (/^(read|write)_/.test(name) || name === 'retry_writes')
      evaluation.warn(
        'ignored-option',
        `a session's ${keyword.name} is ignored by the driver, and is left out`,
        keyword,
      );
    else refuse('unknown-option', `a session has no option ${keyword.name} that can be translated`, keyword);
  }
  // One that is started inside a `try` may be used in its handlers or its `finally`.
  const { outlivesBlock, tracksState } = evaluation.hindsight.of(start);
  let { frame } = evaluation.recording;
  while (outlivesBlock && frame.kind === 'try' && !frame.entries.size) frame = frame.parent!;
  const variable: Variable = { name: 'session', type: 'session', origin: 'generated' };
  evaluation.variables.add(variable, start, frame).isNameless = true;
  evaluation.sessions.open(variable, { connection: client.connection, defaults, concerns: client.concerns });
  evaluation.recording.add({ kind: 'session', variable, causalConsistency, body: [], start, end }, frame);
  if (tracksState) {
    const flag = evaluation.variables.generate('inTransaction', 'boolean', `state ${start}`, {
      isAssigned: true,
    });
    evaluation.variables.of(flag).frame = frame;
    evaluation.recording.add(
      { kind: 'value', variable: flag, value: build.boolean(false, site), start: end, end },
      frame,
    );
    evaluation.sessions.of(variable).flag = flag;
  }
  return build.reference(variable, site);
}

function setState(session: Variable, isInTransaction: boolean, { evaluation, start }: Site): void {
  const state = evaluation.sessions.of(session);
  const at = { start, end: start };
  state.isInTransaction = isInTransaction;
  if (!state.flag) return;
  evaluation.names.assignments.change(state.flag, at);
  evaluation.recording.add({
    kind: 'assign',
    variable: state.flag,
    value: build.boolean(isInTransaction, at),
    ...at,
  });
}

/** Not every driver tells whether a transaction is open, so the output keeps track of that itself. */
export const IN_TRANSACTION: Method<Variable> = (session, _, site) => {
  const { variables, sessions, recording } = site.evaluation;
  const isOwn = !session.isParameter && session.origin !== 'free' && !recording.frame.nearest('transaction');
  if (isOwn) variables.learn(session, { tracksState: true });
  const { flag, isManaged } = sessions.of(session);
  return flag && !isManaged
    ? build.reference(flag, site)
    : applicationLogic(`asking this session for ${site.name}`, site);
};

/** The body runs again after a transient error, so the driver is given it as a function. */
export function withTransaction(
  session: Variable,
  action: Term | undefined,
  keywords: readonly Keyword[],
  site: Site,
): Term {
  const { evaluation, start, end } = site;
  const { recording, sessions } = evaluation;
  if (action?.kind !== 'function') return refuse('invalid-argument', `${site.name} needs a function`, site);
  const state = sessions.of(session);
  const options = optionsOf(keywords, state.defaults, evaluation);
  const outer = recording.frame;
  let result: Term = inert(site);
  state.isInTransaction = true;
  const body = evaluation.block('transaction', () => {
    // mongosh gives the function nothing, and the others the session.
    const positional = action.node.parameters.length ? [build.reference(session, site)] : [];
    const returned = awaited(
      call(action, { positional, keywords: [] }, action, evaluation),
      site,
      evaluation,
    );
    recording.tasks.cutShort('committing the transaction', site);
    if (!recording.frame.hasEnded) result = evaluation.names.assignments.carryOut(returned, outer, site);
  });
  state.isInTransaction = false;
  recording.add({ kind: 'transaction', session, options, body, start, end });
  return result;
}

export function startTransaction(session: Variable, keywords: readonly Keyword[], site: Site): Term {
  const { evaluation, start, end } = site;
  const state = evaluation.sessions.of(session);
  const options = optionsOf(keywords, state.defaults, evaluation);
  evaluation.recording.add({ kind: 'startTransaction', session, options, start, end });
  setState(session, true, site);
  return builtinTerm('a transaction', { transactionOf: session }, site);
}

export const ending =
  (kind: 'commitTransaction' | 'abortTransaction'): Method<Variable> =>
  (session, { positional: [stray] }, site) => {
    const { evaluation, start, end } = site;
    if (stray) refuse('invalid-argument', `${site.name} takes no arguments here`, stray);
    evaluation.recording.tasks.cutShort('ending the transaction', site);
    evaluation.recording.fallible++;
    setState(session, false, site);
    evaluation.recording.add({ kind, session, start, end });
    return inert(site);
  };

export const END_SESSION: Method<Variable> = (session, _, site) => {
  endSession(session, site, site.evaluation);
  return inert(site);
};

/** Python's `with session.start_transaction():` commits however the block is left, but for an error. */
export function committing(body: Block, session: Variable, { start, end }: Span): Statement[] {
  const commit: Statement = { kind: 'commitTransaction', session, start: end, end };
  const before = (block: Block, isInLoop: boolean): Block =>
    block.flatMap((statement) => {
      const { kind } = statement;
      if (kind === 'exit') applicationLogic('ending the script inside a transaction', statement);
      if (/^(commit|abort)Transaction$/.test(kind))
        applicationLogic('ending a transaction inside the "with" that ends it', statement);
      if (kind === 'return' || (!isInLoop && (kind === 'break' || kind === 'continue')))
        return [commit, statement];
      return withBlocks(statement, (inner) => before(inner, isInLoop || isLoop(statement)));
    });
  const error: Variable = { name: 'error', type: 'error', origin: 'generated' };
  const at = { start: end, end };
  const abort: Block = [
    { kind: 'abortTransaction', session, ...at },
    { kind: 'rethrow', error, ...at },
  ];
  const handlers = [{ catches: 'any' as const, error, body: abort, ...at }];
  return [{ kind: 'try', body: before(body, false), handlers, cleanUp: [], start, end }, commit];
}
