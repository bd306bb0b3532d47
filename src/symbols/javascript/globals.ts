import { databaseIn } from '../../evaluator/driver/connection-strings';
import { connect } from '../../evaluator/driver/connections';
import { applicationDatabase, databaseOf, subHandle } from '../../evaluator/driver/handles';
import { FORMATTER, print, PRINT, PRINT_ERROR } from '../../evaluator/driver/printing';
import { EXIT, exitAfterHandler } from '../../evaluator/flow/exits';
import { isHeld } from '../../evaluator/fresh-values';
import { anything, fields, items, optional, text } from '../../evaluator/params';
import { compute, demand, isRunTime, valueOf } from '../../evaluator/run-time/types';
import { constant, mistake, namespace, signature } from '../../evaluator/signatures';
import { boxed, placed, undefinedValue, unknown } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Builtin, Symbols } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { documentOf, entriesOfPairs, warnOfKeyOrder } from '../../values/documents';
import { orAtRunTime, toRegex } from '../run-time';
import { LANGUAGE_BINARIES, SHELL_BINARIES } from './binaries';
import { DECIMAL, INT32, INT64 } from './bson-numbers';
import { DATE, ISO_DATE } from './dates';
import { JSON_PARSE } from './json';
import { LANGUAGE_NUMBERS } from './language-numbers';
import { legacy } from './members/folding';
import { DRIVER, DRIVER_EXPORTS, moduleTerm, MONGO_CLIENT, PATH } from './modules';
import { REG_EXP } from './regexes';
import {
  ARRAY,
  ASSERT,
  BOOLEAN,
  dateFromValue,
  ENVIRONMENT,
  ERROR,
  GET_ENV,
  OBJECT_MEMBERS,
} from './run-time/globals';
import { PROMISE, SET_TIMEOUT, SLEEP } from './run-time/promises';
import { SHELL_COMMANDS } from './shell-commands';
import { REPLICA_SET, SHARDING } from './shell-helpers';

const PRINT_FIRST: Builtin = {
  call: ({ positional: terms }, site) => print(terms.slice(0, 1), site, site.evaluation),
};

const FROM_PAIRS = signature([optional(items('entries'))], ([pairs = []], site) => {
  const document = documentOf(entriesOfPairs(pairs), site, site.evaluation.warn);
  if (site.name !== 'Map') warnOfKeyOrder(document, site.evaluation.warn);
  return document;
});

const ASSIGN: Builtin = {
  call: ({ positional: sources }, site) => {
    if (sources[0]?.kind !== 'document' || isHeld(sources[0]))
      refuse('application-logic', 'Object.assign would change its first argument; start with {}', site);
    if (sources.some((source) => isRunTime(site.evaluation.constant(source))))
      return compute(
        'merge',
        sources.map((source) => demand(valueOf(source, site.evaluation), 'document', site.evaluation)),
        'document',
        site,
      );
    const entries = sources.flatMap(
      (source) =>
        fields('source').read(site.evaluation.constant(source), site.evaluation)?.entries ??
        refuse('invalid-argument', 'Object.assign needs constant documents', source),
    );
    site.evaluation.expansion.growBy(entries.length, site);
    const document = documentOf(entries, site);
    warnOfKeyOrder(document, site.evaluation.warn);
    return document;
  },
};

/** mongosh's `connect` gives the database that its connection string names. */
const CONNECT = signature([anything('uri')], ([uri], site) => {
  const client = connect(uri, [], site);
  const name = uri.kind === 'string' && databaseIn(uri.value, uri);
  return name
    ? subHandle(client, build.string(name, uri), site, site.evaluation)
    : databaseOf(client, site, site.evaluation);
});

export const GLOBALS: Symbols = {
  undefined: constant(undefinedValue),
  ...mapValues({ True: 'true', False: 'false', None: 'null' }, (own, name) =>
    mistake(`${name} is Python; write ${own}, or use --from python`),
  ),
  db: constant((site) => applicationDatabase(site, site.evaluation)),

  ...LANGUAGE_NUMBERS,
  ...LANGUAGE_BINARIES,
  Date: {
    ...DATE,
    call: (args, site) =>
      (args.positional.length === 1 ? orAtRunTime(DATE, dateFromValue) : DATE).call!(args, site),
  },
  RegExp: orAtRunTime(REG_EXP, (pattern, site, { positional: [, flags = build.string('', site)] }) => {
    const sample = REG_EXP.call!({ positional: [build.string('a', site), flags], keywords: [] }, site);
    return toRegex(pattern, sample.kind === 'regex' ? sample.flags : '', site);
  }),
  Map: FROM_PAIRS,
  Set: mistake('the driver does not send a Set as an array; write [...]'),
  String: signature([anything('value')], ([value], site) => {
    const text = joinText([value], site, site.evaluation);
    return site.isNew && text.kind === 'string' ? boxed(text) : text;
  }),
  Array: ARRAY,
  Boolean: BOOLEAN,
  Error: ERROR,
  Promise: PROMISE,
  setTimeout: SET_TIMEOUT,
  Object: namespace({
    ...OBJECT_MEMBERS,
    assign: ASSIGN,
    fromEntries: FROM_PAIRS,
    freeze: signature([anything('value')], ([value], site) => placed(value, site)),
  }),
  encodeURIComponent: signature([text('text')], ([plain], site) =>
    build.string(encodeURIComponent(plain), site),
  ),
  JSON: namespace({ parse: JSON_PARSE, stringify: FORMATTER }),
  console: namespace({
    log: PRINT,
    info: PRINT,
    debug: PRINT,
    warn: PRINT_ERROR,
    error: PRINT_ERROR,
    table: PRINT_FIRST,
    dir: PRINT_FIRST,
  }),
  process: {
    members: { exit: EXIT, env: ENVIRONMENT, cwd: PATH },
    assign: (name, status, site) => name === 'exitCode' && exitAfterHandler(status, site),
    otherMembers: (name, at) => unknown(['process', name], at),
  },
  __dirname: PATH,
  __filename: PATH,
  'import.meta': namespace({ url: PATH, dirname: PATH, filename: PATH }),
  require: signature([text('module')], ([name], site) => moduleTerm(name, site), { main: {} }),

  ...DRIVER_EXPORTS,
  mongodb: DRIVER,
  bson: DRIVER,

  // mongosh's own names. Node has none of them, so in JavaScript they can only have been meant as these.
  ...SHELL_BINARIES,
  ISODate: orAtRunTime(ISO_DATE, dateFromValue),
  NumberInt: INT32,
  NumberLong: INT64,
  NumberDecimal: DECIMAL,
  Mongo: MONGO_CLIENT,
  rs: REPLICA_SET,
  connect: CONNECT,
  ...SHELL_COMMANDS,
  quit: EXIT,
  exit: EXIT,
  sleep: SLEEP,
  assert: ASSERT,
  sh: SHARDING,
  ...legacy({ _getEnv: GET_ENV }),
  print: PRINT,
  printjson: PRINT,
  printjsononeline: PRINT,
  tojson: FORMATTER,
};
