import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { joinedParts, shownParts } from '../run-time/text';
import { compute, isSendable, operandOf, typeOfHeld } from '../run-time/types';
import { inert, placed } from '../terms';
import type { Builtin, Evaluation, Term, TermOf } from '../vocabulary';
import { isStream, isWrite } from './step';

/** Each step of a longer expression would copy them all. */
const MAX_RESULTS = 1000;

const isResult = ({ type }: Variable): boolean =>
  /^(optionalDocument|reply|cursor|changeStream|\w+Result)$/.test(type);

function resultsIn(term: Term, evaluation: Evaluation): readonly Variable[] {
  if (term.kind === 'promise') return term.settled ? resultsIn(term.settled, evaluation) : [];
  if (term.kind === 'printable') return term.instead ? resultsIn(term.instead, evaluation) : term.results;
  if (term.kind === 'result') {
    const { recording } = evaluation;
    if (isStream(term.step) && isWrite(term.step) && recording.driver.isLazy(term.step))
      refuse(
        'application-logic',
        'printing this cursor does not read it, so its pipeline writes nothing; add toArray() to run it',
        term,
      );
    return term.step.shape === 'none' ? [] : [evaluation.resultOf(term.step)];
  }
  if (term.kind === 'computed') return term.operands.flatMap((operand) => resultsIn(operand, evaluation));
  return 'variable' in term && (term.kind !== 'variable' || isResult(term.variable)) ? [term.variable] : [];
}

/** Something worked out from these terms at run time, in a way that we do not translate. */
export function printable(
  terms: readonly Term[],
  { start, end }: Span,
  evaluation: Evaluation,
): TermOf<'printable'> {
  const results = [...new Set(terms.flatMap((term) => resultsIn(term, evaluation)))];
  if (results.length > MAX_RESULTS)
    refuse('limit-exceeded', `this uses more than the limit of ${MAX_RESULTS} results`, { start, end });
  const [only, second] = terms;
  const parts = only && !second && only.kind !== 'result' ? partsOf(only, evaluation) : undefined;
  return { kind: 'printable', results, exact: false, parts, start, end };
}

/** What stands for a term in a line of text. Undefined where nothing can. */
export function partsOf(term: Term, evaluation: Evaluation): readonly Value[] | undefined {
  if (term.kind === 'printable' && !term.wanted) return term.parts ?? (term.value && [term.value]);
  const text = evaluation.rules.operators.textOf(term);
  if (text !== undefined) return [build.string(text, term)];
  if (term.kind === 'result' && (isStream(term.step) || !isSendable(term.step.shape))) return undefined;
  const value = operandOf(term, evaluation);
  const type = value && typeOfHeld(value);
  if (type === 'error') return [compute('errorMessage', [value!], 'string', term)];
  return type && isSendable(type) ? shownParts(value!) : undefined;
}

/** Text from parts of which some cannot be sent, but which may still be printed. */
export function printableText(parts: readonly Term[], at: Span, evaluation: Evaluation): TermOf<'printable'> {
  const shown = parts.map((part) => partsOf(part, evaluation));
  const lost = parts.filter((_, index) => !shown[index]);
  return {
    ...printable(lost, at, evaluation),
    what: 'making this text at run time',
    exact: !lost.length && parts.every((part) => part.kind !== 'printable' || part.exact),
    parts: shown.flatMap((each, index) => each ?? build.string('…', parts[index]!)),
    isText: true,
  };
}

/** `JSON.stringify`, `dumps` and the like: printing their result prints their argument. */
export const FORMATTER: Builtin = {
  onlyPrints: true,
  call: ({ positional: [subject] }, site) => {
    const { evaluation } = site;
    if (!subject) return refuse('invalid-argument', `${site.name} needs a value`, site);
    if (subject.kind === 'printable') return placed(subject, site);
    const parts = partsOf(subject, evaluation);
    const isWhole = subject.kind === 'result' || (subject.kind === 'variable' && isResult(subject.variable));
    const value =
      isWhole || typeOfHeld(subject as Value) === 'error' ? undefined : evaluation.toValue(subject);
    return { ...printable(value ? [] : [subject], site, evaluation), exact: true, value, parts };
  },
};

