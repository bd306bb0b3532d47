import * as build from '../../ir/build';
import { READ_LEVELS, READ_MODES } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import { documentOf, entriesOfPairs, JSON_TEXT, warnOfKeyOrder } from '../documents';
import { connect, subHandle } from '../driver/handles';
import { EXIT, FORMATTER, PRINT, print } from '../driver/printing';
import { joinText } from '../evaluate';
import {
  anything,
  constant,
  fields,
  items,
  mapValues,
  mistake,
  namespace,
  optional,
  signature,
  text,
} from '../signatures';
import type { Builtin, Site, Symbols } from '../signatures';
import { lookUp } from '../suggestions';
import { builtinTerm, inert, placed, unknown } from '../terms';
import type { Term } from '../terms';
import { LANGUAGE_BINARIES, SHELL_BINARIES } from './binaries';
import { BSON_CLASSES } from './bson-classes';
import { DATE, ISO_DATE } from './dates';
import { optionsIn, positional } from './driver-methods';
import { DECIMAL, INT32, INT64, LANGUAGE_NUMBERS } from './numbers';
import { toText } from './operators';
import { REG_EXP } from './regexes';

const INERT: Builtin = { call: (_, site) => inert(site) };
const PRINT_FIRST: Builtin = {
  call: ({ positional: terms }, site) => print(terms.slice(0, 1), site, site.reading),
};
const word = (value: string): Builtin => constant((site) => build.string(value, site));
const upperSnake = (name: string): string => name.replace(/[A-Z]/g, '_$&').toUpperCase();
const enumeration = (values: readonly string[]): Symbols =>
  Object.fromEntries(
    values.flatMap((value) => [value, upperSnake(value)].map((name) => [name, word(value)])),
  );

/** A class whose arguments are the fields of the plain document that the driver also takes. */
function described(names: readonly string[], members?: Symbols): Builtin {
  const call: Builtin['call'] = (args, site) => {
    const values = positional(args, names.length, site).map(
      (term): Value | undefined => term && site.reading.toValue(term),
    );
    const given = names.flatMap((name, index) => {
      const value = values[index];
      if (!value || value.kind === 'null') return [];
      return name === '...' && value.kind === 'document' ? value.entries : [build.entry(name, value)];
    });
    return documentOf(given, site);
  };
  return { call, members };
}

const MONGO_CLIENT: Builtin = {
  call: (args, site) => {
    const [uri, options] = positional(args, 2, site);
    return connect(uri, optionsIn(options, site), site);
  },
};

const DRIVER_EXPORTS: Symbols = {
  ...BSON_CLASSES,
  BSON: namespace(BSON_CLASSES),
  EJSON: namespace({ parse: JSON_TEXT, stringify: FORMATTER, serialize: FORMATTER }),
  MongoClient: { ...MONGO_CLIENT, members: { connect: MONGO_CLIENT } },
  ServerApiVersion: namespace({ v1: word('1') }),
  ReturnDocument: namespace(enumeration(['before', 'after'])),
  ReadPreference: described(['mode', 'tags', '...'], enumeration(READ_MODES)),
  ReadPreferenceMode: namespace(enumeration(READ_MODES)),
  ReadConcern: described(['level'], enumeration(READ_LEVELS)),
  ReadConcernLevel: namespace(enumeration(READ_LEVELS)),
  WriteConcern: described(['w', 'wtimeoutMS', 'journal']),
};

const DRIVER = namespace(DRIVER_EXPORTS);
const MODULES: Symbols = {
  mongodb: DRIVER,
  bson: DRIVER,
  dotenv: namespace({ config: INERT }),
  util: namespace({ inspect: FORMATTER }),
};

/** What a module that we know exports. Names taken from any other stay unknown. */
export function moduleTerm(name: string, site: Span): Term {
  const module = lookUp(MODULES, name.replace(/^node:/, ''));
  return module ? builtinTerm(name, module, site) : unknown([name], site);
}

/** Only a template's tag, which the visitor recognises. */
export const RAW: Builtin = {};

