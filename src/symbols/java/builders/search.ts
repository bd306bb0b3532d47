// Atlas Search and Vector Search. A field's path is its text, and a wildcard's is a document.
import { isText } from '../../../evaluator/driver/printing';
import { namespace } from '../../../evaluator/signatures';
import { placed } from '../../../evaluator/terms';
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { mapValues } from '../../../ir/tables';
import { documentWith, itemsOf, listOf, merged, nested } from '../../typed/documents';
import { counted, method } from '../../typed/methods';
import type { Terms } from '../../typed/methods';
import { asArgument } from '../../typed/sending';
import { onlyArgument, same } from '../../typed/settings';
import { millisecondsIn } from '../../typed/times';
import { stage } from './aggregates';
import { anyOption, ConstructedClass } from './constructed';
import { sized } from './filters';

const CLAUSES = ['must', 'mustNot', 'should', 'filter'];

const OPERATOR: ConstructedClass = new ConstructedClass('a search operator', {
  ...same('score synonyms slop minimumShouldMatch'),
  ...Object.fromEntries(
    CLAUSES.map((name) => [
      name,
      (terms: readonly Term[], site: Site, fields: ReadonlyMap<string, Term>) => ({
        [name]: listOf(
          [fields.get(name), onlyArgument(terms, site)].flatMap((list) => (list ? itemsOf(list, site) : [])),
          site,
        ),
      }),
    ]),
  ),
  ...Object.fromEntries(
    ['gt', 'gte', 'lt', 'lte', 'gtLt', 'gteLt', 'gtLte', 'gteLte'].map((name) => [
      name,
      (terms: readonly Term[], site: Site) => {
        const bounds = name.split(/(?=L)/);
        counted({ positional: terms, keywords: [] }, bounds.length, bounds.length, site);
        return Object.fromEntries(bounds.map((bound, place) => [bound.toLowerCase(), terms[place]!]));
      },
    ]),
  ),
  fuzzy: ([options], site) => ({ fuzzy: options ?? build.document([], site) }),
  anyTokenOrder: (_, site) => ({ tokenOrder: build.string('any', site) }),
  sequentialTokenOrder: (_, site) => ({ tokenOrder: build.string('sequential', site) }),
});

const OPTIONS = new ConstructedClass('these search options', {
  ...same(
    'index highlight count returnStoredSource filter maxEdits prefixLength maxExpansions maxCharsToExamine maxNumPassages threshold numBuckets',
  ),
  option: anyOption,
});

const options = (count: number, fieldsOf: (terms: Terms, site: Site) => Record<string, Term>): Builtin =>
  method(count, count, (terms, site) => OPTIONS.create(undefined, fieldsOf(terms, site), site));

const operator = (
  name: string,
  least: number,
  most: number,
  fieldsOf: (terms: Terms, site: Site) => Record<string, Term>,
): Builtin => method(least, most, (terms, site) => OPERATOR.create(name, fieldsOf(terms, site), site));

/** A list of one item is sent as that item. */
function unlisted(term: Term, site: Site): Term {
  const known = site.evaluation.constant(term);
  return known.kind === 'array' && known.elements.length === 1 ? known.elements[0]! : term;
}

const several = (terms: readonly Term[], site: Site): Term =>
  terms.length > 1 ? listOf(terms, site) : unlisted(terms[0]!, site);

const querying = (name: string): Builtin =>
  operator(name, 2, Infinity, ([path, ...queries], site) => ({
    query: several(queries, site),
    path: unlisted(path, site),
  }));

const matching = (name: string): Builtin =>
  operator(name, 2, 2, ([path, query], site) => ({
    path: unlisted(path, site),
    query: unlisted(query, site),
  }));

const RANGE = operator('range', 1, Infinity, (paths, site) => ({ path: several(paths, site) }));

