// Projections, Sorts and Indexes, which each give some fields a value.
import { joinText } from '../../../evaluator/texts';
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { documentWith, itemsOf, listOf, merged, nested, variadic } from '../../typed/documents';
import { method } from '../../typed/methods';
import { FILTERS } from './filters';
import { readAs } from './readings';

/** One name that the application supplies is one field, where a list of them would have to be written out. */
const namesIn = (terms: readonly Term[], site: Site): readonly Term[] =>
  terms.length === 1 && terms[0]!.kind === 'unknown' && !terms[0]!.path.at(-1)!.endsWith('s')
    ? terms
    : itemsOf(variadic(terms, site), site);

const each = (value: string | number): Builtin =>
  method(0, Infinity, (terms, site) =>
    documentWith(
      namesIn(terms, site).map((name) => [name, build.scalar(value, name)]),
      site,
    ),
  );

const meta = (name: string): Builtin =>
  method(1, 1, ([field], site) => nested([field, '$meta'], build.string(name, site), site));

const DIRECTIONS: Symbols = { ascending: each(1), descending: each(-1) };

export const PROJECTIONS: Symbols = {
  fields: method(0, Infinity, (terms, site) => merged(itemsOf(variadic(terms, site), site), site, true)),
  include: each(1),
  exclude: each(0),
  excludeId: method(0, 0, (_, site) => build.record({ _id: 0 }, site)),
  computed: method(2, 2, ([field, expression], site) => nested([field], expression, site)),
  computedSearchMeta: method(1, 1, ([field], site) =>
    nested([field], build.string('$$SEARCH_META', site), site),
  ),
  elemMatch: method(1, 2, (terms, site) =>
    terms.length > 1
      ? FILTERS.elemMatch!.call!({ positional: terms, keywords: [] }, site)
      : nested([joinText([terms[0], '.$'], site, site.evaluation)], build.int32(1, site), site),
  ),
  slice: method(2, 3, ([field, ...terms], site) =>
    nested([field, '$slice'], terms.length > 1 ? listOf(terms, site) : terms[0], site),
  ),
  meta: method(2, 2, ([field, name], site) => nested([field, '$meta'], name, site)),
  metaTextScore: meta('textScore'),
  metaSearchScore: meta('searchScore'),
  metaVectorSearchScore: meta('vectorSearchScore'),
  metaSearchHighlights: meta('searchHighlights'),
};

export const SORTS: Symbols = {
  ...DIRECTIONS,
  metaTextScore: meta('textScore'),
  orderBy: method(0, Infinity, (terms, site) => merged(itemsOf(variadic(terms, site), site), site)),
};

export const INDEXES: Symbols = {
  ...DIRECTIONS,
  geo2dsphere: each('2dsphere'),
  geo2d: each('2d'),
  hashed: each('hashed'),
  text: method(0, 1, ([field], site) => nested([field ?? '$**'], build.string('text', site), site)),
  compoundIndex: method(0, Infinity, (terms, site) =>
    merged(
      itemsOf(variadic(terms, site), site).map((keys) => readAs('index', keys, site)),
      site,
    ),
  ),
};
