// The command is bundled in many files, each loaded on use, and so could differ from the library.
import { languages, transpile } from '../../src';
import { run } from './command';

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
