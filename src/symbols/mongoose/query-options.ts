// A query's options, whether a method or a document gives them.
import { isGiven } from '../../evaluator/driver/methods';

import type { Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import { callOptions, isOn } from '../javascript/driver-options';
import { selected, sortedBy } from './fields';
import type { Query } from './query';

const READ_MODES: Readonly<Record<string, string>> = {
  p: 'primary',
  pp: 'primaryPreferred',
  s: 'secondary',
  sp: 'secondaryPreferred',
  n: 'nearest',
};

export function readMode(term: Term): Term {
  const mode = term.kind === 'string' && lookUp(READ_MODES, term.value);
  return mode ? build.string(mode, term) : term;
}

export function warnOfPopulate(at: Span, { evaluation }: Site): void {
  evaluation.warn(
    'lossy-output',
    'populate is left out, so references stay ids; use $lookup or a second query',
    at,
  );
}

type Setter = (query: Query, value: Term, site: Site) => void;

const select: Setter = (query, value, site) =>
  (query.fields = selected(query.fields, query.keep(value), site));

const returning =
  (whenOn: string, whenOff: string): Setter =>
  ({ options }, value, site) =>
    options.set('returnDocument', build.string(isOn(value, site) ? whenOn : whenOff, value));

/** Mongoose casts a text to a number here. */
const count =
  (name: string): Setter =>
  (query, value, { evaluation }) => {
    const known = evaluation.constant(value);
    const isDigits = known.kind === 'string' && /^\d+$/.test(known.value);

    query.options.set(name, isDigits ? build.integer(BigInt(known.value), value) : value);
  };

const SETTERS: Readonly<Record<string, Setter>> = {
  select,
  projection: select,
  fields: select,
  sort: (query, value, site) => (query.sort = sortedBy(query.sort, query.keep(value), site)),
  limit: count('limit'),
  skip: count('skip'),
  new: returning('after', 'before'),
  returnOriginal: returning('before', 'after'),
  populate: (_, value, site) => warnOfPopulate(value, site),
  read: ({ options }, value) => options.set('readPreference', readMode(value)),
};

export function setOption(query: Query, name: string, value: Term | undefined, site: Site): void {
  if (!isGiven(value, site.evaluation)) return void query.options.delete(name);
  query.watch(value);
  const setter = lookUp(SETTERS, name);
  if (setter) setter(query, value, site);
  else query.options.set(name, value);
}

export function setOptions(query: Query, options: Term | undefined, site: Site): void {
  for (const { name, value } of callOptions(options, site)) setOption(query, name, value, site);
}
