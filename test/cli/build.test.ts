// The command is a bundle of its own, and so could differ from the library.
import { basename, join } from 'node:path';
import { languages, transpile } from '../../src';
import { run, scratchFolders } from './command';

const SCRIPT = `use shop
const id = ObjectId("5ab901c29ee65f5c8550c5b9").toString() // the customer
db.orders.find({ id, at: { $gt: ISODate("2024-01-01") } }).sort({ at: -1 })`;

const CASES = [
  ...languages.filter(({ output }) => output).map(({ name }) => ['shell', name, SCRIPT]),
  ['javascript', 'java', 'await db.collection("a").find({ n: 1n }).toArray()'],
  ['python', 'shell', 'db.a.find_one({"n": 1.0})'],
  ['ejson', 'shell', '{"n": {"$numberLong": "1"}}'],
  ['log', 'shell', 'Mongoose: a.find({ n: 1 }, {})'],
];

test.each(CASES)('from %s to %s, the command writes what the library does', (from, to, text) => {
  const { stdout } = run(['--from', from, '--to', to, '--program', '--builders', '--json', '-e', text]);
  expect(JSON.parse(stdout)).toEqual(transpile(text, { from, to, program: true, builders: true }));
});

const folderWith = scratchFolders();

test('a conversion loads one bundle: none of the suite, and nothing from node_modules', () => {
  const folder = folderWith({
    'list.cjs': "process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))));",
  });
  const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'list.cjs'))}` };
  const { stderr } = run(['--to', 'python', '-e', 'NumberDecimal("1.10")'], { env });
  expect(JSON.parse(stderr).map((path) => basename(path))).toEqual([
    'list.cjs',
    'bson-transpile.cjs',
    'command.cjs',
  ]);
});
