// Go, with versions 1 and 2 of the MongoDB driver.
import { errorChecks } from '../../evaluator/checks';
import { mistake } from '../../evaluator/signatures';
import type { Builtin, Evaluation, LanguageRules, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { parameterTypes } from '../typed/conversions';
import { RUN_TIME_OPERATORS } from '../typed/operators';
import { dateOfInstant } from '../typed/times';
import { APPEND_IN_PLACE, APPENDING } from './appending';
import { BSON, BYTE_PACKAGES } from './bson';
import { COLLECTIONS, itemAt } from './collections';
import { COMPOSITES } from './composites';
import { CONCERN_PACKAGES } from './concerns';
import { CONTEXT } from './contexts';
import { TYPE_TABLE, TYPES } from './conversions';
import { DRIVER, MONGO } from './driver';
import { CHECKS, ERRORS } from './errors';
import { asPart, documentOfStruct } from './mapping';
import { memberAtRunTime, memberOfConstant, suppliedMethod } from './members';
import { binaryAtRunTime, OPERATORS } from './operators';
import { OPTIONS_PACKAGE } from './options';
import { PRINTING } from './printing';
import { RESULTS } from './results';
import { STANDARD } from './standard';
import { SYNTAX } from './syntax';
import { TIME } from './times';

const GLOBALS: Symbols = {
  ...SYNTAX,
  ...STANDARD,
  ...COMPOSITES,
  ...COLLECTIONS,
  ...APPENDING,
  ...RESULTS,
  ...ERRORS,
  ...PRINTING,
  ...BYTE_PACKAGES,
  ...CONCERN_PACKAGES,
  bson: BSON,
  primitive: BSON,
  mongo: MONGO,
  options: OPTIONS_PACKAGE,
  context: CONTEXT,
  time: TIME,
};

/** The standard library has no dot in the first part of a path. */
const KNOWN_MODULE =
  /^([^./]+(\/|$)|go\.mongodb\.org\/|github\.com\/(google\/uuid|pkg\/errors|sirupsen\/logrus|joho\/godotenv)$)/;

function imported([path, name]: readonly string[]): Builtin | undefined {
  const known = lookUp(GLOBALS, name ?? '');
  const isOwn =
    KNOWN_MODULE.test(path!) && (path!.includes('.') || !/^(bson|mongo|options|primitive)$/.test(name!));
  return (
    known &&
    (isOwn
      ? known
      : { ...mistake(`${path} is not the package that we know, and cannot be translated`), members: {} })
  );
}

function toValue(term: Term, evaluation: Evaluation): Value | undefined {
  const { start, end } = term;
  switch (term.kind) {
    case 'datetime':
      return dateOfInstant(term);
    case 'integer':
      return bson.int64(term.value, term);
    case 'duration':
      return bson.int64(term.microseconds * 1000n, term);
    case 'object':
      return documentOfStruct(term, { name: 'a struct', evaluation, start, end });
    case 'uuid':
      // To the driver it is an array of bytes like any other.
      return term.value.kind === 'binary'
        ? build.binary(0, term.value.bytes, term)
        : applicationLogic('sending a new UUID outside a bson.Binary of subtype 4', term);
    default:
      return undefined;
  }
}

export const GO: LanguageRules = {
  globals: GLOBALS,
  driver: DRIVER,
  operators: OPERATORS,
  runTime: {
    ...RUN_TIME_OPERATORS,
    advice: 'give the variable a type, or assert one',
    binary: binaryAtRunTime,
    member: memberAtRunTime,
    index: (holder, key, { start, end }, evaluation) =>
      itemAt(holder, key, { name: 'an index', evaluation, start, end }),
    changes: { '(append)': APPEND_IN_PLACE },
    typeNamed: parameterTypes(TYPE_TABLE),
  },
  types: { ...TYPES, asPart },
  checks: errorChecks(CHECKS),
  imported,
  suppliedMethod,
  member: memberOfConstant,
  toValue,
  keys: { textOf: (term) => (term.kind === 'string' ? term.value : undefined), sortsIntegers: false },
  fields: { followDots: false, ifMissing: 'null', isProperty: () => false },
  functions: {
    checksArguments: true,
    evaluatesDefaultsOnce: false,
    constructorName: '',
    hoistsAsUndefined: false,
    declaresInOrder: true,
  },
  promises: 'none',
};
