import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { call, onlyReports } from './access';
import { isGreeting, isStream } from './driver/step';
import type { Task } from './tasks';
import { placed } from './terms';
import { cleanUp, handleError, warnOfHandler } from './uncertain';
import type { Builtin, Evaluation, Site, Term } from './vocabulary';

const promise = (settled: Term, task: Task, mayFail: boolean, { start, end }: Span): Term => ({
  kind: 'promise',
  mayFail,
  settled,
  task,
  start,
  end,
});

/** The result of a promise, and any other term as it is. */
export function awaited(term: Term, at: Span, { recording }: Evaluation): Term {
  if (term.kind === 'promise' && term.mayFail) recording.fallible++;
  recording.tasks.wait(term.kind === 'promise' ? term.task : undefined);
  return term.kind === 'promise' ? placed(term.settled ?? term.run!(at), at) : term;
}

/** The call of an async function, which starts at once. */
export function started(run: () => Term, at: Span, evaluation: Evaluation): Term {
  const { fallible } = evaluation.recording;
  const [settled, task] = evaluation.recording.tasks.start(() => {
    const returned = run();
    return returned.kind === 'promise' ? awaited(returned, returned, evaluation) : returned;
  });
  return promise(settled, task, evaluation.recording.fallible > fallible, at);
}

/** What a driver's method gives, now that it has sent something. */
export function afterSending(term: Term, writes: boolean, { recording, rules }: Evaluation): Term {
  if (term.kind === 'promise' || (term.kind === 'result' && isStream(term.step))) return term;
  if (rules.promises === 'implicit') recording.tasks.wait();
  if (rules.promises !== 'explicit') return term;
  const step = recording.latest!;
  return promise(term, recording.tasks.sent(writes, step.shape === 'changeStream'), !isGreeting(step), term);
}

const invoke = (callback: Term, args: Term[], { evaluation }: Site): Term =>
  call(callback, { positional: args, keywords: [] }, callback, evaluation);

/** The application's handlers whose names say that they pass the error on. */
const PASSES_ON = /^(next|done|reject|callback|cb)$/;

function caught(handler: Term, mayFail: boolean, site: Site): void {
  const isHarmless =
    handler.kind === 'unknown' && (onlyReports(handler) || PASSES_ON.test(handler.path.at(-1)!));
  handleError(() => isHarmless || invoke(handler, [], site), mayFail, site.evaluation);
  // `run().catch(console.error)` does no more than every translation does.
  if (handler.kind !== 'builtin') warnOfHandler(handler, site.evaluation);
}

function chained(
  subject: Term,
  name: string,
  [first, second]: readonly (Term | undefined)[],
  site: Site,
): Term {
  const { evaluation } = site;
  const mayFail = subject.kind === 'promise' && Boolean(subject.mayFail);
  const settled = awaited(subject, site, evaluation);
  const handler = name === 'catch' ? first : name === 'then' && second;
  let outcome = settled;
  if (first && first.kind !== 'null' && name === 'then') outcome = invoke(first, [settled], site);
  if (first && name === 'finally')
    cleanUp(() => awaited(invoke(first, [], site), site, evaluation), mayFail, evaluation);
  if (handler && handler.kind !== 'null') caught(handler, mayFail, site);
  return outcome;
}

/** `then`, `catch` and `finally`. Connecting and closing give promises too, of which we keep no account. */
export function promiseMethod(
  subject: Term,
  name: string,
  at: Span,
  { rules }: Evaluation,
): Builtin | undefined {
  if (rules.promises === 'coroutines' || (name !== 'then' && name !== 'catch' && name !== 'finally'))
    return undefined;
  if (
    subject.kind === 'result' &&
    subject.step.shape !== 'optionalDocument' &&
    subject.step.shape !== 'reply'
  ) {
    const why =
      rules.promises === 'implicit' ? "mongosh gives an operation's result itself" : 'this is no promise';
    refuse('unknown-name', `${why}, so it has no ${name}`, at);
  }
  const isPromise =
    subject.kind === 'promise' ||
    subject.kind === 'inert' ||
    (subject.kind === 'handle' && subject.target.kind === 'client');
  if (!isPromise) return undefined;
  return {
    call: ({ positional }, site) =>
      started(() => chained(subject, name, positional, site), site, site.evaluation),
  };
}
