import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { call } from './access';
import { isStream } from './driver/step';
import type { Task } from './tasks';
import { placed } from './terms';
import { cleanUp, handleError } from './uncertain';
import type { Builtin, Evaluation, Site, Term } from './vocabulary';

const promise = (settled: Term, task: Task, { start, end }: Span): Term => ({
  kind: 'promise',
  settled,
  task,
  start,
  end,
});

/** The result of a promise, and any other term as it is. */
export function awaited(term: Term, at: Span, { recording }: Evaluation): Term {
  recording.tasks.wait(term.kind === 'promise' ? term.task : undefined);
  return term.kind === 'promise' ? placed(term.settled ?? term.run!(at), at) : term;
}

/** The call of an async function, which starts at once. */
export function started(run: () => Term, at: Span, evaluation: Evaluation): Term {
  const [settled, task] = evaluation.recording.tasks.start(() => {
    const returned = run();
    return returned.kind === 'promise' ? awaited(returned, returned, evaluation) : returned;
  });
  return promise(settled, task, at);
}

/** What a driver's method gives, now that it has sent something. */
export function afterSending(term: Term, writes: boolean, { recording, rules }: Evaluation): Term {
  if (term.kind === 'promise' || (term.kind === 'result' && isStream(term.step))) return term;
  if (rules.promises === 'implicit') recording.tasks.wait();
  if (rules.promises !== 'explicit') return term;
  return promise(term, recording.tasks.sent(writes, recording.latest!.shape === 'changeStream'), term);
}

const invoke = (callback: Term, args: Term[], { evaluation }: Site): Term =>
  call(callback, { positional: args, keywords: [] }, callback, evaluation);

function chained(
  subject: Term,
  name: string,
  [first, second]: readonly (Term | undefined)[],
  site: Site,
): Term {
  const { evaluation } = site;
  const mayFail = subject.kind === 'promise' && Boolean(subject.task?.sends);
  const settled = awaited(subject, site, evaluation);
  const handler = name === 'catch' ? first : name === 'then' && second;
  let outcome = settled;
  if (first && first.kind !== 'null' && name === 'then') outcome = invoke(first, [settled], site);
  if (first && name === 'finally')
    cleanUp(() => awaited(invoke(first, [], site), site, evaluation), mayFail, evaluation);
  if (handler && handler.kind === 'function')
    handleError(() => invoke(handler, [], site), mayFail, handler, evaluation);
  // `run().catch(console.error)` only reports, as every translation does.
  else if (handler && mayFail) evaluation.recording.survivedFailure ??= handler;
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
