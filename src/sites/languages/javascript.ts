import { NODE } from '../../symbols/javascript/node';
import { AGGREGATE_CHAIN_NAMES, MODEL_METHOD_NAMES, QUERY_CHAIN_NAMES } from '../../symbols/mongoose';
import { visitTypeScript } from '../../visitors/javascript/typescript';
import { calledName } from '../places';
import type { Node, NodeOf } from '../places';
import type { SiteRules } from '../rules';
import { JAVASCRIPT_CLUES } from './javascript-clues';

const MODEL_CHAIN = new Set([...QUERY_CHAIN_NAMES, ...AGGREGATE_CHAIN_NAMES]);
const BULK_CHAIN = /^(find|insert|upsert|arrayFilters|(update|delete|replace|remove)(One)?|execute)$/;
const TAKES_TEXT =
  /^(findById\w*|distinct|(create|drop|update)(Search)?Index|rename|where|(create|drop)Collection)$/;
const TAKES_RESULTS = /^(then|catch|finally|forEach|map|on|stream|hasNext|close|pipe|cursor|pretty|filter)$/;

/** An old callback takes an error first, and an array's predicate takes an item. */
function isPredicate({ parameters: [first, second] }: NodeOf<'function'>): boolean {
  return !second || first!.pattern.kind !== 'name' || !/^(e|err|error)$/.test(first!.pattern.name);
}

/** SQL libraries keep their filter under `where`. */
function fitsFirst(first: Node | undefined, method: string): boolean {
  switch (first?.kind) {
    case 'object':
    case 'document':
      return !first.entries.some((entry) => 'key' in entry && entry.key === 'where');
    case 'function':
      return method === 'save' || !isPredicate(first);
    case 'string':
    case 'template':
      return TAKES_TEXT.test(method);
    default:
      return true;
  }
}

export const JAVASCRIPT_SITES: SiteRules = {
  visit: visitTypeScript,
  rulesFor: () => NODE,
  filler: ';',
  operations: {
    collection: Object.keys(NODE.driver.collection),
    database: 'command createCollection dropCollection dropDatabase listCollections aggregate watch'.split(
      ' ',
    ),
    model: MODEL_METHOD_NAMES.filter(
      (name) => !/^(startSession|discriminator|init|on|populate|hydrate|validate)$/.test(name),
    ),
    document: [
      'save',
      'remove',
      ...MODEL_METHOD_NAMES.filter((name) => /^(delete|update|replace)[A-Z]|^findOneAnd/.test(name)),
    ],
  },
  openers: { database: 'db', collection: 'collection' },
  hasCollectionMembers: true,
  types: {
    collection: /^(\w+\.)?Collection\b/,
    database: /^(\w+\.)?Db\b/,
    client: /^(\w+\.)?MongoClient\b/,
    model: /^(mongoose\.)?(Paginate|SoftDelete)?Model<|^ReturnModelType</,
  },
  clues: JAVASCRIPT_CLUES,
  lookAlikes: /^(find|remove|update|create)\((['"`]|\(?[\w$]+\)?\s*=>|\(\{)/,
  fits: ({ arguments: [first] }, method) => fitsFirst(first, method),
  givesQuery: (call, role) =>
    role === 'model' || /^(find|aggregate|list\w+|watch|initialize\w+)$/.test(calledName(call)),
  goesOn: (method, role) =>
    !TAKES_RESULTS.test(method) &&
    (role === 'model'
      ? MODEL_CHAIN.has(method)
      : Object.hasOwn(NODE.driver.cursor, method) || BULK_CHAIN.test(method)),
  ends: /^(toArray|next|tryNext|count|explain|exec|execute)$/,
  consumes: TAKES_RESULTS,
  libraries: /^(mongodb|bson|mongoose)$/,
  builders: /^$/,
  takesCallback: true,
};
