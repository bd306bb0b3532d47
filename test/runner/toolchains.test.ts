import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  build,
  execute,
  findDriver,
  findDriverOffline,
  start,
  UnavailableError,
  type Toolchain,
} from '../../src/toolchains';
import type { Recipe } from '../../src/toolchains/toolchain';
import { HARNESSES } from '../../src/workloads/registry';

let root: string;
const node = (script: string) => ['node', '-e', script] as const;
const noting = (step: string) =>
  node(`fs.appendFileSync(${JSON.stringify(join(root, 'steps'))}, '${step} ')`);
const steps = () => readFileSync(join(root, 'steps'), 'utf8').trim().split(' ');

/** A language whose compiler is Node's syntax check, and which notes each step that it takes. */
function toolchain(...recipes: Partial<Recipe>[]): Toolchain {
  const recipe: Recipe = {
    origin: 'registry',
    resolve: [noting('resolve')],
    version: node('console.log("1.2.3")'),
    build: () => [noting('build'), ['node', '--check', 'main.js']],
    run: ({ project }) => ['node', join(project, 'main.js')],
  };
  return {
    language: 'toy',
    probes: [['node', '--version']],
    install: 'Install it.',
    driver: 'toy-driver',
    entry: 'main.js',
    manifest: { manifest: '' },
    standalone: [],
    recipes: (recipes.length > 0 ? recipes : [{}]).map((changes) => ({ ...recipe, ...changes })),
    local: () => ({ ...recipe, origin: 'local', resolve: [] }),
  };
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'toolchains-'));
  process.env.BSON_TRANSPILE_BUILDS = join(root, 'builds');
  delete process.env.BSON_TRANSPILE_DRIVER_TOY;
});

afterEach(() => rmSync(root, { recursive: true }));

test('concurrent users resolve once per manifest and build once per content', async () => {
  const outputs = await Promise.all(
    [1, 1, 1, 2].map(async (value) => {
      const program = await build(await findDriver(toolchain()), { 'main.js': `console.log('${value}')` });
      return (await program.start().exited).stdout;
    }),
  );
  expect(outputs).toEqual(['1\n', '1\n', '1\n', '2\n']);
  expect(steps()).toEqual(['resolve', 'build', 'build']);
});

test("a failed build gives the compiler's words, and is not cached", async () => {
  const driver = await findDriver(toolchain());
  await expect(build(driver, { 'main.js': '(' })).rejects.toThrow('SyntaxError');
  await expect(build(driver, { 'main.js': '(' })).rejects.toThrow('SyntaxError');
});

test('a lock left by a dead process is taken over', async () => {
  const { dependencies } = await findDriver(toolchain());
  const dead = start(node(''));
  await dead.exited;
  rmSync(dependencies, { recursive: true });
  symlinkSync(String(dead.process.pid), `${dependencies}.lock`);
  expect(await findDriver(toolchain())).toMatchObject({ version: '1.2.3' });
});

test('a recipe that fails gives way to the next, and the last failure names them all', async () => {
  const unreachable = { resolve: [node('console.error("no route"); process.exit(1)')] };
  expect(await findDriver(toolchain(unreachable, { origin: 'system' }))).toMatchObject({
    recipe: { origin: 'system' },
    caveat: expect.stringMatching(
      /uses the installed toy-driver 1\.2\.3, .*\(registry: no route\)\. Install it/,
    ),
  });
  await expect(
    findDriver(toolchain(unreachable, { origin: 'system', version: ['no-such-tool'] })),
  ).rejects.toThrow(
    'toy-driver is not available (registry: no route; system: no-such-tool is not on PATH). Install it.',
  );
});

const TOOLCHAINS = [...new Set(Object.values(HARNESSES).map(({ toolchain }) => toolchain))];

test.each(TOOLCHAINS.filter(({ recipes }) => recipes.length > 1))(
  '$language prefers a current driver to an installed one',
  ({ recipes }) => expect(recipes.map(({ origin }) => origin)).toEqual(['registry', 'system']),
);

test('a missing tool is named, with how to get it', async () => {
  await expect(findDriver({ ...toolchain(), probes: [['no-such-tool']] })).rejects.toEqual(
    new UnavailableError('no-such-tool is not on PATH. Install it.'),
  );
});

test('offline, no registry is asked', async () => {
  expect(await findDriverOffline(toolchain(), [])).toBeUndefined();
  expect(steps).toThrow('ENOENT');
});

test('a local driver is used instead, and a change to it rebuilds', async () => {
  const folder = (process.env.BSON_TRANSPILE_DRIVER_TOY = join(root, 'driver'));
  await expect(findDriver(toolchain())).rejects.toThrow('which is not a folder');
  mkdirSync(folder);
  writeFileSync(join(folder, 'library'), '');
  for (const changed of [1, 1, 2]) {
    utimesSync(join(folder, 'library'), changed, changed);
    await build(await findDriver(toolchain()), { 'main.js': '' });
  }
  expect(steps()).toEqual(['build', 'build']);
});

test('stopping a process ends those that it started', async () => {
  const grandchild = JSON.stringify('console.log("up"); setInterval(() => {}, 1000)');
  const spawning = `child_process.spawn('node', ['-e', ${grandchild}], { stdio: 'inherit' })`;
  const child = start(node(`${spawning}; setInterval(() => {}, 1000)`));
  await once(child.process.stdout, 'data');
  // The grandchild holds the pipes open, so this resolves only when it too is gone.
  expect(await child.stop()).toMatchObject({ status: null, stderr: 'node was ended by SIGKILL' });
});

test('an aborted command rejects with the reason', async () => {
  const controller = new AbortController();
  const running = execute(node('setInterval(() => {}, 1000)'), { signal: controller.signal });
  controller.abort(new Error('interrupted'));
  await expect(running).rejects.toThrow('interrupted');
});
