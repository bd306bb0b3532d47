// Java, with the MongoDB driver.
import { applicationDatabase } from '../../evaluator/driver/handles';
import { constant, mistake } from '../../evaluator/signatures';
import { unknown } from '../../evaluator/terms';
import type { Builtin, Evaluation, LanguageRules, Symbols, Term, TermOf } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { CONSTRUCTOR } from '../../syntax/classes';
import * as bson from '../../values/bson-types';
import { boundTo } from '../typed/methods';
import { operatorsWith } from '../typed/operators';
import { dateOfInstant } from '../typed/times';
import { BSON_CLASSES, sentUuid } from './bson-classes';
import { BUILDER_FUNCTIONS, BUILDERS } from './builders';
import { CLIENT_CLASSES, CLIENT_FUNCTIONS } from './clients';
import { contextOf, noteReactive } from './context';
import { DOCUMENTS } from './documents';
import { DRIVER } from './driver';
import { ERROR_CATEGORY } from './errors';
import { accessorOf, documentOfInstance } from './mapping';
import { methodNamed } from './methods';
import { NEW_NAMESPACE } from './namespaces';
import { optionalMethod } from './optionals';
import { OPTION_CLASSES } from './options';
import { REACTOR } from './reactive';
import { entryMember, numberedMember, readPojoProperty, runTimeWith, suppliedGetter } from './run-time';
import { STANDARD } from './standard';
import { textOf } from './texts';
import { TIMES } from './times';
import { TYPE_SYNTAX, TYPES } from './types';
import { UTILITIES } from './utilities';

/** The visitor ends the name of a method that is called without its class in "()". */
export const asMethods = (functions: Symbols): Symbols =>
  Object.fromEntries(Object.entries(functions).map(([name, builtin]) => [`${name}()`, builtin]));

const GLOBALS: Symbols = {
  ...TYPE_SYNTAX,
  ...STANDARD,
  ...UTILITIES,
  ...DOCUMENTS,
  ...BSON_CLASSES,
  ...TIMES,
  ...BUILDERS,
  ...OPTION_CLASSES,
  ...CLIENT_CLASSES,
  ...REACTOR,
  ErrorCategory: ERROR_CATEGORY,
  MongoNamespace: NEW_NAMESPACE,
  ...asMethods({
    ...DOCUMENTS.Arrays!.members,
    ...DOCUMENTS.Collections!.members,
    ...STANDARD.Collectors!.members,
    ...CLIENT_FUNCTIONS,
    ...BUILDER_FUNCTIONS,
  }),
  db: constant((site) => applicationDatabase(site, site.evaluation)),
};

const OWN_PACKAGE =
  /^(com\.mongodb|org\.bson|java\.(?!sql|awt)|reactor|org\.slf4j|org\.apache\.(logging|commons\.(lang|collections))|org\.springframework\.util)/;

/** Anything that stands for a whole package, or for a class that is only ever a type. */
const UNREAD: Builtin = { isSetUp: true };

function imported(path: readonly string[], evaluation: Evaluation): Builtin | undefined {
  const whole = path.join('.');
  const [owner, last] = path.slice(-2) as [string, string];
  if (whole.startsWith('com.mongodb.reactivestreams')) noteReactive(evaluation);
  if (last === '*') contextOf(evaluation).wildcards.add(owner);
  if (last === '*') return UNREAD;
  const known = lookUp(GLOBALS, last);
  if (!OWN_PACKAGE.test(whole))
    return known && mistake(`${whole} is not the one that we know, and cannot be translated`);
  if (!/^[A-Z]/.test(owner)) return known;
  // Two static imports may bring one name, so the builders' are told apart by their use.
  const isBuilder = Object.hasOwn(BUILDERS, owner) && known;
  const own = lookUp(lookUp(GLOBALS, owner)?.members, last.replace('()', ''));
  return (
    isBuilder ||
    own ||
    (known &&
      (Object.hasOwn(CLIENT_FUNCTIONS, last.replace('()', ''))
        ? known
        : mistake(`${whole} cannot be translated`)))
  );
}

function toValue(term: Term, evaluation: Evaluation): Value | undefined {
  switch (term.kind) {
    case 'datetime':
      return dateOfInstant(term);
    case 'decimal':
      return bson.decimal128(term.digits, term);
    case 'uuid':
      return sentUuid(term, evaluation);
    case 'object':
      return documentOfInstance(term, evaluation);
    case 'integer':
      return refuse('invalid-value', 'this number does not fit in an int; for a long end it in L', term);
    case 'bigint':
      return bson.int64(term.value, term);
    default:
      return undefined;
  }
}

/** Methods that are pasted without their class reach its fields by `this`, and the application supplies those. */
const undeclaredField = ({ isInstance, shape }: TermOf<'object'>, name: string): Builtin | undefined =>
  isInstance && shape!.name === 'this class' ? constant((site) => unknown([name], site)) : undefined;

function member(receiver: Term, name: string, written: Term): Builtin | undefined {
  if (receiver.kind === 'object') return accessorOf(receiver, name) ?? undeclaredField(receiver, name);
  if (receiver.kind === 'printable') return entryMember(receiver, name) ?? numberedMember(receiver, name);
  const own = methodNamed(name);
  return (
    own && {
      call: (args, site) =>
        (optionalMethod(written, name, site.evaluation) ?? boundTo(written, own)!).call!(args, site),
    }
  );
}

export const JAVA: LanguageRules = {
  globals: GLOBALS,
  driver: DRIVER,
  operators: operatorsWith(textOf),
  runTime: runTimeWith(readPojoProperty),
  types: TYPES,
  imported,
  suppliedMethod: suppliedGetter,
  member,
  toValue,
  keys: { textOf: (term) => (term.kind === 'string' ? term.value : undefined), sortsIntegers: false },
  fields: { followDots: false, ifMissing: 'null', isProperty: () => false },
  functions: {
    checksArguments: true,
    evaluatesDefaultsOnce: false,
    constructorName: CONSTRUCTOR,
    selfName: 'this',
    hoistsAsUndefined: false,
  },
  promises: 'none',
};
