// A slice that is declared without a value stays nil until it gets an item, and the driver sends nil as null.
import type { Key } from '../../evaluator/hindsight';
import { choice, not, test } from '../../evaluator/run-time/conditions';
import { lengthOf } from '../../evaluator/run-time/documents';
import { typeOfHeld, valueOf } from '../../evaluator/run-time/types';
import type { Evaluation, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { isListType } from '../../ir/operators';
import { childrenOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { hasAny } from '../run-time';
import { method } from '../typed/methods';

/** The places of the declarations whose slices or maps are nil as long as they are empty. */
const places = new WeakMap<Evaluation, Map<Key, 'slice' | 'map'>>();

export function noteNil(key: Key, { evaluation }: Site, kind: 'slice' | 'map' = 'slice'): void {
  places.set(evaluation, (places.get(evaluation) ?? new Map()).set(key, kind));
}

export function noteFilled(variable: Variable, { evaluation }: Site): void {
  const { key, frame } = evaluation.variables.of(variable);
  if (frame === evaluation.recording.frame) places.get(evaluation)?.delete(key);
}

function nilKindOf(term: Term, evaluation: Evaluation): 'slice' | 'map' | undefined {
  const own = places.get(evaluation);
  if (term.kind === 'result') return own?.get(`${term.step.start} all`);
  if (term.kind !== 'variable') return undefined;
  const { key, source } = evaluation.variables.of(term.variable);
  return (
    own?.get(key) ??
    (source?.kind === 'variable' && !term.variable.isChanged ? nilKindOf(source, evaluation) : undefined)
  );
}

/** A function's list may be one of those slices, or one that was made empty. */
const isUnsure = (term: Term, evaluation: Evaluation): boolean =>
  term.kind === 'variable' &&
  isListType(term.variable.type) &&
  Boolean(evaluation.variables.of(term.variable).opening && places.get(evaluation)?.size);

/** The value that a name is assigned. An empty one, as in `if all == nil { all = []T{} }`, is there to replace nil. */
export const REPLACING = method(2, 2, ([name, term], site) => {
  const { evaluation } = site;
  const before = evaluation.names.scope.find((name as Term & { kind: 'string' }).value)?.content;
  const known = evaluation.constant(term);
  if (before?.kind !== 'variable' || known.kind === 'null' || nilKindOf(term, evaluation)) return term;
  if ((known.kind === 'array' || known.kind === 'document') && !childrenOf(known).length)
    places.get(evaluation)?.delete(evaluation.variables.of(before.variable).key);
  else noteFilled(before.variable, site);
  return term;
});

const hasItems = (value: Value, site: Site): Value =>
  isListType(typeOfHeld(value)) ? hasAny(value, site) : test('isFilled', [value], site);

/** The test of `term == nil`, where that is a test of whether it is empty. */
export function isNil(term: Term, site: Site): Value | undefined {
  const { evaluation } = site;
  if (isUnsure(term, evaluation))
    refuse(
      'application-logic',
      "nothing shows whether a function's empty slice is nil; test its length",
      site,
    );
  if (!nilKindOf(term, evaluation)) return undefined;
  const value = valueOf(term, evaluation);
  return isListType(typeOfHeld(value))
    ? test('equal', [lengthOf(value, site, evaluation), build.int32(0, site)], site)
    : not(hasItems(value, site), site);
}

/** The term as a document holds it. */
export function orNull(term: Term, site: Site): Term {
  const { evaluation } = site;
  if (isUnsure(term, evaluation))
    evaluation.warn(
      'lossy-output',
      'where this slice is nil, Go sends null and the output an empty list',
      term,
    );
  if (nilKindOf(term, evaluation) !== 'slice') return term;
  const list = valueOf(term, evaluation);
  return choice(hasItems(list, site), list, build.bare('null', site), site, evaluation);
}
