// The declared types that a value does not show, as with an Optional, a Set or a Query of the application's.
import { simpleName } from '../../evaluator/classes';
import type { Evaluation, Term } from '../../evaluator/vocabulary';
import type { Variable } from '../../ir/variables';

/** The class that a variable in scope is declared with, without its type arguments. */
export function classOfVariable(variable: Variable, { names }: Evaluation): string | undefined {
  const slot = names.scope.find(variable.name);
  const held = slot?.variable ?? (slot?.content?.kind === 'variable' ? slot.content.variable : undefined);
  const type = held === variable ? slot!.scope.types?.get(variable.name) : undefined;
  return type && simpleName(type);
}

export const declaredClass = (term: Term, evaluation: Evaluation): string | undefined =>
  term.kind === 'variable' ? classOfVariable(term.variable, evaluation) : undefined;
