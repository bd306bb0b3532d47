// The driver's classes whose setters each give an option its value. In version 1 their fields do the same.
import type { Frame } from '../../evaluator/driver/frame';
import { describe, placed } from '../../evaluator/terms';
import type { Builtin, Keyword, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import { lookUp } from '../../ir/tables';
import { BuilderClass } from '../typed/builders';
import type { BuilderMethod } from '../typed/builders';
import { method } from '../typed/methods';
import { documentOfSettings, keywordsSetBy } from '../typed/settings';
import type { Setters, Settings } from '../typed/settings';
import { setsInBranch } from './chosen-options';
import type { StructLiteral } from './fields';
import { asSent } from './mapping';

export const valuesOf = (keywords: readonly Keyword[]): Record<string, Term> =>
  Object.fromEntries(keywords.map(({ name, value }) => [name, value]));

/** The settings that have been copied into a value, which would not see a change. */
const copied = new WeakSet<Settings>();

/** The block in which each was made, and its builder. */
const homes = new WeakMap<Settings, { frame: Frame; term: Term }>();

export class Options {
  private readonly kind: BuilderClass<Settings>;

  constructor(
    name: string,
    private readonly setters: Setters,
    valueOf: (settings: Settings, site: Site) => Term = documentOfSettings,
  ) {
    const methods: Record<string, BuilderMethod<Settings>> = {};
    for (const [field, setter] of Object.entries(setters))
      methods[field] = methods[`Set${field}`] = (settings, { positional }, site) => {
        if (copied.has(settings)) applicationLogic(`changing ${name} after something else holds them`, site);
        const keywords = keywordsSetBy(
          setter,
          positional.map((term) => asSent(term, site)),
          site,
        );
        const { frame, term } = homes.get(settings)!;
        if (keywords.length === 1 && setsInBranch(settings, keywords[0]!, frame, site))
          return placed(term, site);
        for (const keyword of keywords) settings.set(keyword.name, keyword);
        return undefined;
      };
    this.kind = new BuilderClass(
      name,
      methods,
      (settings, site) => (copied.add(settings), valueOf(settings, site)),
    );
  }

  private make(keywords: readonly Keyword[], site: Site): Term {
    const settings = new Map(keywords.map((keyword) => [keyword.name, keyword]));
    const term = this.kind.make(
      settings,
      site,
      keywords.map(({ value }) => value),
    );
    homes.set(settings, { frame: site.evaluation.recording.frame, term });
    return term;
  }

  readonly create: Builtin = method(0, 0, (_, site) => this.make([], site));

  readonly literal: StructLiteral = ({ positional, keywords }, site) => {
    if (positional[0])
      refuse('invalid-value', `the fields of ${site.name} need their names here`, positional[0]);
    const all = keywords.flatMap((keyword) => {
      const setter =
        lookUp(this.setters, keyword.name) ??
        refuse('unknown-option', `${site.name} has no ${keyword.name} that can be translated`, keyword);
      return keywordsSetBy(setter, [asSent(keyword.value, site)], site);
    });
    return this.make(all, site);
  };

  /** What these arguments set between them, where a later one wins. */
  keywordsIn(terms: readonly Term[], site: Site): Keyword[] {
    const all = terms.flatMap((term) => {
      if (site.evaluation.constant(term).kind === 'null') return [];
      const what = term.kind === 'printable' && term.spread ? term.spread : term;
      return [
        ...(this.kind.stateOf(term, site) ??
          refuse(
            'application-logic',
            `${site.name} needs options that are written out here, and this is ${describe(what)}`,
            term,
          )),
      ];
    });
    return [...new Map(all).values()];
  }

  /** The same for options that become a part of something else. */
  taken(term: Term, site: Site): Record<string, Term> {
    const settings = this.kind.stateOf(term, site);
    if (settings) copied.add(settings);
    return valuesOf(this.keywordsIn([term], site));
  }
}
