// Scala and Kotlin's coroutines define their own withTransaction. It must end a failing commit as the Java driver's does.
import type { Document } from 'bson';
import assert from 'node:assert/strict';
import { tryPrograms } from './harness/programs';
import { onStage } from './harness/stage';
import { endTransactions } from './harness/transactions';
import { testEachLanguage } from './harness/trial';

const DATABASE = 'jvm_commits';

const SCRIPT = `const session = db.getMongo().startSession()
session.withTransaction(() => { session.getDatabase("${DATABASE}").log.insertOne({ n: 1 }) })
session.endSession()`;

/** The first two commits meet the fault, as the driver repeats one of them by itself. */
const meeting = (name: string, fault: Document, expected: Document) => ({
  name: `commits/${name}`,
  from: 'shell' as const,
  db: DATABASE,
  text: SCRIPT,
  fault,
  expected: { inserts: 1, ...expected },
});

const unconfirmed = (code: number) => ({ writeConcernError: { code, errmsg: 'not confirmed' } });
const RETRIED = { failed: false, commits: 3, stored: 1 };

const cases = [
  meeting(
    'an unknown result is asked for again',
    { errorCode: 7, errorLabels: ['RetryableWriteError'] },
    RETRIED,
  ),
  meeting('an unconfirmed commit is repeated without its body', unconfirmed(64), RETRIED),
  meeting(
    'a commit that ran out of time is not repeated',
    { errorCode: 50 },
    { failed: true, commits: 1, stored: 0 },
  ),
  meeting('an unsatisfiable write concern is an error', unconfirmed(100), {
    failed: true,
    commits: 1,
    stored: 1,
  }),
];

testEachLanguage(
  'failing commits',
  cases,
  { statements: true, languages: ['java', 'kotlin:coroutines', 'scala'] },
  (trial, chosen) =>
    onStage(({ client, proxy, uri }) =>
      tryPrograms(trial, chosen, uri, async ({ fault, expected }, run) => {
        const [admin, database] = [client.db('admin'), client.db(DATABASE)];
        const data = { failCommands: ['commitTransaction'], ...fault };
        await admin.command({ configureFailPoint: 'failCommand', mode: { times: 2 }, data });
        proxy.take();
        try {
          const { failed } = await run();
          const exchanges = proxy.take();
          // A commit that the fail point stopped leaves its transaction open.
          await endTransactions(
            client,
            exchanges.filter(({ name }) => name === 'insert'),
          );
          const sent = (command: string) => exchanges.filter(({ name }) => name === command).length;
          const stored = await database.collection('log').countDocuments();
          assert.deepEqual(
            { failed, inserts: sent('insert'), commits: sent('commitTransaction'), stored },
            expected,
          );
        } finally {
          await admin.command({ configureFailPoint: 'failCommand', mode: 'off' });
          await database.dropDatabase();
        }
      }),
    ),
);
