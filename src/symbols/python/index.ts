import { applicationDatabase } from '../../evaluator/driver/handles';
import { FORMATTER } from '../../evaluator/driver/printing';
import { constant, mistake, namespace, signature } from '../../evaluator/signatures';
import { builtinTerm } from '../../evaluator/terms';
import type { Builtin, Evaluation, LanguageRules, Symbols, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { toUtf8 } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { floorDivide } from '../../values/integers';
import { BSON_CLASSES } from './bson-classes';
import { BUILTINS, UTF8 } from './builtins';
import { datetimeMembers, DATETIMES, nowMembers } from './datetimes';
import { FLASK_PYMONGO } from './flask-pymongo';
import { JSON_UTIL_LOADS } from './json';
import { OPERATORS } from './operators';
import { PYMONGO_CLASSES } from './pymongo-classes';
import { PYMONGO } from './pymongo-driver';
import { RE } from './regexes';
import { RUN_TIME } from './run-time';
import { STANDARD_TYPES } from './standard-types';

/** A package whose classes may be reached through any of its modules, as in `bson.objectid.ObjectId`. */
function packageOf(name: string, members: Symbols): Builtin {
  const whole: Builtin = {
    members,
    otherMembers: (member, at) =>
      /^[a-z_\d]+$/.test(member)
        ? builtinTerm(`${name}.${member}`, whole, at)
        : refuse('unknown-name', `${name} has no ${member} that can be translated`, at),
  };
  return whole;
}

const JSON_UTIL = namespace({ dumps: FORMATTER, loads: JSON_UTIL_LOADS });
const shellName = (name: string, own: string): Symbols => ({
  [name]: { call: mistake(`${name} is mongosh's; write ${own}, or use --from shell`).call },
});

const GLOBALS: Symbols = {
  ...BUILTINS,
  ...DATETIMES,
  ...STANDARD_TYPES,
  ...BSON_CLASSES,
  ...PYMONGO_CLASSES,
  ...shellName('ISODate', 'datetime(…)'),
  ...shellName('NumberLong', 'Int64(…)'),
  ...shellName('NumberDecimal', 'Decimal128(…)'),
  re: RE,
  json_util: JSON_UTIL,
  bson: packageOf('bson', { ...BSON_CLASSES, json_util: JSON_UTIL }),
  pymongo: packageOf('pymongo', PYMONGO_CLASSES),
  motor: packageOf('motor', PYMONGO_CLASSES),
  flask_pymongo: packageOf('flask_pymongo', FLASK_PYMONGO),
  PyMongo: FLASK_PYMONGO.PyMongo!,
  db: constant((site) => applicationDatabase(site, site.evaluation)),
};

function membersOf(receiver: Term): Symbols | undefined {
  const giving = (text: string): Builtin => signature([], (_, site) => build.string(text, site));
  switch (receiver.kind) {
    case 'datetime':
      return datetimeMembers(receiver);
    case 'now':
      return nowMembers(receiver);
    case 'duration':
      return {
        total_seconds: signature([], (_, site) => build.double(Number(receiver.microseconds) / 1e6, site)),
      };
    case 'uuid': {
      const { value } = receiver;
      return value.kind === 'binary'
        ? { bytes: constant((site) => build.binary(0, value.bytes, site)) }
        : undefined;
    }
    case 'string':
      return {
        encode: signature([UTF8], (_, site) => build.binary(0, toUtf8(receiver.value), site)),
        lower: giving(receiver.value.toLowerCase()),
        upper: giving(receiver.value.toUpperCase()),
        strip: giving(receiver.value.trim()),
      };
    default:
      return undefined;
  }
}

function toValue(term: Term, evaluation: Evaluation): Value | undefined {
  switch (term.kind) {
    case 'integer':
      return bson.int64(term.value, term);
    case 'datetime':
      return build.date(floorDivide(term.microseconds, 1000n), term);
    case 'uuid':
      evaluation.warn(
        'bare-uuid',
        'PyMongo refuses a bare UUID unless it is told a representation; it is read as Binary.from_uuid(…)',
        term,
      );
      return { ...term.value, start: term.start, end: term.end };
    case 'decimal':
      return refuse(
        'invalid-value',
        `PyMongo cannot send a Decimal; write Decimal128("${term.digits.slice(0, 50)}")`,
        term,
      );
    default:
      return undefined;
  }
}

/** A package's modules are not told apart, so a class is found through any of them. */
function imported([root, ...rest]: readonly string[]): Builtin | undefined {
  const step = (owner: Builtin | undefined, member: string): Builtin | undefined =>
    lookUp(owner?.members, member) ?? (owner?.otherMembers && /^[a-z]/.test(member) ? owner : undefined);
  return rest.reduce(step, lookUp(GLOBALS, root!));
}

export const PYTHON: LanguageRules = {
  globals: GLOBALS,
  driver: PYMONGO,
  member: (receiver, name) => lookUp(membersOf(receiver), name),
  toValue,
  operators: OPERATORS,
  runTime: RUN_TIME,
  imported,
  keys: { textOf: (term) => (term.kind === 'string' ? term.value : undefined), sortsIntegers: false },
  fields: { followDots: false, ifMissing: 'error', isProperty: () => false },
  functions: {
    checksArguments: true,
    evaluatesDefaultsOnce: true,
    constructorName: '__init__',
    hoistsAsUndefined: false,
  },
  promises: 'coroutines',
};
