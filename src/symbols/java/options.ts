// The options classes, the write models, and the concerns.
import { constant, literal, namespace } from '../../evaluator/signatures';
import { placed } from '../../evaluator/terms';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { READ_LEVELS, READ_MODES } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { OPERATIONS, WRITE_REQUESTS } from '../../ir/operations';
import type { WriteName } from '../../ir/operations';
import { mapValues } from '../../ir/tables';
import { constantCase, pascalCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { BuilderClass } from '../typed/builders';
import { documentWith, itemsOf, listOf, merged, nested, variadic } from '../typed/documents';
import type { Pair } from '../typed/documents';
import { counted, enumOf, method } from '../typed/methods';
import { documentOfSettings, onlyArgument, same, SettingsClass } from '../typed/settings';
import type { Setter, Setters } from '../typed/settings';
import { documentOfPresent } from './builders/constructed';
import { asStages, readAs } from './builders/readings';
import { amountIn } from './time-units';

const timed =
  (name: string, unit: 'MILLISECONDS' | 'SECONDS' = 'MILLISECONDS'): Setter =>
  (terms, site) => ({ [name]: amountIn(unit, terms, site) });

/** The setters that an iterable shares with the options classes. */
export const SHARED_SETTERS: Setters = {
  ...same(
    'allowDiskUse batchSize bypassDocumentValidation collation comment hint let limit max min noCursorTimeout projection returnKey showRecordId skip sort',
  ),
  hintString: 'hint',
  maxTime: timed('maxTimeMS'),
  maxAwaitTime: timed('maxAwaitTimeMS'),
};

/** A constant of ReturnDocument is often imported by itself, and pasted without that import. */
const returned = (term: Term): Term =>
  term.kind === 'unknown' && /^(BEFORE|AFTER)$/.test(term.path.join())
    ? build.string(term.path[0]!.toLowerCase(), term)
    : term;

/** Each operation checks that it has the options that it is given, so one class stands for them all. */
export const OPTIONS: SettingsClass = new SettingsClass('set of options', {
  ...SHARED_SETTERS,
  ...same('upsert ordered arrayFilters commitQuorum dropTarget'),
  returnDocument: (terms, site) => ({ returnDocument: returned(onlyArgument(terms, site)) }),
  ...same(
    'name unique sparse hidden background partialFilterExpression wildcardProjection weights bits storageEngine',
  ),
  ...same('capped validator validationLevel validationAction indexOptionDefaults'),
  expireAfter: timed('expireAfterSeconds', 'SECONDS'),
  defaultLanguage: 'default_language',
  languageOverride: 'language_override',
  textVersion: 'textIndexVersion',
  sphereVersion: '2dsphereIndexVersion',
  sizeInBytes: 'size',
  maxDocuments: 'max',
  storageEngineOptions: 'storageEngine',
  timeSeriesOptions: 'timeseries',
  clusteredIndexOptions: 'clusteredIndex',
  changeStreamPreAndPostImagesOptions: 'changeStreamPreAndPostImages',
  validationOptions: (terms, site) =>
    Object.fromEntries(
      OPTIONS.keywordsIn(onlyArgument(terms, site), site).map(({ name, value }) => [name, value]),
    ),
});

const OPTIONS_CLASSES =
  'InsertOne InsertMany Update Replace Delete BulkWrite Count EstimatedDocumentCount FindOneAndUpdate FindOneAndReplace FindOneAndDelete Index CreateIndex DropIndex CreateCollection CreateView DropCollection RenameCollection Validation';

/** A class that is made by `builder()`, and whose `build()` gives what was set until then. */
export function builtClass(name: string, setters: Setters): [SettingsClass, Builtin] {
  const kind: SettingsClass = new SettingsClass(name, setters, undefined, {
    build: (settings, _, site) =>
      kind.make(
        new Map(settings),
        site,
        [...settings.values()].map(({ value }) => value),
      ),
  });
  return [kind, namespace({ builder: method(0, 0, (_, site) => kind.create(site)) })];
}

const [, COLLATION] = builtClass('Collation', {
  ...same('locale caseLevel numericOrdering normalization backwards'),
  collationCaseFirst: 'caseFirst',
  collationStrength: 'strength',
  collationAlternate: 'alternate',
  collationMaxVariable: 'maxVariable',
});

export const [TRANSACTION_OPTIONS, TRANSACTION_CLASS] = builtClass('TransactionOptions', {
  ...same('readConcern writeConcern readPreference'),
  maxCommitTime: timed('maxCommitTimeMS'),
});

export const [SESSION_OPTIONS, SESSION_CLASS] = builtClass('ClientSessionOptions', {
  ...same('defaultTransactionOptions snapshot'),
  causallyConsistent: 'causalConsistency',
});

const TIME_SERIES = new SettingsClass(
  'TimeSeriesOptions',
  {
    ...same('metaField granularity'),
    bucketMaxSpan: timed('bucketMaxSpanSeconds', 'SECONDS'),
    bucketRounding: timed('bucketRoundingSeconds', 'SECONDS'),
  },
  ['timeField', 'metaField', 'granularity', 'bucketMaxSpanSeconds', 'bucketRoundingSeconds'],
);
const CLUSTERED = new SettingsClass('ClusteredIndexOptions', same('name'));
const INDEX_DEFAULTS = new SettingsClass('IndexOptionDefaults', same('storageEngine'));

/** A write concern never changes, so each method gives another. */
const WRITE_CONCERN: BuilderClass<readonly Pair[]> = new BuilderClass<readonly Pair[]>(
  'WriteConcern',
  {
    withW: (pairs, args, site) => concern([...pairs, ['w', counted(args, 1, 1, site)[0]!]], site),
    withJournal: (pairs, args, site) => concern([...pairs, ['j', counted(args, 1, 1, site)[0]!]], site),
    withWTimeout: (pairs, { positional }, site) =>
      concern([...pairs, ['wtimeout', amountIn('MILLISECONDS', positional, site)]], site),
  },
  (pairs, site) =>
    merged(
      pairs.map((pair) => documentWith([pair], site)),
      site,
    ),
);
const concern = (pairs: readonly Pair[], site: Site): Term => WRITE_CONCERN.make(pairs, site);

const WRITE_CONCERNS: Readonly<Record<string, Readonly<Record<string, string | number | boolean>>>> = {
  ACKNOWLEDGED: {},
  UNACKNOWLEDGED: { w: 0 },
  W1: { w: 1 },
  W2: { w: 2 },
  W3: { w: 3 },
  MAJORITY: { w: 'majority' },
  JOURNALED: { j: true },
};

/** Its arguments are a TagSet or a list of them, a staleness with its unit, or both. */
const readPreference = (mode: string): Builtin =>
  method(0, 3, (terms, site) => {
    const tags: Pair[] = terms.length % 2 ? [['tags', variadic(terms.slice(0, 1), site)]] : [];
    const staleness: Pair[] =
      terms.length > 1 ? [['maxStalenessSeconds', amountIn('SECONDS', terms.slice(-2), site)]] : [];
    return documentWith([['mode', build.string(mode, site)], ...tags, ...staleness], site);
  });

function withOptions(pairs: readonly Pair[], options: Term | undefined, site: Site): Value {
  const settings = new Map(OPTIONS.keywordsIn(options, site).map((keyword) => [keyword.name, keyword]));
  return merged([documentWith(pairs, site), documentOfSettings(settings, site)], site);
}

function writeModel(operation: WriteName): Builtin {
  const { parameters } = OPERATIONS[operation];
  return method(parameters.length, parameters.length + Number(operation !== 'insertOne'), (terms, site) => {
    const pairs = parameters.map(({ name }, place): Pair => [name, asStages(terms[place]!, site)]);
    return nested([operation], withOptions(pairs, terms[parameters.length], site), site);
  });
}

export const words = (names: string): Builtin =>
  enumOf(Object.fromEntries(names.split(' ').map((name) => [constantCase(name), name])));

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
  SearchIndexModel: method(1, 3, ([first, definition, type], site) =>
    definition
      ? documentOfPresent(
          [
            ['name', first],
            ['type', type],
            ['definition', definition],
          ],
          site,
        )
      : nested(['definition'], first, site),
  ),
  SearchIndexType: namespace(
    mapValues({ search: 0, vectorSearch: 0 }, (_, name) =>
      method(0, 0, (__, site) => build.string(name, site)),
    ),
  ),
  ClientNamespacedWriteModel: {
    otherMembers: (_, at) =>
      refuse(
        'unsupported-operation',
        "a client's bulkWrite cannot be translated; write one for each collection",
        at,
      ),
  },
  IndexModel: method(1, 2, ([keys, options], site) =>
    withOptions([['key', readAs('index', keys, site)]], options, site),
  ),
  TimeSeriesOptions: method(1, 1, ([timeField], site) => TIME_SERIES.create(site, { timeField })),
  ClusteredIndexOptions: method(2, 2, ([key, unique], site) => CLUSTERED.create(site, { key, unique })),
  IndexOptionDefaults: method(0, 0, (_, site) => INDEX_DEFAULTS.create(site)),
  ChangeStreamPreAndPostImagesOptions: method(1, 1, ([enabled], site) => nested(['enabled'], enabled, site)),
  CreateIndexCommitQuorum: namespace({
    MAJORITY: literal('majority'),
    VOTING_MEMBERS: literal('votingMembers'),
    create: method(1, 1, ([quorum], site) => placed(quorum, site)),
  }),
  Collation: COLLATION,
  CollationStrength: enumOf({ PRIMARY: 1, SECONDARY: 2, TERTIARY: 3, QUATERNARY: 4, IDENTICAL: 5 }),
  CollationCaseFirst: words('upper lower off'),
  CollationAlternate: enumOf({ NON_IGNORABLE: 'non-ignorable', SHIFTED: 'shifted' }),
  CollationMaxVariable: words('punct space'),
  ReturnDocument: words('before after'),
  CursorType: namespace({
    NonTailable: constant((site) => build.bare('null', site)),
    Tailable: literal('tailable'),
    TailableAwait: literal('tailableAwait'),
  }),
  FullDocument: words('default updateLookup whenAvailable required'),
  FullDocumentBeforeChange: words('off whenAvailable required'),
  ExplainVerbosity: enumOf({
    QUERY_PLANNER: 'queryPlanner',
    EXECUTION_STATS: 'executionStats',
    ALL_PLANS_EXECUTIONS: 'allPlansExecution',
  }),
  TimeSeriesGranularity: words('seconds minutes hours'),
  ValidationLevel: words('off strict moderate'),
  ValidationAction: words('error warn errorAndLog'),
  TransactionOptions: TRANSACTION_CLASS,
  ClientSessionOptions: SESSION_CLASS,
  WriteConcern: {
    ...method(1, 2, ([w, timeout], site) =>
      concern([['w', w], ...(timeout ? [['wtimeout', timeout] as const] : [])], site),
    ),
    members: mapValues(WRITE_CONCERNS, (fields) =>
      constant((site) =>
        concern(
          Object.entries(fields).map(([name, value]) => [name, build.scalar(value, site)]),
          site,
        ),
      ),
    ),
  },
  ReadConcern: {
    ...method(1, 1, ([level], site) => placed(level, site)),
    members: {
      ...words(READ_LEVELS.join(' ')).members,
      DEFAULT: constant((site) => build.document([], site)),
    },
  },
  ReadConcernLevel: words(READ_LEVELS.join(' ')),
  ReadPreference: namespace(Object.fromEntries(READ_MODES.map((mode) => [mode, readPreference(mode)]))),
  Tag: method(2, 2, ([name, value], site) => nested([name], value, site)),
  TagSet: method(0, 1, (tags, site) =>
    merged(itemsOf(tags.length ? variadic(tags, site) : listOf([], site), site), site),
  ),
};
