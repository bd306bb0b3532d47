// What the visitor makes of pointers, and of the syntax that takes a type.
import { choice, isOfType } from '../../evaluator/run-time/conditions';
import { demand, isRunTime, valueOf } from '../../evaluator/run-time/types';
import { placed } from '../../evaluator/terms';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { isListType, isNumberType } from '../../ir/operators';
import type { HeldType, TestedType } from '../../ir/operators';
import { method } from '../typed/methods';
import { cast, declaredZero, TYPES, zeroOf } from './conversions';
import { REPLACING } from './nil-slices';
import { PLACE } from './places';
import { results } from './results';
import { kindOf, pointer, underlying } from './types';

const typed = (process: (type: string, terms: readonly Term[], site: Site) => Term): Builtin => ({
  call: ({ positional, types }, site) => process(types![0]!, positional, site),
});

function asserted(term: Term, type: string, site: Site): Term {
  const { evaluation } = site;
  const kind = kindOf(underlying(type, site, evaluation));
  const isUntyped = isRunTime(evaluation.constant(term)) && term.kind !== 'unknown';
  if (!kind || !isUntyped || /^(client|database|collection|session)$/.test(kind)) return placed(term, site);
  return TYPES.converted(demand(valueOf(term, evaluation), kind as HeldType, evaluation), type, evaluation);
}

/** Other drivers tell neither the widths of numbers apart, nor a map from a `bson.D`. */
function tested(term: Term, type: string, site: Site): Term {
  const { evaluation } = site;
  const kind = kindOf(underlying(type, site, evaluation));
  if (!kind || isNumberType(kind) || /^(client|database|collection|session|documents|strings)$/.test(kind))
    return applicationLogic(`asking whether this is a ${type}`, site);
  const value = valueOf(term, evaluation);
  const holds = isOfType(value, kind as TestedType, site, evaluation);
  const zero = isListType(kind)
    ? build.array([], site)
    : kind === 'document'
      ? build.document([], site)
      : evaluation.toValue(zeroOf(type, site));
  const isOther = holds.kind === 'boolean' && !holds.value;
  return results(
    [
      TYPES.converted(
        isOther ? zero : choice(holds, demand(value, kind as HeldType, evaluation), zero, site, evaluation),
        type,
        evaluation,
      ),
      holds,
    ],
    site,
  );
}

/** A pointer to anything but a struct is read as the value that it points to, which may then not change. */
const ADDRESS = method(1, 1, ([term], site) => {
  if (term.kind === 'object') return pointer(placed(term, site));
  const slot = term.kind === 'variable' && site.evaluation.names.scope.find(term.variable.name);
  if (slot && !/ocument|array/.test(term.variable.type)) slot.isPointedTo = true;
  return placed(term, site);
});

export const SYNTAX: Symbols = {
  '(&)': ADDRESS,
  '(*)': method(1, 1, ([term], site) =>
    term.kind === 'object' ? pointer(placed(term, site), false) : placed(term, site),
  ),
  '(place)': PLACE,
  '(replacing)': REPLACING,
  '(zero)': typed((type, [name], site) =>
    declaredZero(type, (name as Term & { kind: 'string' }).value, site),
  ),
  '(new)': typed((type, _, site) =>
    type ? pointer(zeroOf(type, site)) : applicationLogic('this use of new', site),
  ),
  '(type)': typed((_, __, site) => applicationLogic('using a type as a value', site)),
  '(cast)': typed((type, [term, second], site) =>
    term && !second ? cast(term, type, site) : applicationLogic('this conversion', site),
  ),
  '(assert)': typed((type, [term], site) => asserted(term!, type, site)),
  '(assert, ok)': typed((type, [term], site) => tested(term!, type, site)),
};
