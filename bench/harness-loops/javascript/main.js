import { MongoClient } from 'mongodb';

const [warmup, iterations] = process.argv.slice(2).map(Number);
const client = new MongoClient(process.env.MONGODB_URI);
const items = client.db(process.env.WORKLOAD_DATABASE).collection('items');

async function findEach(from, to) {
  for (let id = from; id < to; id++) await items.findOne({ _id: id });
}

await findEach(0, warmup);
const start = performance.now();
await findEach(warmup, warmup + iterations);
console.log((performance.now() - start) / 1000);
await client.close();
