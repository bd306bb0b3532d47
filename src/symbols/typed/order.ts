// Where the order of a document's keys matters, a map that has none gets a warning.
import { isUnordered } from '../../evaluator/terms';
import type { Evaluation, Term } from '../../evaluator/vocabulary';
import { childrenOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';

/** `place` is what the document is used as, such as "a sort". */
export function warnIfUnordered(term: Term, place: string, evaluation: Evaluation): void {
  const known = evaluation.constant(term);
  const isMap =
    known.kind === 'variable'
      ? evaluation.variables.of(known.variable).isUnordered
      : known.kind === 'document' && known.entries.length > 1 && isUnordered(known);
  if (isMap)
    evaluation.warn(
      'key-order',
      `a map's keys have no order, and those of ${place} need one; the written order is kept`,
      term,
    );
}

/** A document that a field is compared with matches only in the same order. */
export function warnInFilter(filter: Value, evaluation: Evaluation): void {
  const content = resolved(filter);
  if (content.kind === 'array') for (const each of content.elements) warnInFilter(each, evaluation);
  if (content.kind !== 'document') return;
  for (const { key, value } of content.entries) {
    const inner = resolved(value);
    const compared = /^\$(n?in|all)$/.test(key)
      ? childrenOf(inner)
      : !key.startsWith('$') || /^\$(eq|ne)$/.test(key)
        ? [value]
        : [];
    for (const each of compared) {
      const document = resolved(each);
      if (document.kind === 'document' && !document.entries[0]?.key.startsWith('$'))
        warnIfUnordered(each, 'a document that is matched whole', evaluation);
    }
    if (key !== '$expr' && key !== '$jsonSchema') warnInFilter(value, evaluation);
  }
}

/** The sorts and filters anywhere in a pipeline or an update. */
export function warnInStages(stages: Value, evaluation: Evaluation): void {
  const content = resolved(stages);
  if (content.kind === 'array') for (const each of content.elements) warnInStages(each, evaluation);
  for (const { key, value } of content.kind === 'document' ? content.entries : []) {
    if (key === '$sort' || key === 'sortBy') warnIfUnordered(value, 'a sort', evaluation);
    else if (key === '$match') warnInFilter(value, evaluation);
    else warnInStages(value, evaluation);
  }
}
