// The real Java, C# and Go drivers and Mongoose run each text, and PyMongo runs our reading of it. Both must send and leave the same.
import assert from 'node:assert/strict';
import { transpile } from '../../src';
import { inputSuites } from './cases/inputs';
import { mongoose } from './cases/inputs/mongoose';
import { pasted, type InputSuite } from './cases/inputs/texts';
import { comparableCommands } from './harness/comparable';
import { difference, repeatable, type Observation } from './harness/observation';
import { Bundle } from './harness/programs';
import { Shop } from './harness/shop';
import { onStage, type Stage } from './harness/stage';
import { testEachLanguage, Trial } from './harness/trial';

async function observe(
  { proxy }: Stage,
  shop: Shop,
  bundle: Bundle,
  index: number,
  comparable: InputSuite['comparable'] = (command) => command,
): Promise<[Observation, string]> {
  const now = Date.now();
  const [{ failed, stderr }, contents] = await shop.during(() => (proxy.take(), bundle.run(index)));
  const data = Object.fromEntries(
    contents.map(({ namespace, documents, ...rest }) => [
      namespace,
      [rest, ...documents.map(({ _id, ...fields }) => ({ _id, ...fields }))],
    ]),
  );
  return [
    repeatable({ failed, commands: comparableCommands(proxy.take()).map(comparable), data }, now),
    stderr,
  ];
}

for (const { title, language, texts, program, build, comparable } of [...inputSuites, mongoose]) {
  const cases = texts.map((text) => ({
    ...text,
    name: `inputs/${title}/${text.name}`,
    from: 'shell' as const,
    text: pasted(text),
    imports: [],
    code: '',
  }));

  testEachLanguage(`${title} as input`, cases, { statements: true, languages: [language] }, (trial, chosen) =>
    onStage(async (stage) => {
      const python = new Trial('python', title);
      const readings = chosen.map(
        ({ text }) => transpile(text, { from: language, to: 'python', program: true, db: 'shop' }).code,
      );
      const programs = chosen.map(program);
      const builds = [
        await (build ? build(trial, programs) : trial.build(trial.adapter.bundle(programs), false)),
        await python.build(python.adapter.bundle(readings)),
      ];
      const [real, ours] = builds.map((each) => new Bundle(each, { MONGODB_URI: stage.uri, TZ: 'UTC' }));
      const shop = new Shop(stage.client);
      try {
        for (const [index, item] of chosen.entries()) {
          const [expected, realError] = await observe(stage, shop, real, index, comparable);
          const [received, ourError] = await observe(stage, shop, ours, index, comparable);
          await trial.judge({ ...item, code: readings[index] }, () => {
            assert(expected.commands.length > 1, `the real driver sent nothing: ${realError}`);
            const found = difference(expected, received);
            assert(!found, [found, realError, ourError].join('\n'));
          });
        }
      } finally {
        await Promise.all([real.stop(), ours.stop()]);
      }
    }),
  );
}
