// The real mongosh, Node driver and PyMongo run the calls that the unit tests read, and are recorded.
import { EJSON, type Document } from 'bson';
import assert from 'node:assert/strict';
import { methodCalls } from '../readers/method-calls';
import { comparableCommands } from './harness/comparable';
import { Bundle } from './harness/programs';
import { Shop } from './harness/shop';
import { onStage } from './harness/stage';
import { testEachLanguage } from './harness/trial';

const PROGRAMS = {
  shell: (text) => `globalThis.connection ??= new Mongo(process.env.MONGODB_URI);
db = connection.getDB('shop');
${text}`,
  javascript: (text) => `import { MongoClient, ObjectId } from 'mongodb';
const client = new MongoClient(process.env.MONGODB_URI);
await client.connect();
const db = client.db('shop');
try {
${text}
} finally {
  await client.close();
}`,
  python: (text) => `import os
from pymongo import MongoClient, WriteConcern
with MongoClient(os.environ["MONGODB_URI"]) as client:
    db = client.shop
${text.replace(/^/gm, '    ')}`,
};

const asSent = (commands: Document[]) =>
  comparableCommands(
    commands.map((command) => ({
      name: Object.keys(command)[0],
      command: EJSON.serialize(EJSON.deserialize({ ...command, $db: command.$db ?? 'shop' }), {
        relaxed: false,
      }),
    })),
  );

for (const [language, program] of Object.entries(PROGRAMS)) {
  const cases = methodCalls
    .filter(({ from }) => from === language)
    .map((call) => ({
      ...call,
      name: `calls/${call.text}`,
      from: 'shell' as const,
      code: '',
      imports: [],
      shape: 'scalar' as const,
    }));

  testEachLanguage('calls', cases, { statements: true, languages: [language] }, (trial, calls) =>
    onStage(async ({ client, proxy, uri }) => {
      const build = await trial.build(trial.adapter.bundle(calls.map(({ text }) => program(text))));
      const bundle = new Bundle(build, { MONGODB_URI: uri });
      const shop = new Shop(client);
      try {
        for (const [index, call] of calls.entries()) {
          proxy.take();
          const [{ failed }] = await shop.during(() => bundle.run(index));
          const sent = comparableCommands(proxy.take());
          const expected = call.commands ?? call.instead;
          await trial.judge(call, () => {
            if (!expected) assert(failed, 'the runtime should throw');
            // A repair is justified only while the runtime really does send something else.
            else if (call.repair) assert.notDeepEqual(sent, asSent(expected));
            else assert.deepEqual(sent, asSent(expected));
          });
        }
      } finally {
        await bundle.stop();
      }
    }),
  );
}
