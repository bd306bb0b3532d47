import { applicationLogic } from '../ir/application-logic';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { call } from './access';
import type { Frame } from './driver/frame';
import { isGreeting, isStream } from './driver/step';
import type { Task } from './tasks';
import { begun, isDeferred, placed } from './terms';
import type { Builtin, Evaluation, Site, Term } from './vocabulary';

/** `failsIn` is the block that started it, if it may fail. */
const promise = (settled: Term, task: Task, failsIn: Frame | undefined, { start, end }: Span): Term => ({
  kind: 'promise',
  failsIn,
  settled,
  task,
  start,
  end,
});

/** The result of a promise, and any other term as it is. */
export function awaited(written: Term, at: Span, { recording }: Evaluation): Term {
  const term = begun(written);
  if (term.kind === 'promise' && term.failsIn) {
    recording.fallible++;
    const attempt = recording.frame.nearest('try');
    if (attempt && !term.failsIn.upTo().includes(attempt))
      applicationLogic('awaiting in a "try" what was started before it', at);
  }
  recording.tasks.wait(term.kind === 'promise' ? term.task : undefined);
  return term.kind === 'promise' ? placed(term.settled ?? term.run!(at), at) : term;
}

/** The call of an async function, which starts at once. */
export function started(run: () => Term, at: Span, evaluation: Evaluation): Term {
  const { fallible, frame } = evaluation.recording;
  const [settled, task] = evaluation.recording.tasks.start(() => {
    const returned = begun(run());
    return returned.kind === 'promise' ? awaited(returned, returned, evaluation) : returned;
  });
  return promise(settled, task, evaluation.recording.fallible > fallible ? frame : undefined, at);
}

/** What a driver's method gives, now that it has sent something. */
export function afterSending(term: Term, writes: boolean, { recording, rules }: Evaluation): Term {
  if (term.kind === 'promise' || (term.kind === 'result' && isStream(term.step))) return term;
  if (rules.promises === 'implicit') recording.tasks.wait();
  if (rules.promises !== 'explicit') return term;
  const step = recording.latest!;
  return promise(
    term,
    recording.tasks.sent(writes, step.shape === 'changeStream'),
    isGreeting(step) ? undefined : recording.frame,
    term,
  );
}

const invoke = (callback: Term, args: Term[], { evaluation }: Site): Term =>
  call(callback, { positional: args, keywords: [] }, callback, evaluation);

/** What an operation gives that has been waited for already, in the form that its language gives it. */
export function afterWaiting(term: Term, at: Span, evaluation: Evaluation): Term {
  return evaluation.rules.promises === 'explicit'
    ? started(() => (evaluation.recording.tasks.wait(), term), at, evaluation)
    : term;
}

/** For a method that sends several things by itself, and so goes on beside the code after it unless it is awaited. */
export function asOperation(run: () => Term, at: Span, evaluation: Evaluation): Term {
  return evaluation.rules.promises === 'explicit'
    ? started(() => (evaluation.recording.tasks.wait(), run()), at, evaluation)
    : run();
}

export function checkPromise(subject: Term, name: string, at: Span, evaluation: Evaluation): void {
  const { rules } = evaluation;
  if (
    subject.kind !== 'result' ||
    subject.step.shape === 'optionalDocument' ||
    subject.step.shape === 'reply'
  )
    return;
  rules.noteStrayMember?.(name, evaluation);
  const why =
    rules.promises === 'implicit' ? "mongosh gives an operation's result itself" : 'this is no promise';
  refuse('unknown-name', `${why}, so it has no ${name}`, at);
}

function chained(subject: Term, [first, second]: readonly (Term | undefined)[], site: Site): Term {
  if (second && second.kind !== 'null') applicationLogic('a second function for "then"; use catch', second);
  const settled = awaited(subject, site, site.evaluation);
  const isOver = site.evaluation.recording.frame.hasEnded;
  return first && first.kind !== 'null' && !isOver ? invoke(first, [settled], site) : settled;
}

/** `then`. Connecting and closing give promises too, of which we keep no account. */
export function promiseMethod(
  subject: Term,
  name: string,
  at: Span,
  evaluation: Evaluation,
): Builtin | undefined {
  if (/^(coroutines|none)$/.test(evaluation.rules.promises) || name !== 'then') return undefined;
  checkPromise(subject, name, at, evaluation);
  const isPromise =
    subject.kind === 'promise' ||
    subject.kind === 'inert' ||
    isDeferred(subject) ||
    (subject.kind === 'handle' && subject.target.kind === 'client');
  if (!isPromise) return undefined;
  return {
    call: ({ positional }, site) => started(() => chained(subject, positional, site), site, site.evaluation),
  };
}
