import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { COMMAND, run, scratchFolders } from './command';

const folderWith = scratchFolders();
const scan = (cwd: string, ...args: string[]) => run(['scan', ...args], { cwd });

const ORDERS = `import { db } from './mongo.js';
export const own = (request) => db.collection('orders').findOne({ owner: request.user.id });
export const cut = (filter) => db.collection('orders').deleteMany(filter);
export const few = () => db.collection('orders').find({}).limit('ten').toArray();
`;
const USERS = 'def find(self, name):\n    return self.users.find_one({"name": name})\n';

test('for people, it lists each query and then sums them up', () => {
  const cwd = folderWith({ 'src/orders.js': ORDERS, 'src/users\x1b[2J.py': USERS, 'src/a.min.js': ORDERS });
  const { status, stdout, stderr } = scan(cwd);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.split('\n\n')).toEqual([
    expect.stringMatching(
      /^src\/orders.js:2:33 {2}findOne on orders\n.*db.orders.findOne[^]*= request.user.id$/,
    ),
    expect.stringMatching(/^src\/orders.js:3:32 {2}deleteMany on orders, with an unknown filter\n/),
    expect.stringMatching(
      /^src\/orders.js:4:26 .*\n +error\[invalid-argument\] at 4:\d+: .*\n +4 \| .*\n +\| +\^+$/,
    ),
    expect.stringMatching(/^src\/users \[2J.py:2:12 {2}findOne on \(self.users\)\n/),
    `COLLECTION or (RECEIVER)  QUERIES  UNKNOWN FILTER  NOT CONVERTED  OPERATIONS
orders                          3               1              1  deleteMany 1, find 1, findOne 1
(self.users)                    1                                 findOne 1`,
    expect.stringMatching(
      /^Found 4 queries in 2 of 2 files: 2 converted, 1 with an unknown filter, 1 not converted.\n[^]*: src\/a.min.js\n$/,
    ),
  ]);
});

test('JSON lines hold only queries, and a file that cannot be read is named on standard error', () => {
  const cwd = folderWith({
    'a.js': ORDERS,
    'b.min.js': `\ufeff${ORDERS.replaceAll('\n', '\r\n')}`,
    'huge.js': ORDERS,
    'latin.py': Buffer.from('# caf\xe9', 'latin1'),
    'wide.cs': Buffer.from('class A {}', 'utf16le'),
  });
  truncateSync(join(cwd, 'huge.js'), 5_000_000);
  const { status, stdout, stderr } = scan(cwd, '.', 'b.min.js', '--json', '--to', 'py');
  expect([status, ...stderr.trim().split('\n')]).toEqual([
    0,
    'warning: cannot scan huge.js: it is larger than the limit of 4 MiB',
    'warning: cannot scan latin.py: it is not UTF-8; save it with that encoding',
    'warning: cannot scan wide.cs: it is not UTF-8; save it with that encoding',
  ]);
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines[1]).toEqual({
    ...{ file: 'a.js', line: 3, column: 32, endLine: 3, endColumn: 74, language: 'javascript' },
    ...{ operation: 'deleteMany', collection: 'orders', receiver: "db.collection('orders')" },
    hasUnknownFilter: true,
    parameters: [{ name: expect.any(String), source: 'filter' }],
    code: expect.stringContaining('delete_many('),
    imports: [],
    warnings: expect.any(Array),
  });
  expect(Object.keys(lines[2]).filter((key) => /^(code|error|excerpt)$/.test(key))).toEqual(['error']);
  expect(lines.slice(3)).toEqual(lines.slice(0, 3).map((line) => ({ ...line, file: 'b.min.js' })));
});

test('SARIF follows its schema, with paths from the root of the repository and text that stays fenced', () => {
  const root = folderWith({
    '.git/HEAD': '',
    'app/a #1.js': `db.collection('a').findOne({ text: '\`\`\`\` [x](1)' });\n${ORDERS}`,
    'app/latin.py': Buffer.from([0xe9]),
  });
  expect(scan(join(root, 'app'), '--format', 'sarif', '-o', 'out.sarif').stdout).toBe('');
  const log = JSON.parse(readFileSync(join(root, 'app/out.sarif'), 'utf8'));

  // The package's own matcher may go to the network for a schema, so only its copy and its validator are used.
  const from = createRequire(require.resolve('@microsoft/jest-sarif'));
  const ajv = new (from('ajv'))({ schemaId: 'auto', validateSchema: false, meta: false, logger: false });
  const validate = ajv.compile(from('./schemas/sarif-2.1.0-rtm.5.json'));
  expect([validate({ ...log, runs: [{}] }), validate(log), validate.errors]).toEqual([false, true, null]);

  const [{ results, invocations }] = log.runs;
  expect(results.map(({ ruleId }) => ruleId)).toEqual(['query', 'query', 'unknown-filter', 'not-converted']);
  expect(results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: 'app/a%20%231.js' },
    region: { startLine: 1, startColumn: 1, endLine: 1, endColumn: 52 },
  });
  expect(results[0].message.markdown).toContain(
    '\n`````javascript\ndb.a.findOne({{ text: "```` [x](1)" }});\n`````',
  );
  expect(invocations[0].toolExecutionNotifications).toMatchObject([
    { locations: [{ physicalLocation: { artifactLocation: { uri: 'app/latin.py' } } }] },
  ]);
});

test.each([
  [['.', 'missing'], 1, 'cannot read missing: no such file or directory'],
  [['--to', 'cobol'], 2, '"cobol" is not an output language'],
  [['-o', 'a.js'], 2, '-o would overwrite the input a.js'],
])('%j is refused before any work', (args, status, message) => {
  const cwd = folderWith({ 'a.js': ORDERS });
  expect(scan(cwd, ...args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect([readdirSync(cwd), readFileSync(join(cwd, 'a.js'), 'utf8')]).toEqual([['a.js'], ORDERS]);
});

test('it ends quietly when its reader has gone', () => {
  const cwd = folderWith({ 'a.js': ORDERS });
  const script = '("$0" "$1" scan; echo "status $?" >&2) | true';
  expect(spawnSync('sh', ['-c', script, process.execPath, COMMAND], { cwd, encoding: 'utf8' }).stderr).toBe(
    'status 0\n',
  );
});
