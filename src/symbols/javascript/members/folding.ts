import { constant, signature } from '../../../evaluator/signatures';
import { number, placed } from '../../../evaluator/terms';
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { mapValues } from '../../../ir/tables';

export type Folded = Term | string | number | boolean | undefined;

export function termOf(result: Folded, site: Site): Term {
  if (typeof result === 'string') return build.string(result, site);
  if (typeof result === 'number') return number(result, site);
  if (typeof result === 'boolean') return build.boolean(result, site);
  return result ? placed(result, site) : build.bare('null', site);
}

export const method = (result: (site: Site) => Folded): Builtin =>
  signature([], (_, site) => termOf(result(site), site));

/** Methods that take no argument, by their results. */
export const getters = (results: Readonly<Record<string, Folded>>): Symbols =>
  mapValues(results, (result) => method(() => result));

export const properties = (values: Readonly<Record<string, Folded>>): Symbols =>
  mapValues(values, (value) => constant((site) => termOf(value, site)));

function warnOfLegacy(site: Site): Site {
  const message = `only the legacy mongo shell has ${site.name}; it is read as it was meant there`;
  site.evaluation.warn('legacy-operation', message, site);
  return site;
}

/** Members that today's classes lack, so that mongosh would throw or send null. */
export const legacy = (members: Symbols): Symbols =>
  mapValues(members, ({ call, value }) => ({
    call: call && ((args, site) => call(args, warnOfLegacy(site))),
    value: value && ((site) => value(warnOfLegacy(site))),
  }));
