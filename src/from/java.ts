import { java as reader, SPRING_SIGNS } from '../inputs/java';
import { InputLanguage } from '../library/input-language';

const SIGNS = [
  SPRING_SIGNS,
  /\b\w+(?:Iterable|Publisher)<\w+>\s+\w/,
  /\bnew\s+(?:Document|Bson[A-Z]\w*|BasicDBObject|ArrayList|\w*HashMap|Criteria|Query|Update|\w+(?:Options|Model))\b/,
  /\b(?:Filters|Updates|Aggregates|Projections|Sorts|Indexes|Accumulators|Arrays|Collections|List|Map|Document|BsonDocument|Criteria|Aggregation|Instant|LocalDate\w*|Pattern|MongoClients|Mono|Flux|System)\.[a-z]/,
  /(?<![\w.$])(?:eq|ne|gte?|lte?|n?in|and|n?or|exists|regex|where|combine|set|inc|match|group|include|ascending|descending|asList)\(/,
  /\.(?:first\(\)|into\(|class\b)|\b\d+L\b|->|@[A-Z]|\bmongo(?:Template|Op\w+)\.|\bimport\s+[\w. ]+[\w*];/,
  /\b(?:Bson|Document|Mongo(?:Client|Database|Collection<\w+>)|void|long)\s+[a-z]\w*\s*[=(;,)]/,
];

export const java = new InputLanguage({
  name: 'java',
  title: 'Java',
  reader,
  hints: { extension: 'java', signs: new RegExp(SIGNS.map(({ source }) => source).join('|')) },
});
export default java;
