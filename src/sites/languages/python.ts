import { PYTHON } from '../../symbols/python';
import { visitPython } from '../../visitors/python';
import { calledName } from '../places';
import type { Doubt, Role, SiteRules } from '../rules';
import {
  IS_DRIVERS,
  LOOKS_LIKE_A_QUERY,
  NAMED_LIKE_COLLECTION,
  NAMED_LIKE_DATABASE,
  NAMED_LIKE_LAYER,
  sending,
} from './signs';

const TAKES_TEXT = /^(distinct|\w+_index|rename|command|\w+_collection|find_one\w*)$/;
const COMMON_WORD = /^(insert|update|remove|count|save|drop|watch|rename|distinct)$/;

function guess({ method, name, receiver, type, written, mentions }: Doubt): Role | undefined {
  // The class of an ODM, and Django's manager, have some of the same methods.
  if (type || NAMED_LIKE_LAYER.test(name) || /^[A-Z][a-z]\w*$|\bobjects\b/.test(receiver)) return undefined;
  const isQuery = LOOKS_LIKE_A_QUERY.test(written);
  if (NAMED_LIKE_DATABASE.test(name)) return mentions(/mongo|motor/i) ? 'database' : undefined;
  const isNamedSo =
    NAMED_LIKE_COLLECTION.test(name.toLowerCase()) ||
    /(db|database)(\(\))?(\.\w+|\[[^\]]+\])$/i.test(receiver);
  if (COMMON_WORD.test(method))
    return isNamedSo && (isQuery || mentions(/mongo|motor/i)) && method !== 'count'
      ? 'collection'
      : undefined;
  if (IS_DRIVERS.test(method) || /^(find_one\w*|(update|delete)_many)$/.test(method)) return 'collection';
  return isNamedSo ||
    (isQuery && /^(find|aggregate)$/.test(method) && !/^["']/.test(written)) ||
    (method === 'find' && written.startsWith('{'))
    ? 'collection'
    : undefined;
}

export const PYTHON_SITES: SiteRules = {
  visit: visitPython,
  rulesFor: () => PYTHON,
  filler: 'pass',
  operations: {
    collection: sending(PYTHON.driver.collection, /^with_options$/),
    database: [
      'command',
      'create_collection',
      'drop_collection',
      'list_collections',
      'list_collection_names',
      'aggregate',
      'watch',
    ],
  },
  openers: { database: 'get_database', collection: 'get_collection' },
  hasCollectionMembers: true,
  keepers: /^with_options$/,
  types: {
    collection: /^["']?([\w.]+\.)?(Async|AsyncIOMotor|Motor|Agnostic)?Collection\b(?!\[(str|int)\])/,
    database: /^["']?([\w.]+\.)?(Async|AsyncIOMotor|Motor|Agnostic)?Database\b/,
    client: /^["']?([\w.]+\.)?((Async)?Mongo|(AsyncIO)?Motor)Client\b/,
  },
  guess,
  fits: ({ arguments: [first] }, method) =>
    (first?.kind !== 'string' && first?.kind !== 'template') || TAKES_TEXT.test(method),
  givesQuery: (call) => /^(find|aggregate|list_\w+|watch)$/.test(calledName(call)),
  libraries: /^(pymongo|bson|motor|datetime|re|uuid|decimal|time|collections)\b/,
  goesOn: (method) => Object.hasOwn(PYTHON.driver.cursor, method) && method !== 'close',
  ends: /^(to_list|next|try_next|count|explain)$/,
  consumes: /^(close|clone|rewind|__\w+__)$/,
  builders: /^(dict|SON|OrderedDict|list|IndexModel|(Insert|Update|Delete|Replace)(One|Many))$/,
};
