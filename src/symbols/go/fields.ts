// The fields of a struct's literal, and the arguments of a call that one table makes of another.
import type { Arguments, Builtin, Site, Term } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import { didYouMean } from '../../ir/suggestions';

export type Fields = Readonly<Partial<Record<string, Term>>>;
export type StructLiteral = (items: Arguments, site: Site) => Term;

/** `order` lists the names of the type's fields. A literal without keys gives all of them. */
export function fieldsOf(
  { positional, keywords }: Arguments,
  type: string,
  order: string,
  site: Site,
): Fields {
  const names = order.split(' ');
  const fields: Record<string, Term> = Object.create(null);
  if (positional.length && positional.length !== names.length)
    refuse('invalid-value', `without keys, a ${type} needs a value for each of ${names.join(', ')}`, site);
  positional.forEach((term, place) => (fields[names[place]!] = term));
  for (const keyword of keywords) {
    if (!names.includes(keyword.name))
      refuse(
        'unknown-name',
        `${type} has no field ${keyword.name}${didYouMean(keyword.name, names)}`,
        keyword,
      );
    fields[keyword.name] = keyword.value;
  }
  return fields;
}

/** A struct of the driver's, which `make` turns into what it stands for. */
export const struct =
  (order: string, make: (fields: Fields, site: Site) => Term): StructLiteral =>
  (items, site) =>
    make(fieldsOf(items, site.name, order, site), site);

export const calling = (builtin: Builtin, terms: readonly Term[], site: Site): Term =>
  builtin.call!({ positional: terms, keywords: [] }, site);
