// Replays data/steps.bson through the functions of operations.js.
import { BSON, MongoClient, ObjectId } from 'mongodb';
import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtIns } from './built-ins.js';
import { operations } from './operations.js';

const { env } = process;

/** What one worker did. */
class Tally {
  operations = new Map();
  returned = 0;
  changed = 0;
  latencies = [];

  addBulkWrite({ insertedCount, matchedCount, upsertedCount, deletedCount }) {
    this.changed += insertedCount + matchedCount + upsertedCount + deletedCount;
  }
}

function* readDocuments(name) {
  const file = openSync(join(env.WORKLOAD_DATA ?? 'data', name));
  const length = Buffer.alloc(4);
  for (let position = 0; readSync(file, length, 0, 4, position); position += length.readInt32LE()) {
    const bytes = Buffer.alloc(length.readInt32LE());
    readSync(file, bytes, 0, bytes.length, position);
    // Otherwise the double 1.0 and the int64 1 would be sent again as the int32 1.
    yield BSON.deserialize(bytes, { promoteValues: false, bsonRegExp: true });
  }
  closeSync(file);
}

async function load(db) {
  for (const command of readDocuments('load.bson')) {
    const { writeErrors } = await db.command(command);
    if (writeErrors) throw new Error(writeErrors[0].errmsg);
  }
}

async function replay(db, steps, sessions) {
  let failure;
  async function work(session, worker) {
    const tally = new Tally();
    for (let index = worker; index < steps.length && !failure; index += sessions.length) {
      const { operation, run, parameters } = steps[index];
      const start = performance.now();
      try {
        await run(db, session, parameters, tally);
      } catch (error) {
        failure ??= new Error(`${operation}: ${error.message}`);
      }
      tally.latencies.push(performance.now() - start);
      tally.operations.set(operation, (tally.operations.get(operation) ?? 0) + 1);
    }
    return tally;
  }

  const start = performance.now();
  const tallies = await Promise.all(sessions.map(work));
  if (failure) throw failure;
  return { tallies, seconds: (performance.now() - start) / 1000 };
}

function report(workload, { tallies, seconds }) {
  const latencies = tallies.flatMap((tally) => tally.latencies);
  if (env.WORKLOAD_LATENCIES) {
    writeFileSync(env.WORKLOAD_LATENCIES, latencies.map((ms) => `${Math.round(ms * 1e6)}\n`).join(''));
  }
  const digest = { operations: Object.create(null), returned: 0, changed: 0 };
  for (const tally of tallies) {
    for (const [name, count] of tally.operations)
      digest.operations[name] = (digest.operations[name] ?? 0) + count;
    digest.returned += tally.returned;
    digest.changed += tally.changed;
  }
  const result = {
    formatVersion: 1,
    workload,
    language: 'javascript',
    threads: tallies.length,
    trial: 1,
    operations: latencies.length,
    seconds,
    opsPerSecond: latencies.length / seconds,
    digest,
    concurrency: 'async',
  };
  console.log(JSON.stringify(result));
}

async function main() {
  const [header, ...records] = readDocuments('steps.bson');
  const functions = { ...builtIns, ...operations };
  const steps = records.map(({ operation, parameters }) => ({
    operation,
    run: functions[operation],
    parameters,
  }));
  const threads = Number(env.WORKLOAD_THREADS ?? header.threads);
  const warmup = Number(header.warmup);
  const client = new MongoClient(env.MONGODB_URI ?? 'mongodb://localhost:27017', {
    maxPoolSize: Math.max(threads, 100),
  });

  let measured;
  await client.connect();
  const db = client.db(env.WORKLOAD_DATABASE || `bson_transpile_${new ObjectId()}`);
  // Both replays share these: starting one after the warm-up makes V8 recompile the driver while it is timed.
  const sessions = Array.from({ length: threads }, () => client.startSession({ causalConsistency: true }));
  try {
    if (!env.WORKLOAD_DATABASE) await load(db);
    await replay(db, steps.slice(0, warmup), sessions);
    measured = await replay(db, steps.slice(warmup), sessions);
  } finally {
    if (!env.WORKLOAD_DATABASE) await db.dropDatabase();
    await client.close();
  }
  report(header.workload, measured);
}

main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exit(1);
});
