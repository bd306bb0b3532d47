// What C# makes of values that exist only at run time, and of what the application supplies.
import { member as memberOf } from '../../evaluator/access';
import { assumedHandle } from '../../evaluator/driver/assumed-handles';
import { errorCode } from '../../evaluator/flow/attempts';
import { applyBinary } from '../../evaluator/operators';
import { and, isNull, not } from '../../evaluator/run-time/conditions';
import { asKey, fieldIn } from '../../evaluator/run-time/documents';
import { typeOfHeld, valueOf } from '../../evaluator/run-time/types';
import { constant, literal } from '../../evaluator/signatures';
import { placed } from '../../evaluator/terms';
import type {
  Builtin,
  ErrorClass,
  Evaluation,
  LanguageRules,
  RunTimeRules,
  Symbols,
  Term,
} from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { isListType } from '../../ir/operators';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { comparable, errorMessage, resultMembers } from '../run-time';
import { parameterTypes } from '../typed/conversions';
import { method } from '../typed/methods';
import { RUN_TIME_OPERATORS } from '../typed/operators';
import { kindOf } from '../typed/values';
import { DOCUMENT_CHANGES } from './documents';
import { INDEX_METHODS, SEARCH_INDEX_METHODS } from './driver';
import { itemOf } from './lists';
import { hasMethod, valueMember } from './members';
import { ownOperator } from './operators';
import { siteOf } from './signatures';
import { loggerMethod } from './standard';
import { staticType } from './static-types';
import { TYPE_TABLE } from './types';

const SERVER_ERROR: ErrorClass = { catches: 'driver', code: true, isNarrower: true };

const ERRORS: Readonly<Record<string, ErrorClass>> = {
  Exception: { catches: 'any' },
  MongoException: { catches: 'driver' },
  MongoServerException: { catches: 'driver', code: true },
  MongoBulkWriteException: { catches: 'bulkWrite' },
  MongoWriteException: SERVER_ERROR,
  MongoCommandException: SERVER_ERROR,
  MongoConnectionException: 'unrelated',
  MongoAuthenticationException: 'unrelated',
  MongoConfigurationException: 'unrelated',
  TimeoutException: 'unrelated',
  OperationCanceledException: 'unrelated',
  TaskCanceledException: 'unrelated',
  IOException: 'unrelated',
};

function errorMembers(error: Value): Symbols {
  const code = constant((site) => errorCode(error, site));
  const category = constant((site) =>
    comparable('the category of an error', error, site, (operator, other) =>
      other.kind === 'string' && other.value === 'duplicateKey'
        ? (applyBinary(
            operator,
            errorCode(error, site),
            build.int32(11000, site),
            site,
            site.evaluation,
          ) as Value)
        : undefined,
    ),
  );
  return {
    Code: code,
    Category: category,
    Message: constant((site) => errorMessage(error, site)),
    ToString: method(0, 0, (_, site) => errorMessage(error, site)),
    WriteError: constant((site) => placed(error, site)),
  };
}

function resultMember(result: Value, name: string, evaluation: Evaluation): Builtin | undefined {
  if (name === 'IsModifiedCountAvailable') return literal(true);
  const own = name === 'IsAcknowledged' ? 'acknowledged' : name.charAt(0).toLowerCase() + name.slice(1);
  return own === 'upsertedCount' ? undefined : lookUp(resultMembers(result, evaluation), own);
}

function member(
  receiver: Value,
  name: string,
  isCalled: boolean,
  evaluation: Evaluation,
): Builtin | undefined {
  const type = typeOfHeld(receiver);
  if (type === 'error') return lookUp(errorMembers(receiver), name);
  if (type.endsWith('Result') && !isCalled) return resultMember(receiver, name, evaluation);
  // A logger that is a parameter is the application's, and no value.
  if (receiver.kind === 'variable' && receiver.variable.isParameter && loggerMethod(name))
    evaluation.variables.learn(receiver.variable, { isHandle: true });
  return valueMember(receiver, name, isCalled);
}

const INDEX_VIEWS = { Indexes: INDEX_METHODS, SearchIndexes: SEARCH_INDEX_METHODS };

export const suppliedMethod: NonNullable<LanguageRules['suppliedMethod']> = (
  owner,
  name,
  { positional: [key, second] },
  evaluation,
) => {
  const last = owner.path.at(-1)!;
  const onIndexes = owner.path.length > 1 && lookUp(lookUp(INDEX_VIEWS, last), name);
  if (onIndexes)
    return {
      call: (args, site) =>
        onIndexes(
          assumedHandle({ ...owner, path: owner.path.slice(0, -1) }, 'Find', evaluation)!,
          args,
          site,
        ),
    };
  if (/bucket$/i.test(last))
    return { call: (_, site) => refuse('unsupported-operation', 'GridFS cannot be translated', site) };
  const isSetting =
    /config/i.test(owner.path[0]!) &&
    /^Get(ConnectionString|Value|Section)$/.test(name) &&
    key?.kind === 'string' &&
    !second;
  if (isSetting) return { call: (_, site) => memberOf(owner, key.value, site, evaluation) };
  // A list's Count takes nothing but a predicate.
  if (/^Count(Async)?$/.test(name) && key && key.kind !== 'function')
    return { call: (_, site) => memberOf(assumedHandle(owner, 'Find', evaluation)!, name, site, evaluation) };
  return (
    loggerMethod(name) ?? (hasMethod(name) && name !== 'Merge' ? valueMember(owner, name, true) : undefined)
  );
};

function mayBeNull(term: Term, evaluation: Evaluation): boolean {
  if (evaluation.constant(term).kind === 'null' || staticType(term, evaluation)?.endsWith('?')) return true;
  if (term.kind !== 'variable' || !term.variable.isParameter) return false;
  const facts = evaluation.hindsight.of(evaluation.variables.of(term.variable).key);
  return Boolean(facts.isInferred ?? facts.mayBeNull);
}

/** Nothing is less or greater than a nullable that has no value. */
const lifted: RunTimeRules['binary'] = (operator, left, right, at, evaluation) => {
  const tests = (/^[<>]=?$/.test(operator) ? [left, right] : [])
    .filter((term) => mayBeNull(term, evaluation))
    .map((term) => not(isNull(valueOf(term, evaluation), at, evaluation), at));
  const never = tests.find((each) => each.kind === 'boolean' && !each.value);
  const result = never ?? RUN_TIME_OPERATORS.binary(operator, left, right, at, evaluation);
  return result && tests.reduceRight((rest, isThere) => and(isThere, rest as Value, at), result);
};

export const RUN_TIME: RunTimeRules = {
  ...RUN_TIME_OPERATORS,
  binary: (operator, left, right, at, evaluation) =>
    ownOperator(operator, left, right, siteOf(at, evaluation, operator)) ??
    lifted(operator, left, right, at, evaluation),
  member,
  index: (holder, key, at, evaluation) => {
    const isPosition = kindOf(key, evaluation) === 'int32' || isListType(kindOf(holder, evaluation));
    return isPosition
      ? itemOf(holder, key, siteOf(at, evaluation))
      : fieldIn(holder, asKey(key, evaluation), 'error', at, evaluation);
  },
  changes: DOCUMENT_CHANGES,
  typeNamed: parameterTypes(TYPE_TABLE),
  errorsOf: (name) => lookUp(ERRORS, name),
};
