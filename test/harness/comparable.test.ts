import { EJSON, Long, type Document } from 'bson';
import { comparableCommands, comparableResults } from '../drivers/harness/comparable';

type Pair = [what: string, Document | Document[], Document | Document[]];

const canonical = (documents) => [documents].flat().map((item) => EJSON.serialize(item, { relaxed: false }));

// The driver tests compare text, in which the order of keys counts.
const sent = (commands) =>
  JSON.stringify(
    comparableCommands(canonical(commands).map((command) => ({ name: Object.keys(command)[0], command }))),
  );
const printed = (documents) => JSON.stringify(comparableResults(canonical(documents)));

const ONE = Long.fromInt(1);
const find = (more = {}) => ({ find: 'c', $db: 'd', ...more });
const insert = (documents, more = {}) => ({ insert: 'c', documents, ...more });
const update = (more = {}) => ({ update: 'c', updates: [{ q: {}, u: { a: 1 }, ...more }] });
const aggregate = (...pipeline) => ({ aggregate: 'c', pipeline, cursor: {} });
const group = (more = {}) => ({ $group: { _id: 1, n: { $sum: 1 }, ...more } });
const index = (more) => ({ createIndexes: 'c', indexes: [{ key: { a: 1 }, name: 'a', ...more }] });
const mode = (name: string) => ({ $readPreference: { mode: name } });
const commit = (writeConcern) => ({ commitTransaction: 1, writeConcern });
const userIn = (db) => ({ usersInfo: { user: 'ann', db }, $db: 'd' });
const ALL = { $match: {} };

describe('commands', () => {
  test.each<Pair>([
    ["Node's own time limit for a commit", commit({ w: 1, wtimeout: 10000 }), commit({ w: 1 })],
    ["a user's own database", userIn('d'), { usersInfo: 'ann', $db: 'd' }],
    ['their session', find({ lsid: { id: 1 }, $clusterTime: {} }), find()],
    ['the order of options', find({ skip: 1, limit: 2 }), find({ limit: 2, skip: 1 })],
    ["an option's type of number", find({ skip: ONE, sort: { a: ONE } }), find({ skip: 1, sort: { a: 1 } })],
    ['defaults', find({ filter: {}, projection: {}, limit: 0, skip: 0, ...mode('primary') }), find()],
    ["a statement's defaults", update({ multi: false, upsert: false }), update()],
    ['how findOne closes', find({ limit: 1, singleBatch: true, batchSize: 1 }), find({ limit: 1 })],
    ['a demand for everything', find({ batchSize: 2 ** 31 - 1 }), find()],
    ['batches of writes', insert([{ a: 1 }, { a: 2 }]), [insert([{ a: 1 }]), insert([{ a: 2 }])]],
    [
      "a count's type of limit",
      aggregate(ALL, { $limit: ONE }, group()),
      aggregate(ALL, { $limit: 1 }, group()),
    ],
    [
      "a change stream's default",
      aggregate({ $changeStream: { fullDocument: 'default' } }),
      aggregate({ $changeStream: {} }),
    ],
  ])('may differ in %s', (_, a, b) => expect(sent(a)).toBe(sent(b)));

  test.each<Pair>([
    ["a commit's time limit", commit({ w: 1, wtimeout: 5000 }), commit({ w: 1 })],
    ["a user's database", userIn('other'), { usersInfo: 'ann', $db: 'd' }],
    ["a final $group's key", aggregate(ALL, group({ _id: '$a' })), aggregate(ALL, group({ _id: '$b' }))],
    ["a final $group's constant key", aggregate(ALL, group({ _id: null })), aggregate(ALL, group())],
    ["a final $group's other fields", aggregate(ALL, group({ m: { $max: '$a' } })), aggregate(ALL, group())],
    [
      'a type in a stage before a count',
      aggregate(ALL, { $set: { a: ONE } }, group()),
      aggregate(ALL, { $set: { a: 1 } }, group()),
    ],
    [
      "a type in a count's filter",
      aggregate({ $match: { a: ONE } }, group()),
      aggregate({ $match: { a: 1 } }, group()),
    ],
    ['primaryPreferred and none', find(mode('primaryPreferred')), find()],
    ['primaryPreferred and primary', find(mode('primaryPreferred')), find(mode('primary'))],
    ['a field named uuid', insert([{ uuid: 1 }]), insert([{ uuid: 2 }])],
    ['the database', find({ $db: 'e' }), find()],
    ['which key names the command', { count: 'c', find: 'c' }, { find: 'c', count: 'c' }],
    ["a filter's types", find({ filter: { a: ONE } }), find({ filter: { a: 1 } })],
    ["a filter's order", find({ filter: { a: 1, b: 1 } }), find({ filter: { b: 1, a: 1 } })],
    ["a sort's order", find({ sort: { a: 1, b: 1 } }), find({ sort: { b: 1, a: 1 } })],
    [
      "a projected literal's type",
      find({ projection: { a: { $literal: ONE } } }),
      find({ projection: { a: { $literal: 1 } } }),
    ],
    ["a comment's type", find({ comment: ONE }), find({ comment: 1 })],
    ["a comment's order", find({ comment: { a: 1, b: 1 } }), find({ comment: { b: 1, a: 1 } })],
    ['a field named like a default', find({ comment: { ordered: true } }), find({ comment: {} })],
    ['a field named like a session', index({ weights: { lsid: 2 } }), index({ weights: {} })],
    ["another command's default", find({ upsert: false }), find()],
    ['a value that is not the default', update({ multi: true }), update()],
    ['j', insert([{}], { writeConcern: { w: 1, j: true } }), insert([{}], { writeConcern: { w: 1 } })],
    ['a batchSize beside a limit of 1', find({ limit: 1, batchSize: 0 }), find({ limit: 1 })],
    ['any smaller batchSize', find({ batchSize: 2 ** 31 - 2 }), find()],
    ['singleBatch beside another limit', find({ limit: 2, singleBatch: true }), find({ limit: 2 })],
    ['the order of writes', insert([{ a: 1 }, { a: 2 }]), insert([{ a: 2 }, { a: 1 }])],
    ['a write of nothing', insert([]), []],
    ['nameOnly', { listCollections: 1, nameOnly: true }, { listCollections: 1 }],
    [
      "an explained command's database",
      { explain: find({ $db: 'e' }), $db: 'd' },
      { explain: find(), $db: 'd' },
    ],
    ['how long a cursor waits', { getMore: ONE, maxTimeMS: 5 }, { getMore: ONE }],
  ])('may not differ in %s', (_, a, b) => expect(sent(a)).not.toBe(sent(b)));
});

