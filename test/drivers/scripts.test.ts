import assert from 'node:assert/strict';
import { build, execute, findDriver } from '../../src/toolchains';
import { toolchainFor } from '../../src/workloads/registry';
import { comparedBy } from './adapter';
import { compilable, runnable, type Script } from './cases/scripts';
import { comparableCommands, comparableResults } from './harness/comparable';
import { forMongosh, resultsOfMongosh } from './harness/mongosh';
import { assertSame, printedDocuments } from './harness/printed';
import { assertSucceeded, Bundle, tryPrograms, type Outcome } from './harness/programs';
import { runState } from './harness/run-state';
import { Shop } from './harness/shop';
import { onStage, type Stage } from './harness/stage';
import { testEachLanguage } from './harness/trial';
import python from './languages/python';
import shell from './languages/shell';

async function observe(
  language: string,
  script: Script,
  { proxy }: Stage,
  shop: Shop,
  run: () => Promise<Outcome>,
) {
  const [outcome, data] = await shop.during(async () => {
    let provoked: Promise<void> | undefined;
    proxy.take();
    // mongosh opens a change stream by reading from it once, and discards what it reads.
    let reads = language === 'shell' ? -1 : 0;
    proxy.on('getMore', () => {
      if (script.waits && ++reads === 1) provoked = shop.provokeChanges();
    });
    try {
      return await run();
    } finally {
      proxy.removeAllListeners('getMore');
      await provoked;
    }
  });
  if (script.fails) assert(outcome.failed, 'the program should fail');
  else assertSucceeded(outcome);
  return { lines: outcome.lines, data, commands: comparableCommands(proxy.take()) };
}

type Observations = Map<string, Awaited<ReturnType<typeof observe>>>;

const forPyMongo = ({ text }: Script) => `import os
from pymongo import MongoClient
db = MongoClient(os.environ["MONGODB_URI"])["shop"]
${text}
`;

const RUNTIMES = {
  shell: (scripts: Script[]) => shell.bundle(scripts.map(forMongosh)),
  python: (scripts: Script[]) => python.bundle(scripts.map(forPyMongo)),
};

/** Runs the scripts that are written in the language, as they are written. */
async function runAsWritten(language: string, all: Script[]): Promise<Observations> {
  const scripts = all.filter(({ from }) => from === language);
  if (scripts.length === 0) return new Map();
  return onStage(async (stage) => {
    const program = await build(await findDriver(toolchainFor(language)), RUNTIMES[language](scripts));
    const bundle = new Bundle(program, { MONGODB_URI: stage.uri });
    const shop = new Shop(stage.client);
    const observations: Observations = new Map();
    try {
      for (const [index, script] of scripts.entries()) {
        const observation = await observe(language, script, stage, shop, () => bundle.run(index)).catch(
          (error) => {
            throw new Error(`${language} itself, on ${script.name}: ${error.message}`);
          },
        );
        observations.set(script.name, observation);
      }
    } finally {
      await bundle.stop();
    }
    return observations;
  });
}

async function runInOwnRuntimes(scripts: Script[]): Promise<Observations> {
  return new Map([...(await runAsWritten('shell', scripts)), ...(await runAsWritten('python', scripts))]);
}

let asWritten: Promise<Observations> | undefined;

testEachLanguage(
  'scripts',
  runnable,
  { statements: true, missing: runState().noMongosh },
  async (trial, scripts) => {
    const references = await (asWritten ??= runInOwnRuntimes(scripts));
    await onStage((stage) => {
      const shop = new Shop(stage.client);
      return tryPrograms(trial, scripts, stage.uri, async (script, run) => {
        const expected = comparedBy(trial.adapter, references.get(script.name)!);
        const observed = await observe(trial.language, script, stage, shop, run);
        const { commands, lines, data } = comparedBy(trial.adapter, observed);
        if (!script.differs?.includes('commands')) assertSame('what was sent', commands, expected.commands);
        if (!script.differs?.includes('printed') && !script.fails) {
          const results = comparableResults(printedDocuments(lines));
          const wanted = comparableResults(resultsOfMongosh(expected.lines));
          assertSame('what was printed', results, wanted.map(trial.adapter.reported ?? ((line) => line)));
        }
        assertSame('the data', data, expected.data);
      });
    });
  },
);

testEachLanguage('snippets', compilable, { statements: true }, async (trial, scripts) => {
  const snippets = trial.translate(scripts);
  if (snippets.length === 0) return;
  const application = await trial.build(trial.adapter.embed(snippets));
  await execute(application.command, { cwd: application.folder, env: application.env });
  await trial.adapter.check?.({ kind: 'snippets', build: application, repeatable: [] });
  snippets.forEach((snippet) => trial.settle(snippet, 'passed'));
});
