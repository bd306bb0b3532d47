// `try`, `throw` and `with`, as the input writes them.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import type { Variable } from '../../ir/variables';
import type { Expression, Statement, StatementOf } from '../../syntax/tree';
import { closeClient } from '../driver/connections';
import { endSession } from '../driver/sessions';
import { committing } from '../driver/transactions';
import type { ErrorClass, Evaluation, Term } from '../vocabulary';
import { attempt, refuseLostResult } from './attempts';
import type { Attempt } from './attempts';
import { branch } from './branches';
import type { StatementWalker } from './statement-walker';
import { raise } from './throwing';

const nameOf = (node: Expression): string =>
  node.kind === 'member' || node.kind === 'name' || node.kind === 'intrinsic' ? node.name : '';

/** An error of any class is known by its message. */
function thrown(node: Expression, { expressions, evaluation }: StatementWalker): Term {
  const name = nameOf(node.kind === 'call' ? node.first : node);
  const isClass = /^[A-Z]/.test(name) && !/^([A-Z_]+|SystemExit)$/.test(name);
  if (!isClass) return expressions.evaluate(node);
  const known = evaluation.rules.runTime.errorsOf?.(name);
  if (known && known !== 'unrelated' && known.catches !== 'any')
    applicationLogic("raising one of the driver's errors", node);
  const [message] = node.kind === 'call' ? node.arguments : [];
  const isPlain = message && message.kind !== 'spread' && message.kind !== 'named';
  return isPlain ? expressions.forPrinting(() => expressions.evaluate(message)) : build.string(name, node);
}

export function throwStatement(node: StatementOf<'throw'>, walker: StatementWalker): void {
  raise(node.value && thrown(node.value, walker), node, walker.evaluation);
}

function errorClassOf(caught: Expression | undefined, { rules: { runTime } }: Evaluation): ErrorClass {
  if (!caught) return runTime.errorsOf?.('BaseException') ?? { catches: 'any' };
  const related = (caught.kind === 'list' ? caught.elements : [caught])
    .map(
      (each) =>
        (each.kind !== 'spread' && runTime.errorsOf?.(nameOf(each))) ||
        applicationLogic('catching this class of errors', each),
    )
    .filter((each) => each !== 'unrelated');
  const widest = related.find(({ catches, code }) => catches === 'any' || (catches === 'driver' && !code));
  if (!widest && related.length > 1) applicationLogic('catching these classes of errors together', caught);
  return widest ?? related[0] ?? 'unrelated';
}

function guarded(node: StatementOf<'try'>, walker: StatementWalker, record = attempt): Term | undefined {
  const { evaluation } = walker;
  const { cleanUp, start, end } = node;
  const handlers = node.handlers.map(({ error, caught, body, start, end }) => ({
    start,
    end,
    catches: errorClassOf(caught, evaluation),
    run: (term: Term) =>
      walker.scoped(body, () => {
        if (error) evaluation.names.declare(error.name, term, error);
        walker.run(body);
      }),
  }));
  let returned: Term | undefined;
  const body = (): void => {
    returned = walker.run(node.body);
  };
  const { all: sent } = evaluation.recording.sent;
  const finish = (): void => {
    const isImmediate = returned && returned.kind !== 'inert' && evaluation.recording.sent.all === sent;
    if (isImmediate && evaluation.rules.promises === 'implicit') refuseLostResult(returned!);
    if (walker.run(cleanUp!)) applicationLogic('returning from a "finally"', cleanUp!);
  };
  record({ body, handlers, cleanUp: cleanUp && finish, start, end }, evaluation);
  return returned;
}

/** Runs code only where an attempt's body did not fail, and gives what that is sure to return. */
type OnSuccess = (run: () => Term | undefined) => Term | undefined;

/** An attempt with code `after` it for a body that did not fail. A flag tells that, unless every handler leaves. */
export function attemptBefore(written: Attempt, after: Span, evaluation: Evaluation): OnSuccess {
  const { recording, hindsight, variables } = evaluation;
  const key = `else ${written.start}`;
  const flag = hindsight.of(key).isAssigned
    ? variables.generate('succeeded', 'boolean', key, { isAssigned: true })
    : undefined;
  const give = (kind: 'value' | 'assign', value: boolean, start: number): void =>
    flag && recording.add({ kind, variable: flag, value: build.boolean(value, written), start, end: start });
  let assigned: Iterable<Variable> = [];
  const body = (): void => {
    written.body();
    ({ assigned } = recording);
  };
  const handlers = written.handlers.map((handler) => ({
    ...handler,
    run: (error: Term): void => {
      handler.run(error);
      if (recording.frame.hasEnded) return;
      hindsight.learn(key, { isAssigned: true });
      give('assign', false, after.start);
    },
  }));
  give('value', true, written.start);
  attempt({ ...written, body, handlers }, evaluation);
  return (run) => {
    if (recording.frame.hasEnded) return undefined;
    if (!flag) return run();
    // No compiler can tell from the flag that the body has given these a value.
    for (const variable of assigned)
      if (!recording.assigned.has(variable)) variables.learn(variable, { startsNull: true });
    return void branch(build.reference(flag, after), run, () => {}, after, evaluation);
  };
}

/** Python's `else` runs after a body that did not fail. */
function withOtherwise(
  node: StatementOf<'try'>,
  otherwise: Statement,
  walker: StatementWalker,
): Term | undefined {
  let onSuccess!: OnSuccess;
  const returned = guarded(node, walker, (written, evaluation) => {
    onSuccess = attemptBefore(written, otherwise, evaluation);
  });
  return returned ?? onSuccess(() => walker.run(otherwise));
}

export function tryStatement(node: StatementOf<'try'>, walker: StatementWalker): Term | undefined {
  const { otherwise, cleanUp, start, end } = node;
  if (!otherwise) return guarded(node, walker);
  if (!cleanUp) return withOtherwise(node, otherwise, walker);
  const body = { ...node, cleanUp: undefined, end: otherwise.end };
  return guarded({ kind: 'try', body, handlers: [], cleanUp, start, end }, walker);
}

export function withStatement(node: StatementOf<'with'>, walker: StatementWalker): Term | undefined {
  const { evaluation } = walker;
  const { recording, names, sessions } = evaluation;
  const { frame } = recording;
  const term = evaluation.awaited(walker.expressions.evaluate(node.resource), node);
  if (node.isAsync) recording.isAsync = true;
  const session = term.kind === 'builtin' && term.builtin.transactionOf;
  if (session) {
    const body = evaluation.block('try', () => walker.run(node.body));
    Object.assign(sessions.of(session), { isInTransaction: false, isManaged: true });
    for (const statement of committing(body, session, node))
      if (!frame.hasEnded) recording.addFlow(statement);
    return undefined;
  }
  const isSession = term.kind === 'variable' && term.variable.type === 'session';
  if (term.kind !== 'handle' && term.kind !== 'result' && !isSession)
    applicationLogic('"with" on anything but a client, a session, a transaction or a cursor', node.resource);
  if (node.name) names.declareLocal(node.name.name, term, { start: node.start, end: node.name.end });
  const returned = walker.run(node.body);
  if (term.kind === 'handle') closeClient(term, node, evaluation);
  if (isSession) endSession(term.variable, { start: node.end, end: node.end }, evaluation);
  return returned;
}
