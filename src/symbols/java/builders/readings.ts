// Several builders have a method of one name, such as `max`. Where a text calls it without its class, the place in
// which the result is used tells which it means.
import type { Builtin, Site, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { Refusal } from '../../../ir/diagnostics';
import type { Value } from '../../../ir/values';

export type Place = 'stage' | 'accumulator' | 'index';

/** A property, unlike a map's entry, goes with each copy. */
const READINGS = Symbol('readings');
type Ambiguous = Term & { readonly [READINGS]?: Partial<Record<Place, () => Term>> };

/** It means `usual`, unless that refuses its arguments or the result is used in one of the other places. */
export function ambiguous(usual: Builtin, others: Partial<Record<Place, Builtin>>): Builtin {
  return {
    call: (args, site) => {
      const readings = Object.entries(others).map(
        ([place, other]) => [place, () => other.call!(args, site)] as const,
      );
      try {
        return { ...usual.call!(args, site), [READINGS]: Object.fromEntries(readings) };
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== 'invalid-argument') throw error;
        return readings[0]![1]();
      }
    },
  };
}

export function readAs(place: Place, term: Term, { evaluation }: Site): Term {
  return (evaluation.constant(term) as Ambiguous)[READINGS]?.[place]?.() ?? term;
}

/** A list with each item read as a stage. Anything else is itself. */
export function asStages(list: Term, site: Site): Term {
  const known = site.evaluation.constant(list);
  if (known.kind !== 'array') return list;
  const stages = known.elements.map((each) => readAs('stage', each, site) as Value);
  return stages.every((stage, place) => stage === known.elements[place]) ? list : build.array(stages, list);
}
