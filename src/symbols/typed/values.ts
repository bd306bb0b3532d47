// The parts, the sizes and the texts of values, whether constant or known only at run time.
import { markHeld } from '../../evaluator/fresh-values';
import { orElse } from '../../evaluator/run-time/conditions';
import { asKey, asList, fieldIn, itemAt, lengthOf } from '../../evaluator/run-time/documents';
import { asInt32 } from '../../evaluator/run-time/numbers';
import { compute, demand, isRunTime, typeOfHeld, valueOf } from '../../evaluator/run-time/types';
import { placed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Evaluation, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import type { HeldType, Operator } from '../../ir/operators';
import { childrenOf, fieldOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { declaredKind, nullable } from './conversions';
import { variadic } from './documents';
import { method, valueMethod } from './methods';
import type { ValueMethod } from './methods';

export const kindOf = (term: Term, evaluation: Evaluation): VariableType =>
  declaredKind(term, evaluation) ?? typeOfHeld(valueOf(term, evaluation));

/** A part of a constant is still that constant's, so it is marked as one that may not be changed. */
export function part(value: Value, site: Site): Value {
  const copy = placed(value, site);
  markHeld(copy);
  return copy;
}

export function field(holder: Term, key: Term, site: Site): Value {
  const { evaluation } = site;
  const [known, name] = [evaluation.constant(holder), evaluation.constant(key)];
  if (known.kind === 'document' && name.kind === 'string')
    return part(fieldOf(known, name.value) ?? build.bare('null', site), site);
  const document = known.kind === 'field' ? known : valueOf(holder, evaluation);
  return fieldIn(
    document,
    name.kind === 'string' ? name : asKey(valueOf(key, evaluation), evaluation),
    'null',
    site,
    evaluation,
  );
}

export function elementAt(
  list: Value,
  position: Value,
  site: Pick<Site, 'start' | 'end' | 'evaluation'>,
): Value {
  return itemAt(asList(list, site.evaluation)[0], asInt32(position, site.evaluation), site, site.evaluation);
}

export function withDefault(value: Value, fallback: Term, site: Site): Term {
  const { evaluation } = site;
  if (!isRunTime(evaluation.constant(value)))
    return evaluation.constant(value).kind === 'null' ? fallback : value;
  const other = valueOf(fallback, evaluation);
  return other.kind === 'null' ? value : nullable(orElse(value, other, site, evaluation), typeOfHeld(other));
}

export function sizeOf(term: Term, site: Site): Value {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  if (known.kind === 'string') return build.int32(known.value.length, site);
  if (known.kind === 'document' || known.kind === 'array') return build.int32(childrenOf(known).length, site);
  const [value, kind] = [valueOf(term, evaluation), kindOf(term, evaluation)];
  if (kind === 'string' || site.name === 'length')
    return compute('unitCount', [demand(value, 'string', evaluation)], 'int32', site);
  return lengthOf(/ocument$/.test(kind) ? keysOf(term, site) : value, site, evaluation);
}

export const keysOf = (term: Term, site: Site): Value =>
  compute('keys', [demand(valueOf(term, site.evaluation), 'document', site.evaluation)], 'strings', site);

export function onText(
  operator: Operator,
  count: number,
  type: HeldType,
  fold: (...texts: string[]) => string | boolean,
): ValueMethod {
  return valueMethod(count, count, (receiver, terms, site) => {
    const { evaluation } = site;
    const known = [receiver, ...terms].map((term) => evaluation.constant(term));
    if (known.every((each) => each.kind === 'string'))
      return build.scalar(fold(...known.map(({ value }) => value)), site);
    return compute(
      operator,
      [receiver, ...terms].map((term) => demand(valueOf(term, evaluation), 'string', evaluation)),
      type,
      site,
    );
  });
}

/** Joins texts, which are given one by one or in a list, with a separator. */
export const JOIN = method(2, Infinity, ([separator, ...terms], site) => {
  const { evaluation } = site;
  const list = evaluation.constant(variadic(terms, site));
  if (list.kind === 'array')
    return joinText(
      list.elements.flatMap((each, place) => (place ? [separator, each] : [each])),
      site,
      evaluation,
    );
  return compute(
    'join',
    [
      demand(list as Value, 'strings', evaluation),
      demand(valueOf(separator, evaluation), 'string', evaluation),
    ],
    'string',
    site,
  );
});
