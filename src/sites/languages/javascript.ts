import { NODE } from '../../symbols/javascript/node';
import { AGGREGATE_CHAIN_NAMES, MODEL_METHOD_NAMES, QUERY_CHAIN_NAMES } from '../../symbols/mongoose';
import { visitJavaScript } from '../../visitors/javascript';
import { callOn, calledName } from '../places';
import type { Doubt, Role, SiteRules } from '../rules';
import {
  IS_DRIVERS,
  LOOKS_LIKE_A_QUERY,
  NAMED_LIKE_COLLECTION,
  NAMED_LIKE_DATABASE,
  NAMED_LIKE_LAYER,
  sending,
} from './signs';

const MODEL_METHODS = MODEL_METHOD_NAMES.filter(
  (name) => !/^(startSession|discriminator|init|on|populate|hydrate|validate)$/.test(name),
);
const CHAIN = new Set([...QUERY_CHAIN_NAMES, ...AGGREGATE_CHAIN_NAMES]);

const OTHER_DATABASE =
  /\b(sequelize|typeorm|prisma|objection|mikro-orm|knex|firebase|firestore|pocketbase|drizzle)\b/i;
const ONLY_MONGOOSE = /^(findById\w*)$/;
const ONLY_QUERIES = /^(lean|populate|exec|select|orFail)$/;
const TAKES_TEXT =
  /^(findById\w*|distinct|dropIndex|dropSearchIndex|updateSearchIndex|createIndex|rename\w*|where|createCollection|dropCollection)$/;
const LANGUAGE_CLASS = /^(Object|Array|Promise|Reflect|JSON|Math|Date|URL|Buffer|Cookies|R)$/;
const TAKES_RESULTS = /^(forEach|map|on|stream|hasNext|close)$/;

function isModel({ call, method, name, receiver, module, written, mentions }: Doubt): boolean {
  const isNamedSo = /\w(Model|Schema)$|^[mM]odel$/.test(name);
  if (
    !isNamedSo &&
    (!/^[A-Z][a-z]/.test(name) ||
      LANGUAGE_CLASS.test(name) ||
      call.node.first.kind !== 'member' ||
      /\)$/.test(receiver))
  )
    return false;
  const next = callOn(call);
  if (
    ONLY_MONGOOSE.test(method) ||
    IS_DRIVERS.test(method) ||
    (next && ONLY_QUERIES.test(calledName(next.node)))
  )
    return true;
  if (LOOKS_LIKE_A_QUERY.test(written) || mentions(/\bmongoose\b/)) return true;
  const isCommonWord = /^(create|update|remove|count|exists|where|watch)$/.test(method);
  return isCommonWord
    ? (isNamedSo || /model|schema/i.test(module ?? '')) && !mentions(/\b(findAll|findByPk|destroy|where\s*:)/)
    : Boolean(module) || isNamedSo;
}

function guess(doubt: Doubt): Role | undefined {
  const { call, method, name, receiver, type, module, written, mentions } = doubt;
  const isOfPackage =
    module !== undefined &&
    /^(?!src\b|app\b|models?\b|lib\b|db\b|server\b)[a-z]/.test(module) &&
    !/mongo/.test(module);
  if (type && !/Model\b/.test(type)) return undefined;
  if (isOfPackage || NAMED_LIKE_LAYER.test(name) || /\bprisma\b|^tx\./i.test(receiver)) return undefined;
  if (mentions(OTHER_DATABASE) && !mentions(/mongo/i)) return undefined;
  if (method === 'save') {
    const isOfModel = doubt.isMade ? /model|schema/i.test(module ?? '') : false;
    return (isOfModel || mentions(/\bmongoose\b|\bfindById/)) &&
      /^($|\{|\(?(err|cb|callback|done|function))/.test(written) &&
      !/^(ctx|context|session|canvas)$/.test(name)
      ? 'document'
      : undefined;
  }
  if (doubt.isMade) return undefined;
  if (NAMED_LIKE_DATABASE.test(name))
    return mentions(/mongo/i) || method === 'command' ? 'database' : undefined;
  const next = callOn(call);
  const isRead = Boolean(next && /^(toArray|project|limit|skip)$/.test(calledName(next.node)));
  if (NAMED_LIKE_COLLECTION.test(name) || /\bcollections\.\w+$/i.test(receiver))
    return /^(insert|update|remove|count|drop|watch|rename|indexes)$/.test(method) &&
      !mentions(/mongo/i) &&
      !LOOKS_LIKE_A_QUERY.test(written)
      ? undefined
      : 'collection';
  if (isModel(doubt)) return 'model';
  const isOfDatabase =
    /\bdb\.\w+$/.test(receiver) &&
    /^(find|findOne|aggregate|distinct|createIndex|updateMany|deleteMany|drop)$/.test(method);
  const isQuery =
    /^(find|findOne|aggregate|updateMany|deleteMany|distinct)$/.test(method) &&
    (/\$[a-z]\w+["']?\s*:/.test(written) || isRead);
  return IS_DRIVERS.test(method) || isQuery || isOfDatabase ? 'collection' : undefined;
}

export const JAVASCRIPT_SITES: SiteRules = {
  visit: visitJavaScript,
  rulesFor: () => NODE,
  filler: ';',
  operations: {
    collection: sending(NODE.driver.collection, /^$/),
    database: [
      'command',
      'createCollection',
      'dropCollection',
      'dropDatabase',
      'listCollections',
      'aggregate',
      'watch',
    ],
    model: MODEL_METHODS,
    document: ['save'],
  },
  openers: { database: 'db', collection: 'collection' },
  hasCollectionMembers: true,
  types: {
    collection: /^(\w+\.)?Collection\b/,
    database: /^(\w+\.)?Db\b/,
    client: /^(\w+\.)?MongoClient\b/,
    model: /^(mongoose\.)?(Paginate|SoftDelete)?Model<|^ReturnModelType</,
  },
  guess,
  fits: ({ arguments: [first, second] }, method) => {
    const hasWhere =
      first?.kind === 'object' || first?.kind === 'document'
        ? first.entries.some((entry) => 'key' in entry && entry.key === 'where')
        : false;
    const isText = first?.kind === 'string' || first?.kind === 'template';
    const isPredicate =
      first?.kind === 'function' &&
      (method !== 'find' ||
        Boolean(second) ||
        !/^(err|error|e)$/.test((first.parameters[0]?.pattern as { name?: string })?.name ?? '') ||
        first.parameters.length < 2);
    return !hasWhere && !isPredicate && (!isText || TAKES_TEXT.test(method));
  },
  givesQuery: (call, role) =>
    role === 'model' || /^(find|aggregate|list\w+|watch|initialize\w+)$/.test(calledName(call)),
  libraries: /^(mongodb|bson|mongoose)$/,
  goesOn: (method, role) =>
    role === 'model'
      ? CHAIN.has(method) && !/^(then|catch|finally|cursor)$/.test(method)
      : Object.hasOwn(NODE.driver.cursor, method) && !TAKES_RESULTS.test(method),
  ends: /^(toArray|next|tryNext|count|explain|exec|execute)$/,
  consumes: /^(then|catch|finally|forEach|map|on|stream|hasNext|close|pipe|cursor|pretty|filter|length)$/,
  builders: /^$/,
  takesCallback: true,
};
