// Code that runs only in some cases, or many times. The IR has no control flow, so such code may send nothing.
import { applicationLogic } from '../ir/application-logic';
import type { Span } from '../ir/node';
import { loopItem, print, warnOfSimplifying } from './driver/printing';
import { isStream } from './driver/step';
import type { Evaluation, Term } from './vocabulary';

/** Evaluates an operand that may never run. */
export function underCondition(run: () => Term, { recording }: Evaluation): Term {
  let term: Term | undefined;
  recording.restricted('a condition', () => (term = run()));
  return term!;
}

/** A loop over an operation's results, whose body may only print. */
export function eachResultOf(
  subject: Term,
  at: Span,
  evaluation: Evaluation,
  body: (item: Term) => void,
): Term {
  const { recording, names } = evaluation;
  const isList =
    subject.kind === 'result' &&
    (isStream(subject.step) || ['documents', 'values', 'names'].includes(subject.step.shape));
  const head = { start: at.start, end: Math.max(subject.end, at.start) };
  if (!isList) return applicationLogic("a loop over anything but an operation's results", head);
  if (recording.isPrintingOnly) applicationLogic('a loop inside a loop', head);
  recording.change(head);
  const over = recording.consume(subject.step);
  const item = loopItem(subject.step, at, evaluation);

  // What one turn assigns is unknown in the next, which may then take another way and assign more.
  const changed = new Set<string>();
  for (;;) {
    const known = changed.size;
    const turn = (): void =>
      names.perhaps('a loop', () => (body(item), 'goes on')).forEach((name) => changed.add(name));
    const { prints, isExact } = recording.restricted('a loop', turn, over);
    if (changed.size > known) continue;
    if (!prints) applicationLogic('a loop that does not print its results', at);
    if (!isExact || prints > 1) warnOfSimplifying(at, evaluation);
    return print([item], at, evaluation);
  }
}

function afterFailure<T>(run: () => T, mayFail: boolean, { recording }: Evaluation): T {
  recording.recoveries += Number(mayFail);
  const result = run();
  recording.recoveries -= Number(mayFail);
  return result;
}

/**
 * An error handler, which is left out, so that the output stops at a failure. If the input goes on instead, and what
 * the handler guards `mayFail`, no write may follow.
 */
export function handleError(run: () => void, mayFail: boolean, evaluation: Evaluation): void {
  const { recording, names } = evaluation;
  const handle = (): 'ends' | 'goes on' => {
    afterFailure(run, mayFail, evaluation);
    return recording.restriction!.ends ? 'ends' : 'goes on';
  };
  const { ends } = recording.restricted('an error handler', () => names.perhaps('an error handler', handle));
  if (mayFail && !ends) recording.hasSurvivedFailure = true;
}

export function warnOfHandler(at: Span, { warn }: Evaluation): void {
  const message =
    "the error handler is left out; a failed operation is reported in the target language's own way";
  warn('ignored-setup', message, at);
}

/** What runs after a failure too. The output stops at one, so it may send nothing if what it guards `mayFail`. */
export function cleanUp<T>(run: () => T, mayFail: boolean, evaluation: Evaluation): T {
  const { recording } = evaluation;
  const sent = recording.sent.all;
  const result = afterFailure(run, mayFail, evaluation);
  if (mayFail && recording.sent.all > sent)
    applicationLogic('an operation that also runs after an earlier one failed', recording.latest!);
  return result;
}
