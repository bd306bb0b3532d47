// Java, with Spring Data MongoDB beside the driver.
import { simpleName } from '../../../evaluator/classes';
import { constant, mistake } from '../../../evaluator/signatures';
import type {
  Builtin,
  ErrorClass,
  Evaluation,
  Handle,
  LanguageRules,
  Method,
  RunTimeRules,
  Symbols,
  Term,
  TermOf,
} from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { Refusal } from '../../../ir/diagnostics';
import { isListType } from '../../../ir/operators';
import { lookUp, mapValues } from '../../../ir/tables';
import { someValue } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { VariableType } from '../../../ir/variables';
import type { ExpressionOf } from '../../../syntax/tree';
import { nullable, parameterTypes, typeRulesOf } from '../../typed/conversions';
import type { TypeTable } from '../../typed/conversions';
import { attributeOf } from '../../typed/instances';
import { asMethods, JAVA } from '..';
import { BUILDER_FUNCTIONS, BUILDERS } from '../builders';
import { contextOf } from '../context';
import { bringIntoSight } from '../declared';
import { runTimeWith } from '../run-time';
import { kindOf, modelOf, TYPE_TABLE } from '../types';
import { CONDITION_FUNCTIONS } from './aggregation/conditions';
import { AGGREGATION_CLASSES, STAGE_FUNCTIONS } from './aggregation/stages';
import { BULK_CLASSES } from './bulk';
import { CRITERIA_CHANGES, CRITERIA_CLASS, WHERE } from './criteria';
import { AS_IS } from './ids';
import { INDEX_CLASSES } from './indexes';
import { documentOfEntity, readProperty, sourceOf } from './instances';
import { SPRING_OPTIONS } from './options';
import { PAGE_CLASSES, suppliedPage } from './pages';
import { NEW_QUERY, QUERY_CLASSES } from './queries';
import { REPOSITORIES, repositoryOf } from './repositories';
import { SHAPES } from './shapes';
import { DIRECTIONS, SORT_CLASSES } from './sorts';
import { ofType } from './supplied-entities';
import {
  noteOwnDatabase,
  suppliedTemplate,
  TEMPLATE_CLASSES,
  TEMPLATE_TYPE,
  templateMethod,
} from './template-sources';
import { TEXT_CRITERIA } from './text-criteria';
import { FIRST_SET, UPDATE_CLASS } from './updates';

const FUNCTIONS: Symbols = {
  ...STAGE_FUNCTIONS,
  ...CONDITION_FUNCTIONS,
  where: WHERE,
  query: NEW_QUERY,
  update: FIRST_SET,
  options: SPRING_OPTIONS.FindAndModifyOptions!,
};

/** A bare name that both libraries have is Spring's, unless the imports or its arguments show that it is the driver's. */
function preferred(name: string, own: Builtin): Builtin {
  const other = lookUp(BUILDER_FUNCTIONS, name);
  if (!other) return own;
  return {
    call: (args, site) => {
      const { wildcards } = contextOf(site.evaluation);
      const isImported = (classes: Symbols): boolean =>
        [...wildcards].some((owner) => lookUp(lookUp(classes, owner)?.members, name));
      if (isImported(BUILDERS) && !isImported(CLASSES)) return other.call!(args, site);
      try {
        return own.call!(args, site);
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== 'invalid-argument' || isImported(CLASSES))
          throw error;
        return orElse(() => other.call!(args, site), error);
      }
    },
  };
}

/** Where neither reading fits, Spring's says best what is wrong. */
function orElse(read: () => Term, first: Refusal): Term {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? first : error;
  }
}

const CLASSES: Symbols = {
  ...SHAPES,
  ...SORT_CLASSES,
  ...PAGE_CLASSES,
  ...SPRING_OPTIONS,
  ...QUERY_CLASSES,
  ...UPDATE_CLASS,
  ...AGGREGATION_CLASSES,
  ...BULK_CLASSES,
  ...INDEX_CLASSES,
  ...TEMPLATE_CLASSES,
  ...REPOSITORIES,
  Criteria: CRITERIA_CLASS,
  TextCriteria: TEXT_CRITERIA,
};

/** A loop takes a Stream as `stream::iterator`. */
const REFERENCE: Builtin = {
  call: (args, site) => {
    const [owner, name] = args.positional;
    const isStream = owner!.kind === 'result' && name!.kind === 'string' && name!.value === 'iterator';
    return isStream ? owner! : JAVA.globals['(::)']!.call!(args, site);
  },
};

const GLOBALS: Symbols = {
  ...JAVA.globals,
  ...CLASSES,
  ...DIRECTIONS,
  BsonString: AS_IS,
  '(::)': REFERENCE,
  db: constant((site) => (noteOwnDatabase(site.evaluation), JAVA.globals.db!.value!(site))),
  ...asMethods(mapValues(FUNCTIONS, (own, name) => preferred(name, own))),
};

/** What is only a type or an annotation, or a class that is refused where it is used. */
const named = (path: readonly string[]): Builtin => ({
  ...mistake(`${path.join('.')} cannot be translated`),
  members: {},
  isSetUp: true,
});

