// Which function, if any, runs though the text never calls it.
import { excerpt, refuse } from '../ir/diagnostics';
import { didYouMean } from '../ir/suggestions';
import type { EvaluationState } from './evaluation';
import type { DeclaredFunction } from './functions';
import { awaited } from './promises';
import type { Statements } from './statements';
import type { Caller, TermOf } from './vocabulary';

const NOWHERE = { start: 0, end: 0 };

function run(
  term: TermOf<'function'>,
  caller: Caller,
  { outcome }: Statements,
  evaluation: EvaluationState,
): void {
  const { recording, rules } = evaluation;
  const { operations } = recording;
  const returned = awaited(term.run(caller, term), term, evaluation);
  const isShown = !rules.functions.isCode || recording.operations === operations;
  if (isShown || returned.kind === 'result') outcome.expression(returned, 'value');
}

export function runEntry(name: string, walk: Statements, evaluation: EvaluationState): void {
  const term = walk.exports.get(name) ?? evaluation.names.outermostTerm(name);
  if (term?.kind !== 'function') {
    const names = walk.functions.unused.filter(({ isOutermost }) => isOutermost).map((each) => each.name);
    const hint = didYouMean(name, names) || (names.length ? `; choose from ${names.join(', ')}` : '');
    return refuse(
      'unknown-name',
      `the input has no function ${excerpt(name)} to be its entry${hint}`,
      NOWHERE,
    );
  }
  // A script that calls its own main function has run it already.
  if (!walk.functions.hasRun(term)) run(term, 'entry', walk, evaluation);
}

/** A function that is named in code which never runs was meant not to run. */
function isRuledOut({ name }: DeclaredFunction, { expressions: { skipped, text } }: Statements): boolean {
  return skipped.some(({ start, end }) =>
    text
      .slice(start, end)
      .split(/[^\p{ID_Continue}$]+/u)
      .includes(name),
  );
}

/** People paste one function, with its imports and constants, to have its body translated. */
export function runLoneFunction(walk: Statements, evaluation: EvaluationState): void {
  const candidates = walk.functions.unused.filter(({ isOutermost }) => isOutermost);
  const [lone, second] = candidates;
  if (!lone || !walk.outcome.isOnlySetUp) return;
  if (second) {
    const names = candidates.map(({ name }) => name).join(', ');
    const message = `nothing here calls any of these functions, so nothing is sent; choose one with --entry: ${names}`;
    refuse('no-entry', message, lone.term);
  }
  if (isRuledOut(lone, walk)) {
    const message = `only code that never runs calls ${lone.name}, so nothing is sent; --entry ${lone.name} calls it`;
    refuse('no-entry', message, lone.term);
  }
  const { term } = lone;
  const isCode = evaluation.rules.functions.isCode?.(walk.expressions.text.slice(term.start, term.end));
  if (isCode) walk.outcome.expression(term, 'value');
  else run(term, 'paste', walk, evaluation);
}
