// Motor, async PyMongo, Flask-PyMongo and PyMongo 3 run each text, and today's PyMongo runs our reading of it.
import { transpile } from '../../src';
import { build, findDriver } from '../../src/toolchains';
import { toolchainFor } from '../../src/workloads/registry';
import { comparableCommands } from './harness/comparable';
import { assertSame } from './harness/printed';
import { Bundle } from './harness/programs';
import { Shop } from './harness/shop';
import { onStage } from './harness/stage';
import { testEachLanguage } from './harness/trial';

const asynchronous = (module: string, client: string) => (body: string) => `import asyncio, os
from ${module} import ${client}

async def main():
    client = ${client}(os.environ["MONGODB_URI"])
    db = client.shop
${body.replace(/^/gm, '    ')}

asyncio.run(main())
`;

const COPY = '\nawait db.copies.insert_many(orders)';

/** A text whose name starts with "reads" sends another command than our reading, and must only leave the same data. */
const EITHER = {
  'every document': `orders = await db.orders.find({"status": "A"}).to_list(None)${COPY}`,
  'a limit under the length': `orders = await db.orders.find().limit(2).to_list(length=100)${COPY}`,
  'a loop': 'async for order in db.orders.find({"status": "A"}):\n    await db.copies.insert_one(order)',
  'reads up to a length': `orders = await db.orders.find().sort("_id", -1).to_list(length=2)${COPY}`,
  'reads up to a length under the limit': `orders = await db.orders.find().limit(3).to_list(2)${COPY}`,
};

const LIBRARIES = [
  {
    title: 'Motor',
    requirements: 'motor',
    whole: asynchronous('motor.motor_asyncio', 'AsyncIOMotorClient'),
    texts: {
      ...EITHER,
      'an aggregation':
        'async for order in db.orders.aggregate([{"$match": {"status": "A"}}]):\n    await db.copies.insert_one(order)',
      'an aggregation that waits': `cursor = db.orders.aggregate([{"$out": "all"}])
await db.orders.delete_one({"_id": 1})
await cursor.to_list(1)`,
      'reads an aggregation up to a length': `orders = await db.orders.aggregate([{"$sort": {"_id": -1}}]).to_list(2)${COPY}`,
      'a transaction': `async with await client.start_session() as session:
    async with session.start_transaction():
        await db.orders.delete_one({"_id": 1}, session=session)`,
    },
  },
  {
    title: 'async PyMongo',
    requirements: 'pymongo',
    whole: asynchronous('pymongo', 'AsyncMongoClient'),
    texts: {
      ...EITHER,
      'an aggregation that does not wait': `cursor = await db.orders.aggregate([{"$out": "all"}])
await db.orders.delete_one({"_id": 1})
await cursor.to_list()`,
      'reads an aggregation up to a length': `cursor = await db.orders.aggregate([{"$sort": {"_id": -1}}])
orders = await cursor.to_list(2)${COPY}`,
      'a transaction': `async with client.start_session() as session:
    async with await session.start_transaction():
        await db.orders.delete_one({"_id": 1}, session=session)`,
    },
  },
  {
    title: 'Flask-PyMongo',
    requirements: 'flask-pymongo',
    before: `import os, flask, flask_pymongo, re
uri = re.sub(r"(//[^/?]*)/?[^?]*", r"\\1/shop", os.environ["MONGODB_URI"], count=1)
app = flask.Flask("shop")
app.config["MONGO_URI"] = uri
`,
    whole: (body: string) => `from flask_pymongo import PyMongo\nmongo = PyMongo(app)\n${body}`,
    texts: {
      found: 'order = mongo.db.orders.find_one_or_404({"_id": 1})\nmongo.db.copies.insert_one(order)',
      'not found': 'mongo.db.orders.find_one_or_404({"_id": -1})\nmongo.db.orders.drop()',
    },
  },
  {
    title: 'PyMongo 3',
    requirements: 'pymongo==3.13.0',
    whole: (body: string) =>
      `import os, pymongo\ndb = pymongo.MongoClient(os.environ["MONGODB_URI"]).shop\n${body}`,
    texts: {
      insert: `one = db.copies.insert({"_id": 1})
many = db.copies.insert([{"_id": 2}, {"_id": 3}], continue_on_error=True)
db.copies.insert([{"_id": 4, "one": one, "many": many}])`,
      update: `db.orders.update({"status": "A"}, {"$set": {"a": 1}})
db.orders.update({"status": "A"}, {"$inc": {"a": 1}}, multi=True)
db.orders.update({"_id": 99}, {"b": 1}, True)`,
      remove: `db.orders.remove(1)
db.orders.remove({"status": "A"}, multi=False)
db.orders.remove({"status": "D"})`,
      'remove all': 'db.orders.remove()',
      save: 'db.orders.save({"_id": 1, "a": 1})\ndb.orders.save({"_id": 99})',
      'reads counts': 'db.copies.insert({"_id": db.orders.count(), "a": db.orders.count({"status": "A"})})',
    },
  },
];

for (const { title, requirements, whole, before = '', texts } of LIBRARIES) {
  const cases = Object.entries(texts).map(([name, body]) => ({
    name: `${title}/${name}`,
    from: 'python' as const,
    text: whole(body),
    imports: [],
    code: '',
  }));

  testEachLanguage(`${title} as input`, cases, { statements: true, languages: ['python'] }, (trial, chosen) =>
    onStage(async ({ client, proxy, uri }) => {
      const readings = chosen.map(
        ({ text }) => transpile(text, { from: 'python', to: 'python', program: true, db: 'shop' }).code,
      );
      const toolchain = { ...toolchainFor('python'), manifest: { 'requirements.txt': `${requirements}\n` } };
      const programs = trial.adapter.bundle(chosen.map(({ text }) => before + text));
      const builds = [
        await build(await findDriver(toolchain), programs, { strict: false }),
        await trial.build(trial.adapter.bundle(readings)),
      ];
      const [real, ours] = builds.map((each) => new Bundle(each, { MONGODB_URI: uri }));
      const shop = new Shop(client);
      const observe = (bundle: Bundle, index: number, onlyData: boolean) =>
        shop.during(async () => {
          proxy.take();
          const { failed, stderr } = await bundle.run(index);
          const commands = comparableCommands(proxy.take());
          if (commands.length < 2) throw new Error(`nothing was sent: ${stderr}`);
          return { failed, commands: onlyData ? [] : commands };
        });
      try {
        for (const [index, item] of chosen.entries())
          await trial.judge({ ...item, code: readings[index] }, async () => {
            const onlyData = item.name.includes('/reads');
            const expected = await observe(real, index, onlyData);
            assertSame('what was sent and left', await observe(ours, index, onlyData), expected);
          });
      } finally {
        await Promise.all([real.stop(), ours.stop()]);
      }
    }),
  );
}
