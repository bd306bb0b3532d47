// What tells a query in JavaScript from the calls of arrays, the DOM, SQL libraries and an application's own layers.
import { modelNamedBy } from '../../symbols/mongoose/names';
import type { Clue, Doubt } from '../rules';
import {
  clue,
  hasOperator,
  isDrivers,
  isNamedLikeCollection,
  isNamedLikeDatabase,
  isNamedLikeLayer,
  looksLikeQuery,
} from './signs';

const MONGO = /mongo/i;
const MONGOOSE = /\bmongoose\b/i;
const OTHER_DATABASE =
  /\b(sequelize|typeorm|prisma|objection|mikro-orm|knex|firebase|firestore|pocketbase|drizzle)\b/i;
const LIKE_SEQUELIZE = /\b(findAll|findByPk|destroy|where\s*:)/;
/** A module of the application's starts with a dot or a sign, or with one of its usual folders. */
const PACKAGE = /^(?!@?(src|app|models?|lib|db|server|shared|common)\b)@?[a-z]/;
const LANGUAGE_CLASS = /^(Object|Array|Promise|JSON|Math|Date|URL|Buffer|Cookies)$/;
/** Methods that much else has too. */
const COMMON_WORD = /^(create|insert|update|remove|count|exists|where|watch|rename|indexes)$/;

const isNamedAsModel = ({ name }: Doubt): boolean => /\w(Model|Schema)$|^[mM]odel$/.test(name);
const isFromModels = ({ module = '' }: Doubt): boolean => /model|schema/i.test(module);

function mayBeModel(doubt: Doubt): boolean {
  const { name, receiver } = doubt;
  const isClass = modelNamedBy(name) === name && !LANGUAGE_CLASS.test(name) && !receiver.endsWith(')');
  return (isNamedAsModel(doubt) || isClass) && !/^mongo/.test(doubt.module ?? '');
}

function showsMongoose(doubt: Doubt): boolean {
  const { method, next, mentions } = doubt;
  const isItsOwn = method.startsWith('findById') || /^(lean|populate|exec|select|orFail)$/.test(next);
  return (
    isItsOwn || isDrivers(doubt) || looksLikeQuery(doubt) || (mentions(MONGOOSE) && !COMMON_WORD.test(method))
  );
}

function isModel(doubt: Doubt): boolean {
  if (!mayBeModel(doubt)) return false;
  if (showsMongoose(doubt)) return true;
  if (doubt.mentions(LIKE_SEQUELIZE)) return false;
  return (
    isNamedAsModel(doubt) || (COMMON_WORD.test(doubt.method) ? isFromModels(doubt) : Boolean(doubt.module))
  );
}

function isSaveOfDocument(doubt: Doubt): boolean {
  const { method, name, written, isMade, mentions } = doubt;
  if (
    method !== 'save' ||
    /^(ctx|context|session)$/.test(name) ||
    !/^($|\{|\(?(err|cb|callback|done|function))/.test(written)
  )
    return false;
  return (isMade && isFromModels(doubt)) || mentions(MONGOOSE) || mentions(/\bfindById/);
}

/** A collection's method would have a filter too. */
function isWriteOfDocument(doubt: Doubt): boolean {
  const { method, count } = doubt;
  const lacksFilter =
    method === 'deleteOne' ? count === 0 : /^(update|replace)One$/.test(method) && count === 1;
  return (
    lacksFilter &&
    !isNamedLikeCollection(doubt) &&
    !doubt.isOfDatabase &&
    !mayBeModel(doubt) &&
    !isNamedLikeLayer(doubt)
  );
}

const isOfOther = ({ type, module = '.', receiver, mentions }: Doubt): boolean =>
  (type !== undefined && !/Model\b/.test(type)) ||
  (PACKAGE.test(module) && !/mongo|model|schema|\/(db|database)\b/i.test(module)) ||
  /\bprisma\b|^tx\./i.test(receiver) ||
  (mentions(OTHER_DATABASE) && !mentions(MONGO));

export const JAVASCRIPT_CLUES: readonly Clue[] = [
  clue('other', isOfOther),
  clue('document', isSaveOfDocument),
  clue('document', isWriteOfDocument),
  clue('other', ({ isMade, name }) => isMade || /bucket$/i.test(name)),
  clue(
    'collection',
    ({ receiver, method, next }) =>
      /\bcollections\.\w+$/i.test(receiver) || (/^(find|aggregate)$/.test(method) && next === 'toArray'),
  ),
  clue('model', (doubt) => isModel(doubt) && (!isNamedLikeLayer(doubt) || /^[A-Z][a-z]+$/.test(doubt.name))),
  clue('other', isNamedLikeLayer),
  clue(
    'database',
    (doubt) => isNamedLikeDatabase(doubt) && (doubt.mentions(MONGO) || doubt.method === 'command'),
  ),
  clue('other', isNamedLikeDatabase),
  clue(
    'collection',
    (doubt) =>
      isDrivers(doubt) ||
      (/^((update|delete)Many|createIndex(es)?)$/.test(doubt.method) && /^[[{]/.test(doubt.written)) ||
      (/^(update|delete)Many$/.test(doubt.method) && doubt.mentions(MONGO)),
  ),
  clue(
    'other',
    (doubt) => COMMON_WORD.test(doubt.method) && !doubt.mentions(MONGO) && !looksLikeQuery(doubt),
  ),
  clue('collection', (doubt) => isNamedLikeCollection(doubt) || doubt.isOfDatabase),
  clue(
    'collection',
    (doubt) => !COMMON_WORD.test(doubt.method) && (hasOperator(doubt) || doubt.next === 'project'),
  ),
];
