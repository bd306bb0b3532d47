// Which function, if any, runs though the text never calls it.
import { applicationLogic } from '../ir/application-logic';
import { excerpt, refuse } from '../ir/diagnostics';
import { NOWHERE } from '../ir/node';
import { didYouMean } from '../ir/suggestions';
import type { EvaluationState } from './evaluation';
import type { DeclaredFunction } from './functions';
import { awaited } from './promises';
import type { Statements } from './statements';
import type { Caller, TermOf } from './vocabulary';

function run(
  term: TermOf<'function'>,
  caller: Caller,
  { outcome }: Statements,
  evaluation: EvaluationState,
): void {
  const { recording, rules } = evaluation;
  const { operations } = recording;
  const returned = awaited(term.run(caller, term), term, evaluation);
  if (returned.kind === 'function') applicationLogic('a function that gives another', returned);
  const isShown = !rules.functions.isCode || recording.operations === operations;
  if (isShown || returned.kind === 'result') outcome.expression(returned, 'value');
}

/** The functions that the text defines for others to call. Where it exports some, it means only those. */
function choicesIn({ functions, exports }: Statements): DeclaredFunction[] {
  const unused = functions.unused.filter(({ isOutermost }) => isOutermost);
  const exported = unused.filter(({ name }) => exports.has(name));
  return exported.length ? exported : unused;
}

const namesOf = (functions: readonly DeclaredFunction[]): string[] => functions.map(({ name }) => name);

export function runEntry(name: string, walk: Statements, evaluation: EvaluationState): void {
  const term = walk.exports.get(name)?.() ?? evaluation.names.outermostTerm(name);
  if (term?.kind !== 'function') {
    const names = namesOf(choicesIn(walk));
    const hint = didYouMean(name, names) || (names.length ? `; choose from ${names.join(', ')}` : '');
    return refuse(
      'unknown-name',
      `the input has no function ${excerpt(name)} to be its entry${hint}`,
      NOWHERE,
    );
  }
  // A script that calls its own main function has run it already.
  if (!walk.functions.hasRun(term)) run(term, 'entry', walk, evaluation);
  if (walk.outcome.hasOnlyDeclarations) refuse('no-query', `${name} sends nothing`, term.node);
}

/** People paste one function, with its imports and constants, to have its body translated. */
export function runLoneFunction(walk: Statements, evaluation: EvaluationState): void {
  const { functions, expressions, outcome } = walk;
  const [lone, second] = functions.unused.filter(({ isOutermost }) => isOutermost);
  if (!lone || !outcome.hasOnlyDeclarations) return;
  // A text that calls a function or takes a branch is a script, and one that sends nothing was meant to send nothing.
  const isScript = walk.hasChosen || functions.called.size > 0 || expressions.skipped.length > 0;
  if (second || isScript) {
    const choices = choicesIn(walk);
    const message = `as it stands this sends nothing; to call a function, name it with --entry: ${namesOf(choices).join(', ')}`;
    refuse('no-entry', message, choices[0]!.term);
  }
  const { term } = lone;
  if (evaluation.rules.functions.isCode?.(expressions.text.slice(term.start, term.end)))
    outcome.expression(term, 'value');
  else run(term, 'paste', walk, evaluation);
}
