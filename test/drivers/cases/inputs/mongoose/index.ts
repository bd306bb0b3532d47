import type { Document } from 'bson';
import { build, findDriver, type Files } from '../../../../../src/toolchains';
import { filePer } from '../../../adapter';
import { toolchain as withMongoose } from '../../../languages/javascript-mongoose';
import { pasted, type InputSuite } from '../texts';
import { declared } from './declared';
import { undeclared } from './undeclared';

export const buildWithMongoose = async (files: Files) =>
  build(await findDriver(withMongoose), files, { strict: false });

/** The models that a text may use without declaring them have schemas that change nothing but an `_id`. */
const MAIN = `import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import mongoose from 'mongoose';

const loose = (paths) => new mongoose.Schema(paths, { strict: false, versionKey: false });
mongoose.set({ autoIndex: false, autoCreate: false, overwriteModels: true });
for await (const index of createInterface({ input: process.stdin })) {
  mongoose.deleteModel(/./);
  mongoose.set('strictQuery', false);
  await mongoose.connect(process.env.MONGODB_URI, { dbName: 'shop' });
  const Order = mongoose.model('Order', loose({ _id: Number }));
  const [User, Person] = ['User', 'Person'].map((name) => mongoose.model(name, loose({ name: {}, age: {} })));
  Object.assign(globalThis, { mongoose, Order, orderModel: Order, User, Person, require: createRequire(import.meta.url) });
  const end = await import(\`./case\${index}.js\`).then(() => '#done', (error) => (console.error(String(error)), '#failed'));
  await mongoose.disconnect();
  console.log(end);
}
`;

const byKey = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);
const sorted = (document: Document): Document => Object.fromEntries(Object.entries(document).sort(byKey));

/** Mongoose sends an update's operators and fields backwards, and the server applies them in the order of their names. */
function withUpdateSorted(update: Document): Document {
  if (!Object.keys(update)[0]?.startsWith('$')) return update;
  return sorted(Object.fromEntries(Object.entries(update).map(([name, fields]) => [name, sorted(fields)])));
}

export const mongoose: InputSuite = {
  title: 'Mongoose',
  language: 'javascript',
  texts: [...undeclared, ...declared],
  program: pasted,
  build: (_, programs) =>
    buildWithMongoose({ ...filePer(programs, (text, index) => [`case${index}.js`, text]), 'main.js': MAIN }),
  comparable: (command) => {
    // It also moves a filter's $and and $or to the front.
    if (command.filter?.$or) return { ...command, filter: sorted(command.filter) };
    if (command.findAndModify && command.update)
      return { ...command, update: withUpdateSorted(command.update) };
    if (!command.updates) return command;
    return { ...command, updates: command.updates.map((each) => ({ ...each, u: withUpdateSorted(each.u) })) };
  },
};
