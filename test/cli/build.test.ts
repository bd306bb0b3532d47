// The command is a bundle of its own, and so could differ from the library.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languages, transpile } from '../../src';
import { packagePath } from '../../src/package-path';
import { INPUTS, OUTPUTS } from '../../src/registry';
import { COMMAND, run, scratchFolders } from './command';

const SCRIPT = `use shop
const id = ObjectId("5ab901c29ee65f5c8550c5b9").toString() // the customer
db.orders.find({ id, at: { $gt: ISODate("2024-01-01") } }).sort({ at: -1 })`;

const CASES = [
  ...languages.filter(({ output }) => output).map(({ name }) => ['shell', name, SCRIPT]),
  ['javascript', 'java', 'await db.collection("a").find({ n: 1n }).toArray()'],
  ['python', 'shell', 'db.a.find_one({"n": 1.0})'],
  ['java', 'shell', 'orders.find(eq("n", 1L)).first()'],
  ['csharp', 'shell', 'orders.Find(x => x.N == 1L).FirstOrDefault()'],
  ['go', 'shell', 'orders.DeleteOne(ctx, bson.M{"n": int64(1)})'],
  ['ejson', 'shell', '{"n": {"$numberLong": "1"}}'],
  ['log', 'shell', 'Mongoose: a.find({ n: 1 }, {})'],
];

test.each(CASES)('from %s to %s, the command writes what the library does', (from, to, text) => {
  const { stdout } = run(['--from', from, '--to', to, '--program', '--builders', '--json', '-e', text]);
  expect(JSON.parse(stdout)).toEqual(transpile(text, { from, to, program: true, builders: true }));
});

const folderWith = scratchFolders();

/** The files that a run loads. */
function loadedBy(args) {
  const folder = folderWith({
    'list.cjs': "process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))));",
  });
  const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'list.cjs'))}` };
  const paths = JSON.parse(run(args, { env }).stderr).slice(1);
  return { paths, code: paths.map((path) => readFileSync(path, 'utf8')).join('') };
}

test('a conversion loads its two languages, none of the suite, and nothing from node_modules', () => {
  const { paths, code } = loadedBy(['--from', 'MongoSH', '--to', 'py', '-e', 'NumberDecimal("1.10")']);
  expect(paths.filter((path) => !path.startsWith(packagePath('dist')))).toEqual([COMMAND]);
  // Each of these texts stands for a part, and the second run shows that it does.
  for (const [text, args] of [
    ['go.mongodb.org', ['--from', 'shell', '--to', 'go', '-e', '1']],
    ['in an f-string is never closed', ['--from', 'python', '--to', 'go', '-e', '1']],
    ['formatVersion', ['workload', 'list']],
  ]) {
    expect([text, code.includes(text), loadedBy(args).code.includes(text)]).toEqual([text, false, true]);
  }
});

test('detection loads the Java reader only for a text that the usual readers refuse', () => {
  const loadsJava = (text) => loadedBy(['--to', 'shell', '-e', text]).code.includes('Java has no escape');
  expect(['db.a.find({ n: 1 })', 'orders.find(eq("n", 1L))'].map(loadsJava)).toEqual([false, true]);
});

test('the help lists every language', () => {
  const help = run(['--help']).stdout.replace(/\s+/g, ' ');
  const listed = [...help.matchAll(/<LANG> ((?:[\w-]+, )+[\w-]+)/g)].map(([, names]) =>
    names.split(', ').sort(),
  );
  expect(listed).toEqual(
    [INPUTS, OUTPUTS].map((each) => each.map(({ definition }) => definition.name).sort()),
  );
});
