import assert from 'node:assert/strict';
import { transpile } from '../../src';
import { comparedBy } from './adapter';
import { importsOf } from './cases/inputs/jars';
import { rewrites } from './cases/spring';
import { DATABASE, PARAMETERS, type Rewrite } from './cases/spring/case';
import { comparableCommands } from './harness/comparable';
import { difference, repeatable } from './harness/observation';
import { Bundle } from './harness/programs';
import { onStage } from './harness/stage';
import { testEachLanguage } from './harness/trial';

const SPRING = 'org.springframework.data.mongodb.core';

const naiveProgram = (statement: string) => `
${importsOf('com.mongodb.client.* java.util.* org.bson.Document org.bson.types.* org.springframework.data.domain.Sort')}
${importsOf('* aggregation.Fields query.*', `${SPRING}.`)}
${importsOf('aggregation.Aggregation.* query.Criteria.where query.Query.query', `static ${SPRING}.`)}

public class Main {
    public static void main(String[] args) {
        try (MongoClient client = MongoClients.create(System.getenv("MONGODB_URI"))) {
            MongoTemplate template = new MongoTemplate(client, "${DATABASE}");
            ${statement}
        }
    }
}`;

const programOf = ({ text, from, db }: Rewrite, to: string) =>
  transpile(text, { from, to, db, program: true });

const UNBUILT = /\.getCollection\(|\.getDb\(|new Basic(Query|Update)\(|Aggregation\.stage\(/;

testEachLanguage('rewrites', rewrites, { statements: true, languages: ['java:spring'] }, (trial, cases) =>
  onStage(async ({ client, proxy, uri }) => {
    const items = trial.translate(cases, { program: true });
    const programs = items.flatMap((item) => [
      programOf(item, 'java').code,
      item.code,
      naiveProgram(item.naive ?? 'template.getDb();'),
    ]);
    const bundle = new Bundle(await trial.build(trial.adapter.bundle(programs)), {
      MONGODB_URI: uri,
      ...PARAMETERS,
    });
    const databases = [DATABASE, `${DATABASE}_other`].map((name) => client.db(name));
    const observe = async (index: number) => {
      for (const database of databases) for (const name of 'cd') await database.collection(name).deleteMany();
      proxy.take();
      const { failed } = await bundle.run(index);
      const commands = comparableCommands(proxy.take());
      return comparedBy(trial.adapter, repeatable({ failed, commands, data: {} }, Date.now()));
    };
    try {
      for (const [index, item] of items.entries())
        await trial.judge(item, async () => {
          const expected = await observe(3 * index);
          assert(
            item.warnsAt || item.isDocumented || item.naive || expected.commands.length > 1,
            'the script sends nothing',
          );
          const found = difference(expected, await observe(3 * index + 1));
          if (item.warnsAt) {
            const { warnings } = programOf(item, trial.language);
            const column = item.text.indexOf(item.warnsAt) + 1;
            assert(found, 'Spring changes nothing here');
            assert(
              warnings.some((each) => each.column === column && /^Spring/.test(each.message)),
              'it does not warn',
            );
          } else if (item.isDocumented) assert(found, 'Spring changes nothing here');
          else assert.equal(found, undefined);
          if (item.naive)
            assert(difference(expected, await observe(3 * index + 2)), 'Spring changes nothing here');
          if (item.isBuilt) assert.doesNotMatch(item.code, UNBUILT);
        });
    } finally {
      await bundle.stop();
      for (const database of databases) await database.dropDatabase();
    }
  }),
);
