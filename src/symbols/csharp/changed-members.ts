// Changing a member of an object that exists only at run time, which the output holds as its document.
import type { Evaluation, Site, Term } from '../../evaluator/vocabulary';
import { classNamed } from '../../evaluator/classes';
import { applicationLogic } from '../../ir/application-logic';
import type { Span } from '../../ir/node';
import type { Variable } from '../../ir/variables';
import { kindOf } from '../typed/values';
import { asBsonValue } from './bson-classes';
import { isLeftOut, isZero } from './instances';
import { itemMember, mappedField, memberNamed } from './mapping';
import type { MappedMember } from './mapping';
import { stored } from './serializers';
import { siteOf } from './signatures';
import { itemType, kindOfType } from './static-types';

export function keyOfField(variable: Variable, name: string, at: Span, evaluation: Evaluation): string {
  const { model } = evaluation.variables.of(variable);
  return model && /^(any|document|optionalDocument)$/.test(variable.type)
    ? memberNamed(model, name, at, evaluation).key
    : applicationLogic(`changing ${name} of something whose class is not known here`, at);
}

/** Undefined where the variable holds no object of a class. */
function memberUnder(variable: Variable, key: Term, evaluation: Evaluation): MappedMember | undefined {
  const { model } = evaluation.variables.of(variable);
  if (!model || key.kind !== 'string') return undefined;
  const shape = classNamed(model, evaluation)?.shape;
  const members = shape?.fields.map((field) => mappedField(field, shape, evaluation));
  return members?.find((each) => each.key === key.value) ?? { key: key.value };
}

export function asPart(variable: Variable, key: Term, term: Term, evaluation: Evaluation): Term {
  const site = siteOf(term, evaluation);
  const member = memberUnder(variable, key, evaluation);
  if (!member) return asBsonValue(term, site);
  if (member.declared && isLeftOut(member.declared.field, term, evaluation))
    applicationLogic('giving a member a value that the driver leaves out', term);
  const known = evaluation.constant(term);
  if (member.key === '_id' && (known.kind === 'null' || isZero(known)))
    applicationLogic('emptying an id, for which the driver may make a new one,', term);
  const isItem =
    member.type &&
    kindOfType(member.type) === 'document' &&
    known.kind !== 'null' &&
    !kindOf(term, evaluation).endsWith('ocument');
  return stored(term, isItem ? itemMember(member) : member, true, site);
}

/** What `Add` puts into a member. Undefined where the variable holds no object of a class. */
export function asItemOf(
  variable: Variable,
  keys: readonly Term[],
  term: Term,
  site: Site,
): Term | undefined {
  const member = keys[0] && memberUnder(variable, keys[0], site.evaluation);
  if (!member) return undefined;
  const isList = keys.length === 1 && (!member.type || itemType(member.type) !== undefined);
  return isList
    ? stored(term, itemMember(member), true, site)
    : applicationLogic('adding to a member that is no list', site);
}
