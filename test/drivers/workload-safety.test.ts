import { MongoClient } from 'mongodb';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../../src/package-path';
import { start, type Child, type Environment } from '../../src/toolchains';
import { definition } from '../workloads/definitions';
import { runState } from './harness/run-state';

const uri = process.env.MONGODB_URI!;
const { noServer } = runState();
const SLOW = {
  operations: {
    nap: { builtin: 'sleep', parameters: { milliseconds: 100 } },
    read: { run: 'db.items.findOne()' },
  },
  collections: { items: {} },
  iterations: 30,
};

let cwd: string;
let child: Child;

function command(settings: object, args: string[], env: Environment = {}): Child {
  writeFileSync(join(cwd, 'sample.yaml'), definition(settings));
  const words = ['workload', 'run', 'sample.yaml', '--to', 'js', '--no-canaries', ...args];
  child = start([process.execPath, packagePath('bin', 'bson-transpile.cjs'), ...words], {
    cwd,
    env: { TMPDIR: join(cwd, 'tmp'), ...env },
  });
  return child;
}

function until(progress: RegExp): Promise<unknown> {
  const seen = new Promise((resolve) =>
    child.process.stderr.on('data', (text) => progress.test(text) && resolve(text)),
  );
  return Promise.race([seen, child.exited.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
}

function processes() {
  const rows = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n');
  return rows
    .map((row) => row.trim().split(/\s+/))
    .flatMap(([pid, parent, state, ...args]) =>
      state.startsWith('Z') ? [] : { pid: Number(pid), parent: Number(parent), line: args.join(' ') },
    );
}

/** The command and all that it has started, once one of them matches. */
async function familyWith(member: RegExp) {
  for (;;) {
    const all = processes();
    const family = all.filter(({ pid }) => pid === child.process.pid);
    for (const { pid } of family) family.push(...all.filter(({ parent }) => parent === pid));
    if (family.some(({ line }) => member.test(line))) return family;
    if (!family.length) throw new Error((await child.exited).stderr);
    await sleep(50);
  }
}

async function expectEnded(family: { pid: number }[]) {
  const left = () => processes().filter((other) => family.some(({ pid }) => pid === other.pid));
  for (let tries = 0; tries < 100 && left().length; tries++) await sleep(100);
  expect(left()).toEqual([]);
}

const results = () =>
  readFileSync(join(cwd, 'results.jsonl'), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const temporary = () => readdirSync(join(cwd, 'tmp')).filter((name) => name.startsWith('bson-transpile'));

(noServer ? describe.skip : describe)(`workload run${noServer ? `: ${noServer}` : ''}`, () => {
  let client: MongoClient;
  const databases = async () => (await client.db().admin().listDatabases()).databases.map(({ name }) => name);

  beforeAll(() => {
    execFileSync(process.execPath, ['scripts/build.js'], { cwd: packagePath() });
    client = new MongoClient(uri);
  });
  beforeEach(() => {
    cwd = mkdtempSync(join(runState().folder, 'safety-'));
    mkdirSync(join(cwd, 'tmp'));
  });
  afterEach(() => child.stop());
  afterAll(() => client.close());

  test('Ctrl-C in a trial keeps the finished ones, and leaves no process or file', async () => {
    command(SLOW, []);
    await until(/trial 2/);
    const family = await familyWith(/main\.js/);
    child.process.kill('SIGINT');
    expect(await child.exited).toMatchObject({
      status: 130,
      stdout: expect.stringMatching(/ops\/s.*\nsample +1 +javascript/),
      stderr: expect.stringContaining('interrupted by SIGINT'),
    });
    expect(results()).toMatchObject([{ trial: 1, operations: 30 }]);
    await expectEnded(family);
    expect(temporary()).toEqual([]);
  });

  test.each(['SIGINT', 'SIGKILL'] as const)(
    '%s while a replica set starts leaves no server',
    async (signal) => {
      command(SLOW, ['--topology', 'replica-set']);
      const family = await familyWith(/mongod /);
      child.process.kill(signal);
      await child.exited;
      await expectEnded(family);
      expect(processes().filter(({ line }) => line.includes(cwd))).toEqual([]);
    },
  );

  test('a dead server is named, and its trial is not counted', async () => {
    command(SLOW, []);
    await until(/trial 2/);
    const family = await familyWith(/main\.js/);
    process.kill(family.find(({ line }) => /mongod /.test(line))!.pid, 'SIGKILL');
    expect(await child.exited).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('trial 2 lost the server'),
    });
    expect(results()).toHaveLength(1);
    await expectEnded(family);
    expect(temporary()).toEqual([]);
  });

  test('a server that cannot start says why', async () => {
    const { status, stderr } = await command(SLOW, ['--server-option=--noSuchOption']).exited;
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringMatching(/mongod failed.*noSuchOption/s),
    });
    expect(temporary()).toEqual([]);
  });

  test('a failed operation gives no result, and other databases keep their data', async () => {
    await client.db('bson_transpile_of_another').collection('items').insertOne({ _id: 1 });
    const before = await databases();
    const failing = { operations: { write: { run: 'db.items.insertOne({ _id: 1 })' } } };
    const { status, stderr } = await command(failing, ['--uri', uri]).exited;
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringMatching(/trial 1 failed: write: E11000/),
    });
    expect(results()).toEqual([]);
    expect(await databases()).toEqual(before);
    expect(await client.db('bson_transpile_of_another').collection('items').countDocuments()).toBe(1);
    await client.db('bson_transpile_of_another').dropDatabase();
  });

  test('a password is in no command line, message or result, and Ctrl-C drops the database', async () => {
    await client.db('admin').command({ createUser: 'bench', pwd: 'hunter2', roles: ['root'] });
    const before = await databases();
    command(SLOW, ['--uri', uri.replace('//', '//bench:hunter2@')]);
    await until(/trial 2/);
    const family = await familyWith(/main\.js/);
    child.process.kill('SIGINT');
    const interrupted = await child.exited;
    const refused = await command(SLOW, ['--uri-env', 'BENCH'], {
      BENCH: uri.replace('//', '//bench:hunter3@'),
    }).exited;
    await client.db('admin').command({ dropUser: 'bench' });

    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('Authentication failed') });
    expect(results()).toHaveLength(1);
    expect(JSON.stringify([family, interrupted, refused, results()])).not.toContain('hunter');
    expect(await databases()).toEqual(before);
  });

  test('a missing toolchain is named, with how to get it', async () => {
    const { status, stderr } = await command(SLOW, ['--to', 'python'], {
      PATH: cwd,
      BSON_TRANSPILE_TOOLCHAINS: cwd,
    }).exited;
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringMatching(/python cannot run: python3 is not on PATH\. Install Python/),
    });
  });
});
