// C#, with the MongoDB driver.
import { applicationDatabase } from '../../evaluator/driver/handles';
import { constant } from '../../evaluator/signatures';
import type { Builtin, Evaluation, LanguageRules, Symbols, Term, TermOf } from '../../evaluator/vocabulary';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { CONSTRUCTOR } from '../../syntax/classes';
import * as bson from '../../values/bson-types';
import { dateOfInstant } from '../typed/times';
import { BSON_CLASSES, sentGuid } from './bson-classes';
import { BUILDERS } from './builders';
import { asPart, keyOfField } from './changed-members';
import { CLIENT_CLASSES } from './clients';
import { CONVENTIONS } from './conventions';
import { CREATIONS } from './creations';
import { DOCUMENTS } from './documents';
import { DRIVER } from './driver';
import { documentOfInstance } from './instances';
import { suppliedProperty, valueMember } from './members';
import { OPERATORS } from './operators';
import { OPTION_CLASSES } from './options';
import { RUN_TIME, suppliedMethod } from './run-time';
import { siteOf, wordsOf } from './signatures';
import { STANDARD } from './standard';
import { taskMember, TASKS } from './tasks';
import { inUtc, partOfTime, TIMES } from './times';
import { TYPE_SYNTAX, TYPES } from './types';

const GLOBALS: Symbols = {
  ...TYPE_SYNTAX,
  ...CREATIONS,
  ...STANDARD,
  ...TASKS,
  ...DOCUMENTS,
  ...BSON_CLASSES,
  ...TIMES,
  ...CONVENTIONS,
  ...BUILDERS,
  ...OPTION_CLASSES,
  ...CLIENT_CLASSES,
  ServerErrorCategory: wordsOf('duplicateKey'),
  db: constant((site) => applicationDatabase(site, site.evaluation)),
};

function toValue(term: Term, evaluation: Evaluation): Value | undefined {
  switch (term.kind) {
    case 'datetime':
      return dateOfInstant(inUtc(term, siteOf(term, evaluation)) as TermOf<'datetime'>);
    case 'decimal':
      return bson.decimal128(term.digits, term);
    case 'uuid':
      return sentGuid(term, evaluation);
    case 'object':
      return documentOfInstance(term, evaluation);
    case 'bigint':
      return bson.int64(term.value, term);
    default:
      return undefined;
  }
}

function member(receiver: Term, name: string, written: Term, isCalled = false): Builtin | undefined {
  if (receiver.kind === 'promise') return taskMember(receiver, name);
  if (receiver.kind === 'object')
    return /^To(BsonDocument|Json)$/.test(name) ? valueMember(receiver, name, true) : undefined;
  if (receiver.kind === 'datetime' && !isCalled) return partOfTime(receiver, name);
  return /^(printable|function|duration|inert)$/.test(receiver.kind)
    ? undefined
    : valueMember(written, name, isCalled);
}

export const CSHARP: LanguageRules = {
  globals: GLOBALS,
  driver: DRIVER,
  operators: OPERATORS,
  runTime: RUN_TIME,
  types: { ...TYPES, keyOfField, asPart },
  // Only an alias is an import, as a `using` brings no name that is not known without it.
  imported: (path) => (/^(System|MongoDB)$/.test(path[0]!) ? lookUp(GLOBALS, path.at(-1)!) : undefined),
  suppliedMethod,
  suppliedProperty,
  member,
  toValue,
  keys: { textOf: (term) => (term.kind === 'string' ? term.value : undefined), sortsIntegers: false },
  fields: { followDots: false, ifMissing: 'error', isProperty: () => false },
  functions: {
    checksArguments: true,
    evaluatesDefaultsOnce: false,
    constructorName: CONSTRUCTOR,
    selfName: 'this',
    hoistsAsUndefined: false,
  },
  promises: 'none',
};
