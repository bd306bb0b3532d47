// The classes whose setters each give an option, or a field of a document, its value.
import { keywordOf } from '../../evaluator/signatures';
import { describe } from '../../evaluator/terms';
import type { Keyword, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { BuilderClass } from './builders';
import type { BuilderMethod } from './builders';

/** What has been set, by name. One that is set again keeps its place. */
export type Settings = Map<string, Keyword>;

/** The name under which its one argument is kept, or what it makes of its arguments. */
export type Setter = string | ((args: readonly Term[], site: Site) => Readonly<Record<string, Term>>);
export type Setters = Readonly<Record<string, Setter>>;

/** The setters that are named as what they set. */
export const same = (names: string): Setters =>
  Object.fromEntries(names.split(' ').map((name) => [name, name]));

export function onlyArgument([first, second]: readonly Term[], site: Site): Term {
  return first && !second ? first : refuse('invalid-argument', `${site.name} takes one argument`, site);
}

export function keywordsSetBy(setter: Setter, args: readonly Term[], site: Site): Keyword[] {
  const given = typeof setter === 'string' ? { [setter]: onlyArgument(args, site) } : setter(args, site);
  return Object.entries(given).map(([name, value]) => keywordOf(name, value));
}

/** The document of what has been set to anything but null. With an `order`, its fields come in that. */
export function documentOfSettings(settings: Settings, site: Site, order?: readonly string[]): Value {
  const { evaluation } = site;
  const keywords = order ? order.flatMap((name) => settings.get(name) ?? []) : [...settings.values()];
  const entries = keywords
    .filter(({ value }) => evaluation.constant(value).kind !== 'null')
    .map((keyword) => build.entry(keyword.name, evaluation.toValue(keyword.value), keyword));
  return build.document(entries, site);
}

export class SettingsClass extends BuilderClass<Settings> {
  /** As a value it is the document of what has been set. `others` are its methods that set nothing. */
  constructor(
    name: string,
    setters: Setters,
    order?: readonly string[],
    others: Readonly<Record<string, BuilderMethod<Settings>>> = {},
  ) {
    const methods = mapValues(
      setters,
      (setter): BuilderMethod<Settings> =>
        (settings, { positional }, site) => {
          for (const keyword of keywordsSetBy(setter, positional, site)) settings.set(keyword.name, keyword);
        },
    );
    super(name, { ...methods, ...others }, (settings, site) => documentOfSettings(settings, site, order));
  }

  create(site: Site, first: Readonly<Record<string, Term>> = {}): Term {
    const settings = new Map(Object.entries(first).map(([name, value]) => [name, keywordOf(name, value)]));
    return this.make(settings, site, Object.values(first));
  }

  /** What an argument of this class sets. One that is left out, or is null, sets nothing. */
  keywordsIn(term: Term | undefined, site: Site): Keyword[] {
    if (!term || site.evaluation.constant(term).kind === 'null') return [];
    const settings = this.stateOf(term, site);
    if (settings) return [...settings.values()];
    return refuse(
      'application-logic',
      `${site.name} needs options that are written out here, and this is ${describe(term)}`,
      term,
    );
  }
}
