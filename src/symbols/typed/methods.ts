// What the tables of Java, C# and Go share for functions whose arguments have only positions.
import { literal, namespace } from '../../evaluator/signatures';
import type { Arguments, Builtin, Site, Term } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';

export function counted(
  { positional, keywords: [keyword] }: Arguments,
  least: number,
  most: number,
  site: Site,
): readonly Term[] {
  if (keyword)
    refuse(
      'invalid-argument',
      `${site.name} has no argument named ${keyword.name} that can be translated`,
      keyword,
    );
  if (positional.length >= least && positional.length <= most) return positional;
  const range = least === most ? least : most === Infinity ? `at least ${least}` : `${least} to ${most}`;
  return refuse(
    'invalid-argument',
    `${site.name} takes ${range} argument${/\b1$/.test(`${range}`) ? '' : 's'}, and this has ${positional.length}`,
    site,
  );
}

/** The first `least` of its terms are sure to be there. */
export type Terms = readonly [Term, Term, Term, Term, Term, ...Term[]];

export const method = (
  least: number,
  most: number,
  process: (terms: Terms, site: Site) => Term,
): Builtin => ({
  call: (args, site) => process(counted(args, least, most, site) as Terms, site),
});

/** A method of a value. */
export type ValueMethod = (receiver: Term, args: Arguments, site: Site) => Term;

export const valueMethod =
  (least: number, most: number, process: (receiver: Term, terms: Terms, site: Site) => Term): ValueMethod =>
  (receiver, args, site) =>
    process(receiver, counted(args, least, most, site) as Terms, site);

export const boundTo = (receiver: Term, found: ValueMethod | undefined): Builtin | undefined =>
  found && { call: (args, site) => found(receiver, args, site) };

/** An enum whose constants are the words or numbers that the server takes. */
export const enumOf = (constants: Readonly<Record<string, string | number | boolean>>): Builtin =>
  namespace(mapValues(constants, literal));
