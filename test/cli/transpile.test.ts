import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, linkSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { languages, transpile } from '../../src';
import { COMMAND, run, scratchFolders } from './command';

const folderWith = scratchFolders();
const SHORT_ID = '{\n  _id: ObjectId("5ab901c29ee65f5c8550c5b")\n}';

test('a query keeps its milliseconds, its regex and its 64-bit integer', () => {
  const query = String.raw`{ at: { $gte: new Date("2019-02-12T11:31:14.828Z") }, sku: /^\d+"/i, n: Long.fromString("9007199254740993") }`;
  expect(run(['--from', 'JS', '--to', 'python', '--imports', '-e', query])).toEqual({
    status: 0,
    stderr: '',
    stdout: String.raw`from datetime import datetime, timezone
from bson import Regex

{
    "at": {"$gte": datetime(2019, 2, 12, 11, 31, 14, 828000, tzinfo=timezone.utc)},
    "sku": Regex(r'^\d+"', "i"),
    "n": 9007199254740993,
}
`,
  });
});

test.each(languages.filter(({ output }) => output))(
  'the command writes $name as the library does',
  ({ name }) => {
    const text = 'db.a.find({ price: NumberDecimal(1.5) }).limit(1)';
    expect(run(['--to', name, '--program'], { input: text }).stdout).toBe(
      `${transpile(text, { to: name, program: true }).code}\n`,
    );
  },
);

