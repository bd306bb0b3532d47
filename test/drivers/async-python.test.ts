// An async client sends nothing for a call that is not awaited, so the snippet runs beside its input on a real one.
import { comparableCommands } from './harness/comparable';
import { assertSame } from './harness/printed';
import { assertSucceeded, Bundle } from './harness/programs';
import { Shop } from './harness/shop';
import { onStage } from './harness/stage';
import { testEachLanguage } from './harness/trial';

const cases = Object.entries({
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
  'awaited cursors': `cursor = await db.orders.aggregate([{"$match": {"qty": 10}}])
orders = await cursor.to_list()
await db.copies.insert_many(orders)
async for index in await db.orders.list_indexes():
    print(index)
await db.orders.aggregate([{"$out": "all"}])`,
}).map(([name, text]) => ({ name: `async/${name}`, from: 'python' as const, text }));

const application = (body: string, imports: string[] = []) => `import asyncio, os
from pymongo import AsyncMongoClient
${imports.join('\n')}

async def main():
    async with AsyncMongoClient(os.environ["MONGODB_URI"]) as client:
        db = client["shop"]
${body.replace(/^/gm, ' '.repeat(8))}

asyncio.run(main())
`;

testEachLanguage('async snippets', cases, { statements: true, languages: ['python'] }, (trial, chosen) =>
  onStage(async ({ client, proxy, uri }) => {
    const snippets = trial.translate(chosen);
    const programs = snippets.flatMap(({ text, code, imports }) => [
      application(text),
      application(code, imports),
    ]);
    const bundle = new Bundle(await trial.build(trial.adapter.bundle(programs)), { MONGODB_URI: uri });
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
