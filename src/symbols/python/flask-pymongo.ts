// Flask-PyMongo, which wraps a client and adds one method to its collections.
import { call, member } from '../../evaluator/access';
import { branch } from '../../evaluator/flow/branches';
import { raise } from '../../evaluator/flow/throwing';
import { isNull } from '../../evaluator/run-time/conditions';
import { valueOf } from '../../evaluator/run-time/types';
import { bind, constant, namespace } from '../../evaluator/signatures';
import { builtinTerm, unknown } from '../../evaluator/terms';
import type { Builtin, Evaluation, Handle, Method, Symbols } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { CLIENT, PYMONGO_CLASSES } from './pymongo-classes';

/** The readings that have met one whose address is in the application's settings. */
const configured = new WeakSet<Evaluation>();

const PY_MONGO: Builtin = {
  call: (args, site) => {
    const { evaluation } = site;
    const {
      bound: [, uri],
      others,
    } = bind(args, ['app', 'uri'], site);
    if (!uri) {
      if (others.length || configured.has(evaluation))
        applicationLogic('this PyMongo without an address', site);
      configured.add(evaluation);
      return unknown(['mongo'], site);
    }
    const client = CLIENT.call!({ positional: [uri], keywords: others }, site);
    const getter = member(client, 'get_default_database', site, evaluation, true);
    const database = call(getter, { positional: [], keywords: [] }, site, evaluation);
    return builtinTerm(
      'PyMongo',
      namespace({ cx: constant(() => client), db: constant(() => database) }),
      site,
    );
  },
};

export const FLASK_PYMONGO: Symbols = { ...PYMONGO_CLASSES, PyMongo: PY_MONGO };

/** Where nothing is found, Flask raises the error that becomes its answer. */
export const or404 =
  (findOne: Method<Handle>): Method<Handle> =>
  (handle, args, site) => {
    const { evaluation } = site;
    const found = findOne(handle, args, site);
    const fail = (): void => raise(build.string('404 Not Found', site), site, evaluation);
    branch(isNull(valueOf(found, evaluation), site, evaluation), fail, () => {}, site, evaluation);
    return found;
  };