function imported(path: readonly string[], evaluation: Evaluation): Builtin | undefined {
  const [owner, last] = path.slice(-2) as [string, string];
  if (path[0] !== 'org' || path[1] !== 'springframework') {
    const isOurs = lookUp(CLASSES, last) && !/^(com\.mongodb|java\.util)\./.test(path.join('.'));
    if (isOurs) return mistake(`${path.join('.')} is not the one that we know, and cannot be translated`);
    if (path.join('.') === 'org.bson.BsonString') return AS_IS;
    return (last === 'Locale' ? CLASSES.Locale : undefined) ?? JAVA.imported(path, evaluation);
  }
  if (last === '*' || /^org\.springframework\.util\.\w+Utils\b/.test(path.join('.')))
    return JAVA.imported(path, evaluation);
  // Spring's annotation of that name leaves the driver's class to be written in full.
  if (last === 'Document') return JAVA.globals.Document;
  const found = /^[A-Z]/.test(owner)
    ? lookUp(lookUp(CLASSES, owner)?.members, last.replace('()', ''))
    : lookUp(CLASSES, last);
  return found ?? named(path);
}

const KINDS: Readonly<Record<string, VariableType>> = {
  Criteria: 'document',
  CriteriaDefinition: 'document',
  Sort: 'document',
  Direction: 'int32',
};

function springKindOf(type: string): VariableType | undefined {
  if (TEMPLATE_TYPE.test(simpleName(type))) return 'database';
  return /^(List|ArrayList|Collection)<(Criteria|AggregationOperation)>$/.test(type)
    ? 'documents'
    : (lookUp(KINDS, simpleName(type)) ?? kindOf(type));
}

const SOURCE_OF_QUERY =
  /\b(Criteria|Aggregation|(mongo|Mongo)(Template|Op\w+)|template)\s*\.|\bnew\s+(Query|Update|Criteria)\b|\bwhere\(|@\w*Query\s*\(\s*(?!\w+\s*=)|@\w*Query\s*\([^]*\bvalue\s*=|@Aggregation\b|\.\s*(updateFirst|updateMulti|upsert|findAnd\w+|bulkOps|indexOps)\(/;

const entityIn = (type: string): string | undefined =>
  springKindOf(type) === kindOf(type) &&
  !/^(Query|Update|Pageable|\w*Aggregation|\w+Operations?)$/.test(simpleName(type))
    ? modelOf(type)
    : undefined;

function suppliedEntity(term: TermOf<'unknown'>, type: string): Term | undefined {
  const kind = kindOf(type);
  if (!entityIn(type) || (kind && !isListType(kind))) return undefined;
  return kind ? nullable(ofType(term, type), kind) : ofType(term, type);
}

const TABLE: TypeTable = {
  ...TYPE_TABLE,
  kindOf: springKindOf,
  modelOf: entityIn,
  holdsQuery: (source) => TYPE_TABLE.holdsQuery(source) || SOURCE_OF_QUERY.test(source),
  own: (term, type, evaluation) => {
    const [isTemplate, reactive] = TEMPLATE_TYPE.exec(simpleName(type)) ?? [];
    if (/^Page(able|Request)$/.test(type)) return suppliedPage(term, evaluation) ?? term;
    if (term.kind !== 'unknown') return TYPE_TABLE.own!(term, type, evaluation);
    if (!isTemplate && term.path.join() === 'db') noteOwnDatabase(evaluation);
    return isTemplate
      ? suppliedTemplate(term, Boolean(reactive), evaluation)
      : (repositoryOf(type, term, evaluation) ??
          TYPE_TABLE.own!(term, type, evaluation) ??
          suppliedEntity(term, type));
  },
};

const SPRING_TYPES = typeRulesOf(TABLE);

function warnOfTransactions(node: ExpressionOf<'class'>, { warn }: Evaluation): void {
  for (const owner of [node.head!, ...node.members]) {
    const found = attributeOf(owner, 'Transactional');
    if (found) warn('lossy-output', 'the output starts no transaction for @Transactional', found);
  }
}

const ERRORS: Readonly<Record<string, ErrorClass>> = {
  DataAccessException: { catches: 'driver' },
  DuplicateKeyException: { catches: 'driver', code: 11000 },
};

const RUN_TIME = runTimeWith(readProperty);

/** A method that no value has may be one of the object that a function gives. */
const memberInSight: RunTimeRules['member'] = (receiver, name, isCalled, evaluation) => {
  const found = RUN_TIME.member(receiver, name, isCalled, evaluation);
  if (!found && isCalled) bringIntoSight(receiver, { evaluation });
  return found;
};

/** An object is mapped as Spring would map it, which is not how the driver's own codecs do. */
const withoutObjects =
  (own: Method<Handle>): Method<Handle> =>
  (handle, args, site) => {
    const object = args.positional.find((term) =>
      someValue(site.evaluation.constant(term) as Value, (each) => sourceOf(each) !== undefined),
    );
    return object
      ? applicationLogic('giving an object to the driver, in a text that uses Spring,', object)
      : own(handle, args, site);
  };

export const SPRING: LanguageRules = {
  ...JAVA,
  globals: GLOBALS,
  driver: { ...JAVA.driver, collection: mapValues(JAVA.driver.collection, withoutObjects) },
  imported,
  runTime: {
    ...RUN_TIME,
    member: memberInSight,
    changes: { ...RUN_TIME.changes, ...CRITERIA_CHANGES },
    typeNamed: parameterTypes(TABLE),
    errorsOf: (name) => lookUp(ERRORS, name) ?? JAVA.runTime.errorsOf!(name),
  },
  types: {
    ...SPRING_TYPES,
    evaluateClass: (node, walker) => (
      warnOfTransactions(node, walker.evaluation),
      SPRING_TYPES.evaluateClass(node, walker)
    ),
  },
  suppliedMethod: (...args) => templateMethod(...args) ?? JAVA.suppliedMethod!(...args),
  toValue: (term, evaluation) =>
    term.kind === 'object' ? documentOfEntity(term, evaluation) : JAVA.toValue(term, evaluation),
};
