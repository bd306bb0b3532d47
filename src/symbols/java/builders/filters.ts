// com.mongodb.client.model.Filters, and the shapes that its geospatial filters take.
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { mapValues } from '../../../ir/tables';
import { resolved } from '../../../ir/values';
import type { Entry, Value } from '../../../ir/values';
import { regexOf } from '../../typed/bson';
import { toWidth } from '../../typed/conversions';
import { documentWith, entriesOf, itemsOf, listOf, nested, variadic } from '../../typed/documents';
import type { Pair } from '../../typed/documents';
import { method } from '../../typed/methods';
import type { Width } from '../../typed/numbers';
import { documentOfSettings, SettingsClass } from '../../typed/settings';

export const sized = (width: Width, term: Term, site: Site): Value =>
  site.evaluation.toValue(toWidth(term, width, term, site.evaluation));

const doubles = (terms: readonly Term[], site: Site): Value =>
  listOf(
    terms.map((term) => sized('double', term, site)),
    site,
  );

/** The filter `{ field: { operator: value } }`, whose value is made of the arguments after the field. */
const comparing = (
  operator: string,
  count = 1,
  valueOf = ([value]: readonly Term[], _: Site): Term => value!,
): Builtin =>
  method(count + 1, count + 1, ([field, ...terms], site) =>
    nested([field, operator], valueOf(terms, site), site),
  );

const among = (operator: string): Builtin =>
  method(1, Infinity, ([field, ...terms], site) => nested([field, operator], variadic(terms, site), site));
const joining = (operator: string): Builtin =>
  method(0, Infinity, (filters, site) => nested([operator], variadic(filters, site), site));
export const under = (key: string): Builtin => method(1, 1, ([value], site) => nested([key], value, site));

function negated(filter: Term, site: Site): Value {
  const entries = entriesOf(filter, site);
  const alone = (entry: Entry): Value => build.document([entry], site);
  const { key, value } =
    entries.length === 1 ? entries[0]! : build.entry('$and', build.array(entries.map(alone), site));
  if (key.startsWith('$')) return nested(['$not', key], value, site);
  const content = resolved(value);
  const hasOperator =
    content.kind === 'document' && content.entries.some((entry) => /^\$(?!(ref|id|db)$)/.test(entry.key));
  return nested(hasOperator || content.kind === 'regex' ? [key, '$not'] : [key, '$not', '$eq'], value, site);
}

const TEXT_FIELDS = {
  language: '$language',
  caseSensitive: '$caseSensitive',
  diacriticSensitive: '$diacriticSensitive',
};
const TEXT_OPTIONS = new SettingsClass('TextSearchOptions', TEXT_FIELDS);

export function withSettings(
  first: readonly Pair[],
  kind: SettingsClass,
  options: Term | undefined,
  order: readonly string[],
  site: Site,
): Value {
  const settings = new Map(kind.keywordsIn(options, site).map((keyword) => [keyword.name, keyword]));
  const rest = entriesOf(documentOfSettings(settings, site, order), site).map(({ key, value }): Pair => [
    key,
    value,
  ]);
  return documentWith([...first, ...rest], site);
}

function distances([most, least]: readonly Term[], site: Site): Pair[] {
  const given: Pair[] = [
    ['$maxDistance', most!],
    ['$minDistance', least!],
  ];
  return given.filter(([, term]) => site.evaluation.constant(term).kind !== 'null');
}

const near = (operator: string): Builtin =>
  method(4, 5, ([field, ...terms], site) => {
    const limits = distances(terms.slice(-2), site);
    if (terms.length === 3)
      return nested([field, operator], documentWith([['$geometry', terms[0]], ...limits], site), site);
    return nested(
      [field],
      documentWith([[operator, doubles(terms.slice(0, 2), site)], ...limits], site),
      site,
    );
  });

