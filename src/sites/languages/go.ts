import { GO } from '../../symbols/go';
import { visitGo } from '../../visitors/go';
import type { Clue, SiteRules } from '../rules';
import {
  clue,
  isDrivers,
  isNamedLikeCollection,
  isNamedLikeDatabase,
  isNamedLikeLayer,
  sending,
} from './signs';

const INDEX_METHODS = ['CreateOne', 'CreateMany', 'DropOne', 'DropAll'];

const CONTEXT = /^(context\.|\w*[cC]tx\b|\w+\.(Context\(\)|\w*[cC]tx\b)|(c|sc|nil)\b)/;
const MONGO = /mongo-driver/;

const CLUES: readonly Clue[] = [
  clue('collection', ({ name, method }) => name === 'Indexes' && INDEX_METHODS.includes(method)),
  clue('other', ({ written }) => !CONTEXT.test(written)),
  clue(
    'database',
    (doubt) =>
      isNamedLikeDatabase(doubt) && /Command|Collection|Drop/.test(doubt.method) && doubt.mentions(MONGO),
  ),
  clue('collection', isNamedLikeCollection),
  // A receiver of one letter is most often the method's own.
  clue('other', (doubt) => doubt.type ?? (isNamedLikeLayer(doubt) || /^[rshmu]$/.test(doubt.name))),
  clue(
    'collection',
    (doubt) =>
      isDrivers(doubt) ||
      (doubt.mentions(MONGO) && /\b(bson\.|mongo\.|(filter|pipeline|query)\b)/.test(doubt.written)),
  ),
];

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
  clues: CLUES,
  lookAlikes: /^(Find|Distinct|Aggregate)\([^(),]*\)/,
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
