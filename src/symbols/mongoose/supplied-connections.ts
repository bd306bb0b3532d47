// A connection that the application supplies, under a name such as `db`.
import { clientOf, handleMember, nameOf, subHandle } from '../../evaluator/driver/handles';
import { constant } from '../../evaluator/signatures';
import { builtinTerm } from '../../evaluator/terms';
import type { Builtin, Evaluation, Handle, Site, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import { collectionName } from './connections';
import { modelBuiltin } from './models';
import { hasSign, noteSign } from './state';
import type { Model } from './vocabulary';

/** `db.model("User")` gives a model that the application has declared on the connection. */
const declaredOn = (database: Handle): Builtin => ({
  call: ({ positional: [first, schema] }, site) => {
    const { evaluation } = site;
    const name = first && !schema ? evaluation.constant(first) : undefined;
    if (name?.kind !== 'string')
      return applicationLogic('this use of model on a connection that the text does not open', site);
    noteSign(evaluation);
    const model: Model = {
      name: name.value,
      collection: (use: Site) =>
        subHandle(database, collectionName(name.value, undefined, use), use, evaluation),
      client: (use) => clientOf(database, use),
    };
    return builtinTerm(name.value, modelBuiltin(model), site);
  },
});

/** The members that a connection has besides those of a database. Without Mongoose, each is a collection's name. */
export function connectionMember(database: Handle, name: string): Builtin | undefined {
  if (database.target.kind !== 'database') return undefined;
  const collection = (at: Span, evaluation: Evaluation): Handle =>
    subHandle(database, build.string(name, at), at, evaluation);
  if (name === 'db' || name === 'name')
    return constant(({ evaluation, ...at }) => {
      if (!hasSign(evaluation)) return collection(at, evaluation);
      return name === 'db' ? database : nameOf(database, at, evaluation);
    });
  if (name !== 'model') return undefined;
  return {
    ...declaredOn(database),
    otherMembers: (member, at, evaluation) =>
      handleMember(collection(at, evaluation), member, at, evaluation),
  };
}

const namesConnection = (name = ''): boolean => /(db|database)$/i.test(name);

/** The same for a connection that is known only by its name. `db.db` is the driver's database behind it. */
export function suppliedConnectionMethod(
  owner: TermOf<'unknown'>,
  name: string,
  evaluation: Evaluation,
): Builtin | undefined {
  const { path } = owner;
  if (name === 'model' && namesConnection(path.at(-1))) return declaredOn(evaluation.freeDatabase(owner));
  const isInner = path.at(-1) === 'db' && namesConnection(path.at(-2)) && hasSign(evaluation);
  const method = isInner ? lookUp(evaluation.rules.driver.database, name) : undefined;
  const connection = { ...owner, path: path.slice(0, -1) };
  return method && { call: (args, site) => method(evaluation.freeDatabase(connection), args, site) };
}
