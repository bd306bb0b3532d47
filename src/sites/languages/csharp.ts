import { CSHARP } from '../../symbols/csharp';
import { visitCSharp } from '../../visitors/csharp';
import { calledName } from '../places';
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

const INDEX_METHODS = ['CreateOne', 'CreateMany', 'DropOne', 'DropAll'].flatMap((name) => [
  name,
  `${name}Async`,
]);
const TAKES_RESULTS =
  /^(Select|Where|ToEnumerable|ToArray|Dispose|ForEach\w*|MoveNext\w*|ConfigureAwait|GetAwaiter|Wait|ContinueWith|ToString|AsEnumerable)$/;
const FLUENT = /^(ToList|ToCursor|First|Single|Sort|Skip|Limit|Project|Any|CountDocuments|Match|Group)/;

const MONGO = /\bMongoDB\b|\bIMongo/;

const CLUES: readonly Clue[] = [
  clue('other', (doubt) => doubt.type ?? isNamedLikeLayer(doubt)),
  clue('collection', ({ name, method }) => name === 'Indexes' && INDEX_METHODS.includes(method)),
  clue('database', (doubt) => isNamedLikeDatabase(doubt) && doubt.mentions(MONGO)),
  clue('other', isNamedLikeDatabase),
  clue('collection', (doubt) => isDrivers(doubt) || /^(Update|Delete)Many/.test(doubt.method)),
  clue(
    'collection',
    ({ method, written }) =>
      !/^(Aggregate|Distinct)$/.test(method) && /\bBuilders\s*<|\bBsonDocument\b/.test(written),
  ),
  clue('other', ({ mentions }) => !mentions(MONGO)),
  clue('collection', ({ method, next }) => /^(Find|Aggregate)$/.test(method) && FLUENT.test(next)),
  clue(
    'collection',
    (doubt) =>
      isNamedLikeCollection(doubt) || (doubt.method === 'FindAsync' && /=>|filter/i.test(doubt.written)),
  ),
];

export const CSHARP_SITES: SiteRules = {
  visit: visitCSharp,
  rulesFor: () => CSHARP,
  filler: ';',
  operations: {
    collection: [...sending(CSHARP.driver.collection, /^With/), ...INDEX_METHODS],
    database: sending(CSHARP.driver.database, /^(With|Get)/),
  },
  openers: { database: 'GetDatabase', collection: 'GetCollection' },
  keepers: /^(With(Read|Write)\w+|(Search)?Indexes)$/,
  types: { collection: /\bIMongoCollection</, database: /\bIMongoDatabase\b/, client: /\bI?MongoClient\b/ },
  clues: CLUES,
  lookAlikes: /^(Find|FindAsync|Distinct|Aggregate|AsQueryable)\b/,
  sign: /Mongo|Bson|Builders\s*<|Get(Collection|Database)/,
  fits: () => true,
  givesQuery: (call) =>
    /^(Find|Aggregate|Distinct|List|Watch)(Sync|Async|Collection\w*)?$/.test(calledName(call)),
  libraries: /^(MongoDB|System)\b/,
  goesOn: (method) => Object.hasOwn(CSHARP.driver.cursor, method) && !TAKES_RESULTS.test(method),
  ends: /^(ToList|ToCursor|ToCollection|First|Single|Any|CountDocuments|Out|Merge)/,
  consumes: TAKES_RESULTS,
  builders:
    /^(Builders|Bson(Document|Array)|\w+(Options|Model|DefinitionBuilder)|(Filter|Update|Sort|Projection|Pipeline)Definition|List|Dictionary)$/,
  immutable: /^(Builders|\w+Definition)$/,
  unsure: /^[ \t]*#[ \t]*if\b(?:(?!^[ \t]*#[ \t]*if\b)[^])*?^[ \t]*#[ \t]*endif/gm,
  hasImplicitThis: true,
  hasPredicates: true,
  declare: hoisted,
  caveat: {
    sign: /\bConventionRegistry\b|\bBsonClassMap\b|\bRegisterSerializer\b/,
    message:
      'this file registers a mapping, which is not applied here and may give the fields other names or types',
  },
};
