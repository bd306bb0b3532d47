import { PYTHON } from '../../symbols/python';
import { visitPython } from '../../visitors/python';
import { calledName } from '../places';
import type { Clue, SiteRules } from '../rules';
import {
  clue,
  isDrivers,
  isNamedLikeCollection,
  isNamedLikeDatabase,
  isNamedLikeLayer,
  looksLikeQuery,
  sending,
} from './signs';

const TAKES_TEXT = /^(distinct|\w+_index|rename|command|\w+_collection|find_one\w*)$/;
const COMMON_WORD = /^(insert|update|remove|save|watch|rename|distinct)$/;
const MONGO = /mongo|motor/i;

const CLUES: readonly Clue[] = [
  // The class of an ODM, and Django's manager, have some of the same methods.
  clue('other', ({ type, receiver }) => type || /^[A-Z][a-z]\w*$|\bobjects\b/.test(receiver)),
  clue('other', isNamedLikeLayer),
  clue('database', (doubt) => isNamedLikeDatabase(doubt) && doubt.mentions(MONGO)),
  clue('other', (doubt) => isNamedLikeDatabase(doubt) || doubt.method === 'count'),
  clue(
    'collection',
    (doubt) => isDrivers(doubt) || /^(find_one\w*|(update|delete)_many)$/.test(doubt.method),
  ),
  clue(
    'other',
    (doubt) => COMMON_WORD.test(doubt.method) && !looksLikeQuery(doubt) && !doubt.mentions(MONGO),
  ),
  clue('collection', (doubt) => isNamedLikeCollection(doubt) || doubt.isOfDatabase),
  clue(
    'collection',
    (doubt) =>
      /^(find|aggregate)$/.test(doubt.method) &&
      (looksLikeQuery(doubt) ||
        (doubt.method === 'find' && doubt.written.startsWith('{') && !/soup|tag/i.test(doubt.name))),
  ),
];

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
  clues: CLUES,
  lookAlikes: /^find\(f?['"]|^(count|update|insert|remove|save)\((?![^)]*(\$|_id))/,
  sign: /mongo|motor|[cC]ollection\b/,
  fits: ({ arguments: [first] }, method) =>
    (first?.kind !== 'string' && first?.kind !== 'template') || TAKES_TEXT.test(method),
  givesQuery: (call) => /^(find|aggregate|list_\w+|watch)$/.test(calledName(call)),
  libraries: /^(pymongo|bson|motor|datetime|re|uuid|decimal|time|collections)\b/,
  goesOn: (method) => Object.hasOwn(PYTHON.driver.cursor, method) && method !== 'close',
  ends: /^(to_list|next|try_next|count|explain)$/,
  consumes: /^(close|clone|rewind|__\w+__)$/,
  builders: /^(dict|SON|OrderedDict|list|IndexModel|(Insert|Update|Delete|Replace)(One|Many))$/,
};
