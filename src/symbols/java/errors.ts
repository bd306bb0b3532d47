// The driver's exceptions, and what a handler may ask of one.
import { print } from '../../evaluator/driver/printing';
import { errorCode } from '../../evaluator/flow/attempts';
import { applyBinary } from '../../evaluator/operators';
import { literal, namespace } from '../../evaluator/signatures';
import { builtinTerm } from '../../evaluator/terms';
import type { ErrorClass, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { errorMessage } from '../run-time';
import { method } from '../typed/methods';

const DUPLICATE_KEY = 11000;
const SERVER_ERROR: ErrorClass = { catches: 'driver', code: true, isNarrower: true };

export const ERRORS: Readonly<Record<string, ErrorClass>> = {
  Throwable: { catches: 'any' },
  Exception: { catches: 'any' },
  RuntimeException: { catches: 'any' },
  MongoException: { catches: 'driver' },
  MongoServerException: { catches: 'driver', code: true },
  MongoBulkWriteException: { catches: 'bulkWrite' },
  MongoWriteException: SERVER_ERROR,
  MongoCommandException: SERVER_ERROR,
  DuplicateKeyException: { catches: 'driver', code: DUPLICATE_KEY, isNarrower: true },
  MongoTimeoutException: 'unrelated',
  MongoSocketException: 'unrelated',
  InterruptedException: 'unrelated',
  IOException: 'unrelated',
  ParseException: 'unrelated',
};

const CODES: Readonly<Record<string, number>> = {
  BadValue: 2,
  Unauthorized: 13,
  NamespaceNotFound: 26,
  IndexNotFound: 27,
  NamespaceExists: 48,
  MaxTimeMSExpired: 50,
  CommandNotFound: 59,
  IndexAlreadyExists: 68,
  IndexOptionsConflict: 85,
  IndexKeySpecsConflict: 86,
  WriteConflict: 112,
  DocumentValidationFailure: 121,
  NoSuchTransaction: 251,
  DuplicateKey: DUPLICATE_KEY,
};

/** A name of an error that can only be compared, as not every driver gives one. It stands for the error's code. */
function codeName(error: Value, site: Site): Term {
  const equals = method(1, 1, ([name], at) => {
    const known = at.evaluation.constant(name);
    const code =
      (known.kind === 'string' && lookUp(CODES, known.value)) ||
      applicationLogic('comparing an error with this name', name);
    return applyBinary('==', errorCode(error, at), build.int32(code, name), at, at.evaluation);
  });
  return builtinTerm(`what ${site.name} gives`, { members: { equals } }, site);
}

/** A category is the code that it stands for. Only the one that scripts ask for has a code of its own. */
export const ERROR_CATEGORY = namespace({
  DUPLICATE_KEY: literal(DUPLICATE_KEY),
  fromErrorCode: method(1, 1, ([code]) => code),
});

export function errorMembers(error: Value): Symbols {
  const code = method(0, 0, (_, site) => errorCode(error, site));
  const message = method(0, 0, (_, site) => errorMessage(error, site));
  return {
    getCode: code,
    getErrorCode: code,
    getCategory: code,
    getErrorCodeName: method(0, 0, (_, site) => codeName(error, site)),
    getMessage: message,
    getErrorMessage: message,
    toString: message,
    getError: method(0, 0, () => error),
    printStackTrace: method(0, 0, (_, site) => print([error], site, site.evaluation, true)),
  };
}
