// An async client sends nothing for a call that is not awaited, so the snippet runs beside its input on a real one.
import { build, findDriver } from '../../src/toolchains';
import { toolchainFor } from '../../src/workloads/registry';
import { comparableCommands } from './harness/comparable';
import { assertSame } from './harness/printed';
import { assertSucceeded, Bundle } from './harness/programs';
import { Shop } from './harness/shop';
import { onStage } from './harness/stage';
import { testEachLanguage } from './harness/trial';
import { inCoroutine } from './languages/python';

const EITHER = {
  writes: `result = await db.orders.insert_one({"_id": 11})
await db.orders.update_one({"_id": result.inserted_id}, {"$set": {"a": 1}})
await db.orders.create_index([("item", 1)])
await db.command({"count": "orders"})`,
  reads: `found = await db.orders.find_one({"_id": 1})
await db.orders.count_documents({"item": found["item"]})
items = await db.orders.distinct("item")
await db.orders.delete_many({"item": {"$in": items}})`,
  cursors: `async for order in db.orders.find({"status": "A"}):
    print(order)
orders = await db.orders.find({"status": "D"}).to_list()
await db.copies.insert_many(orders)`,
  'a callback': `async def move(session):
    result = await db.orders.delete_many({"status": "A"}, session=session)
    return result.deleted_count
async with START as session:
    moved = await session.with_transaction(move)
await db.copies.insert_one({"_id": moved})`,
  'a transaction': `async with START as session:
    async with BEGIN:
        await db.orders.delete_one({"_id": 1}, session=session)`,
  'a transaction by hand': `async with START as session:
    BEGIN
    await db.orders.delete_one({"_id": 1}, session=session)
    await session.commit_transaction()`,
  'a listing': `async for each in await db.list_collections(filter={"name": "orders"}):
    await db.copies.insert_one({"_id": each["name"]})`,
};

const CLIENTS = [
  {
    title: 'async',
    requirements: undefined,
    client: 'from pymongo import AsyncMongoClient as Client',
    start: 'client.start_session()',
    begin: 'await session.start_transaction()',
    texts: {
      ...EITHER,
      'awaited cursors': `cursor = await db.orders.aggregate([{"$match": {"qty": 10}}])
orders = await cursor.to_list()
await db.copies.insert_many(orders)
async for index in await db.orders.list_indexes():
    print(index)
await db.orders.aggregate([{"$out": "all"}])`,
    },
  },
  {
    title: 'Motor',
    requirements: 'motor',
    client: 'from motor.motor_asyncio import AsyncIOMotorClient as Client',
    start: 'await client.start_session()',
    begin: 'session.start_transaction()',
    texts: {
      ...EITHER,
      'cursors that are not awaited': `orders = await db.orders.aggregate([{"$match": {"qty": 10}}]).to_list(None)
await db.copies.insert_many(orders)
async for index in db.orders.list_indexes():
    print(index)`,
    },
  },
];

const application = (client: string, body: string, imports: string[] = []) => `import asyncio, os
${[client, ...imports].join('\n')}

client = Client(os.environ["MONGODB_URI"])
db = client["shop"]

${inCoroutine(body)}

asyncio.run(application())
`;

for (const { title, requirements, client: imported, start, begin, texts } of CLIENTS) {
  const cases = Object.entries(texts).map(([name, text]) => ({
    name: `${title}/${name}`,
    from: 'python' as const,
    text: text.replace('START', start).replace('BEGIN', begin),
  }));

  testEachLanguage(`${title} snippets`, cases, { statements: true, languages: ['python'] }, (trial, chosen) =>
    onStage(async ({ client, proxy, uri }) => {
      const snippets = trial.translate(chosen);
      const programs = snippets.flatMap(({ text, code, imports }) => [
        application(imported, text),
        application(imported, code, imports),
      ]);
      const toolchain = toolchainFor('python');
      const manifest = requirements ? { 'requirements.txt': `${requirements}\n` } : toolchain.manifest;
      const built = await build(await findDriver({ ...toolchain, manifest }), trial.adapter.bundle(programs));
      const bundle = new Bundle(built, { MONGODB_URI: uri });
      const shop = new Shop(client);
      const observe = (index: number) =>
        shop.during(async () => {
          proxy.take();
          assertSucceeded(await bundle.run(index));
          return comparableCommands(proxy.take());
        });
      try {
        for (const [index, snippet] of snippets.entries()) {
          await trial.judge(snippet, async () => {
            const expected = await observe(2 * index);
            assertSame('what was sent and left', await observe(2 * index + 1), expected);
          });
        }
      } finally {
        await bundle.stop();
      }
    }),
  );
}
