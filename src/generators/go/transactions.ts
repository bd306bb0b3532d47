import { allStatements, reaches } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { concernSetters } from './concerns';
import { assignChecked, checkedOutcome, returnIf, runChecked, worstOf } from './errors';
import { from, mongo, options } from './imports';
import { closure, inFrame, inPlace, isLast, terminates } from './jumps';
import { withSetters } from './options';
import { failuresIn } from './rehearsal';
import { named, scopeOf } from './scope';

const isSentIn = (session: Variable, statement: Statement): boolean =>
  statement.kind === 'call' && statement.call.session === session;

/** Declares the context that carries a session, if the block needs one besides those that transactions are given. */
export function declareSessionContext(session: Variable, body: Block, context: Context): Doc[] {
  const all = session.type === 'session' ? allStatements(body) : [];
  const given = new Set(
    all.flatMap((each) =>
      each.kind === 'transaction' && each.session === session ? allStatements(each.body) : [],
    ),
  );
  if (!all.some((each) => isSentIn(session, each) && !given.has(each))) return [];
  const name = context.fresh(`${context.name(session)} ctx`);
  scopeOf(context).sessionContexts.set(session, name);
  return [code`${name} := ${mongo(`NewSessionContext(ctx, ${context.name(session)})`)}`];
}

export function session(statement: StatementOf<'session'>, context: Context): Doc {
  const { variable, causalConsistency, body } = statement;
  // A deferred end must not leave a transaction open, or pile up in a loop.
  const mustEndSooner =
    scopeOf(context).frame.loops.length > 0 || reaches(body, ({ kind }) => kind === 'startTransaction');
  if (mustEndSooner && !isLast(statement, context)) {
    const { causes } = failuresIn(body, context);
    const outcome = closure('inSession', [statement], context);
    const after = (): Doc[] => {
      const jumps = outcome.after();
      return terminates(body) && !jumps.length ? ['panic("unreachable")'] : jumps;
    };
    return checkedOutcome({ ...outcome, after }, causes, context);
  }
  const name = context.name(variable);
  const settings =
    causalConsistency === undefined ? '' : options(`Session().SetCausalConsistency(${causalConsistency})`);
  context.setUp(
    assignChecked(name, code`client.StartSession(${settings})`, 'driver', context),
    `defer ${name}.EndSession(ctx)`,
    ...declareSessionContext(variable, body, context),
  );
  inPlace(body, context);
  return '';
}

function optionsOf(
  statement: StatementOf<'transaction' | 'startTransaction'>,
  context: Context,
): string | undefined {
  const { maxCommitTimeMS, writeConcern } = statement.options;
  const lacking = maxCommitTimeMS ? 'maxCommitTimeMS' : writeConcern?.wtimeoutMS ? 'wtimeout' : undefined;
  if (lacking)
    context.warn(
      'lossy-output',
      `the Go driver has no ${lacking}, so the commit has no time limit`,
      statement,
    );
  const setters = concernSetters({ concerns: statement.options }, context);
  return setters.length
    ? named('txnOpts', withSetters(options('Transaction()'), setters), context)
    : undefined;
}

export function transaction(statement: StatementOf<'transaction'>, context: Context): Doc {
  const { session, body } = statement;
  const { sessionContexts } = scopeOf(context);
  const settings = optionsOf(statement, context);
  // What the input sends without the session must stay outside the transaction.
  const needsOuterContext = allStatements(body).some(
    (each) => /^(call|invoke|session)$/.test(each.kind) && !isSentIn(session, each),
  );
  const name = needsOuterContext ? context.fresh('txnCtx') : 'ctx';
  const cause = worstOf(failuresIn(body, context).causes);
  const outer = sessionContexts.get(session);
  sessionContexts.set(session, name);
  const docs = inFrame({ body, zeros: ['nil'], leave: () => ['return nil, nil'] }, context);
  if (outer) sessionContexts.set(session, outer);
  else sessionContexts.delete(session);

  const callback = context.fresh('callback');
  const head = code`${callback} := func(${name} ${from('context', 'Context')}) (any, error) {`;
  const args = ['ctx', callback, ...(settings ? [settings] : [])].join(', ');
  return lines([
    block(head, [...docs, !terminates(body) && 'return nil, nil'], '}'),
    returnIf(`_, err := ${context.name(session)}.WithTransaction(${args}); err != nil`, cause, context),
  ]);
}

export function startTransaction(statement: StatementOf<'startTransaction'>, context: Context): Doc {
  const call = `${context.name(statement.session)}.StartTransaction(${optionsOf(statement, context) ?? ''})`;
  return runChecked(call, 'driver', context);
}

export function endTransaction(
  { kind, session }: StatementOf<'commitTransaction' | 'abortTransaction'>,
  context: Context,
): Doc {
  return runChecked(`${context.name(session)}.${pascalCase(kind)}(ctx)`, 'driver', context);
}
