// PyMongo's option classes, each read as the plain document or word that the shell would take.
import { connect } from '../../evaluator/driver/connections';
import { INERT, literal, namespace } from '../../evaluator/signatures';
import type { Arguments, Builtin, Site, Symbols } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { READ_MODES } from '../../ir/calls';
import { WRITE_REQUESTS } from '../../ir/operations';
import type { WriteName } from '../../ir/operations';
import { mapValues } from '../../ir/tables';
import { constantCase, pascalCase } from '../../ir/text';
import type { DocumentValue } from '../../ir/values';
import { parametersOf, split } from './pymongo-parameters';

function argumentsAsFields(
  args: Arguments,
  names: readonly string[],
  site: Site,
  rename: Readonly<Record<string, string>> = {},
): DocumentValue {
  const [, keywords] = split(args, names, 0, site);
  return build.document(
    keywords.map((keyword) =>
      build.entry(rename[keyword.name] ?? keyword.name, site.evaluation.toValue(keyword.value), keyword),
    ),
    site,
  );
}

const described = (names: string, rename?: Record<string, string>): Builtin => ({
  call: (args, site) => argumentsAsFields(args, names.split(' '), site, rename),
});

function writeModel(operation: WriteName): Builtin {
  const names = parametersOf(operation).filter(
    (name) => name !== 'bypass_document_validation' && name !== 'array_filters',
  );
  return { call: (args, site) => build.record({ [operation]: argumentsAsFields(args, names, site) }, site) };
}

function readPreference(mode: string): Builtin {
  return {
    call: (args, site) =>
      build.document(
        [
          build.entry('mode', build.string(mode, site)),
          ...argumentsAsFields(args, ['tag_sets', 'max_staleness'], site).entries,
        ],
        site,
      ),
  };
}

export const CLIENT: Builtin = {
  call: (args, site) => {
    const [given, keywords] = split(args, ['host', 'port'], 2, site);
    const [host = build.string('localhost', site), port] = given.map(
      (term) => term && site.evaluation.constant(term),
    );
    const hasPort = host.kind === 'string' && !host.value.includes(':') && port?.kind === 'int32';
    return connect(hasPort ? build.string(`${host.value}:${port.value}`, host) : given[0], keywords, site);
  },
};

const ASYNC_CLIENT: Builtin = {
  call: (args, site) => {
    site.evaluation.recording.isAsync = true;
    return CLIENT.call!({ ...args, keywords: args.keywords.filter(({ name }) => name !== 'io_loop') }, site);
  },
};

export const PYMONGO_CLASSES: Symbols = {
  MongoClient: CLIENT,
  AsyncMongoClient: ASYNC_CLIENT,
  AsyncIOMotorClient: ASYNC_CLIENT,
  MotorClient: ASYNC_CLIENT,
  ServerApi: INERT,
  ...mapValues(
    { ASCENDING: 1, DESCENDING: -1, TEXT: 'text', HASHED: 'hashed', GEO2D: '2d', GEOSPHERE: '2dsphere' },
    literal,
  ),
  ReturnDocument: namespace(mapValues({ BEFORE: false, AFTER: true }, literal)),
  CursorType: namespace(
    mapValues({ NON_TAILABLE: 0, TAILABLE: 'tailable', TAILABLE_AWAIT: 'tailableAwait' }, literal),
  ),
  ReadPreference: namespace(
    Object.fromEntries(READ_MODES.map((mode) => [constantCase(mode), literal(mode)])),
  ),
  ...Object.fromEntries(READ_MODES.map((mode) => [pascalCase(mode), readPreference(mode)])),
  TransactionOptions: described('read_concern write_concern read_preference max_commit_time_ms'),
  ReadConcern: described('level'),
  WriteConcern: described('w wtimeout j'),
  Collation: described(
    'locale caseLevel caseFirst strength numericOrdering alternate maxVariable normalization backwards',
  ),
  CollationStrength: namespace(
    mapValues({ PRIMARY: 1, SECONDARY: 2, TERTIARY: 3, QUATERNARY: 4, IDENTICAL: 5 }, literal),
  ),
  CollationAlternate: namespace(mapValues({ NON_IGNORABLE: 'non-ignorable', SHIFTED: 'shifted' }, literal)),
  CollationCaseFirst: namespace(mapValues({ UPPER: 'upper', LOWER: 'lower', OFF: 'off' }, literal)),
  CollationMaxVariable: namespace(mapValues({ PUNCT: 'punct', SPACE: 'space' }, literal)),
  IndexModel: described('keys', { keys: 'key' }),
  SearchIndexModel: described('definition name type'),
  ...Object.fromEntries(
    (Object.keys(WRITE_REQUESTS) as WriteName[]).map((operation) => [
      pascalCase(operation),
      writeModel(operation),
    ]),
  ),
};
