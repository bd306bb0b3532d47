// An object that the application supplies, of which only the declared class is known.
import type { Site, Term, TermOf } from '../../../evaluator/vocabulary';
import { warnOfMapping } from '../../typed/instances';
import { entityOf } from './entities';
import type { Place } from './operations';

/** A property, unlike a map's entry, goes with each copy. */
const TYPE = Symbol('type');
type Typed = Term & { readonly [TYPE]?: string };

export const ofType = (term: TermOf<'unknown'>, type: string): Term => ({ ...term, [TYPE]: type }) as Typed;

/** Where an insert of it goes. Undefined for any other term. */
export function placeOfSupplied(place: Place, term: Typed, { evaluation }: Site): Place | undefined {
  const entity = entityOf(term[TYPE], evaluation);
  if (!entity || term.kind !== 'unknown') return undefined;
  const assumption = `${term.path.join('.')} is sent as it is, so it must hold what Spring stores of a ${entity.name}, with its _class`;
  warnOfMapping(assumption, term, evaluation);
  return { ...place, entity: place.entity ?? entity };
}
