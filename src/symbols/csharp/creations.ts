// `new`, and the initializers that fill what it makes.
import { classNamed } from '../../evaluator/classes';
import { builtinTerm, describe, placed } from '../../evaluator/terms';
import type { Arguments, Builtin, Shape, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { didYouMean } from '../../ir/suggestions';
import { lookUp } from '../../ir/tables';
import { CONSTRUCTOR } from '../../syntax/classes';
import type { ClassMember } from '../../syntax/tree';
import { typeArguments } from '../typed/conversions';
import { asBsonValue } from './bson-classes';
import { packOf } from './conventions';
import { withElements } from './documents';
import { anonymousObject, setProperty, undeclaredObject } from './instances';
import { withModelOptions } from './options';
import { asType, itemType, nameOfType, ofType, staticType, Unmade, unmadeIn } from './static-types';

function unmade(instance: Unmade, site: Site): Term {
  const what = instance.type
    ? `using a ${instance.type}, which is not declared here,`
    : 'a "new" whose class is not shown';
  const refuseUse = (): never => applicationLogic(what, site);
  return builtinTerm(
    `a new ${instance.type || 'object'}`,
    { instance, value: refuseUse, otherMembers: refuseUse, assign: refuseUse },
    site,
  );
}

const signatureOf = ({ name, value, annotation }: ClassMember): string =>
  value?.kind === 'function' && !annotation
    ? `${name}(${value.parameters.map((each) => each.annotation).join()})`
    : name;

/** Which of two members of one name is meant depends on a declared type, unless one overrides the other. */
function checkHiding(shape: Shape, site: Site): void {
  const hiding = new Set<string>();
  const seen = new Set<Shape>();
  for (
    let each: Shape | undefined = shape;
    each && each.form !== 'interface' && !seen.has(each);
    each = classNamed(each.bases[0], site.evaluation)?.shape
  ) {
    seen.add(each);
    const members = each.members.filter(({ name, isStatic }) => name && name !== CONSTRUCTOR && !isStatic);
    const hidden = members.find((member) => hiding.has(signatureOf(member)));
    if (hidden) applicationLogic(`making a ${shape.name}, which hides the ${hidden.name} of its base,`, site);
    for (const member of members)
      if (!member.modifiers?.includes('override')) hiding.add(signatureOf(member));
  }
}

function created(type: string, args: Arguments, at: Site): Term {
  const { evaluation } = at;
  const name = nameOfType(type);
  const site = { ...at, name, isNew: true };
  const declared = classNamed(name, evaluation);
  if (declared) {
    checkHiding(declared.shape!, site);
    return declared.makes!(args, site);
  }
  const known = lookUp(evaluation.rules.globals, name)?.call;
  if (known) return known({ ...args, types: typeArguments(type) }, site);
  if (type && (args.positional.length || args.keywords.length || /(Options|Settings|Convention)$/.test(name)))
    refuse(
      'unknown-name',
      `new ${name} cannot be translated${didYouMean(name, Object.keys(evaluation.rules.globals)) || '; if it is a class of your own, paste it too'}`,
      site,
    );
  return unmade(new Unmade(type, args), site);
}

/** An item of an initializer that has several parts: `{ key, value }`, or `[key] = value`, which `replaces`. */
class Parts {
  constructor(
    readonly terms: readonly Term[],
    readonly replaces: boolean,
  ) {}
}

const parts = (replaces: boolean): Builtin => ({
  call: ({ positional }, site) =>
    builtinTerm('this item', { instance: new Parts(positional, replaces) }, site),
});

const partsOfItem = (term: Term): Parts =>
  term.kind === 'builtin' && term.builtin.instance instanceof Parts
    ? term.builtin.instance
    : new Parts([term], false);

function filled(made: Term, type: string, items: Arguments, site: Site): Term {
  const { evaluation } = site;
  const { positional, keywords } = items;
  const pending = unmadeIn(made);
  if (pending && !type) return unmade(new Unmade(type, pending.args, items), site);
  const own = staticType(made, evaluation) ?? type;
  if (positional.length || (!keywords.length && !pending)) {
    if (keywords[0]) refuse('syntax', 'an initializer has either members or items', keywords[0]);
    return positional.length ? withItems(made, own, positional.map(partsOfItem), site) : made;
  }
  if (pending) return undeclaredObject(type, keywords, site);
  if (made.kind === 'document' && own.endsWith('Model')) return withModelOptions(made, keywords, site);
  for (const { name, value, start, end } of keywords) {
    const at = { name, evaluation, start, end };
    if (made.kind === 'object') setProperty(made, name, value, at);
    else if (made.kind !== 'builtin' || !made.builtin.assign?.(name, value, at))
      refuse('unknown-option', `${nameOfType(type)} has no ${name} that can be translated`, at);
  }
  return placed(made, site);
}

function withItems(made: Term, type: string, items: readonly Parts[], site: Site): Term {
  const { evaluation } = site;
  if (nameOfType(type) === 'ConventionPack')
    return packOf(
      items.flatMap(({ terms }) => terms),
      site,
    );
  if (made.kind === 'document') return ofType(withElements(made, items, typeArguments(type)[1], site), type);
  if (made.kind !== 'array') return applicationLogic(`filling ${describe(made)}`, site);
  const item = itemType(type);
  const elements = items.map(({ terms: [only, second] }) => {
    if (!only || second) refuse('invalid-argument', 'a list takes one item at a time', only ?? site);
    return evaluation.toValue(item ? asType(only, item, evaluation) : asBsonValue(only, site));
  });
  return ofType(build.array([...made.elements, ...elements], site), type);
}

/** What a `new()` makes in a place of that type. */
export function madeAs(term: Term, type: string, site: Site): Term {
  const { args, items } = unmadeIn(term)!;
  const whole = type.replace(/\?$/, '');
  if (!whole) return site.evaluation.toValue(term);
  const made = created(whole, args, site);
  return items ? filled(made, whole, items, site) : made;
}

export const CREATIONS: Symbols = {
  '(new)': { call: (args, site) => created(args.types![0]!, args, site) },
  '(fill)': {
    call: ({ positional: [made, ...positional], keywords, types }, site) =>
      filled(made!, types![0]!, { positional, keywords }, site),
  },
  '(add)': parts(false),
  '(set)': parts(true),
  '(anonymous)': { call: ({ keywords }, site) => anonymousObject(keywords, site) },
};