const OPERATORS: Symbols = {
  compound: operator('compound', 0, 0, () => ({})),
  exists: operator('exists', 1, 1, ([path]) => ({ path })),
  text: querying('text'),
  autocomplete: querying('autocomplete'),
  phrase: matching('phrase'),
  regex: matching('regex'),
  wildcard: querying('wildcard'),
  numberRange: RANGE,
  dateRange: RANGE,
  equals: operator('equals', 2, 2, ([path, value]) => ({ path, value })),
  in: operator('in', 2, Infinity, ([path, ...values], site) => ({ path, value: several(values, site) })),
  queryString: operator('queryString', 2, 2, ([defaultPath, query]) => ({ defaultPath, query })),
  near: operator('near', 3, Infinity, ([origin, pivot, ...paths], site) => ({
    origin,
    path: several(paths, site),
    pivot:
      site.evaluation.constant(pivot).kind === 'duration'
        ? sized('int64', millisecondsIn(pivot, site), site)
        : pivot,
  })),
  of: method(1, 1, ([document], site) => placed(document, site)),
};

const score = (name: string): Builtin =>
  method(1, 1, ([term], site) => {
    const isPath = isText(term, site.evaluation);
    return nested([name, isPath ? 'path' : 'value'], isPath ? term : sized('double', term, site), site);
  });

const facet = (type: string, count: number): Builtin =>
  method(count, count, ([name, path, boundaries], site) => {
    const known = site.evaluation.constant(name);
    const key =
      known.kind === 'string' ? known.value : applicationLogic('a facet whose name is not constant', name);
    return OPTIONS.create(
      key,
      { type: build.string(type, site), path, ...(boundaries && { boundaries }) },
      site,
    );
  });

const CLASSES = {
  SearchPath: {
    fieldPath: method(1, 1, ([path], site) => placed(path, site)),
    wildcardPath: method(1, 1, ([path], site) => nested(['wildcard'], path, site)),
  },
  SearchOptions: { searchOptions: options(0, () => ({})) },
  FuzzySearchOptions: { fuzzySearchOptions: options(0, () => ({})) },
  SearchScore: { boost: score('boost'), constant: score('constant') },
  SearchFacet: {
    stringFacet: facet('string', 2),
    numberFacet: facet('number', 3),
    dateFacet: facet('date', 3),
  },
  VectorSearchOptions: {
    approximateVectorSearchOptions: options(1, ([count], site) => ({
      numCandidates: sized('int64', count, site),
    })),
    exactVectorSearchOptions: options(0, (_, site) => ({ exact: build.boolean(true, site) })),
  },
};

export const SEARCH_CLASSES: Symbols = {
  ...mapValues(CLASSES, (members) => namespace(members)),
  SearchOperator: namespace(OPERATORS),
  SearchCount: namespace(
    mapValues({ total: 0, lowerBound: 0 }, (_, type) =>
      options(0, (__, site) => ({ type: build.string(type, site) })),
    ),
  ),
  SearchHighlight: namespace({
    paths: method(1, Infinity, (paths, site) =>
      OPTIONS.create(undefined, { path: several(paths, site) }, site),
    ),
  }),
  SearchCollector: namespace({
    facet: operator('facet', 2, 2, ([inner, facets], site) => ({
      operator: inner,
      facets: merged(itemsOf(facets, site), site),
    })),
  }),
};

/** Those of the static methods that no other builder has. */
export const SEARCH_FUNCTIONS: Symbols = Object.assign(
  { compound: OPERATORS.compound, autocomplete: OPERATORS.autocomplete },
  ...Object.values(CLASSES),
);

const searching = (name: string): Builtin =>
  stage(name, 1, 2, (terms, site) =>
    merged(
      terms.map((term) => asArgument(term, site)),
      site,
    ),
  );

export const SEARCH_STAGES: Symbols = {
  search: searching('$search'),
  searchMeta: searching('$searchMeta'),
  vectorSearch: stage('$vectorSearch', 5, 5, ([path, vector, index, limit, settings], site) =>
    merged(
      [
        documentWith(
          [
            ['path', path],
            ['queryVector', vector],
            ['index', index],
            ['limit', sized('int64', limit, site)],
          ],
          site,
        ),
        asArgument(settings, site),
      ],
      site,
    ),
  ),
};
