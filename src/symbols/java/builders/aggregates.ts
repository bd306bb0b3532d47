// com.mongodb.client.model.Aggregates. A Field, a Variable or a Facet is a document of its one field.
import { isRunTime } from '../../../evaluator/run-time/types';
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { mapValues } from '../../../ir/tables';
import type { Value } from '../../../ir/values';
import { documentWith, itemsOf, merged, nested, variadic } from '../../typed/documents';
import type { Pair } from '../../typed/documents';
import { enumOf, method } from '../../typed/methods';
import type { Terms } from '../../typed/methods';
import { onlyArgument, same, SettingsClass } from '../../typed/settings';
import { NAMESPACE } from '../namespaces';
import { sized, under, withSettings } from './filters';
import { asStages, readAs } from './readings';

export const fieldsIn = (terms: readonly Term[], site: Site): Value =>
  merged(
    itemsOf(variadic(terms, site), site).map((field) => readAs('accumulator', field, site)),
    site,
  );

export const stage = (
  name: string,
  least: number,
  most: number,
  bodyOf: (terms: Terms, site: Site) => Term,
): Builtin => method(least, most, (terms, site) => nested([name], bodyOf(terms, site), site));

const named = (names: string, terms: readonly Term[]): Pair[] =>
  names.split(' ').map((name, place) => [name, terms[place]!]);
const isNull = (term: Term, { evaluation }: Site): boolean => evaluation.constant(term).kind === 'null';

/** The options of every stage. No two stages give one name different meanings. */
const OPTIONS = new SettingsClass('these options', {
  ...same(
    'preserveNullAndEmptyArrays includeArrayIndex granularity maxDepth depthField restrictSearchWithMatch whenMatched whenNotMatched',
  ),
  ...same('distanceMultiplier includeLocs key minDistance maxDistance query'),
  spherical: (_, site) => ({ spherical: build.boolean(true, site) }),
  defaultBucket: 'default',
  output: (terms, site) => ({ output: fieldsIn(terms, site) }),
  variables: (terms, site) => ({ let: fieldsIn(terms, site) }),
  whenMatchedPipeline: (terms, site) => ({ pipeline: asStages(onlyArgument(terms, site), site) }),
  uniqueIdentifier: (terms, site) => ({ on: oneOrList(terms, site) }),
});

const withOptions = (first: readonly Pair[], options: Term | undefined, order: string, site: Site): Value =>
  withSettings(first, OPTIONS, options, order.split(' '), site);

function oneOrList(terms: readonly Term[], site: Site): Term {
  const list = variadic(terms, site);
  const known = site.evaluation.constant(list);
  return known.kind === 'array' && known.elements.length === 1 ? known.elements[0]! : list;
}

function lookup(terms: Terms, site: Site): Value {
  const { evaluation } = site;
  const third = evaluation.constant(terms[2]);
  const isByFields =
    terms.length === 4 &&
    (third.kind === 'string' || (isRunTime(third) && evaluation.constant(terms[1]).kind === 'string'));
  if (isByFields) return documentWith(named('from localField foreignField as', terms), site);
  const [from, variables] = [terms[0], terms.length === 4 ? terms[1] : undefined];
  return documentWith(
    [
      ...(isNull(from, site) ? [] : named('from', terms)),
      ...(variables && !isNull(variables, site) ? named('let', [fieldsIn([variables], site)]) : []),
      ...named('pipeline as', [asStages(terms.at(-2)!, site), terms.at(-1)!]),
    ],
    site,
  );
}

function merge([into, options]: Terms, site: Site): Value {
  const target = NAMESPACE.stateOf(into, site);
  const settings = new Map(OPTIONS.keywordsIn(options, site).map(({ name, value }) => [name, value]));
  const matched = settings.get('whenMatched');
  const known = matched && site.evaluation.constant(matched);
  if (known?.kind === 'string' && known.value === 'pipeline')
    settings.set('whenMatched', settings.get('pipeline') ?? matched!);
  const rest = ['on', 'let', 'whenMatched', 'whenNotMatched'].flatMap((name): Pair[] =>
    settings.has(name) ? [[name, settings.get(name)!]] : [],
  );
  return documentWith(
    [['into', target ? documentWith(named('db coll', target), site) : into], ...rest],
    site,
  );
}

