// Builders<T>.Filter.
import { isText } from '../../../evaluator/driver/printing';
import type { Site, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { isNumberType } from '../../../ir/operators';
import { mapValues } from '../../../ir/tables';
import type { Value } from '../../../ir/values';
import { toWidth } from '../../typed/conversions';
import { listOf, merged, nested, variadic } from '../../typed/documents';
import { counted } from '../../typed/methods';
import type { Terms } from '../../typed/methods';
import { SettingsClass } from '../../typed/settings';
import { kindOf } from '../../typed/values';
import { patternOf } from '../bson-classes';
import { documentOfClause } from '../lambdas/clauses';
import { fieldFor, refuseLambda } from '../lambdas/paths';
import { sizeClause } from '../lambdas/predicates';
import { itemMember } from '../mapping';
import { stored, storedList } from '../serializers';
import { documentOfGiven, maker } from '../signatures';
import type { Maker } from '../signatures';
import { madeIn } from '../static-types';
import { definitionOf, definitionsIn } from './definitions';
import { asDouble } from './geometry';
import { allOf, anyOf, joinedAtRunTime, noneOf } from './logic';

/** The filter `{ field: { …operators: value } }`, whose value is made of the arguments after the field. */
const onField = (
  names: string,
  operators: readonly string[],
  valueOf: (terms: Terms, member: ReturnType<typeof fieldFor>, site: Site) => Term,
): Maker =>
  maker(`field ${names}`, ([name, ...terms], site) => {
    const member = fieldFor(name, site);
    return nested([member.place, ...operators], valueOf(terms as unknown as Terms, member, site), site);
  });

const comparing = (...operators: string[]): Maker =>
  onField('value', operators, ([value], member, site) => stored(value, member, member.isLambda, site));
const among = (operator: string): Maker =>
  onField('values', [operator], ([values], member, site) =>
    storedList(values, member, member.isLambda, site),
  );

const amongTexts =
  (operator: string): Maker =>
  (args, site) => {
    const [name, ...values] = counted(args, 1, Infinity, site);
    return nested([fieldFor(name!, site).place, operator], variadic(values, site), site);
  };

const doubles = (terms: readonly Term[], site: Site): Value =>
  listOf(
    terms.map((term) => asDouble(term, site)),
    site,
  );
const long = (term: Term, { evaluation }: Site): Term => toWidth(term, 'int64', term, evaluation);

const circle = (shape: string): Maker =>
  onField('x y radius', ['$geoWithin', shape], ([x, y, radius], _, site) =>
    listOf([doubles([x, y], site), asDouble(radius, site)], site),
  );

const near =
  (operator: string): Maker =>
  (args, site) => {
    const second = args.positional[1];
    const isPoint = !second || !isNumberType(kindOf(second, site.evaluation));
    const limits = ([most, least]: readonly Term[]) => ({
      $maxDistance: most && asDouble(most, site),
      $minDistance: least && asDouble(least, site),
    });
    const make = isPoint
      ? onField('point maxDistance? minDistance?', [operator], ([point, ...rest]) =>
          documentOfGiven({ $geometry: point, ...limits(rest) }, site),
        )
      : onField('x y maxDistance? minDistance?', [], ([x, y, ...rest]) =>
          documentOfGiven({ [operator]: doubles([x, y], site), ...limits(rest) }, site),
        );
    return make(args, site);
  };

const sized = (operator: string): Maker =>
  maker('field size', ([name, size], site) => {
    const { key, text } = fieldFor(name, site);
    return documentOfClause(
      sizeClause(text || key === '…' ? refuseLambda(name) : key, operator, size, site),
      site,
    );
  });

const joining =
  (operator: '$and' | '$or'): Maker =>
  (args, site) => {
    const filters = definitionsIn(args, site);
    if ('kind' in filters) return joinedAtRunTime(operator, filters, site);
    return (operator === '$and' ? allOf : anyOf)(filters, site);
  };

const TEXT_FIELDS = {
  Language: '$language',
  CaseSensitive: '$caseSensitive',
  DiacriticSensitive: '$diacriticSensitive',
};
export const TEXT_OPTIONS = new SettingsClass('TextSearchOptions', TEXT_FIELDS, Object.values(TEXT_FIELDS));

const textSearch = maker('search options? language?', ([search, options, named], site) => {
  const language = named ?? (options && isText(options, site.evaluation) ? options : undefined);
  const more =
    options && !language ? [site.evaluation.toValue(madeIn(options, 'TextSearchOptions', site))] : [];
  return nested(
    ['$text'],
    merged([documentOfGiven({ $search: search, $language: language }, site), ...more], site),
    site,
  );
});

export const ELEMENT_MATCH = onField('filter', ['$elemMatch'], ([filter], member, site) =>
  definitionOf(filter, site, itemMember(member)),
);

const COMPARISONS = { Ne: 0, Gt: 0, Gte: 0, Lt: 0, Lte: 0 };
const operatorOf = (name: string): string => `$${name.charAt(0).toLowerCase()}${name.slice(1)}`;

const ON_VALUES = {
  Eq: comparing(),
  ...mapValues(COMPARISONS, (_, name) => comparing(operatorOf(name))),
  In: among('$in'),
  Nin: among('$nin'),
  StringIn: amongTexts('$in'),
  StringNin: amongTexts('$nin'),
};

export const FILTERS: Readonly<Record<string, Maker>> = {
  ...ON_VALUES,
  ...Object.fromEntries(Object.entries(ON_VALUES).map(([name, make]) => [`Any${name}`, make])),
  ...mapValues({ BitsAllClear: 0, BitsAllSet: 0, BitsAnyClear: 0, BitsAnySet: 0 }, (_, name) =>
    onField('bitmask', [operatorOf(name)], ([mask], __, site) => long(mask, site)),
  ),
  All: among('$all'),
  And: joining('$and'),
  Or: joining('$or'),
  Not: maker('filter', ([filter], site) => noneOf(definitionOf(filter, site), site)),
  Where: maker('expression', ([predicate], site) => definitionOf(predicate, site)),
  ElemMatch: ELEMENT_MATCH,
  Exists: onField('exists?', ['$exists'], ([exists], _, site) => exists ?? build.boolean(true, site)),
  Type: onField('type', ['$type'], ([type]) => type),
  Mod: onField('modulus remainder', ['$mod'], (terms, _, site) =>
    listOf(
      terms.map((term) => long(term, site)),
      site,
    ),
  ),
  Regex: onField('regex', [], ([pattern], _, site) => patternOf(pattern, site)),
  Size: onField('size', ['$size'], ([size]) => size),
  SizeGt: sized('$gt'),
  SizeGte: sized('$gte'),
  SizeLt: sized('$lt'),
  SizeLte: sized('$lte'),
  Text: textSearch,
  JsonSchema: maker('schema', ([schema], site) => nested(['$jsonSchema'], schema, site)),
  GeoIntersects: onField('geometry', ['$geoIntersects', '$geometry'], ([shape]) => shape),
  GeoWithin: onField('geometry', ['$geoWithin', '$geometry'], ([shape]) => shape),
  GeoWithinBox: onField(
    'lowerLeftX lowerLeftY upperRightX upperRightY',
    ['$geoWithin', '$box'],
    (terms, _, site) => listOf([doubles(terms.slice(0, 2), site), doubles(terms.slice(2), site)], site),
  ),
  GeoWithinCenter: circle('$center'),
  GeoWithinCenterSphere: circle('$centerSphere'),
  GeoWithinPolygon: onField('points', ['$geoWithin', '$polygon'], ([points]) => points),
  Near: near('$near'),
  NearSphere: near('$nearSphere'),
};