describe('results', () => {
  const collection = (uuid, options = {}) => ({
    name: 'c',
    type: 'collection',
    options,
    info: { readOnly: false, uuid },
  });
  const change = (_data, fullDocument = {}) => ({ _id: { _data }, operationType: 'insert', fullDocument });
  const reply = (time, more = {}) => ({ ...more, ok: 1, $clusterTime: time, operationTime: time });
  const plan = (namespace, winningPlan) => ({
    explainVersion: '1',
    queryPlanner: { namespace, parsedQuery: {}, winningPlan },
    ok: 1,
  });

  test.each<Pair>([
    ["a collection's uuid", collection(1), collection(2)],
    ['a resume token', change('82'), change('83')],
    ["a reply's times", reply(1), reply(2)],
    ['the plan', plan('d.c', 1), plan('d.c', 2)],
    ['the order of counts', { matchedCount: 1, modifiedCount: 0 }, { modifiedCount: 0, matchedCount: 1 }],
    [
      "the order of an index's options",
      { v: 2, key: { a: 1 }, name: 'a', unique: true },
      { v: 2, unique: true, key: { a: 1 }, name: 'a' },
    ],
  ])('may differ in %s', (_, a, b) => expect(printed(a)).toBe(printed(b)));

  test.each<Pair>([
    ...['uuid', '_data', 'operationTime', 'queryPlanner'].flatMap((key): Pair[] => [
      [`a field named ${key}`, { [key]: 1 }, { [key]: 2 }],
      [`an inner field named ${key}`, { info: { [key]: 1 } }, { info: { [key]: 2 } }],
      [`${key} inside a reply`, reply(1, { value: { [key]: 1 } }), reply(1, { value: { [key]: 2 } })],
      [`${key} inside a change`, change('82', { [key]: 1 }), change('82', { [key]: 2 })],
      [`${key} in a collection's options`, collection(1, { [key]: 1 }), collection(1, { [key]: 2 })],
    ]),
    ['the collection explained', plan('d.c', 1), plan('d.e', 1)],
    ['the order of fields', { a: 1, b: 2 }, { b: 2, a: 1 }],
    ['a document with v and key', { v: 1, key: 'k', ordered: true }, { v: 1, key: 'k' }],
    [
      "the order of an index's keys",
      { v: 2, key: { a: 1, b: 1 }, name: 'a' },
      { v: 2, key: { b: 1, a: 1 }, name: 'a' },
    ],
  ])('may not differ in %s', (_, a, b) => expect(printed(a)).not.toBe(printed(b)));
});

describe('sessions and transactions', () => {
  const sent = (...commands) =>
    comparableCommands(commands.map((command) => ({ name: Object.keys(command)[0], command })));
  const time = (t) => ({ readConcern: { afterClusterTime: { $timestamp: { t, i: 1 } } } });
  const within = (id, number) => ({
    lsid: { id },
    txnNumber: { $numberLong: String(number) },
    autocommit: false,
  });
  const [read, write] = [{ find: 'orders' }, { insert: 'orders', documents: [{ a: 1 }] }];
  const opening = { ...within('a', 1), startTransaction: true };

  test.each([
    ['other ids', [{ ...read, ...within('a', 1) }], [{ ...read, ...within('b', 7) }]],
    ['another time', [{ ...read, ...time(1) }], [{ ...read, ...time(2) }]],
    ['a time on a write', [write], [{ ...write, ...time(1) }]],
    [
      'the first writes in one command',
      [
        { ...write, ...opening },
        { ...write, ...within('a', 1) },
      ],
      [{ ...write, documents: [{ a: 1 }, { a: 1 }], ...opening }],
    ],
  ])('accepts %s', (_, expected, received) => {
    expect(sent(...received)).toEqual(sent(...expected));
  });

  test.each([
    ['a write outside its transaction', [{ ...write, ...within('a', 1) }], [write]],
    ['a read outside its session', [{ ...read, ...time(1) }], [read]],
    [
      'a transaction that forgets its session',
      [{ ...write, ...opening, ...time(1) }],
      [{ ...write, ...opening }],
    ],
    [
      'two transactions for one',
      [
        { ...read, ...within('a', 1) },
        { ...read, ...within('a', 1) },
      ],
      [
        { ...read, ...within('a', 1) },
        { ...read, ...within('b', 1) },
      ],
    ],
  ])('finds %s', (_, expected, received) => {
    expect(sent(...received)).not.toEqual(sent(...expected));
  });
});
