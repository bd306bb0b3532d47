// Builders<T>.Search, and the paths, the scores and the options of its operators.
import { isText } from '../../../evaluator/driver/printing';
import { namespace } from '../../../evaluator/signatures';
import { builtinTerm } from '../../../evaluator/terms';
import type { Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { isNumberType } from '../../../ir/operators';
import { mapValues } from '../../../ir/tables';
import { pascalCase } from '../../../ir/text';
import { BuilderClass } from '../../typed/builders';
import type { BuilderMethod } from '../../typed/builders';
import { toWidth } from '../../typed/conversions';
import { itemsOf, listOf, nested, variadic } from '../../typed/documents';
import { counted, method } from '../../typed/methods';
import type { Terms } from '../../typed/methods';
import { SettingsClass } from '../../typed/settings';
import { kindOf } from '../../typed/values';
import { fieldFor, keyFor } from '../lambdas/paths';
import type { MappedMember } from '../mapping';
import { stored, storedList } from '../serializers';
import { callable, documentOfGiven, maker, wordsOf } from '../signatures';
import type { Maker, ModelSite } from '../signatures';
import { hasType, madeIn } from '../static-types';
import { asDouble } from './geometry';

export const FUZZY = new SettingsClass(
  'SearchFuzzyOptions',
  { MaxEdits: 'maxEdits', PrefixLength: 'prefixLength', MaxExpansions: 'maxExpansions' },
  ['maxEdits', 'prefixLength', 'maxExpansions'],
);

/** A path is one field, several in a list, or what SearchPath has made. */
function pathFor(term: Term, site: ModelSite): { path: Term; member: MappedMember } {
  const isField = term.kind === 'function' || isText(term, site.evaluation);
  const isPlain = isField || hasType(term, 'SearchPathDefinition', site.evaluation);
  const path = isField
    ? keyFor(term, site)
    : isPlain
      ? term
      : listOf(
          itemsOf(term, site).map((each) => keyFor(each, site)),
          site,
        );
  return { path, member: isField ? fieldFor(term, site) : { key: '' } };
}

type Fields = Readonly<Record<string, Term | undefined>>;

/** An operator whose first argument is its path and whose last is its score. */
const searching = (
  operator: string,
  names: string,
  fieldsOf: (terms: Terms, member: MappedMember, site: Site) => Fields,
): Maker =>
  maker(['path', names, 'score?'].filter(Boolean).join(' '), ([written, ...terms], site) => {
    const { path, member } = pathFor(written, site);
    return nested(
      [operator],
      documentOfGiven(
        { ...fieldsOf(terms as unknown as Terms, member, site), path, score: terms.at(-1) },
        site,
      ),
      site,
    );
  });

/** A flag that the driver sends only where it is true. */
function ifTrue(term: Term | undefined, { evaluation }: Site): Term | undefined {
  const known = term && evaluation.constant(term);
  return known?.kind === 'boolean' && !known.value ? undefined : term;
}

const ofPattern = (operator: string): Maker =>
  searching(operator, 'query allowAnalyzedField?', ([query, allows], _, site) => ({
    query,
    allowAnalyzedField: ifTrue(allows, site),
  }));

const fuzzyIn = (term: Term | undefined, site: Site): Term | undefined => {
  const options = term && madeIn(term, 'SearchFuzzyOptions', site);
  return (
    options &&
    (FUZZY.stateOf(options, site) ? options : applicationLogic('these options of a search', options))
  );
};

const BOUNDS = ['gt', 'gte', 'lt', 'lte'];

const rangeWith = (bounds: Fields, site: Site): Term =>
  builtinTerm('a range', { instance: new Map(Object.entries(bounds)), members: rangeMethods(bounds) }, site);

const rangeMethods = (bounds: Fields): Symbols =>
  Object.fromEntries(
    BOUNDS.map((name) => [
      pascalCase(name),
      callable('value', ([value], site) => rangeWith({ ...bounds, [name]: value }, site)),
    ]),
  );

const CLAUSES = ['must', 'mustNot', 'should', 'filter'];

/** Each method adds to the builder itself, which is a definition where one is needed. */
const COMPOUND = new BuilderClass<Map<string, Term[]>>(
  'Compound',
  {
    ...Object.fromEntries(
      CLAUSES.map((name): [string, BuilderMethod<Map<string, Term[]>>] => [
        pascalCase(name),
        (clauses, args, site) =>
          void clauses.set(name, [
            ...(clauses.get(name) ?? []),
            ...itemsOf(variadic(counted(args, 1, Infinity, site), site), site),
          ]),
      ]),
    ),
    MinimumShouldMatch: (clauses, args, site) =>
      void clauses.set('minimumShouldMatch', [...counted(args, 1, 1, site)]),
  },
  (clauses, site) => {
    const lists = Object.fromEntries(
      CLAUSES.map((name) => [name, clauses.has(name) ? listOf(clauses.get(name)!, site) : undefined]),
    );
    return nested(
      ['compound'],
      documentOfGiven({ ...lists, minimumShouldMatch: clauses.get('minimumShouldMatch')?.[0] }, site),
      site,
    );
  },
);

export const SEARCHES: Readonly<Record<string, Maker>> = {
  Text: searching('text', 'query fuzzy?', ([query, second], _, site) =>
    second && isText(second, site.evaluation)
      ? { query, synonyms: second }
      : { query, fuzzy: fuzzyIn(second, site) },
  ),
  Phrase: searching('phrase', 'query slop?', ([query, slop], _, { evaluation }) => ({
    query,
    slop: slop && toWidth(slop, 'int32', slop, evaluation),
  })),
  Autocomplete: searching('autocomplete', 'query tokenOrder? fuzzy?', ([query, order, fuzzy], _, site) => {
    const known = order && site.evaluation.constant(order);
    return {
      query,
      tokenOrder: known?.kind === 'string' && known.value === 'any' ? undefined : order,
      fuzzy: fuzzyIn(fuzzy, site),
    };
  }),
  Regex: ofPattern('regex'),
  Wildcard: ofPattern('wildcard'),
  Exists: maker('path', ([path], site) => nested(['exists', 'path'], keyFor(path, site), site)),
  Equals: searching('equals', 'value', ([value], member, site) => ({
    value: stored(value, member, true, site),
  })),
  In: searching('in', 'values', ([values], member, site) => ({
    value: storedList(values, member, true, site),
  })),
  Near: searching('near', 'origin pivot', ([origin, pivot], _, site) => {
    const { evaluation } = site;
    const kinds = [origin, pivot].map((term) => kindOf(term, evaluation));
    const width = kinds.some((kind) => /^(double|document)$/.test(kind))
      ? 'double'
      : kinds.every((kind) => kind === 'int32')
        ? 'int32'
        : 'int64';
    return {
      origin: isNumberType(kinds[0]!) ? toWidth(origin, width, origin, evaluation) : origin,
      pivot: toWidth(pivot, width, pivot, evaluation),
    };
  }),
  Range: searching('range', 'range', ([range], member, site) => {
    const bounds =
      range.kind === 'builtin' && range.builtin.instance instanceof Map
        ? (range.builtin.instance as Map<string, Term>)
        : applicationLogic('this range', range);
    return Object.fromEntries(
      BOUNDS.map((name) => [
        name,
        bounds.has(name) ? stored(bounds.get(name)!, member, true, site) : undefined,
      ]),
    );
  }),
  GeoShape: searching('geoShape', 'relation geometry', ([relation, geometry]) => ({ geometry, relation })),
  GeoWithin: searching('geoWithin', 'geometry', ([geometry]) => ({ geometry })),
  QueryString: maker('defaultPath query score?', ([path, query, score], site) =>
    nested(['queryString'], documentOfGiven({ defaultPath: keyFor(path, site), query, score }, site), site),
  ),
  Compound: maker('', (_, site) => COMPOUND.make(new Map(), site)),
};

export const SEARCH_PATHS: Readonly<Record<string, Maker>> = {
  Single: maker('field', ([name], site) => keyFor(name, site)),
  Multi: (args, site) =>
    listOf(
      counted(args, 2, Infinity, site).map((each) => keyFor(each, site)),
      site,
    ),
  Analyzer: maker('field analyzerName', ([name, multi], site) =>
    documentOfGiven({ value: keyFor(name, site), multi }, site),
  ),
  Wildcard: maker('query', ([query], site) => nested(['wildcard'], query, site)),
};

export const SEARCH_SCORES: Readonly<Record<string, Maker>> = mapValues(
  { Boost: 'boost', Constant: 'constant' },
  (name) =>
    maker('value', ([value], site) =>
      nested(
        [name, 'value'],
        value.kind === 'function' || isText(value, site.evaluation)
          ? applicationLogic('this score', value)
          : asDouble(value, site),
        site,
      ),
    ),
);

export const SEARCH_CLASSES: Symbols = {
  SearchFuzzyOptions: method(0, 0, (_, site) => FUZZY.create(site)),
  SearchRangeBuilder: namespace(rangeMethods({})),
  SearchRangeV2Builder: namespace(rangeMethods({})),
  SearchAutocompleteTokenOrder: wordsOf('any sequential'),
  GeoShapeRelation: wordsOf('contains disjoint intersects within'),
};
