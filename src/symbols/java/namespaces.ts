// MongoNamespace, which is a database's name and a collection's.
import { joinText } from '../../evaluator/texts';
import type { Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { BuilderClass } from '../typed/builders';
import { method } from '../typed/methods';

export const NAMESPACE = new BuilderClass<readonly [database: Term, collection: Term]>('MongoNamespace', {
  getDatabaseName: ([database]) => database,
  getCollectionName: ([, collection]) => collection,
  getFullName: ([database, collection], _, site) =>
    joinText([database, '.', collection], site, site.evaluation),
});

export const NEW_NAMESPACE = method(1, 2, ([first, second], site) => {
  if (second) return NAMESPACE.make([first, second], site, [first, second]);
  const known = site.evaluation.constant(first);
  const [, database, collection] =
    (known.kind === 'string' && /^([^.]+)\.(.+)$/.exec(known.value)) ||
    applicationLogic('this namespace', first);
  return NAMESPACE.make([build.string(database!, first), build.string(collection!, first)], site);
});
