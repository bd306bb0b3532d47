import { allStatements, neverEnds } from '../../ir/blocks';
import type { StatementOf } from '../../ir/statements';
import { block, chain, code, lines, pair, verbatim, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { imported } from '../conventions/imports';
import { bodyOf, outcomeOf } from './attempts';
import { settersOfConcerns } from './concerns';
import { DRIVER_ERROR } from './errors';
import { duration } from './imports';
import { call } from './literals';
import { ownUses } from './liveness';
import { bodyOfSession, lastAborts } from './open-transactions';
import { laidOut } from './rustfmt';
import { awaits, declared, inScope, isTail, newExit } from './scopes';
import { singleStep } from './single-steps';
import { startedSessions } from './variables';

/** Dropping a session ends it. */
export function session(statement: StatementOf<'session'>, context: Context): Doc {
  const { variable, causalConsistency } = statement;
  const body = bodyOfSession(statement);
  const setter = causalConsistency === undefined ? '' : `.causal_consistency(${causalConsistency})`;
  startedSessions.add(variable);
  awaits(context);
  const written = inScope({ kind: 'branch', isTail: isTail(context) && neverEnds(body) }, context, () =>
    context.binding([variable], (name) => {
      declared(variable, context);
      const binding = context.usesOf(variable) ? `mut ${name}` : `_${name}`;
      return [`let ${binding} = client.start_session()${setter}.await?;`, ...context.block(body)];
    }),
  );
  return context.next ? block('{', written, '}') : lines(written);
}

function started(statement: StatementOf<'transaction' | 'startTransaction'>, context: Context): Doc[] {
  const { options } = statement;
  const time = options.maxCommitTimeMS;
  return [
    '.start_transaction()',
    ...settersOfConcerns(options, statement, context),
    ...(time ? [call('.max_commit_time', duration(`::from_millis(${time})`))] : []),
  ];
}

export function sessionCall(session: string, links: readonly Doc[], context: Context): Doc {
  awaits(context);
  return pair(chain(session, [...links, '.await?']), ';');
}

export const startTransaction = (statement: StatementOf<'startTransaction'>, context: Context): Doc =>
  sessionCall(context.name(statement.session), started(statement, context), context);

export function abortTransaction(statement: StatementOf<'abortTransaction'>, context: Context): Doc {
  const name = context.name(statement.session);
  if (!lastAborts.has(statement)) return sessionCall(name, ['.abort_transaction()'], context);
  return lines([
    '// Dropping the session would abort an open transaction only in the background.',
    `let _ = ${name}.abort_transaction().await;`,
  ]);
}

const WIDEST_INLINE_BODY = 55;

const KEEPING_LABELS =
  '// The driver retries by the labels of its own errors, so those must reach it as they are.';

const INTO_DRIVER_ERROR = verbatim(`.map_err(|error| match error.downcast::<${DRIVER_ERROR}>() {
    Ok(error) => *error,
    Err(error) => ${DRIVER_ERROR}::custom(error.to_string()),
})`);

const FROM_DRIVER_ERROR = block(
  'map_err(|error| match error.get_custom::<String>() {',
  [
    'Some(message) => message.as_str().into(),',
    code`None => Box::<dyn ${imported('std::error', 'Error')}>::from(error),`,
  ],
  '})?;',
);

/** The callback can fail only with the driver's error, so any other crosses the driver as a custom one. */
export function transaction(statement: StatementOf<'transaction'>, context: Context): Doc {
  const { session, body } = statement;
  const name = context.name(session);
  const parameter = allStatements(body).some((each) => ownUses(each, session)) ? name : '_';
  const run = (inside: readonly Doc[]): Doc[] => [
    ...started(statement, context),
    inside.length === 1 && widthOf(inside[0]!) <= WIDEST_INLINE_BODY
      ? code`.and_run2(async |${parameter}| ${inside[0]!})`
      : pair('.', block(`and_run2(async |${parameter}| {`, inside.map(laidOut), '})')),
  ];
  const withMessages = (inside: readonly Doc[]): Doc => {
    awaits(context, 'any');
    return chain(name, [...run(inside), '.await', pair('.', FROM_DRIVER_ERROR)]);
  };
  const [only] = body;
  const isCall = body.length === 1 && only?.kind === 'invoke' && only.routine.returns === 'none';
  const step = isCall ? singleStep(body, { kind: 'closure', session }, context) : undefined;
  if (step?.failure === 'driver') return sessionCall(name, run([...step.setUps, step.result]), context);
  const converting = (declare: (outcome: string) => Doc): Doc => {
    const outcome = context.apart(() => context.fresh('outcome')).result;
    return withMessages([declare(outcome), KEEPING_LABELS, pair(outcome, INTO_DRIVER_ERROR)]);
  };
  if (step) return converting((outcome) => lines([...step.setUps, code`let ${outcome} = ${step.result};`]));

  const exit = newExit();
  const written = bodyOf(body, { exit, session }, '()', context);
  if (exit.failure !== 'any')
    return exit.hasMessage ? withMessages(written) : sessionCall(name, run(written), context);
  return converting((outcome) => outcomeOf(outcome, '()', exit, written));
}