export const AGGREGATES: Symbols = {
  ...mapValues({ match: 0, project: 0, sort: 0, sortByCount: 0, replaceWith: 0, documents: 0 }, (_, name) =>
    under(`$${name}`),
  ),
  skip: stage('$skip', 1, 1, ([count], site) => sized('int32', count, site)),
  limit: stage('$limit', 1, 1, ([count], site) => sized('int32', count, site)),
  sample: stage('$sample', 1, 1, ([size], site) => nested(['size'], size, site)),
  count: stage('$count', 0, 1, ([field], site) => field ?? build.string('count', site)),
  addFields: stage('$addFields', 0, Infinity, fieldsIn),
  set: stage('$set', 0, Infinity, fieldsIn),
  facet: stage('$facet', 0, Infinity, fieldsIn),
  unset: stage('$unset', 1, Infinity, oneOrList),
  replaceRoot: stage('$replaceRoot', 1, 1, ([root], site) => nested(['newRoot'], root, site)),
  group: stage('$group', 1, Infinity, ([id, ...fields], site) =>
    merged([nested(['_id'], id, site), fieldsIn(fields, site)], site),
  ),
  lookup: stage('$lookup', 3, 4, lookup),
  graphLookup: stage('$graphLookup', 5, 6, (terms, site) =>
    withOptions(
      named('from startWith connectFromField connectToField as', terms),
      terms[5],
      'maxDepth depthField restrictSearchWithMatch',
      site,
    ),
  ),
  unionWith: stage('$unionWith', 2, 2, ([name, pipeline], site) =>
    documentWith(named('coll pipeline', [name, asStages(pipeline, site)]), site),
  ),
  unwind: stage('$unwind', 1, 2, ([path, options], site) =>
    options
      ? withOptions([['path', path]], options, 'preserveNullAndEmptyArrays includeArrayIndex', site)
      : path,
  ),
  bucket: stage('$bucket', 2, 3, (terms, site) =>
    withOptions(named('groupBy boundaries', terms), terms[2], 'default output', site),
  ),
  bucketAuto: stage('$bucketAuto', 2, 3, (terms, site) =>
    withOptions(named('groupBy buckets', terms), terms[2], 'output granularity', site),
  ),
  geoNear: stage('$geoNear', 2, 3, (terms, site) =>
    withOptions(
      named('near distanceField', terms),
      terms[2],
      OPTIONS.keywordsIn(terms[2], site)
        .map(({ name }) => name)
        .join(' '),
      site,
    ),
  ),
  out: stage('$out', 1, 2, (terms, site) =>
    terms.length > 1 ? documentWith(named('db coll', terms), site) : terms[0],
  ),
  merge: stage('$merge', 1, 2, merge),
};

const FIELD = method(2, 2, ([name, value], site) => nested([name], value, site));
const NEW_OPTIONS = method(0, 0, (_, site) => OPTIONS.create(site));
const WHEN_MATCHED = enumOf({
  REPLACE: 'replace',
  KEEP_EXISTING: 'keepExisting',
  MERGE: 'merge',
  PIPELINE: 'pipeline',
  FAIL: 'fail',
});
const WHEN_NOT_MATCHED = enumOf({ INSERT: 'insert', DISCARD: 'discard', FAIL: 'fail' });
const SERIES = 'R5 R10 R20 R40 R80 E6 E12 E24 E48 E96 E192 POWERSOF2'.split(' ');

export const AGGREGATE_CLASSES: Symbols = {
  Field: FIELD,
  Variable: FIELD,
  BsonField: FIELD,
  Facet: method(1, Infinity, ([name, ...stages], site) =>
    nested([name], asStages(variadic(stages, site), site), site),
  ),
  UnwindOptions: NEW_OPTIONS,
  BucketOptions: NEW_OPTIONS,
  BucketAutoOptions: NEW_OPTIONS,
  GraphLookupOptions: NEW_OPTIONS,
  GeoNearOptions: { members: { geoNearOptions: NEW_OPTIONS } },
  MergeOptions: { ...NEW_OPTIONS, members: { WhenMatched: WHEN_MATCHED, WhenNotMatched: WHEN_NOT_MATCHED } },
  WhenMatched: WHEN_MATCHED,
  WhenNotMatched: WHEN_NOT_MATCHED,
  BucketGranularity: enumOf({ ...Object.fromEntries(SERIES.map((name) => [name, name])), S125: '1-2-5' }),
};
