import { GO } from '../../symbols/go';
import { visitGo } from '../../visitors/go';
import type { Doubt, Role, SiteRules } from '../rules';
import { IS_DRIVERS, NAMED_LIKE_COLLECTION, NAMED_LIKE_DATABASE, NAMED_LIKE_LAYER, sending } from './signs';

const INDEX_METHODS = ['CreateOne', 'CreateMany', 'DropOne', 'DropAll'];

function guess({ method, name, type, written, mentions }: Doubt): Role | undefined {
  if (name === 'Indexes') return INDEX_METHODS.includes(method) ? 'collection' : undefined;
  if (!/^(context\.|\w*[cC]tx\b|\w+\.(Context\(\)|\w*[cC]tx\b)|(c|sc|nil)\b)/.test(written)) return undefined;
  const isMongos = mentions(/mongo-driver/);
  if (NAMED_LIKE_DATABASE.test(name) && /Command|Collection|Drop/.test(method))
    return isMongos ? 'database' : undefined;
  if (NAMED_LIKE_COLLECTION.test(name)) return 'collection';
  if (type || NAMED_LIKE_LAYER.test(name) || /^(r|s|h|m|u)$/.test(name)) return undefined;
  return IS_DRIVERS.test(method) || (isMongos && /\b(bson|mongo)\.|\b(filter|pipeline|query)\b/.test(written))
    ? 'collection'
    : undefined;
}

export const GO_SITES: SiteRules = {
  visit: visitGo,
  rulesFor: () => GO,
  filler: ';',
  operations: {
    collection: [...sending(GO.driver.collection, /^(\w*Indexes|Name|Database|Clone)$/), ...INDEX_METHODS],
    database: sending(GO.driver.database, /^(Collection|Name|Client)$/),
  },
  openers: { database: 'Database', collection: 'Collection' },
  keepers: /^(Search)?Indexes$/,
  types: { collection: /\bmongo\.Collection$/, database: /\bmongo\.Database$/, client: /\bmongo\.Client$/ },
  guess,
  fits: ({ arguments: args }) => args.length > 0 && args[0]!.kind !== 'string',
  givesQuery: () => false,
  libraries: /^(go\.mongodb\.org|time$)/,
  goesOn: () => false,
  ends: /^$/,
  consumes: /^/,
  builders: /^(bson|options|mongo)$/,
  takesContext: true,
  declare: (members) => [
    { kind: 'class', members, bases: [], start: members[0]!.start, end: members[0]!.end },
  ],
};