const within = (
  shape: string,
  count: number,
  valueOf: (terms: readonly Term[], site: Site) => Term,
): Builtin => comparing('$geoWithin', count, (terms, site) => nested([shape], valueOf(terms, site), site));
const circle = (terms: readonly Term[], site: Site): Value =>
  listOf([doubles(terms.slice(0, 2), site), sized('double', terms[2]!, site)], site);

/** A Pattern is itself, and a text becomes one. */
export function patternOf(pattern: Term, flags: Term | undefined, site: Site): Value {
  const { evaluation } = site;
  const known = evaluation.constant(pattern);
  const source = known.kind === 'variable' ? evaluation.variables.of(known.variable).source : known;
  const isPattern = known.kind === 'regex' || (source?.kind === 'computed' && source.operator === 'toRegex');
  return isPattern ? evaluation.toValue(pattern) : regexOf(pattern, flags, site);
}

export const FILTERS: Symbols = {
  eq: method(1, 2, ([first, second], site) =>
    second ? nested([first], second, site) : nested(['_id'], first, site),
  ),
  ...mapValues({ ne: 0, gt: 0, gte: 0, lt: 0, lte: 0, type: 0, size: 0, elemMatch: 0 }, (_, name) =>
    comparing(`$${name}`),
  ),
  ...mapValues({ bitsAllClear: 0, bitsAllSet: 0, bitsAnyClear: 0, bitsAnySet: 0 }, (_, name) =>
    comparing(`$${name}`, 1, ([mask], site) => sized('int64', mask!, site)),
  ),
  in: among('$in'),
  nin: among('$nin'),
  all: among('$all'),
  and: joining('$and'),
  or: joining('$or'),
  nor: joining('$nor'),
  not: method(1, 1, ([filter], site) => negated(filter, site)),
  exists: method(1, 2, ([field, exists], site) =>
    nested([field, '$exists'], exists ?? build.boolean(true, site), site),
  ),
  mod: comparing('$mod', 2, (terms, site) =>
    listOf(
      terms.map((term) => sized('int64', term, site)),
      site,
    ),
  ),
  regex: method(2, 3, ([field, pattern, flags], site) =>
    nested([field], patternOf(pattern, flags, site), site),
  ),
  text: method(1, 2, ([search, options], site) =>
    nested(
      ['$text'],
      withSettings([['$search', search]], TEXT_OPTIONS, options, Object.values(TEXT_FIELDS), site),
      site,
    ),
  ),
  where: under('$where'),
  expr: under('$expr'),
  jsonSchema: under('$jsonSchema'),
  empty: method(0, 0, (_, site) => build.document([], site)),
  geoWithin: within('$geometry', 1, ([shape]) => shape!),
  geoWithinBox: within('$box', 4, (terms, site) =>
    listOf([doubles(terms.slice(0, 2), site), doubles(terms.slice(2), site)], site),
  ),
  geoWithinPolygon: within('$polygon', 1, ([points]) => points!),
  geoWithinCenter: within('$center', 3, circle),
  geoWithinCenterSphere: within('$centerSphere', 3, circle),
  geoIntersects: comparing('$geoIntersects', 1, ([shape], site) => nested(['$geometry'], shape!, site)),
  near: near('$near'),
  nearSphere: near('$nearSphere'),
};

const geometry = (
  type: string,
  most: number,
  coordinatesOf: (terms: readonly Term[], site: Site) => Term = ([only]) => only!,
): Builtin =>
  method(1, most, (terms, site) =>
    documentWith(
      [
        ['type', build.string(type, site)],
        ['coordinates', coordinatesOf(terms, site)],
      ],
      site,
    ),
  );

export const FILTER_CLASSES: Symbols = {
  TextSearchOptions: method(0, 0, (_, site) => TEXT_OPTIONS.create(site)),
  Position: method(1, Infinity, (terms, site) =>
    doubles(terms.length > 1 ? terms : itemsOf(terms[0], site), site),
  ),
  Point: geometry('Point', 1),
  LineString: geometry('LineString', 1),
  MultiPoint: geometry('MultiPoint', 1),
  Polygon: geometry('Polygon', Infinity, listOf),
};
