// A slice that is declared without a value stays nil until it gets an item, and the driver sends nil as null.
import type { Key } from '../../evaluator/hindsight';
import { choice } from '../../evaluator/run-time/conditions';
import { valueOf } from '../../evaluator/run-time/types';
import type { Evaluation, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import type { Variable } from '../../ir/variables';
import { hasAny } from '../run-time';

/** The places of the declarations whose slices may still be nil. */
const places = new WeakMap<Evaluation, Set<Key>>();

export function noteNil(key: Key, { evaluation }: Site): void {
  places.set(evaluation, (places.get(evaluation) ?? new Set<Key>()).add(key));
}

export function noteFilled(variable: Variable, { evaluation }: Site): void {
  const { key, frame } = evaluation.variables.of(variable);
  if (frame === evaluation.recording.frame) places.get(evaluation)?.delete(key);
}

/** The term as a document holds it. */
export function orNull(term: Term, site: Site): Term {
  const { evaluation } = site;
  const key =
    term.kind === 'result'
      ? `${term.step.start} all`
      : term.kind === 'variable' && evaluation.variables.of(term.variable).key;
  if (key === false || !places.get(evaluation)?.has(key)) return term;
  const list = valueOf(term, evaluation);
  return choice(hasAny(list, site), list, build.bare('null', site), site, evaluation);
}