const FROM_PAIRS = signature([optional(items('entries'))], ([pairs = []], site) => {
  const document = documentOf(entriesOfPairs(pairs), site, site.reading.warn);
  if (site.name !== 'Map') warnOfKeyOrder(document, site.reading.warn);
  return document;
});

const ASSIGN: Builtin = {
  call: ({ positional: sources }, site) => {
    if (sources[0]?.kind !== 'document')
      refuse('application-logic', 'Object.assign would change its first argument; start with {}', site);
    const entries = sources.flatMap(
      (source) =>
        fields('source').read(site.reading.constant(source), site.reading)?.entries ??
        refuse('invalid-argument', 'Object.assign needs constant documents', source),
    );
    site.reading.growBy(entries.length, site);
    const document = documentOf(entries, site);
    warnOfKeyOrder(document, site.reading.warn);
    return document;
  },
};

/** mongosh's `connect` gives the database that its connection string names. */
const CONNECT = signature([anything('uri')], ([uri], site) => {
  const client = connect(uri, [], site);
  const name = uri.kind === 'string' && /^(?:[\w+]+:\/\/)?[^/]*\/([^?]+)/.exec(uri.value)?.[1];
  return name
    ? subHandle(client, build.string(name, uri), site, site.reading)
    : site.reading.freeDatabase('db', site);
});

export function useDatabase(name: Term, site: Site): Term {
  const { reading } = site;
  const database = subHandle(connect(undefined, [], site), name, site, reading);
  const written = reading.constant(name);
  reading.bind(
    'db',
    reading.recording.named(
      `${written.kind === 'string' ? written.value : 'other'} db`,
      database,
      site,
      'generated',
    )!,
    'declaration',
  );
  return inert(site);
}

export const GLOBALS: Symbols = {
  true: constant((site) => build.boolean(true, site)),
  false: constant((site) => build.boolean(false, site)),
  null: constant((site) => build.bare('null', site)),
  undefined: constant((site) => build.bare('null', site)),
  ...mapValues({ True: 'true', False: 'false', None: 'null' }, (own, name) =>
    mistake(`${name} is Python; write ${own}, or use --from python`),
  ),
  db: constant((site) => site.reading.freeDatabase('db', site)),

  ...LANGUAGE_NUMBERS,
  ...LANGUAGE_BINARIES,
  Date: DATE,
  RegExp: REG_EXP,
  Map: FROM_PAIRS,
  Set: mistake('the driver does not send a Set as an array; write [...]'),
  String: signature([anything('value')], ([value], site) => joinText([value], site, site.reading, toText), {
    raw: RAW,
  }),
  Object: namespace({
    assign: ASSIGN,
    fromEntries: FROM_PAIRS,
    freeze: signature([anything('value')], ([value], site) => placed(value, site)),
  }),
  encodeURIComponent: signature([text('text')], ([plain], site) =>
    build.string(encodeURIComponent(plain), site),
  ),
  JSON: namespace({ parse: JSON_TEXT, stringify: FORMATTER }),
  console: namespace({
    log: PRINT,
    info: PRINT,
    debug: PRINT,
    warn: PRINT,
    error: PRINT,
    table: PRINT_FIRST,
    dir: PRINT_FIRST,
  }),
  process: { members: { exit: EXIT }, otherMembers: (name, at) => unknown(['process', name], at) },
  require: signature([text('module')], ([name], site) => moduleTerm(name, site)),

  ...DRIVER_EXPORTS,
  mongodb: DRIVER,
  bson: DRIVER,

  // mongosh's own names. Node has none of them, so in JavaScript they can only have been meant as these.
  ...SHELL_BINARIES,
  ISODate: ISO_DATE,
  NumberInt: INT32,
  NumberLong: INT64,
  NumberDecimal: DECIMAL,
  Mongo: MONGO_CLIENT,
  connect: CONNECT,
  use: signature([anything('database')], ([name], site) => useDatabase(name, site)),
  quit: EXIT,
  print: PRINT,
  printjson: PRINT,
  printjsononeline: PRINT,
  tojson: FORMATTER,
};
