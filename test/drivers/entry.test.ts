import { tryPrograms, assertSucceeded } from './harness/programs';
import { assertSame } from './harness/printed';
import { onStage } from './harness/stage';
import { testEachLanguage } from './harness/trial';

const UP = 'await db.collection("pets").insertOne({ name: "Rex" });';
const DOWN = 'await db.collection("pets").drop();';

const migrations = Object.entries({
  module: `export const up = async (db) => { ${UP} };\nexport const down = async (db) => { ${DOWN} };`,
  CommonJS: `module.exports = {\n  async up(db) { ${UP} },\n  async down(db) { ${DOWN} },\n};`,
}).map(([name, text]) => ({
  name: `entry/${name}`,
  from: 'javascript' as const,
  text,
  db: 'kennel',
  entry: 'up',
}));

testEachLanguage('entries', migrations, { statements: true }, (trial, cases) =>
  onStage(({ client, proxy, uri }) =>
    tryPrograms(trial, cases, uri, async (_, run) => {
      const pets = client.db('kennel').collection('pets');
      await pets.insertOne({ name: 'Tom' });
      try {
        proxy.take();
        assertSucceeded(await run());
        const commands = proxy.take().map(({ name }) => name);
        assertSame('what was sent', commands, ['insert']);
        assertSame('the data', await pets.distinct('name'), ['Rex', 'Tom']);
      } finally {
        await client.db('kennel').dropDatabase();
      }
    }),
  ),
);
