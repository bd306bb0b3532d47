import type { Document } from 'bson';
import { MongoClient } from 'mongodb';
import assert from 'node:assert/strict';
import { transpile } from '../../src';
import { OUTPUTS } from '../../src/registry';
import { comparedBy } from './adapter';
import {
  chosenQueries,
  convertingQueries,
  DATABASE,
  items,
  randomQueries,
  type Query,
} from './cases/queries';
import { comparableCommands } from './harness/comparable';
import { withClauses } from './harness/equivalent-forms';
import { assertSame } from './harness/printed';
import { assertSucceeded, tryPrograms } from './harness/programs';
import { onStage, type Stage } from './harness/stage';
import { testEachLanguage, type Trial } from './harness/trial';

const WITH_BUILDERS = OUTPUTS.flatMap(({ definition: { name, generator, styles = {} } }) => [
  ...(generator.hasBuilders ? [name] : []),
  ...Object.keys(styles).flatMap((style) => (styles[style].hasBuilders ? `${name}:${style}` : [])),
]);

/** By command, what shows that a query is written with Spring's builders. A pipeline may have one raw stage. */
const SPRING_BUILDERS = {
  find: /Criteria[.(]/,
  update: /new Update\(\)|newUpdate\(/,
  aggregate: /^(?![^]*Aggregation\.stage\([^]*Aggregation\.stage\()[^]*newAggregation\(/,
};

/** What was sent, what the server answered, and the data afterwards, starting from the same data each time. */
async function observe({ client, proxy }: Stage, act: () => Promise<unknown>) {
  const collection = client.db(DATABASE).collection<Document>('items');
  await collection.deleteMany();
  await collection.insertMany(items);
  await collection.createIndex({ s: 'text' });
  proxy.take();
  await act();
  const exchanges = proxy.take();
  await collection.dropIndex('i').catch(() => {});
  return {
    commands: comparableCommands(exchanges).map(withClauses),
    found: exchanges.flatMap(({ reply }) => reply?.cursor?.firstBatch ?? reply?.cursor?.nextBatch ?? []),
    changed: exchanges.map(({ reply }) => reply?.nModified).find(Boolean),
    data: await collection.find().sort({ _id: 1 }).toArray(),
  };
}

/** Runs each query as the Node driver sends it unchanged, and as the language's builders render it. */
function compareWithPlain(trial: Trial, queries: Query[]) {
  return onStage(async (stage) => {
    const reference = new MongoClient(stage.uri);
    let effective = 0;
    const check = async ({ command }: Query, run) => {
      const expected = await observe(stage, () => reference.db(DATABASE).command(command));
      const actual = await observe(stage, async () => assertSucceeded(await run()));
      assertSame(
        'what was sent',
        comparedBy(trial.adapter, actual).commands,
        comparedBy(trial.adapter, expected).commands,
      );
      assertSame('what was found', actual.found, expected.found);
      assertSame('the data', actual.data, expected.data);
      if (expected.found.length || Number(expected.changed?.$numberInt)) effective++;
    };
    await tryPrograms(trial, queries, stage.uri, check, { builders: true }).finally(() => reference.close());

    const code = (text: string, builders: boolean) =>
      transpile(text, { from: 'shell', to: trial.language, builders }).code;
    const assertMost = (some: Query[], usesBuilder: (text: string) => boolean) => {
      const built = some.filter(({ text }) => usesBuilder(text));
      assert(built.length > some.length / 2, `only ${built.length} of ${some.length} queries use a builder`);
    };
    if (trial.language !== 'java:spring')
      assertMost(queries, (text) => code(text, true) !== code(text, false));
    else
      for (const [name, sign] of Object.entries(SPRING_BUILDERS))
        assertMost(
          queries.filter(({ command }) => name in command),
          (text) => sign.test(code(text, false)),
        );
    assert(effective > queries.length / 3, `only ${effective} queries found or changed anything`);
  });
}

const needs = { statements: true, languages: [...WITH_BUILDERS, 'java:spring'] };
testEachLanguage('builders', [...chosenQueries, ...convertingQueries], needs, compareWithPlain);
testEachLanguage('builders at random', randomQueries, needs, compareWithPlain);
