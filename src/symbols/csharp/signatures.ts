// C#'s arguments, which may be given by name.
import { isGiven } from '../../evaluator/driver/methods';
import { bind } from '../../evaluator/signatures';
import { builtinTerm } from '../../evaluator/terms';
import type { Arguments, Builtin, Evaluation, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { didYouMean } from '../../ir/suggestions';
import { lookUp } from '../../ir/tables';
import { pascalCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { documentWith } from '../typed/documents';
import { enumOf } from '../typed/methods';
import type { Terms } from '../typed/methods';

/** Where a builder's method is called, with the class whose members its fields are. */
export type ModelSite = Site & { readonly model?: string };
export type Maker = (args: Arguments, site: ModelSite) => Term;

/** The terms of the parameters that `names` lists. One whose name ends in "?" may be left out or null, and is undefined then. */
export function boundBy(names: string, args: Arguments, site: Site): Terms {
  const all = names ? names.split(' ') : [];
  const plain = all.map((name) => name.replace('?', ''));
  const {
    bound,
    others: [stray],
  } = bind(args, plain, site);
  if (stray)
    refuse(
      'invalid-argument',
      `${site.name} has no argument named ${stray.name} that can be translated${didYouMean(stray.name, plain)}`,
      stray,
    );
  return all.map((name, place) => {
    const term = bound[place];
    if (name.endsWith('?')) return isGiven(term, site.evaluation) ? term : undefined;
    return term ?? refuse('invalid-argument', `${site.name} needs its ${name}`, site);
  }) as unknown as Terms;
}

export const maker =
  (names: string, process: (terms: Terms, site: ModelSite) => Term): Maker =>
  (args, site) =>
    process(boundBy(names, args, site), site);

export const callable = (names: string, process: (terms: Terms, site: Site) => Term): Builtin => ({
  call: maker(names, process),
});

/** The document of the pairs that have a value. */
export const documentOfGiven = (fields: Readonly<Record<string, Term | undefined>>, site: Site): Value =>
  documentWith(
    Object.entries(fields).filter((pair): pair is [string, Term] => pair[1] !== undefined),
    site,
  );

/** A class whose static members depend on its type arguments, such as `Builders<Book>`. */
export class Generic {
  constructor(readonly of: (types: readonly string[]) => Builtin) {}
}

/** The methods of a builder for one class. */
export function builderOf(
  title: string,
  makers: Readonly<Record<string, Maker>>,
  model: string | undefined,
  members?: Symbols,
): Builtin {
  return {
    members,
    otherMembers: (name, at) => {
      const make =
        lookUp(makers, name) ??
        refuse(
          'unknown-name',
          `${title}.${name} cannot be translated${didYouMean(name, Object.keys(makers))}`,
          at,
        );
      return builtinTerm(name, { call: (args, site) => make(args, { ...site, model }) }, at);
    },
  };
}

/** An enum whose constants the server takes as their own names, with a small first letter. */
export const wordsOf = (names: string): Builtin =>
  enumOf(Object.fromEntries(names.split(' ').map((name) => [pascalCase(name), name])));

export const siteOf = ({ start, end }: Span, evaluation: Evaluation, name = 'this'): Site => ({
  name,
  evaluation,
  start,
  end,
});
