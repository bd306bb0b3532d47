// Python's `in`.
import { choice, isOfType, natively, not, test } from '../../../evaluator/run-time/conditions';
import { contains, hasKey } from '../../../evaluator/run-time/documents';
import { compute, demand, inferType, isOpen, typeOfHeld, valueOf } from '../../../evaluator/run-time/types';
import { runTimeValue } from '../../../evaluator/terms';
import type { Evaluation, Site, Term } from '../../../evaluator/vocabulary';
import type { Span } from '../../../ir/node';
import type { HeldType } from '../../../ir/operators';
import type { Value } from '../../../ir/values';

export function membership(item: Value, holder: Value, at: Span, evaluation: Evaluation): Value {
  const type = typeOfHeld(holder);
  const inText = (text: Value): Value => test('includes', [text, demand(item, 'string', evaluation)], at);
  if (type === 'string') return inText(holder);
  if (/ocument$/.test(type)) return hasKey(holder, item, at, evaluation);
  if (type !== 'any' || !/^(string|any)$/.test(typeOfHeld(item)))
    return contains(holder, item, at, evaluation);
  if (isOpen(holder, evaluation) && typeOfHeld(item) === 'string')
    inferType(holder.variable, 'document', evaluation);
  if (typeOfHeld(holder) === 'document' || typeOfHeld(item) === 'any')
    return typeOfHeld(holder) === 'document'
      ? hasKey(holder, item, at, evaluation)
      : contains(holder, item, at, evaluation);
  const as = (wanted: HeldType): Value => compute('as', [holder], wanted, holder);
  const inList = contains(as('array'), item, at, evaluation);
  const inOther = choice(
    isOfType(holder, 'string', at, evaluation),
    inText(as('string')),
    inList,
    at,
    evaluation,
  );
  return natively(
    choice(
      isOfType(holder, 'document', at, evaluation),
      hasKey(as('document'), item, at, evaluation),
      inOther,
      at,
      evaluation,
    ),
    inList,
  );
}

/** A set, or a dict's keys, as a list of which only `in` may be asked. A print shows the list. */
export function onlyForMembership(what: string, list: Value, site: Site): Term {
  const { evaluation } = site;
  const held = evaluation.named('members', list, { start: site.start, end: site.start }) as Value;
  const compare = (operator: string, item: Term): Value | undefined => {
    if (operator !== 'in' && operator !== 'notin') return undefined;
    const holds = contains(held, valueOf(item, evaluation), site, evaluation);
    return operator === 'in' ? holds : not(holds);
  };
  return runTimeValue(what, site, { compare, parts: [held] });
}
