// The functions that the text never calls: which of them is its entry, and which are written for others to call.
import { applicationLogic } from '../../ir/application-logic';
import { excerpt, refuse } from '../../ir/diagnostics';
import { NOWHERE } from '../../ir/node';
import { didYouMean } from '../../ir/suggestions';
import { print } from '../driver/printing';
import type { EvaluationState } from '../evaluation';
import { awaited } from '../promises';
import type { Statements } from '../statements';
import type { Caller, TermOf } from '../vocabulary';
import type { DeclaredFunction } from '.';

function run(
  term: TermOf<'function'>,
  caller: Caller,
  { outcome, functions }: Statements,
  evaluation: EvaluationState,
): void {
  const { recording, rules } = evaluation;
  const { operations } = recording;
  const { cause } = evaluation.hindsight;
  if (cause)
    evaluation.warn(
      'lossy-output',
      `the function is written as the statements that it runs, since ${cause.message}`,
      cause.at,
    );
  const self = term.self ?? functions.ownerOf(term);
  const returned = awaited(term.run(caller, term, { self }), term, evaluation);
  if (returned.kind === 'function') applicationLogic('a function that gives another', returned);
  if (evaluation.entry)
    return void (returned.kind !== 'inert' && evaluation.asEntry(() => print([returned], term, evaluation)));
  const isShown = !rules.functions.isCode || recording.operations === operations;
  if (isShown || returned.kind === 'result') outcome.expression(returned, 'value');
}

const outermostOf = ({ functions }: Statements): DeclaredFunction[] =>
  functions.unused.filter(({ isOutermost }) => isOutermost);

/** The functions that the text defines for others to call. Where it exports some, it means only those. */
function choicesIn(walk: Statements): DeclaredFunction[] {
  const unused = outermostOf(walk);
  const exported = unused.filter(({ name }) => walk.exports.has(name));
  return exported.length ? exported : unused;
}

const namesOf = (functions: readonly DeclaredFunction[]): string[] => functions.map(({ name }) => name);

export function runEntry(name: string, walk: Statements, evaluation: EvaluationState): void {
  const term =
    walk.exports.get(name)?.() ??
    evaluation.names.outermostTerm(name) ??
    outermostOf(walk).find((each) => each.name === name)?.term;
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
  if (walk.outcome.hasOnlyDeclarations && !walk.functions.keptAs(term)?.routine.body.length)
    refuse('no-query', `${name} sends nothing`, term.node);
}

/** Writes the functions that nothing calls. Helpers tend to stand above what calls them, so the last goes first. */
function offerAll(mayLeaveOut: boolean, walk: Statements, evaluation: EvaluationState): void {
  const { hindsight } = evaluation;
  const { functions } = walk;
  for (const { term } of [...choicesIn(walk).reverse(), ...outermostOf(walk).reverse()]) {
    const { start } = term.node;
    if (functions.hasRun(term) || hindsight.of(start).isLeftOut) continue;
    const offer = (): unknown => {
      if (hindsight.of(start).isDissolved)
        applicationLogic(
          'a function that changes a variable from outside it, and that nothing calls,',
          term.node,
        );
      return term.run('library', term, { self: functions.ownerOf(term) });
    };
    if (mayLeaveOut) hindsight.attempt(start, { isLeftOut: true }, offer);
    else offer();
  }
}

/** People paste one function, with its imports and constants, and a program calls it. */
export function runUncalled(walk: Statements, evaluation: EvaluationState): void {
  const { functions, expressions, outcome } = walk;
  const main = outermostOf(walk).find(({ name }) => name === evaluation.rules.types?.main)?.term;
  if (main)
    awaited(main.run('entry', main, { self: functions.ownerOf(main), isInline: true }), main, evaluation);
  const [lone, second] = outermostOf(walk);
  if (!lone) return;
  const { isFlat } = evaluation.hindsight;
  if (!outcome.hasOnlyDeclarations)
    return void (isFlat || !outcome.isScript || offerAll(true, walk, evaluation));
  // A text that calls a function or takes a branch is a script, and one that sends nothing was meant to send nothing.
  const isScript = walk.hasChosen || functions.called.size > 0 || expressions.skipped.length > 0;
  if (second || isScript) {
    if (!isFlat) return offerAll(false, walk, evaluation);
    const choices = choicesIn(walk);
    const message = `as it stands this sends nothing; to call a function, name it with --entry: ${namesOf(choices).join(', ')}`;
    refuse('no-entry', message, choices[0]!.term);
  }
  const { term } = lone;
  if (evaluation.rules.functions.isCode?.(expressions.text.slice(term.start, term.end)))
    outcome.expression(term, 'value');
  else run(term, 'paste', walk, evaluation);
}
