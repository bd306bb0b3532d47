// What a real server reports of the real driver's calls reads back as those calls.
import { EJSON } from 'bson';
import { MongoClient } from 'mongodb';
import { setTimeout as sleep } from 'node:timers/promises';
import { transpile } from '../../src';

const uri = process.env.MONGODB_URI!;
const suite = uri === 'none' ? describe.skip : describe;

/** On one line, although a chain of three calls may break at any width. */
const shell = (text) =>
  transpile(text, { from: 'log', to: 'shell', width: 1000 }).code.replace(/\n +\./g, '.');
const ORDERS = 'db.getSiblingDB("logged").orders';
const MANY = Array.from({ length: 20_000 }, (_, index) => index);
const TRUNCATED = expect.objectContaining({ code: 'truncated-query' });

/** The shell's spelling of each call, and the call. */
const CALLS: [string, (orders) => Promise<unknown>][] = [
  [
    'find({ n: { $gt: 0 } }).batchSize(2)',
    (orders) =>
      orders
        .find({ n: { $gt: 0 } })
        .batchSize(2)
        .toArray(),
  ],
  [
    'findOne({ at: ISODate("1970-01-01T00:00:01.234Z") })',
    (orders) => orders.findOne({ at: new Date(1234) }),
  ],
  ['countDocuments({ n: 1 })', (orders) => orders.countDocuments({ n: 1 })],
  ['distinct("n")', (orders) => orders.distinct('n')],
  ['updateMany({ n: 1 }, { $inc: { a: 1 } })', (orders) => orders.updateMany({ n: 1 }, { $inc: { a: 1 } })],
  [
    'replaceOne({ n: 2 }, { n: 2 }, { upsert: true })',
    (orders) => orders.replaceOne({ n: 2 }, { n: 2 }, { upsert: true }),
  ],
  ['deleteOne({ n: 9 })', (orders) => orders.deleteOne({ n: 9 })],
  ['findOneAndDelete({ n: 9 })', (orders) => orders.findOneAndDelete({ n: 9 })],
];

suite(uri === 'none' ? 'logs (skipped: mongod is not installed)' : 'logs', () => {
  let client, db, orders, before;

  beforeAll(async () => {
    client = new MongoClient(uri, { appName: 'log-test' });
    db = client.db('logged');
    orders = db.collection('orders');
    await orders.insertMany([1, 2, 3].map((n) => ({ n })));
    // A filter selects what is logged for this database alone, where slowms would for the whole server.
    before = await db.command({ profile: 1, filter: { appName: 'log-test', ns: 'logged.orders' } });
  });

  afterAll(async () => {
    await db.command({ profile: before.was, filter: 'unset' });
    await client.close();
  });

  async function reported(call) {
    const lines = async () =>
      (await db.admin().command({ getLog: 'global' })).log.filter((line) =>
        /"Slow query".*"ns":"logged\.orders"/.test(line),
      );
    const entries = () => db.collection('system.profile').find().toArray();
    const [oldLines, oldEntries] = [new Set(await lines()), await entries()];
    await call(orders);
    return {
      lines: (await lines()).filter((line) => !oldLines.has(line)),
      entries: (await entries()).slice(oldEntries.length),
    };
  }

  test.each(CALLS)('%s', async (expected, call) => {
    const { lines, entries } = await reported(call);
    expect(lines.length * entries.length).toBeGreaterThan(0);
    for (const text of [...lines, ...entries.map((entry) => EJSON.stringify(entry, { relaxed: false }))])
      expect(shell(text)).toBe(`${ORDERS}.${expected};`);
    expect(shell(lines.join('\n'))).toBe(`${ORDERS}.${expected};`);
    expect(shell(EJSON.stringify(entries, { relaxed: false }))).toBe(`${ORDERS}.${expected};`);
  });

  test('a command that the server truncated is refused', async () => {
    const { entries } = await reported(() => orders.findOne({ n: { $in: MANY } }));
    expect(() => shell(EJSON.stringify(entries[0]))).toThrow(TRUNCATED);
  });

  test('currentOp', async () => {
    const running = orders.find({ $where: 'sleep(1000)' }).toArray();
    let answer;
    do {
      await sleep(20);
      answer = await db.admin().command({ currentOp: 1, ns: 'logged.orders' });
    } while (!answer.inprog.length);
    await running;
    expect(shell(EJSON.stringify(answer, undefined, 2))).toBe(`${ORDERS}.find({ $where: "sleep(1000)" });`);
  });
});
