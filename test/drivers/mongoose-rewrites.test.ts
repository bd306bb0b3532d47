// Each rewriting that the Mongoose style avoids or warns of is one that the real Mongoose makes.
import { BSON, Decimal128 } from 'mongodb';
import assert from 'node:assert/strict';
import { transpile } from '../../src';
import { comparedBy } from './adapter';
import { avoided, kept, reordered, warned } from './cases/mongoose-rewrites';
import { comparableCommands } from './harness/comparable';
import { difference, type Observation } from './harness/observation';
import { Bundle } from './harness/programs';
import { onStage } from './harness/stage';
import { testEachLanguage, type Case } from './harness/trial';
import adapter from './languages/javascript-mongoose';

const STYLE = 'javascript:mongoose';
const DATABASE = 'rewrites';
const CLASSES = '{ BSONSymbol, Code, Decimal128, Double, Long, ObjectId }';
const THING = {
  _id: 1,
  a: 1,
  tags: ['a'],
  none: [],
  price: new Decimal128('0.1'),
  changes: { a: 2 },
  dotted: { 'a.b': 1 },
};

/** The application has a Mongoose of its own, which the programs do not disconnect. */
const APPLICATION = `import mongoose from 'mongoose';
const own = (globalThis.own ??= await new mongoose.Mongoose().connect(process.env.MONGODB_URI, { dbName: '${DATABASE}' }));
const model = (paths, options) =>
  own.model('Thing', new own.Schema(paths, { ...options, autoCreate: false, autoIndex: false }), 'things', { overwriteModels: true });
const db = own.connection.db;
`;
const OPEN = 'model({ _id: Object }, { strict: false, id: false, minimize: false, versionKey: false })';
const ORDINARY = 'model({ a: Number, extra: Object })';

interface Rewrite extends Case {
  kind: keyof typeof KINDS;
  call: string;
  place?: string;
}

/** What the driver, a model that is simply given the same arguments, and our output have done. */
type Seen = Record<'driver' | 'model' | 'output', Observation>;

const compared = (a: Observation, b: Observation) =>
  difference(comparedBy(adapter, a), comparedBy(adapter, b));
const assertAgrees = (a: Observation, b: Observation) => assert.equal(compared(a, b), undefined);

const KINDS = {
  avoided({ driver, model, output }: Seen) {
    assert(compared(driver, model), 'a model does not change this');
    assertAgrees(driver, output);
  },
  warned({ driver, output }: Seen, { text, place }: Rewrite) {
    assert(compared(driver, output), 'an ordinary schema does not change this');
    const places = transpile(text, { from: 'javascript', to: STYLE })
      .warnings.filter(({ code }) => code === 'assumed-mapping')
      .map(({ line, column }) => text.split('\n')[line - 1].slice(column - 1));
    assert(
      places.some((rest) => rest.startsWith(place!)),
      `the warnings are at ${places}`,
    );
  },
  reordered({ driver, output }: Seen) {
    assert(difference(driver, output), 'a model keeps this order');
    assertAgrees(driver, output);
  },
  kept({ driver, output }: Seen, { code }: Rewrite & { code?: string }) {
    assert.doesNotMatch(code!, /\.collection\b/);
    assert.equal(difference(driver, output), undefined);
  },
};

const onCollection = (call: string) => call.replaceAll('things.', 'db.collection("things").');

const cases = Object.entries({ avoided, warned, reordered, kept }).flatMap(([kind, calls]) =>
  Object.entries(calls).map(([name, given]) => {
    const [call, place] = [given].flat();
    const text = `import ${CLASSES} from "mongodb";\n${onCollection(call)}`;
    return { name: `${kind}/${name}`, from: 'javascript', db: DATABASE, kind, text, call, place } as Rewrite;
  }),
);

function filesOf({ kind, call, text, code }: Rewrite & { code: string }): string[] {
  const prelude = `${APPLICATION}const ${CLASSES} = mongoose.mongo;\n`;
  const lean = call.replace('findOne({ _id: 1 })', '$&.lean()').replace('.toArray()', '');
  const output =
    kind === 'warned'
      ? `${prelude}const Thing = ${ORDINARY};\n${transpile(text, { from: 'javascript', to: STYLE }).code}`
      : code;
  return [prelude + onCollection(call), `${prelude}const things = ${OPEN};\n${lean}`, output];
}

testEachLanguage('rewrites', cases, { statements: true, languages: [STYLE] }, async (trial, chosen) => {
  const programs = trial.translate(chosen, { program: true });
  const build = await trial.build(adapter.bundle(programs.flatMap(filesOf)));
  await onStage(async ({ client, proxy, uri }) => {
    const things = client.db(DATABASE).collection<typeof THING>('things');
    const bundle = new Bundle(build, { MONGODB_URI: uri });
    const observe = async (index: number): Promise<Observation> => {
      await things.deleteMany({});
      await things.insertOne(THING);
      proxy.take();
      const { failed } = await bundle.run(index);
      const commands = comparableCommands(proxy.take());
      const stored = await things.find({}, { promoteValues: false }).toArray();
      return {
        failed,
        commands,
        printed: [],
        data: { things: stored.map((each) => BSON.EJSON.serialize(each, { relaxed: false })) },
      };
    };
    try {
      for (const [index, item] of programs.entries())
        await trial.judge(item, async () => {
          const [driver, model, output] = [
            await observe(3 * index),
            await observe(3 * index + 1),
            await observe(3 * index + 2),
          ];
          assert(driver.failed || driver.commands.length > 1, 'the driver has sent nothing');
          KINDS[item.kind]({ driver, model, output }, item);
        });
    } finally {
      await bundle.stop();
      await client.db(DATABASE).dropDatabase();
    }
  });
});
