// The package `options`, the write models and the index models.
import { keywordsOf } from '../../evaluator/driver/concerns';
import { constant, literal, namespace } from '../../evaluator/signatures';
import type { Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { WRITE_REQUESTS } from '../../ir/operations';
import { COLLATION_FIELDS } from '../../ir/options';
import { lookUp, mapValues } from '../../ir/tables';
import { pascalCase } from '../../ir/text';
import { machinery } from '../set-up';
import { documentWith, nested } from '../typed/documents';
import type { Pair } from '../typed/documents';
import { documentOfSettings, onlyArgument } from '../typed/settings';
import type { Setter, Setters } from '../typed/settings';
import { inMilliseconds, inSeconds } from './concerns';
import { struct } from './fields';
import type { StructLiteral } from './fields';
import { Options, valuesOf } from './option-classes';

/** The setters that are named as what they set, with a capital. */
const same = (names: string): Setters =>
  Object.fromEntries(names.split(' ').map((name) => [name[0]!.toUpperCase() + name.slice(1), name]));

const making =
  (name: string, valueOf: (term: Term, site: Site) => Term): Setter =>
  (terms, site) => ({ [name]: valueOf(onlyArgument(terms, site), site) });
const giving =
  (name: string, word: string): Setter =>
  (_, site) => ({ [name]: build.string(word, site) });

const CONCERNS = same('readConcern writeConcern readPreference');

/** Each operation checks that it has the options that it is given, so one class stands for them all. */
export const OPTIONS: Options = new Options('these options', {
  ...CONCERNS,
  ...same(
    'allowDiskUse allowPartialResults arrayFilters batchSize bypassDocumentValidation collation comment cursorType hint let limit max min',
  ),
  ...same('noCursorTimeout ordered projection returnDocument returnKey skip sort upsert'),
  ...same(
    'fullDocument fullDocumentBeforeChange resumeAfter showExpandedEvents startAfter startAtOperationTime',
  ),
  ...same(
    'name type unique sparse hidden background expireAfterSeconds partialFilterExpression wildcardProjection weights bits storageEngine',
  ),
  ...same('capped validator validationLevel validationAction clusteredIndex changeStreamPreAndPostImages'),
  ...same(
    'nameOnly authorizedCollections authorizedDatabases causalConsistency defaultTransactionOptions snapshot',
  ),
  ShowRecordID: 'showRecordId',
  MaxTime: making('maxTimeMS', inMilliseconds),
  MaxAwaitTime: making('maxAwaitTimeMS', inMilliseconds),
  MaxCommitTime: making('maxCommitTimeMS', inMilliseconds),
  Custom: (terms, site) =>
    valuesOf(keywordsOf(onlyArgument(terms, site), 'the custom options', site.evaluation)),
  DefaultLanguage: 'default_language',
  LanguageOverride: 'language_override',
  TextVersion: 'textIndexVersion',
  SphereVersion: '2dsphereIndexVersion',
  CommitQuorumInt: 'commitQuorum',
  CommitQuorumString: 'commitQuorum',
  CommitQuorumMajority: giving('commitQuorum', 'majority'),
  CommitQuorumVotingMembers: giving('commitQuorum', 'votingMembers'),
  SizeInBytes: 'size',
  MaxDocuments: 'max',
  TimeSeriesOptions: 'timeseries',
  DefaultIndexOptions: 'indexOptionDefaults',
});

const TIME_SERIES = new Options(
  'these options',
  {
    ...same('timeField metaField granularity'),
    BucketMaxSpan: making('bucketMaxSpanSeconds', inSeconds),
    BucketRounding: making('bucketRoundingSeconds', inSeconds),
  },
  (settings, site) =>
    documentOfSettings(settings, site, [
      'timeField',
      'metaField',
      'granularity',
      'bucketMaxSpanSeconds',
      'bucketRoundingSeconds',
    ]),
);

const LEFT_OUT =
  'appName auth compressors connectTimeout direct heartbeatInterval loadBalanced localThreshold loggerOptions maxConnIdleTime maxConnecting maxPoolSize minPoolSize monitor poolMonitor replicaSet retryReads retryWrites serverAPIOptions serverMonitor serverSelectionTimeout socketTimeout timeout zlibLevel zstdLevel';

export const CLIENT_OPTIONS = new Options("a client's options", {
  ...CONCERNS,
  ...same(LEFT_OUT),
  TLSConfig: 'tls',
  ApplyURI: 'uri',
});

const withOptions: Setters = { Options: (terms, site) => OPTIONS.taken(onlyArgument(terms, site), site) };

/** The driver writes a search index's name before its definition, and its type after. */
const SEARCH_INDEX_MODEL = new Options(
  "an index's settings",
  { Definition: 'definition', ...withOptions },
  (settings, site) => documentOfSettings(settings, site, ['name', 'type', 'definition']),
);
const INDEX_MODEL = new Options("an index's settings", { Keys: 'key', ...withOptions });

const MODEL_SETTERS = same('document filter update replacement upsert arrayFilters collation hint sort');

export const WRITE_MODELS = Object.fromEntries(
  Object.keys(WRITE_REQUESTS).map((operation) => [
    `${pascalCase(operation)}Model`,
    new Options("a write's settings", MODEL_SETTERS, (settings, site) =>
      nested([operation], documentOfSettings(settings, site), site),
    ),
  ]),
);

/** The driver leaves out each field that has its zero value. */
const COLLATION = struct(Object.keys(COLLATION_FIELDS).map(pascalCase).join(' '), (fields, site) => {
  const pairs = Object.keys(COLLATION_FIELDS).flatMap((name): Pair[] => {
    const term = fields[pascalCase(name)];
    const known = term && site.evaluation.constant(term);
    return !known || ('value' in known && !known.value) ? [] : [[name, term]];
  });
  return documentWith(pairs, site);
});

const SET_UP = machinery('a setting of the client', /^Set/);

const STRUCTS: Readonly<Record<string, StructLiteral>> = {
  'options.Collation': COLLATION,
  'options.ArrayFilters': struct('Filters', ({ Filters }, site) => Filters ?? build.array([], site)),
  'options.ClientOptions': CLIENT_OPTIONS.literal,
  'options.TimeSeriesOptions': TIME_SERIES.literal,
  'options.Credential': (items, site) => SET_UP.call!(items, site),
  'mongo.IndexModel': INDEX_MODEL.literal,
  'mongo.SearchIndexModel': SEARCH_INDEX_MODEL.literal,
  ...Object.fromEntries(
    Object.entries(WRITE_MODELS).map(([name, model]) => [`mongo.${name}`, model.literal]),
  ),
};

export const optionStruct = (type: string): StructLiteral | undefined =>
  lookUp(STRUCTS, type) ?? (/^options\.\w+Options$/.test(type) ? OPTIONS.literal : undefined);

const MAKERS =
  'Aggregate BulkWrite ChangeStream Collection Count CreateCollection CreateIndexes CreateView Database DefaultIndex Delete DeleteMany DeleteOne Distinct DropIndexes EstimatedDocumentCount Find FindOne FindOneAndDelete FindOneAndReplace FindOneAndUpdate Index InsertMany InsertOne ListCollections ListDatabases ListIndexes Replace RunCmd SearchIndexes Session Transaction Update UpdateMany UpdateOne';

export const OPTIONS_PACKAGE = namespace({
  ...Object.fromEntries(MAKERS.split(' ').map((name) => [name, OPTIONS.create])),
  ...mapValues(
    same('before after tailable tailableAwait default off required updateLookup whenAvailable'),
    (word) => literal(word as string),
  ),
  NonTailable: constant((site) => build.bare('null', site)),
  TimeSeries: TIME_SERIES.create,
  Client: CLIENT_OPTIONS.create,
  ...mapValues(
    {
      ServerAPI: 0,
      ServerAPIVersion1: 0,
      Logger: 0,
      LogComponentCommand: 0,
      LogComponentAll: 0,
      LogLevelDebug: 0,
      LogLevelInfo: 0,
    },
    () => SET_UP,
  ),
});
