// The members of an error and of a write's result.
import { errorCode } from '../../../evaluator/flow/attempts';
import { not, test } from '../../../evaluator/run-time/conditions';
import { lengthOf } from '../../../evaluator/run-time/documents';
import { valueOf } from '../../../evaluator/run-time/types';
import { constant } from '../../../evaluator/signatures';
import { runTimeValue } from '../../../evaluator/terms';
import type { Builtin, Evaluation, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { lookUp } from '../../../ir/tables';
import type { Value } from '../../../ir/values';
import { comparable, errorMessage, insertedIds, taking } from '../../run-time';
import { legacy } from '../members/folding';
import { index } from './operators';

const CODES: Readonly<Record<string, number>> = {
  UserNotFound: 11,
  Unauthorized: 13,
  AlreadyInitialized: 23,
  NamespaceNotFound: 26,
  IndexNotFound: 27,
  NamespaceExists: 48,
  IndexAlreadyExists: 68,
  IndexOptionsConflict: 85,
  IndexKeySpecsConflict: 86,
  NotYetInitialized: 94,
  DocumentValidationFailure: 121,
};

export function errorMembers(error: Value): Symbols {
  const message = constant((site) => errorMessage(error, site));
  return {
    code: constant((site) => errorCode(error, site)),
    codeName: constant((site) =>
      comparable("using an error's codeName", error, site, (operator, other) => {
        const code = other.kind === 'string' && /^[=!]=/.test(operator) && lookUp(CODES, other.value);
        const holds = code
          ? test('equal', [errorCode(error, site), build.int32(code, other)], site)
          : undefined;
        return holds && (operator.startsWith('!') ? not(holds) : holds);
      }),
    ),
    message,
    errmsg: message,
    stack: message,
    toString: taking(0, 0, (_, site) => errorMessage(error, site)),
  };
}

export function manyMembers(result: Value): Symbols {
  return {
    insertedCount: constant((site) => lengthOf(insertedIds(result, site), site, site.evaluation)),
    // The driver gives an object whose keys are the positions.
    insertedIds: {
      index: (key, site) =>
        index(insertedIds(result, site), valueOf(key, site.evaluation), site, site.evaluation)!,
      value: (site) =>
        runTimeValue('using insertedIds whole', site, { parts: [insertedIds(result, site)] }) as Term,
      listOf: (site) => insertedIds(result, site),
      members: {},
    },
  };
}

/** The old shell's members, each with the CRUD specification's name for it. */
const OLD_MEMBERS: Readonly<Record<string, string>> = {
  nInserted: 'insertedCount',
  nMatched: 'matchedCount',
  nModified: 'modifiedCount',
  nRemoved: 'deletedCount',
  nUpserted: 'upsertedCount',
  upsertedId: 'upsertedId',
};

export function resultMember(members: Symbols, name: string, { rules }: Evaluation): Builtin | undefined {
  if (!rules.driver.hasOwnDatabase) return lookUp(members, name);
  // mongosh calls an upserted id that too.
  if (name === 'insertedId') return members.insertedId ?? members.upsertedId;
  const successor = lookUp(OLD_MEMBERS, name);
  return successor ? lookUp(legacy(members), successor) : lookUp(members, name);
}
