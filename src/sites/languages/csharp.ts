import { CSHARP } from '../../symbols/csharp';
import { visitCSharp } from '../../visitors/csharp';
import { calledName, callOn } from '../places';
import type { Doubt, Role, SiteRules } from '../rules';
import {
  hoisted,
  IS_DRIVERS,
  NAMED_LIKE_COLLECTION,
  NAMED_LIKE_DATABASE,
  NAMED_LIKE_LAYER,
  sending,
} from './signs';

const INDEX_METHODS = ['CreateOne', 'CreateMany', 'DropOne', 'DropAll'].flatMap((name) => [
  name,
  `${name}Async`,
]);
const TAKES_RESULTS =
  /^(Select|Where|ToEnumerable|ToArray|Dispose|ForEach\w*|MoveNext\w*|ConfigureAwait|GetAwaiter|Wait|ContinueWith|ToString|AsEnumerable)$/;
const FLUENT = /^(ToList|ToCursor|First|Single|Sort|Skip|Limit|Project|Any|CountDocuments|Match|Group)/;

function guess({ call, method, name, type, written, mentions }: Doubt): Role | undefined {
  if (type || NAMED_LIKE_LAYER.test(name)) return undefined;
  if (name === 'Indexes') return INDEX_METHODS.includes(method) ? 'collection' : undefined;
  if (NAMED_LIKE_DATABASE.test(name)) return mentions(/\bMongoDB\b/) ? 'database' : undefined;
  if (
    IS_DRIVERS.test(method) ||
    /^(Update|Delete)Many/.test(method) ||
    /\bBuilders\s*<|\bBsonDocument\b/.test(written)
  )
    return 'collection';
  if (!mentions(/\bMongoDB\b|\bIMongo/) && !NAMED_LIKE_COLLECTION.test(name)) return undefined;
  const next = callOn(call);
  const isFluent = /^(Find|Aggregate)$/.test(method) && next && FLUENT.test(calledName(next.node));
  return isFluent ||
    NAMED_LIKE_COLLECTION.test(name) ||
    (method === 'FindAsync' && /=>|filter/i.test(written))
    ? 'collection'
    : undefined;
}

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
  guess,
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
  hasImplicitThis: true,
  hasPredicates: true,
  declare: hoisted,
  caveat: {
    sign: /\bConventionRegistry\b|\bBsonClassMap\b|\bRegisterSerializer\b/,
    message:
      'this file registers a mapping, which is not applied here and may give the fields other names or types',
  },
};
