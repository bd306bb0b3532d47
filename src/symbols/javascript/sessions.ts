// The session methods that mongosh and the Node driver share.
import { call } from '../../evaluator/access';
import {
  END_SESSION,
  ending,
  IN_TRANSACTION,
  startSession,
  startTransaction,
  withTransaction,
} from '../../evaluator/driver/transactions';
import { afterWaiting, asOperation, awaited } from '../../evaluator/promises';
import type { Handle, Method, Methods } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import type { Variable } from '../../ir/variables';
import { positional } from './driver-methods';
import { optionsIn } from './driver-options';

export const START_SESSION: Method<Handle> = (client, args, site) =>
  startSession(client, optionsIn(positional(args, 1, site)[0], site), site);

export const WITH_SESSION: Method<Handle> = (client, { positional: terms }, site) => {
  const { evaluation } = site;
  const action = terms.at(-1) ?? applicationLogic('withSession without a function', site);
  const session = startSession(client, terms.length > 1 ? optionsIn(terms[0], site) : [], site);
  const result = awaited(
    call(action, { positional: [session], keywords: [] }, action, evaluation),
    site,
    evaluation,
  );
  return afterWaiting(result, site, evaluation);
};

export const SESSION: Methods<Variable> = {
  withTransaction: (session, { positional: [action, options] }, site) =>
    asOperation(
      () => withTransaction(session, action, optionsIn(options, site), site),
      site,
      site.evaluation,
    ),
  startTransaction: (session, args, site) =>
    startTransaction(session, optionsIn(positional(args, 1, site)[0], site), site),
  commitTransaction: ending('commitTransaction'),
  abortTransaction: ending('abortTransaction'),
  inTransaction: IN_TRANSACTION,
  endSession: END_SESSION,
};
