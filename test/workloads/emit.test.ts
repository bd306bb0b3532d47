import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkWorkload, emitWorkload, listWorkloads } from '../../src/workloads';
import { definition } from './definitions';

let directory: string;
beforeEach(() => void (directory = mkdtempSync(join(tmpdir(), 'emit-test-'))));
afterEach(() => rmSync(directory, { recursive: true }));

const at = (path: string) => join(directory, path);
const read = (path: string) => readFileSync(at(path), 'utf8');
const emit = (name: string, to = ['js', 'Python']) => emitWorkload(name, { to, directory, scale: 0.001 });

test('a project holds its manifest, code, harness, data and commands', async () => {
  const { projects } = await emit('ycsb-a');
  expect(projects.map(({ language, folder }) => [language, folder])).toEqual([
    ['javascript', at('javascript')],
    ['python', at('python')],
  ]);
  expect(readdirSync(at('python'), { recursive: true }).sort()).toEqual([
    ...['.bson-transpile.json', 'README.md', 'built_ins.py', 'data', 'data/load.bson', 'data/steps.bson'],
    ...['main.py', 'operations.py', 'protocol.py', 'requirements.txt'],
  ]);
  expect(read('python/README.md')).toContain(projects[1].commands.join('\n'));
  expect(read('python/operations.py')).toContain(`def run_read(db, session, parameters, tally):
    key = parameters["key"]
    result = db["usertable"].find_one({"_id": key})
    tally.returned += result is not None
`);
});

test('it replaces what it wrote, and leaves other files alone', async () => {
  await emit('ycsb-a');
  writeFileSync(at('python/notes.txt'), 'mine');
  appendFileSync(at('python/requirements.txt'), 'zstandard\n');
  await emit('ycsb-e');
  expect(read('python/operations.py')).toContain('def run_scan');
  expect(read('python/notes.txt')).toBe('mine');
  expect(read('python/requirements.txt')).toContain('zstandard');
});

test("it writes nothing where a file is someone else's", async () => {
  mkdirSync(at('python'));
  writeFileSync(at('python/main.py'), 'mine');
  await expect(emit('ycsb-a')).rejects.toThrow(/main\.py was not written by emit/);
  expect(readdirSync(directory, { recursive: true }).sort()).toEqual(['python', 'python/main.py']);
  expect(read('python/main.py')).toBe('mine');
});

test('it keeps an edit to its own file', async () => {
  await emit('ycsb-a');
  appendFileSync(at('python/operations.py'), '# mine\n');
  await expect(emit('ycsb-e')).rejects.toThrow(/operations\.py .* has changed/);
  expect(read('python/operations.py')).toContain('# mine');
  expect(read('javascript/operations.js')).not.toContain('runScan');
});

test('what a driver cannot say is refused at its place in the definition', async () => {
  writeFileSync(
    at('sample.yaml'),
    definition({ operations: { write: { run: 'db.a.deleteOne({}, {maxTimeMS:5})' } } }),
  );
  await expect(emit(at('sample.yaml'))).rejects.toThrow(
    /sample\.yaml:5:\d+: the Python driver has no maxTimeMS/,
  );
  expect(existsSync(at('javascript'))).toBe(false);
});

test("a driver's warning has its place in the definition", async () => {
  const { warnings } = await emit('driver-bulk-write-small', ['rust']);
  expect(warnings).toMatchObject([
    {
      file: expect.stringMatching(/bulk-write-small\.yaml$/),
      column: 7,
      message: expect.stringMatching(/^rust: .*MongoDB 8\.0/),
    },
  ]);
});

test('a folder that a later release wrote is left alone', async () => {
  mkdirSync(at('python'));
  writeFileSync(at('python/.bson-transpile.json'), '{ "formatVersion": 2 }');
  await expect(emit('ycsb-a')).rejects.toThrow(/formatVersion 2; upgrade/);
});

test.each(['latin1', 'utf16le'] as const)('a definition in %s is refused', (encoding) => {
  writeFileSync(at('sample.yaml'), definition({ description: 'café' }), encoding);
  expect(() => checkWorkload(at('sample.yaml'))).toThrow(/not UTF-8/);
});

test('unknown names are explained', async () => {
  await expect(emit('ycsb-z')).rejects.toThrow(/neither a file nor a shipped workload/);
  await expect(emit('ycsb-a', ['cobol'])).rejects.toThrow(/no language named "cobol"/);
  await expect(emit('ycsb-a', ['ejson'])).rejects.toThrow(/no harness for ejson/);
});

test.each(['\r\n', '\r'])('a definition may have a byte order mark and %j between lines', (newline) => {
  writeFileSync(
    at('sample.yaml'),
    `\ufeff${definition({ collections: { items: {} } }).replaceAll('\n', newline)}`,
  );
  expect(checkWorkload(at('sample.yaml'))).toEqual({ name: 'sample', description: '', warnings: [] });
});

test('the shipped workloads are listed', () => {
  expect(listWorkloads()).toContainEqual({
    name: 'ycsb-c',
    description: expect.stringContaining('read only'),
  });
});
