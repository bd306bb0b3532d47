// The declared types that a value does not show, as with an Optional, a Set or a Query of the application's.
import { simpleName } from '../../evaluator/classes';
import type { Evaluation, Site, Term } from '../../evaluator/vocabulary';
import type { Variable } from '../../ir/variables';

/** The class that a variable in scope is declared with, without its type arguments. */
export function classOfVariable(variable: Variable, { names }: Evaluation): string | undefined {
  const slot = names.scope.find(variable.name);
  const { content } = slot ?? {};
  const held =
    slot?.variable ??
    (content?.kind === 'variable' ? content.variable : content?.kind === 'result' && content.step.variable);
  const type = held === variable ? slot!.scope.types?.get(variable.name) : undefined;
  return type && simpleName(type);
}

export const declaredClass = (term: Term, evaluation: Evaluation): string | undefined =>
  term.kind === 'variable' ? classOfVariable(term.variable, evaluation) : undefined;

/** What a function gives is only a value there, so where more is needed of it the function is replaced by what it does. */
export function bringIntoSight(
  term: Term,
  { evaluation: { variables, hindsight } }: Pick<Site, 'evaluation'>,
): void {
  const opening = term.kind === 'variable' && variables.of(term.variable).opening;
  if (opening) hindsight.learn(opening.by, { isDissolved: true });
}
