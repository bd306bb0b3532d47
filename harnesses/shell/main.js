/* global BSON, BUILT_INS, load, Mongo, ObjectId, OPERATIONS, print, quit */
/* eslint-disable @typescript-eslint/no-require-imports -- mongosh has no import statement */
// Replays data/steps.bson through the functions of operations.js.
// mongosh awaits its own methods wherever they are called, so only the workers are declared async.

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');
const { performance } = require('perf_hooks');

load(path.join(__dirname, 'built-ins.js'));
load(path.join(__dirname, 'operations.js'));

const DEFAULT_POOL_SIZE = 100;

/** The shell exposes no BSON codec, so this borrows the one from the driver that it was installed with. */
function findCodec() {
  try {
    return createRequire(fs.realpathSync(process.argv[1]))('mongodb').BSON;
  } catch {
    throw new Error('this needs a mongosh that was installed with npm: npm install --global mongosh');
  }
}

function eachDocument(name, visit) {
  const file = fs.openSync(path.join(process.env.WORKLOAD_DATA ?? 'data', name));
  const length = Buffer.alloc(4);
  for (let position = 0; fs.readSync(file, length, 0, 4, position) > 0; position += length.readInt32LE()) {
    const bytes = Buffer.alloc(length.readInt32LE());
    fs.readSync(file, bytes, 0, bytes.length, position);
    visit(BSON.deserialize(bytes, { promoteValues: false, bsonRegExp: true }));
  }
  fs.closeSync(file);
}

function loadData(db) {
  eachDocument('load.bson', (command) => {
    const { writeErrors } = db.runCommand(command);
    if (writeErrors) throw new Error(writeErrors[0].errmsg);
  });
}

async function work(db, steps, failures) {
  const tally = { operations: Object.create(null), returned: 0, changed: 0, latencies: [] };
  const session = db.getMongo().startSession({ causalConsistency: true });
  for (const { name, operation, parameters } of steps) {
    if (failures.length > 0) break;
    const start = performance.now();
    try {
      operation(db, session, parameters, tally);
    } catch (error) {
      failures.push(`${name}: ${error.message}`);
    }
    tally.latencies.push(Math.round((performance.now() - start) * 1e6));
    tally.operations[name] = (tally.operations[name] ?? 0) + 1;
  }
  session.endSession();
  return tally;
}

async function replay(db, steps, threads) {
  const shares = Array.from({ length: threads }, () => []);
  steps.forEach((step, index) => shares[index % threads].push(step));
  const failures = [];
  const start = performance.now();
  const tallies = await Promise.all(shares.map((share) => work(db, share, failures)));
  if (failures.length > 0) throw new Error(failures[0]);
  return { tallies, seconds: (performance.now() - start) / 1000 };
}

function report(workload, { tallies, seconds }) {
  const latencies = tallies.flatMap((tally) => tally.latencies);
  if (process.env.WORKLOAD_LATENCIES) {
    fs.writeFileSync(process.env.WORKLOAD_LATENCIES, latencies.map((latency) => `${latency}\n`).join(''));
  }
  const digest = { operations: Object.create(null), returned: 0, changed: 0 };
  for (const { operations, returned, changed } of tallies) {
    for (const [name, count] of Object.entries(operations)) {
      digest.operations[name] = (digest.operations[name] ?? 0) + count;
    }
    digest.returned += returned;
    digest.changed += changed;
  }
  const result = {
    formatVersion: 1,
    workload,
    language: 'shell',
    threads: tallies.length,
    trial: 1,
    operations: latencies.length,
    seconds,
    opsPerSecond: latencies.length / seconds,
    digest,
    concurrency: 'async',
  };
  print(JSON.stringify(result));
}

/** The shell takes a pool's size only from the connection string. */
function withPoolSize(uri, size) {
  const separator = uri.includes('?') ? '&' : /\/\/.*\//.test(uri) ? '?' : '/?';
  return uri.includes('maxPoolSize=') ? uri : `${uri}${separator}maxPoolSize=${size}`;
}

async function main() {
  const uri = process.env.MONGODB_URI ?? 'mongodb://localhost:27017';
  globalThis.BSON = findCodec();
  const records = [];
  eachDocument('steps.bson', (record) => records.push(record));
  const header = records.shift();
  const operations = { ...BUILT_INS, ...OPERATIONS };
  const steps = records.map(({ operation: name, parameters }) => ({
    name,
    operation: operations[name],
    parameters,
  }));
  const threads = Number(process.env.WORKLOAD_THREADS ?? header.threads);
  const warmup = Number(header.warmup);
  const client = new Mongo(threads > DEFAULT_POOL_SIZE ? withPoolSize(uri, threads) : uri);

  const given = process.env.WORKLOAD_DATABASE;
  const db = client.getDB(given ?? `bson_transpile_${ObjectId().toHexString()}`);
  let timed;
  try {
    if (!given) loadData(db);
    await replay(db, steps.slice(0, warmup), threads);
    timed = await replay(db, steps.slice(warmup), threads);
  } finally {
    if (!given) db.dropDatabase();
  }
  report(header.workload, timed);
}

main().catch((error) => {
  process.stderr.write(`error: ${error.message}\n`);
  quit(1);
});
