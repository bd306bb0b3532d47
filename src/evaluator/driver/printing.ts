import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Variable } from '../../ir/variables';
import type { Evaluation } from '../evaluation';
import { inert, placed } from '../terms';
import type { Builtin, Term, TermOf } from '../vocabulary';
import type { Step } from './step';

const isStream = ({ shape }: Step): boolean => shape === 'cursor' || shape === 'changeStream';

/** The variable through which a result is read. A cursor can be read only once. */
export function consume(step: Step, evaluation: Evaluation): Variable {
  if (isStream(step)) evaluation.recording.postpone(step);
  step.consumed = true;
  return evaluation.recording.variableOf(step);
}

function resultsIn(term: Term, evaluation: Evaluation): readonly Variable[] {
  if (term.kind === 'printable') return term.results;
  if (term.kind === 'result') return term.step.shape === 'none' ? [] : [consume(term.step, evaluation)];
  return term.kind === 'field' || term.kind === 'insertedId' ? [term.variable] : [];
}

/** Something worked out from these terms at run time. */
export function printable(
  terms: readonly Term[],
  { start, end }: Span,
  evaluation: Evaluation,
): TermOf<'printable'> {
  return {
    kind: 'printable',
    results: [...new Set(terms.flatMap((term) => resultsIn(term, evaluation)))],
    exact: false,
    start,
    end,
  };
}

/** `JSON.stringify`, `dumps` and the like: printing their result prints their argument. */
export const FORMATTER: Builtin = {
  call: ({ positional: [subject] }, site) => {
    if (!subject) return refuse('invalid-argument', `${site.name} needs a value`, site);
    if (subject.kind === 'printable') return placed(subject, site);
    const value = subject.kind === 'result' ? undefined : site.evaluation.toValue(subject);
    return { ...printable(value ? [] : [subject], site, site.evaluation), exact: true, value };
  },
};

function warnOfSimplifying(at: Span, evaluation: Evaluation): void {
  evaluation.warn(
    'simplified-print',
    'results are printed whole, without the text around them or a choice of fields',
    at,
  );
}

export function print(terms: readonly Term[], at: Span, evaluation: Evaluation): Term {
  const { recording } = evaluation;
  const { restriction } = recording;
  if (restriction) {
    const [only] = terms;
    restriction.prints++;
    restriction.isExact &&=
      terms.length === 1 &&
      only!.kind === 'printable' &&
      only!.exact &&
      only!.results[0] === restriction.over;
    return inert(at);
  }
  const { start, end } = at;
  for (const term of terms) {
    if (term.kind === 'inert' || term.kind === 'handle') continue;
    if (term.kind !== 'result' && (term.kind !== 'printable' || term.value)) {
      recording.add({
        kind: 'printValue',
        value: term.kind === 'printable' ? term.value! : evaluation.toValue(term),
        start,
        end,
      });
      continue;
    }
    if (term.kind === 'printable' && !term.exact) warnOfSimplifying(term, evaluation);
    for (const result of resultsIn(term, evaluation)) {
      const isRepeat = term.kind === 'printable' && !term.exact && recording.printed.has(result);
      if (!isRepeat) recording.add({ kind: 'printResult', result, start, end });
      recording.printed.add(result);
    }
  }
  return inert(at);
}

export const PRINT: Builtin = { call: ({ positional }, site) => print(positional, site, site.evaluation) };

/** One in an error handler is left out with the handler. */
export const EXIT: Builtin = {
  call: (_, site) => {
    const { recording } = site.evaluation;
    if (recording.restriction?.what === 'a loop') applicationLogic('leaving a loop early', site);
    recording.hasExited ||= !recording.isPrintingOnly;
    return inert(site);
  },
};

export function loopItem(step: Step, { start, end }: Span, evaluation: Evaluation): Term {
  return { kind: 'printable', results: [evaluation.recording.variableOf(step)], exact: true, start, end };
}

/** Starts a loop over results, whose body may only print. It gives the loop's item. */
export function openLoop(subject: Term, at: Span, evaluation: Evaluation): Term {
  const isList =
    subject.kind === 'result' &&
    (isStream(subject.step) || ['documents', 'values', 'names'].includes(subject.step.shape));
  if (!isList) return applicationLogic("a loop over anything but an operation's results", at);
  if (evaluation.recording.isPrintingOnly) applicationLogic('a loop inside a loop', at);
  evaluation.recording.restrict('a loop', consume(subject.step, evaluation));
  return loopItem(subject.step, at, evaluation);
}

export function closeLoop(item: Term, at: Span, evaluation: Evaluation): Term {
  const { prints, isExact } = evaluation.recording.release();
  if (!prints) applicationLogic('a loop that does not print its results', at);
  if (!isExact || prints > 1) warnOfSimplifying(at, evaluation);
  return print([item], at, evaluation);
}

export function openHandler(evaluation: Evaluation): void {
  evaluation.recording.restrict('an error handler');
}

export function closeHandler(at: Span, evaluation: Evaluation): void {
  evaluation.recording.release();
  evaluation.warn(
    'ignored-setup',
    "the error handler is left out; a failed operation is reported in the target language's own way",
    at,
  );
}
