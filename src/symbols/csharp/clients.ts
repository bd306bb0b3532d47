// Making a client, and the concerns and the settings of clients, sessions and transactions.
import { databaseIn } from '../../evaluator/driver/connection-strings';
import { connect } from '../../evaluator/driver/connections';
import { constant } from '../../evaluator/signatures';
import { builtinTerm, placed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Builtin, Keyword, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { READ_LEVELS, READ_MODES } from '../../ir/calls';
import { mapValues } from '../../ir/tables';
import { pascalCase } from '../../ir/text';
import { machinery } from '../set-up';
import { itemsOf, merged, nested } from '../typed/documents';
import { method } from '../typed/methods';
import type { Terms } from '../typed/methods';
import { asArgument } from '../typed/sending';
import { SettingsClass } from '../typed/settings';
import { properties } from './options';
import { callable, documentOfGiven, wordsOf } from './signatures';
import { madeIn } from './static-types';
import { countOf } from './times';

const CONCERNS = properties('readConcern writeConcern readPreference');
const LEFT_OUT =
  'applicationName credential retryWrites retryReads serverApi useTls sslSettings allowInsecureTls directConnection replicaSetName compressors clusterConfigurator loggingSettings linqProvider maxConnectionPoolSize minConnectionPoolSize maxConnectionIdleTime maxConnectionLifeTime connectTimeout socketTimeout serverSelectionTimeout waitQueueTimeout';

const CLIENT_SETTINGS = new SettingsClass('MongoClientSettings', {
  ...CONCERNS,
  ...properties(LEFT_OUT),
  Server: 'address',
});
export const HANDLE_SETTINGS = new SettingsClass('these settings', CONCERNS);
export const SESSION_OPTIONS = new SettingsClass(
  'ClientSessionOptions',
  properties('causalConsistency snapshot defaultTransactionOptions'),
);

export const settingsIn = (kind: SettingsClass, term: Term | undefined, site: Site): Keyword[] =>
  kind
    .keywordsIn(term, site)
    .map((keyword) =>
      /^(read|write)[A-Z]/.test(keyword.name)
        ? { ...keyword, value: asArgument(keyword.value, site) }
        : keyword,
    );

class Url {
  constructor(readonly address: Term) {}
}

const addressIn = (term: Term): Term =>
  term.kind === 'builtin' && term.builtin.instance instanceof Url ? term.builtin.instance.address : term;

const URL = method(1, 1, ([address], site) => {
  const DatabaseName = constant((at) => {
    const known = at.evaluation.constant(address);
    const name = known.kind === 'string' && databaseIn(known.value, at);
    return name
      ? build.string(name, at)
      : applicationLogic('the database of a connection string that names none here', at);
  });
  return builtinTerm('a MongoUrl', { instance: new Url(address), members: { DatabaseName } }, site);
});

const CLIENT = method(0, 1, ([written], site) => {
  const given = written && madeIn(written, 'MongoClientSettings', site);
  if (!CLIENT_SETTINGS.stateOf(given, site)) return connect(given && addressIn(given), [], site);
  const keywords = settingsIn(CLIENT_SETTINGS, given, site);
  return connect(
    keywords.find(({ name }) => name === 'address')?.value,
    keywords.filter(({ name }) => name !== 'address'),
    site,
  );
});

const FROM_ADDRESS = method(1, 1, ([address], site) =>
  CLIENT_SETTINGS.create(site, { address: addressIn(address) }),
);

type Fields = Readonly<Record<string, Term | undefined>>;

/** A concern never changes, so its `With` gives another. */
function concernClass(
  names: string,
  fieldsOf: (terms: Terms, site: Site) => Fields,
): { of: (fields: Fields, site: Site) => Term; create: Builtin } {
  const changing = (fields: Fields): Builtin =>
    callable(names, (terms, site) =>
      of(
        {
          ...fields,
          ...Object.fromEntries(Object.entries(fieldsOf(terms, site)).filter(([, term]) => term)),
        },
        site,
      ),
    );
  const of = (fields: Fields, site: Site): Term =>
    builtinTerm(
      site.name,
      { members: { With: changing(fields) }, value: (at) => documentOfGiven(fields, at) },
      site,
    );
  return { of, create: changing({}) };
}

const WRITE_CONCERN = concernClass(
  'w? wTimeout? fsync? journal? mode?',
  ([w, timeout, fsync, j, mode], site) =>
    fsync
      ? applicationLogic('a write concern with fsync', fsync)
      : { w: w ?? mode, wtimeout: timeout && countOf('milliseconds', timeout, site), j },
);

const READ_PREFERENCE = concernClass('mode? tagSets? maxStaleness?', ([mode, tags, staleness], site) => ({
  mode,
  tags,
  maxStalenessSeconds: staleness && countOf('seconds', staleness, site),
}));

const WRITE_CONCERNS = {
  Acknowledged: undefined,
  Unacknowledged: 0,
  W1: 1,
  W2: 2,
  W3: 3,
  WMajority: 'majority',
};

const setUp = (what: string): Builtin => machinery(what, /./);
const creating = (kind: SettingsClass): Builtin => method(0, 0, (_, site) => kind.create(site));

export const CLIENT_CLASSES: Symbols = {
  MongoClient: CLIENT,
  MongoUrl: { ...URL, members: { Create: URL } },
  MongoClientSettings: {
    ...creating(CLIENT_SETTINGS),
    members: { FromConnectionString: FROM_ADDRESS, FromUrl: FROM_ADDRESS },
  },
  MongoServerAddress: callable('host port?', ([host, port], site) =>
    joinText(port ? [host, ':', port] : [host], site, site.evaluation),
  ),
  MongoDatabaseSettings: creating(HANDLE_SETTINGS),
  MongoCollectionSettings: creating(HANDLE_SETTINGS),
  ClientSessionOptions: creating(SESSION_OPTIONS),
  TransactionOptions: callable(
    'readConcern? readPreference? writeConcern? maxCommitTime?',
    ([readConcern, readPreference, writeConcern, time], site) =>
      documentOfGiven(
        {
          readConcern,
          readPreference,
          writeConcern,
          maxCommitTimeMS: time && countOf('milliseconds', time, site),
        },
        site,
      ),
  ),
  WriteConcern: {
    ...WRITE_CONCERN.create,
    members: mapValues(WRITE_CONCERNS, (w) =>
      constant((site) => WRITE_CONCERN.of({ w: w === undefined ? w : build.scalar(w, site) }, site)),
    ),
  },
  ReadConcern: {
    ...method(1, 1, ([level], site) => placed(level, site)),
    members: {
      ...wordsOf(READ_LEVELS.join(' ')).members,
      Default: constant((site) => build.document([], site)),
    },
  },
  ReadConcernLevel: wordsOf(READ_LEVELS.join(' ')),
  ReadPreference: {
    ...READ_PREFERENCE.create,
    members: Object.fromEntries(
      READ_MODES.map((mode) => [
        pascalCase(mode),
        constant((site) => READ_PREFERENCE.of({ mode: build.string(mode, site) }, site)),
      ]),
    ),
  },
  ReadPreferenceMode: wordsOf(READ_MODES.join(' ')),
  Tag: callable('name value', ([name, value], site) => nested([name], value, site)),
  TagSet: callable('tags?', ([tags], site) => merged(tags ? itemsOf(tags, site) : [], site)),
  ServerApi: setUp('a server API'),
  ServerApiVersion: setUp('a server API'),
  MongoCredential: setUp('a credential'),
  JsonWriterSettings: method(0, 0, (_, site) =>
    builtinTerm('the settings of JSON', { isSetUp: true, assign: () => true }, site),
  ),
  JsonOutputMode: setUp('the settings of JSON'),
};
