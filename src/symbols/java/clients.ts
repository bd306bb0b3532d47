// Making a client, and the set-up around it that sends nothing.
import { connect } from '../../evaluator/driver/connections';
import { namespace } from '../../evaluator/signatures';
import { builtinTerm, placed } from '../../evaluator/terms';
import type { Builtin, Keyword, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { machinery } from '../set-up';
import { method } from '../typed/methods';
import { same } from '../typed/settings';
import { contextOf } from './context';
import { builtClass } from './options';

const LEFT_OUT =
  'applicationName credential retryWrites retryReads serverApi compressorList addCommandListener applyToClusterSettings applyToConnectionPoolSettings applyToServerSettings applyToSocketSettings applyToSslSettings applyToLoggerSettings';

const [SETTINGS, SETTINGS_CLASS] = builtClass('MongoClientSettings', {
  ...same(`applyConnectionString readPreference readConcern writeConcern uuidRepresentation ${LEFT_OUT}`),
  codecRegistry: () => ({}),
  timeout: ([amount]) => ({ timeout: amount! }),
});

function representationIn(
  address: Term | undefined,
  keyword: Keyword | undefined,
  { evaluation }: Site,
): string | undefined {
  const [uri, given] = [address, keyword?.value].map((term) => term && evaluation.constant(term));
  if (given)
    return given.kind === 'string'
      ? given.value
      : applicationLogic('a representation of UUIDs that is not constant', given);
  return uri?.kind === 'string'
    ? /[?&;]uuidRepresentation=(standard|java|csharp|python)/i.exec(uri.value)?.[1]!.toLowerCase()
    : undefined;
}

function client(given: Term | undefined, site: Site): Term {
  const keywords = SETTINGS.stateOf(given, site) ? SETTINGS.keywordsIn(given, site) : undefined;
  const take = (name: string): Keyword | undefined => keywords?.find((keyword) => keyword.name === name);
  const address = keywords ? take('applyConnectionString')?.value : given;
  contextOf(site.evaluation).uuidRepresentation = representationIn(address, take('uuidRepresentation'), site);
  const rest = (keywords ?? [])
    .filter(({ name }) => name !== 'applyConnectionString' && name !== 'uuidRepresentation')
    .map((keyword) =>
      /^(read|write)[A-Z]/.test(keyword.name)
        ? { ...keyword, value: site.evaluation.toValue(keyword.value) }
        : keyword,
    );
  return connect(address, rest, site);
}

/** The client of the legacy API, which takes a host and a port. */
const LEGACY_CLIENT = method(0, 2, (terms, site) => {
  const [host, port] = terms.map((term) => site.evaluation.constant(term));
  return client(
    host?.kind === 'string' && port?.kind === 'int32'
      ? build.string(`${host.value}:${port.value}`, host)
      : terms[0],
    site,
  );
});

const ADDRESS = method(1, 1, ([uri], site) => placed(uri, site));
const CODECS = machinery('a codec registry', /./);
const setUp = (what: string): Builtin => machinery(what, /./);
const registry: Builtin = { call: (_, site) => builtinTerm('a codec registry', CODECS, site) };

export const CLIENT_CLASSES: Symbols = {
  MongoClients: namespace({ create: method(0, 2, ([given], site) => client(given, site)) }),
  MongoClient: LEGACY_CLIENT,
  MongoClientSettings: namespace({ ...SETTINGS_CLASS.members, getDefaultCodecRegistry: registry }),
  ConnectionString: ADDRESS,
  MongoClientURI: ADDRESS,
  Bson: namespace({ DEFAULT_CODEC_REGISTRY: CODECS }),
  CodecRegistries: CODECS,
  PojoCodecProvider: CODECS,
  DocumentCodec: CODECS,
  ServerApi: setUp('a server API'),
  ServerApiVersion: setUp('a server API'),
  MongoCredential: setUp('a credential'),
  JsonWriterSettings: setUp('the settings of JSON'),
  JsonMode: setUp('the settings of JSON'),
};

export const CLIENT_FUNCTIONS: Symbols = {
  fromProviders: registry,
  fromRegistries: registry,
  getDefaultCodecRegistry: registry,
};
