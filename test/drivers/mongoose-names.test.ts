// The real Mongoose names the collection of each model as we do.
import { readFileSync } from 'node:fs';
import { collectionOfModel } from '../../src/symbols/mongoose/names';
import { buildWithMongoose } from './cases/inputs/mongoose';
import { Bundle } from './harness/programs';

const IRREGULAR =
  `human man woman person child ox goose axis testis basis octopus cactus focus fungus nucleus alias status
  virus bus buffalo tomato potato photo datum medium album knife giraffe wolf scarf roof hive city day soliloquy box church
  class dish matrix vertix index indixer matrixRow mouse louse house quiz user2 user_ café news media sheep series rice
  information data system.profile`.split(/\s+/);

/** The words of TypeScript's own declarations, which are many and are what programs call things. */
const COMMON = readFileSync(require.resolve('typescript/lib/lib.dom.d.ts'), 'utf8').match(/[A-Za-z]+/g);

test('a model is named as Mongoose names it', async () => {
  const names = [
    ...new Set([...IRREGULAR.flatMap((word) => [word, `Big${word}`, `${word}Item`]), ...COMMON]),
  ];
  const main = `import utils from 'mongoose/lib/utils.js';
import mongoose from 'mongoose';
for (const name of ${JSON.stringify(names)}) console.log(utils.toCollectionName(name, mongoose.pluralize()));
console.log('#done');`;
  const bundle = new Bundle(await buildWithMongoose({ 'main.js': main }), {});
  const { lines } = await bundle.run(0).finally(() => bundle.stop());
  expect(names.length).toBeGreaterThan(10_000);
  expect(names.filter((name, index) => collectionOfModel(name) !== lines[index])).toEqual([]);
}, 120_000);
