import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import { didYouMean } from '../ir/suggestions';
import type { Entry } from '../ir/values';
import type { Param } from './params';
import { describe, inert } from './terms';
import type { Arguments, Builtin, Keyword, Site, Symbols, Term } from './vocabulary';

/** An argument or an option under its name, placed where its value is. */
export const keywordOf = (name: string, value: Term): Keyword => ({
  name,
  value,
  start: value.start,
  end: value.end,
});

/** A document's entries as keywords. */
export const keywordsIn = (entries: readonly Entry[]): Keyword[] =>
  entries.map(({ key, value, start, end }) => ({ name: key, value, start, end }));

function plural(count: number): string {
  return count === 1 ? '1 argument' : `${count || 'no'} arguments`;
}

/** Matches arguments to names, by position and then by keyword. Keywords of other names are left in `others`. */
export function bind(
  { positional, keywords }: Arguments,
  names: readonly string[],
  site: Site,
): { bound: (Term | undefined)[]; others: Keyword[] } {
  if (positional.length > names.length) {
    const message = `${site.name} takes ${names.length ? 'at most ' : ''}${plural(names.length)}, and this has ${positional.length}`;
    refuse('invalid-argument', message, positional[names.length]!);
  }
  const bound: (Term | undefined)[] = [...positional];
  const others: Keyword[] = [];
  for (const keyword of keywords) {
    const index = names.indexOf(keyword.name);
    if (index < 0) others.push(keyword);
    else if (bound[index]) refuse('invalid-argument', `${site.name} is given ${keyword.name} twice`, keyword);
    else bound[index] = keyword.value;
  }
  return { bound, others };
}

function checked<T>(param: Param<T>, given: Term | undefined, site: Site): T | undefined {
  const term = given && site.evaluation.constant(given);
  if (!term)
    return param.optional
      ? undefined
      : refuse('invalid-argument', `${site.name} needs its ${param.name}, ${param.expected}`, site);
  const value = param.read(term, site.evaluation);
  if (value !== undefined || (param.optional && term.kind === 'null')) return value;
  if (term.kind === 'printable' || (term.kind === 'builtin' && term.builtin.value))
    site.evaluation.toValue(term);
  if (/^(unknown|variable|computed|field)$/.test(term.kind)) {
    return refuse(
      'application-logic',
      `${site.name} needs a constant here, and ${describe(term)} is known only at run time`,
      given!,
    );
  }
  return refuse(
    'invalid-argument',
    `${site.name} needs ${param.expected} as its ${param.name}, and this is ${describe(term)}`,
    given!,
  );
}

export type ArgumentsFor<Params> = { [I in keyof Params]: Params[I] extends Param<infer T> ? T : never };

export function readArguments<const Params extends readonly Param<unknown>[]>(
  params: Params,
  args: Arguments,
  site: Site,
): ArgumentsFor<Params> {
  const names = params.map(({ name }) => name);
  const { bound, others } = bind(args, names, site);
  const [stray] = others;
  if (stray)
    refuse(
      'invalid-argument',
      `${site.name} has no argument named ${stray.name}${didYouMean(stray.name, names)}`,
      stray,
    );
  return params.map((each, index) => checked(each, bound[index], site)) as ArgumentsFor<Params>;
}

/** A function whose arguments are checked against `params` before `process` sees them. */
export function signature<const Params extends readonly Param<unknown>[]>(
  params: Params,
  process: (args: ArgumentsFor<Params>, site: Site) => Term,
  members?: Symbols,
): Builtin {
  return { call: (args, site) => process(readArguments(params, args, site), site), members };
}

export const constant = (value: (site: Site) => Term): Builtin => ({ value });
/** A constant that is a plain string, whole number or boolean. */
export const literal = (value: string | number | boolean): Builtin =>
  constant((site) => build.scalar(value, site));
/** A function that has no effect on what is sent. */
export const INERT: Builtin = { call: (_, site) => inert(site) };
export const namespace = (members: Symbols): Builtin => ({ members });

/** A name that is known only so that the message can say what to write instead. */
export function mistake(message: string): Builtin {
  const fail = (_: unknown, site: Site): never => refuse('invalid-value', message, site);
  return { call: fail, value: (site) => fail(undefined, site) };
}
