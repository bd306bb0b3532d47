// The options classes, the write models and the index models.
import { call, member } from '../../evaluator/access';
import { isGiven } from '../../evaluator/driver/methods';
import { constant, namespace } from '../../evaluator/signatures';
import { placed } from '../../evaluator/terms';
import type { Builtin, Keyword, Site, Symbols, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { OPERATIONS, WRITE_REQUESTS } from '../../ir/operations';
import type { WriteName } from '../../ir/operations';
import { COLLATION_FIELDS } from '../../ir/options';
import type { Role } from '../../ir/options';
import { pascalCase } from '../../ir/text';
import type { DocumentValue, Value } from '../../ir/values';
import { documentWith, merged, nested } from '../typed/documents';
import type { Pair } from '../typed/documents';
import { whileMapped } from '../typed/instances';
import { enumOf, method } from '../typed/methods';
import { documentOfSettings, onlyArgument, SettingsClass } from '../typed/settings';
import type { Setter, Setters } from '../typed/settings';
import { defining, definitionOf, pipelineOf } from './builders/definitions';
import { refuseLambda } from './lambdas/paths';
import { checkClassOf, withEmptyId } from './serializers';
import { boundBy, callable, documentOfGiven, wordsOf } from './signatures';
import type { ModelSite } from './signatures';
import { asType, madeIn, modelOf, ofType, unmadeIn } from './static-types';
import { countOf } from './times';

const converting =
  (name: string, convert: (term: Term, site: Site) => Term): Setter =>
  (terms, site) => ({ [name]: convert(onlyArgument(terms, site), site) });
const timed = (name: string, unit: 'milliseconds' | 'seconds' = 'milliseconds'): Setter =>
  converting(name, (length, site) => countOf(unit, length, site));
const making = (name: string, type: string): Setter =>
  converting(name, (term, site) => madeIn(term, type, site));

/** The properties that are named as what they set. */
export const properties = (names: string): Setters =>
  Object.fromEntries(names.split(' ').map((name) => [pascalCase(name), name]));

/** Each operation checks that it has the options that it is given, so one class stands for them all. */
const OPTIONS = new SettingsClass('this options class', {
  ...properties(
    'allowDiskUse allowPartialResults batchSize bypassDocumentValidation comment cursorType hint let limit max min noCursorTimeout returnKey showRecordId skip returnDocument commitQuorum dropTarget authorizedCollections',
  ),
  ...properties(
    'name unique sparse hidden background weights bits storageEngine textIndexVersion capped validationLevel validationAction',
  ),
  ...properties(
    'fullDocument fullDocumentBeforeChange resumeAfter startAfter startAtOperationTime showExpandedEvents',
  ),
  ...Object.fromEntries(
    'projection sort filter partialFilterExpression wildcardProjection validator'
      .split(' ')
      .map((name) => [pascalCase(name), defining(name)]),
  ),
  IsUpsert: 'upsert',
  IsOrdered: 'ordered',
  MaxTime: timed('maxTimeMS'),
  MaxAwaitTime: timed('maxAwaitTimeMS'),
  ExpireAfter: timed('expireAfterSeconds', 'seconds'),
  ArrayFilters: converting('arrayFilters', pipelineOf),
  Collation: making('collation', 'Collation'),
  TimeSeriesOptions: making('timeseries', 'TimeSeriesOptions'),
  ClusteredIndex: making('clusteredIndex', 'ClusteredIndexOptions'),
  ChangeStreamPreAndPostImagesOptions: making(
    'changeStreamPreAndPostImages',
    'ChangeStreamPreAndPostImagesOptions',
  ),
  DefaultLanguage: 'default_language',
  LanguageOverride: 'language_override',
  SphereIndexVersion: '2dsphereIndexVersion',
  MaxSize: 'size',
  MaxDocuments: 'max',
});

export const optionsIn = (term: Term | undefined, site: Site): Keyword[] =>
  OPTIONS.keywordsIn(term && madeIn(term, 'FindOptions', site), site);

export const isOptions = (term: Term | undefined, site: Site): boolean =>
  Boolean(term && (OPTIONS.stateOf(term, site) ?? unmadeIn(term)?.type === ''));

const OPTIONS_CLASSES =
  'Find Aggregate Count EstimatedDocumentCount Distinct ChangeStream InsertOne InsertMany Update Replace Delete BulkWrite FindOneAndUpdate FindOneAndReplace FindOneAndDelete CreateIndex CreateOneIndex CreateManyIndexes DropIndex ListIndexes CreateCollection CreateView DropCollection RenameCollection ListCollections ListCollectionNames';

const withKeywords = (document: Term, keywords: readonly Keyword[], site: Site): Value =>
  merged([document, documentOfSettings(new Map(keywords.map((each) => [each.name, each])), site)], site);

/** An argument of an operation, as the driver takes it in its role. */
export function inItsRole(term: Term, role: Role, site: ModelSite): Term {
  const { evaluation, model } = site;
  if (role === 'pipeline') return pipelineOf(term, site);
  if (role === 'filter') return definitionOf(term, site);
  if (role === 'update' || role === 'keys')
    return term.kind === 'function' ? refuseLambda(term) : definitionOf(term, site);
  if (role !== 'document' && role !== 'documents' && role !== 'replacement') return term;
  const type = model ?? 'BsonDocument';
  const made =
    role === 'documents'
      ? term.kind === 'printable'
        ? asType(term, `${type}[]`, evaluation)
        : term
      : madeIn(term, type, site);
  if (model) checkClassOf(made, model, site);
  return role === 'replacement' ? whileMapped([made], () => withEmptyId(evaluation.toValue(made))) : made;
}

function writeModel(operation: WriteName): Builtin {
  const { parameters } = OPERATIONS[operation];
  return {
    call: (args, at) => {
      const site = { ...at, model: modelOf(args.types?.[0]) };
      const terms = boundBy(parameters.map(({ name }) => name).join(' '), args, site);
      const pairs = parameters.map(({ name, role }, place): Pair => [
        name,
        inItsRole(terms[place]!, role, site),
      ]);
      return ofType(nested([operation], documentWith(pairs, site), site), `${pascalCase(operation)}Model`);
    },
  };
}

/** A write model with what its initializer sets. */
export function withModelOptions(
  { entries: [write] }: DocumentValue,
  members: readonly Keyword[],
  site: Site,
): Value {
  const options = OPTIONS.create(site);
  for (const { name, value, start, end } of members)
    call(
      member(options, name, { start, end }, site.evaluation),
      { positional: [value], keywords: [] },
      value,
      site.evaluation,
    );
  return nested([write!.key], withKeywords(write!.value, optionsIn(options, site), site), site);
}

export const indexModel = ([keys, options]: readonly Term[], site: Site): Value =>
  ofType(
    withKeywords(nested(['key'], inItsRole(keys!, 'keys', site), site), optionsIn(options, site), site),
    'CreateIndexModel',
  );

const COLLATION = Object.keys(COLLATION_FIELDS);
const TIME_SERIES = [
  'timeField',
  'metaField',
  'granularity',
  'bucketMaxSpanSeconds',
  'bucketRoundingSeconds',
];

/** A class whose constructor's parameters are the fields of its document. Only the first must be given. */
const ofFields = (names: readonly string[]): Builtin =>
  callable(names.map((name, place) => (place ? `${name}?` : name)).join(' '), (terms, site) =>
    documentOfGiven(Object.fromEntries(names.map((name, place) => [name, terms[place]])), site),
  );

const CLUSTERED = new SettingsClass(
  'ClusteredIndexOptions',
  { Key: defining('key'), ...properties('unique name') },
  ['key', 'unique', 'name'],
);
const IMAGES = new SettingsClass('ChangeStreamPreAndPostImagesOptions', properties('enabled'));

export const OPTION_CLASSES: Symbols = {
  ...Object.fromEntries(
    OPTIONS_CLASSES.split(' ').map((name) => [
      `${name}Options`,
      method(0, 0, (_, site) => OPTIONS.create(site)),
    ]),
  ),
  ...Object.fromEntries(
    (Object.keys(WRITE_REQUESTS) as WriteName[]).map((operation) => [
      `${pascalCase(operation)}Model`,
      writeModel(operation),
    ]),
  ),
  CreateIndexModel: callable('keys options?', indexModel),
  CreateSearchIndexModel: method(2, 3, (terms, site) =>
    documentOfGiven(
      {
        name: isGiven(terms[0], site.evaluation) ? terms[0] : undefined,
        type: terms.length > 2 ? terms[1] : undefined,
        definition: terms.at(-1),
      },
      site,
    ),
  ),
  SearchIndexType: wordsOf('search vectorSearch'),
  Collation: {
    ...ofFields(COLLATION),
    members: { Simple: constant((site) => build.record({ locale: 'simple' }, site)) },
  },
  CollationStrength: enumOf({ Primary: 1, Secondary: 2, Tertiary: 3, Quaternary: 4, Identical: 5 }),
  CollationCaseFirst: wordsOf('upper lower off'),
  CollationAlternate: enumOf({ NonIgnorable: 'non-ignorable', Shifted: 'shifted' }),
  CollationMaxVariable: enumOf({ Punctuation: 'punct', Space: 'space' }),
  TimeSeriesOptions: ofFields(TIME_SERIES),
  TimeSeriesGranularity: wordsOf('seconds minutes hours'),
  ClusteredIndexOptions: method(0, 0, (_, site) =>
    CLUSTERED.create(site, { key: build.record({ _id: 1 }, site), unique: build.boolean(true, site) }),
  ),
  ChangeStreamPreAndPostImagesOptions: method(0, 0, (_, site) => IMAGES.create(site)),
  CreateIndexCommitQuorum: namespace({
    ...wordsOf('majority votingMembers').members,
    Create: method(1, 1, ([quorum], site) => placed(quorum, site)),
  }),
  ReturnDocument: wordsOf('before after'),
  CursorType: namespace({
    ...wordsOf('tailable tailableAwait').members,
    NonTailable: constant((site) => build.bare('null', site)),
  }),
  ChangeStreamFullDocumentOption: wordsOf('default updateLookup whenAvailable required'),
  ChangeStreamFullDocumentBeforeChangeOption: wordsOf('off whenAvailable required'),
  ChangeStreamOperationType: wordsOf('insert update replace delete invalidate rename drop dropDatabase'),
  DocumentValidationLevel: wordsOf('off strict moderate'),
  DocumentValidationAction: wordsOf('error warn'),
};
