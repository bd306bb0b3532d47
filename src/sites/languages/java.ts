import { JAVA } from '../../symbols/java';
import { BUILDER_FUNCTIONS, BUILDERS } from '../../symbols/java/builders';
import { SPRING } from '../../symbols/java/spring';
import { usesSpring } from '../../symbols/java/spring/signs';
import { TEMPLATE_TYPE } from '../../symbols/java/spring/template-sources';
import { TEMPLATE_METHODS } from '../../symbols/java/spring/templates';
import { visitJava } from '../../visitors/java';
import { calledName, rootName } from '../places';
import type { Clue, SiteRules } from '../rules';
import {
  clue,
  hoisted,
  isDrivers,
  isNamedLikeCollection,
  isNamedLikeDatabase,
  isNamedLikeLayer,
  sending,
} from './signs';

const BUILDER = [
  ...Object.keys(BUILDERS),
  ...Object.keys(BUILDER_FUNCTIONS).map((name) => `${name}\\(\\)`),
].join('|');
const CONTAINER = String.raw`(Bson|Basic)?(Document|DBObject|Array|Query|Update)|\w*(List|Map|Options|Model|Operation|Operators)|Arrays|Collections|(Text)?Criteria|Aggregation\w*|Sort|(where|query|update|newAggregation|asList|singletonList)\(\)`;
const TAKES_RESULTS =
  /^(into|iterator|cursor|forEach\w*|map|flatMap\w*|hasNext|close|subscribe|block\w*|toIterable|collect\w*|doOn\w+|then\w*|spliterator|stream|get\w+|is\w+|was\w+|size|toList|filter|switchIfEmpty|onError\w+|as(?=$)|orElse\w*|defaultIfEmpty|next|tryNext|toString|contains|single\w*|log|cast|take|toArray|add)$/;

const MONGO = /mongodb|org\.bson/;

const CLUES: readonly Clue[] = [
  clue('other', ({ type }) => type),
  clue('template', ({ name }) => /mongo\w*(template|op(eration)?s)/i.test(name)),
  clue(
    'template',
    ({ name, mentions }) => /^(get)?(template|operations)$/i.test(name) && mentions(/data\.mongodb/),
  ),
  clue('other', isNamedLikeLayer),
  clue('database', (doubt) => isNamedLikeDatabase(doubt) && doubt.mentions(MONGO)),
  clue('other', isNamedLikeDatabase),
  clue(
    'collection',
    (doubt) => isDrivers(doubt) || /^(Filters\.|new Document\(|(eq|and|in)\(")/.test(doubt.written),
  ),
  clue(
    'collection',
    (doubt) => isNamedLikeCollection(doubt) && (doubt.mentions(MONGO) || /^getCollection/.test(doubt.name)),
  ),
];

export const JAVA_SITES: SiteRules = {
  visit: visitJava,
  rulesFor: (text) => (usesSpring(text) ? SPRING : JAVA),
  filler: ';',
  operations: {
    collection: sending(JAVA.driver.collection, /^(with|get)/),
    database: sending(JAVA.driver.database, /^(with|get)/),
    template: sending(TEMPLATE_METHODS, /^get(Collection|CollectionName|Db|Converter)$/),
  },
  annotated: { intrinsic: '(annotated)', sign: /@\w*(Query|Aggregation)\s*\(/ },
  openers: { database: 'getDatabase', collection: 'getCollection' },
  keepers: /^with(Read|Write|Codec|Document|Timeout)/,
  types: {
    collection: /^([\w.]+\.)?MongoCollection\b/,
    database: /^([\w.]+\.)?MongoDatabase$/,
    client: /^([\w.]+\.)?MongoClient$/,
    template: TEMPLATE_TYPE,
  },
  clues: CLUES,
  lookAlikes: /^(stream|count|distinct)\(\)|^(remove|replace|insert|update|save|query|exists)\(/,
  sign: /[mM]ongo/,
  fits: () => true,
  givesQuery: (call, role) => {
    const [method, [first, second]] = [calledName(call), call.arguments];
    if (role !== 'template') return /^(find|aggregate|distinct|list\w+|watch)$/.test(method);
    // The fluent forms start from a class alone.
    return (
      /Ops$|^(query|aggregateAndReturn)$/.test(method) ||
      (/^(update|insert|remove)$/.test(method) &&
        !second &&
        first !== undefined &&
        rootName(first) === '(class)')
    );
  },
  libraries: /^(com\.mongodb|org\.bson|org\.springframework\.data|java\.(util|time|math))\b/,
  goesOn: (method, role) =>
    role === 'template'
      ? method === 'as' || method === 'stream' || !TAKES_RESULTS.test(method)
      : Object.hasOwn(JAVA.driver.cursor, method) && (method === 'filter' || !TAKES_RESULTS.test(method)),
  ends: /^(first|firstValue|one|oneValue|all|count|exists|stream|explain|toCollection|execute|ensureIndex|createIndex|findAnd\w+)$/,
  consumes: TAKES_RESULTS,
  builders: new RegExp(`^(${BUILDER}|${CONTAINER})$`),
  immutable: new RegExp(`^(${BUILDER}|Sort)$`),
  hasImplicitThis: true,
  declare: hoisted,
};
