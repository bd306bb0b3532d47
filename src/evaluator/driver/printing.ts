import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Variable } from '../../ir/variables';
import { inert, placed } from '../terms';
import type { Builtin, Evaluation, Term, TermOf } from '../vocabulary';
import { isStream, isWrite } from './step';
import type { Step } from './step';

/** Each step of a longer expression would copy them all. */
const MAX_RESULTS = 1000;

function resultsIn(term: Term, evaluation: Evaluation): readonly Variable[] {
  if (term.kind === 'promise') return term.settled ? resultsIn(term.settled, evaluation) : [];
  if (term.kind === 'printable') return term.results;
  if (term.kind === 'result') {
    const { recording } = evaluation;
    if (isStream(term.step) && isWrite(term.step) && recording.driver.isLazy(term.step))
      refuse(
        'application-logic',
        'printing this cursor does not read it, so its pipeline writes nothing; add toArray() to run it',
        term,
      );
    return term.step.shape === 'none' ? [] : [recording.consume(term.step)];
  }
  return term.kind === 'field' || term.kind === 'insertedId' ? [term.variable] : [];
}

/** Something worked out from these terms at run time. */
export function printable(
  terms: readonly Term[],
  { start, end }: Span,
  evaluation: Evaluation,
): TermOf<'printable'> {
  const results = [...new Set(terms.flatMap((term) => resultsIn(term, evaluation)))];
  if (results.length > MAX_RESULTS)
    refuse('limit-exceeded', `this uses more than the limit of ${MAX_RESULTS} results`, { start, end });
  return {
    kind: 'printable',
    results,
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

export function warnOfSimplifying(at: Span, evaluation: Evaluation): void {
  evaluation.warn(
    'simplified-print',
    'results are printed whole, without the text around them or a choice of fields',
    at,
  );
}

export function print(terms: readonly Term[], at: Span, evaluation: Evaluation): Term {
  const { recording } = evaluation;
  const { restriction } = recording;
  if (restriction?.what === 'a condition') recording.change(at);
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
  for (const written of terms) {
    const term = written.kind === 'promise' ? (written.settled ?? written) : written;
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
    const { restriction } = recording;
    if (restriction?.what === 'an error handler') restriction.ends = true;
    else if (restriction?.what === 'a loop') applicationLogic('leaving a loop early', site);
    else {
      recording.change(site);
      recording.tasks.cutShort('ending the script', site);
      recording.hasExited = true;
    }
    return inert(site);
  },
};

export function loopItem(step: Step, { start, end }: Span, evaluation: Evaluation): Term {
  return { kind: 'printable', results: [evaluation.recording.variableOf(step)], exact: true, start, end };
}