export function warnOfSimplifying(at: Span, evaluation: Evaluation): void {
  const message = 'a part of what is printed here cannot be translated, so it is printed more plainly';
  evaluation.warn('simplified-print', message, at);
}

export function isText(term: Term, evaluation: Evaluation): boolean {
  if (term.kind === 'printable') return Boolean(term.isText);
  const value = term.kind === 'unknown' || term.kind === 'result' ? undefined : evaluation.constant(term);
  return (
    value?.kind === 'string' ||
    ((value?.kind === 'variable' || value?.kind === 'computed') && /^(string|error)$/.test(typeOfHeld(value)))
  );
}

function printResults(term: Term, { start, end }: Span, evaluation: Evaluation): void {
  const { recording } = evaluation;
  for (const result of resultsIn(term, evaluation)) {
    const isRepeat = term.kind === 'printable' && !term.exact && recording.printed.has(result);
    const isShown = /^(document|any)$/.test(result.type);
    const value = build.reference(result, term);
    if (!isRepeat)
      recording.add(
        isShown ? { kind: 'printValue', value, start, end } : { kind: 'printResult', result, start, end },
      );
    recording.printed.add(result);
  }
}

/** Whether a language without run-time expressions can write it. */
const isPlain = (value: Value): boolean =>
  value.kind !== 'computed' ||
  (/^(countOf|errorMessage|length|as)$/.test(value.operator) && value.operands.every(isPlain));

function printLine(terms: readonly Term[], isError: boolean, at: Span, evaluation: Evaluation): void {
  const { start, end } = at;
  const shown = terms.map((term) => partsOf(term, evaluation));
  const written = shown.flatMap((each) => (each ? [build.string(' ', at), ...each] : [])).slice(1);
  const isFlat = evaluation.hindsight.isFlat && !written.every(isPlain);
  const parts = joinedParts(
    isFlat ? written.map((each) => (isPlain(each) ? each : build.string('…', each))) : written,
  );
  if (isFlat) warnOfSimplifying(at, evaluation);
  evaluation.recording.add({ kind: 'printText', parts, isError, start, end });
  terms.forEach(
    (term, index) =>
      (!shown[index] || (term.kind === 'printable' && term.isText)) && printResults(term, at, evaluation),
  );
}

export function print(written: readonly Term[], at: Span, evaluation: Evaluation, isError = false): Term {
  const { start, end } = at;
  const terms = written
    .map((term) => (term.kind === 'promise' ? (term.settled ?? term) : term))
    .map((term) => (term.kind === 'printable' && !term.wanted ? (term.instead ?? term) : term))
    .filter(({ kind }) => kind !== 'inert' && kind !== 'handle');
  for (const term of terms) {
    if (term.kind === 'printable') operandOf(term, evaluation);
    if (term.kind === 'printable' && !term.exact) warnOfSimplifying(term, evaluation);
  }
  if (!written.length || terms.some((term) => isText(term, evaluation)))
    printLine(terms, isError, at, evaluation);
  else
    for (const term of terms) {
      const isWhole =
        term.kind === 'result' || (term.kind === 'variable' && isResult(resolvedVariable(term)));
      const [part, second] =
        term.kind === 'printable' && !term.value && !term.results.length ? (term.parts ?? []) : [];
      if (part && !second)
        evaluation.recording.add({ kind: 'printValue', value: evaluation.toValue(part), start, end });
      else if (isWhole || (term.kind === 'printable' && !term.value)) printResults(term, at, evaluation);
      else
        evaluation.recording.add({
          kind: 'printValue',
          value: term.kind === 'printable' ? term.value! : evaluation.toValue(term),
          start,
          end,
        });
    }
  return inert(at);
}

function resolvedVariable(term: TermOf<'variable'>): Variable {
  const source = resolved(term);
  return source.kind === 'variable' && !term.variable.value
    ? source.variable
    : { ...term.variable, type: 'any' };
}

const printing = (isError: boolean): Builtin => ({
  onlyPrints: true,
  call: ({ positional }, site) => print(positional, site, site.evaluation, isError),
});

export const PRINT = printing(false);
export const PRINT_ERROR = printing(true);