test('--style chooses a style, and one that the language lacks is bad usage', () => {
  const args = ['--style', 'async', '-e', 'db.a.drop()'];
  expect(run(['--to', 'py', ...args]).stdout).toBe('await db["a"].drop()\n');
  expect(run(['--to', 'go', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a style of go'),
  });
});

test('an error says what and where, and exits with 1', () => {
  expect(run(['--to', 'go', 'query.js'], { cwd: folderWith({ 'query.js': SHORT_ID }) })).toEqual({
    status: 1,
    stdout: '',
    stderr: `error[invalid-argument]: ObjectId needs 24 hex digits, and this has 23
  --> query.js:2:8
   |
 2 |   _id: ObjectId("5ab901c29ee65f5c8550c5b")
   |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
`,
  });
});

test('a warning goes to standard error, and fails the run only on request', () => {
  const args = ['--from', 'shell', '--to', 'py', '-e', '[1.0, 2.0]'];
  expect(run(args)).toMatchObject({
    status: 0,
    stdout: '[1, 2]\n',
    stderr: expect.stringMatching(/^warning\[whole-number\].*\(2 times\)/),
  });
  expect(run([...args, '--fail-on-warning'])).toMatchObject({ status: 1, stdout: '' });
});

test('--json prints the result or the error', () => {
  expect(JSON.parse(run(['--to', 'py', '--json', '-e', 'MinKey']).stdout)).toEqual({
    code: 'MinKey()',
    imports: ['from bson import MinKey'],
    warnings: [],
  });
  const failed = run(['--to', 'py', '--json', '-e', SHORT_ID]);
  expect([failed.status, JSON.parse(failed.stdout).error]).toMatchObject([
    1,
    { code: 'invalid-argument', line: 2, column: 8 },
  ]);
});

test.each([
  [[]],
  [['-e', '1']],
  [['--to', 'cobol']],
  [['--to', 'go', '--width', '0']],
  [['--to', 'go', '-e', '1', 'file']],
  [['--to', 'go', '--nope']],
])('bad usage %j exits with 2', (args) => expect(run(args)).toMatchObject({ status: 2, stdout: '' }));

test('a file with a BOM and CRLF gives what a clean one does', () => {
  const text = '// why\ndb.a.find({\n  b: `x\ny`,\n})\n';
  const cwd = folderWith({ 'clean.js': text, 'windows.js': `\ufeff${text.replaceAll('\n', '\r\n')}` });
  expect(run(['--to', 'ruby', 'windows.js'], { cwd })).toEqual({
    ...run(['--to', 'ruby', 'clean.js'], { cwd }),
    status: 0,
  });
});

test.each([
  ['latin.js', /not UTF-8/],
  ['missing.js', /cannot read missing.js: no such file/],
  ['.', /cannot read \./],
])('%s is refused with its cause', (file, message) => {
  const cwd = folderWith({ 'latin.js': Buffer.from('{ a: "é" }', 'latin1') });
  expect(run(['--to', 'go', file], { cwd })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

describe('-o', () => {
  const files = { 'good.js': '{ a: 1 }', 'bad.js': SHORT_ID, 'out.py': 'before' };

  test('replaces the file when every input converts', () => {
    const cwd = folderWith(files);
    expect(run(['--to', 'py', 'good.js', 'good.js', '-o', 'out.py'], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, 'out.py'), 'utf8')).toBe('{"a": 1}\n\n{"a": 1}\n');
  });

  test('leaves the file and no draft when one does not', () => {
    const cwd = folderWith(files);
    expect(run(['--to', 'py', 'good.js', 'bad.js', '-o', 'out.py'], { cwd }).status).toBe(1);
    expect([readFileSync(join(cwd, 'out.py'), 'utf8'), readdirSync(cwd).length]).toEqual(['before', 3]);
  });

  describe.each(['./good.js', 'hard.js', 'soft.js'])('never overwrites an input as %s', (output) => {
    test.each([[['good.js']], [[]], [['-']]])('given the files %j and it as standard input', (inputs) => {
      const cwd = folderWith(files);
      const path = join(cwd, 'good.js');
      linkSync(path, join(cwd, 'hard.js'));
      symlinkSync(path, join(cwd, 'soft.js'));
      const stdin = openSync(path, 'r');
      const { status, stderr } = run(['--to', 'py', '-o', output, ...inputs], {
        cwd,
        input: undefined,
        stdio: [stdin],
      });
      closeSync(stdin);
      expect([status, readFileSync(path, 'utf8')]).toEqual([2, files['good.js']]);
      expect(stderr).toContain('would overwrite the input');
    });
  });

  test('replaces a file that is standard input where that is not read', () => {
    const cwd = folderWith(files);
    const stdin = openSync(join(cwd, 'good.js'), 'r');
    run(['--to', 'py', '-o', 'good.js', '-e', '[7]'], { cwd, input: undefined, stdio: [stdin] });
    closeSync(stdin);
    expect(readFileSync(join(cwd, 'good.js'), 'utf8')).toBe('[7]\n');
  });
});

test.each([
  ['stages', (text) => `{ $match: { a: "${text}" } }\n{ $limit: 1 }`],
  ['documents with commas between them', (text) => `{ a: 1 },\n{ a: "${text}" }`],
])('%s are one list at any size', (_, input) => {
  for (const length of [1, 300_000])
    expect(run(['--to', 'py'], { input: input('x'.repeat(length)) }).stdout).toMatch(/^\[[^]*\]\n$/);
});

describe('a dump', () => {
  const count = 6000;
  const line = (n) => `{"_id": {"$oid": "${String(n).padStart(24, '0')}"}, "text": "é}],\\"", "n": ${n}.0}`;
  const expected = (n) =>
    `{"_id": ObjectId("${String(n).padStart(24, '0')}"), "text": 'é}],"', "n": ${n}.0}\n`;
  const all = (item, length = count) => Array.from({ length }, (_, n) => item(n));

  test.each([2, count])('of %i lines converts one by one', (length) => {
    expect(run(['--to', 'py'], { input: all(line, length).join('\r\n') })).toEqual({
      status: 0,
      stderr: '',
      stdout: all(expected, length).join(''),
    });
  });

  test.each([2, count])('in an array of %i converts one by one with --each', (length) => {
    expect(run(['--to', 'py', '--each'], { input: `[${all(line, length).join(',')}]\n` }).stdout).toBe(
      all(expected, length).join(''),
    );
  });

  test('in shell syntax is not cut inside a comment or a regex', () => {
    const input = `[${all(() => `{ a: /[/]},'/, /* ], " */ b: 4 / 2, c: 'a long enough string to fill it' }`).join(',\n')}]`;
    const { stdout } = run(['--from', 'shell', '--to', 'ejson-relaxed', '--width', '200', '--each'], {
      input,
    });
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((text) => JSON.parse(text).b),
    ).toEqual(all(() => 2));
  });

  test('reports a bad document at its place in the file', () => {
    const { status, stderr } = run(['--to', 'py'], {
      input: [...all(line), ' {"a": {"$oid": "x"}}'].join('\n'),
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`<stdin>:${count + 1}:8`)]);
  });

  test('past the limit is refused where a flag needs it whole', () => {
    const { status, stderr } = run(['--to', 'py', '--imports', 'dump.json'], {
      cwd: folderWith({ 'dump.json': '{"a": 1}\n'.repeat(2_000_000) }),
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining('limit of 16 MiB')]);
  });

  test('stops quietly when the pipe closes', async () => {
    const child = spawn(process.execPath, [COMMAND, '--to', 'py', 'dump.json'], {
      cwd: folderWith({ 'dump.json': all(line, 50_000).join('\n') }),
    });
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    child.stdout.once('data', () => child.stdout.destroy());
    expect([await once(child, 'close'), stderr]).toEqual([[0, null], '']);
  });
});
