// Which files `scan` reads, and how it gets past those that it cannot.
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { hasBundleName, isBundle } from '../../src/cli/scan/foreign-code';
import { scanFiles } from '../../src/cli/scan/pool';
import { listSources } from '../../src/cli/scan/walk';
import { scratchFolders } from './command';

const folderWith = scratchFolders();
const empty = (paths: string) => Object.fromEntries(paths.split(/\s+/).map((path) => [path, '']));

function listed(folder: string, ...paths: string[]) {
  const { files, skipped, unreadable } = listSources(paths.map((path) => join(folder, path)));
  const short = (path) => relative(folder, path);
  return {
    files: files.map(({ path }) => short(path)),
    skipped: skipped.map(short),
    unreadable: unreadable.map(({ path }) => short(path)),
  };
}

describe('.gitignore', () => {
  const folder = folderWith({
    '.gitignore': '\ufeff*.gen.js\r\n/top.js\r\ncache/\r\napp/old/*\r\n!app/old/kept.js\r\n# a.js\r\n',
    'app/.gitignore': '!wanted.gen.js\n/local.py\n!cache/\n',
    ...empty(`a.js top.js TOP.js x.gen.js cache/a.js cache/in/b.js cache/c.gen.js app/top.js app/wanted.gen.js
      app/other.gen.js app/local.py app/deep/local.py app/cache/a.js app/cache/b.gen.js app/old/gone.js app/old/kept.js`),
  });
  execFileSync('git', ['init', '-q'], { cwd: folder });

  test.each(['.', 'app', 'app/old'])('leaves of %s the files that Git leaves', (path) => {
    const args = [
      'ls-files',
      '--others',
      '--exclude-per-directory=.gitignore',
      `${path}/*.js`,
      `${path}/*.py`,
    ];
    const left = execFileSync('git', ['-c', 'core.ignoreCase=false', ...args], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect(listed(folder, path).files).toEqual(left.trim().split('\n'));
  });

  test('does not hide a file or a folder that is named', () => {
    expect(listed(folder, 'x.gen.js', 'cache').files).toEqual(['cache/a.js', 'cache/in/b.js', 'x.gen.js']);
  });

  test('does not reach into another repository', () => {
    const outer = folderWith({ '.gitignore': '*.py', ...empty('.git/HEAD a.py inner/.git inner/b.py') });
    expect(listed(outer, '.').files).toEqual(['inner/b.py']);
  });
});

test('installed and built code is skipped, but not a package that is called out or build', () => {
  const folder = folderWith(
    empty(`node_modules/a/a.js env/pyvenv.cfg env/a.py vendor/a.go build/a.js notes.md api/pom.xml api/target/A.java
      api/src/adapter/out/A.java internal/build/a.go web/dist/a.js`),
  );
  expect(listed(folder, '.')).toMatchObject({
    files: ['api/src/adapter/out/A.java', 'internal/build/a.go'],
    skipped: ['api/target', 'build', 'vendor', 'web/dist'],
  });
  expect(listed(folder, '.', 'vendor').skipped).not.toContain('vendor');
});

test('a bundle is known by its name, its long lines or its marks', () => {
  const names = ['a.min.js', 'a.bundle.mjs', 'admin.js', 'bundle.ts'];
  expect(names.map(hasBundleName)).toEqual([true, true, false, false]);
  const texts = ['f();'.repeat(400), 'f();\n//# sourceMappingURL=a.js.map', 'f();\n'.repeat(400), 'f();', ''];
  expect(texts.map((text) => isBundle('a.js', text))).toEqual([true, true, false, false, false]);
});

test('each file is listed once and in order, whatever links and arguments lead to it', () => {
  const folder = folderWith(empty('app/b.js app/a/z.js app/a.js shared/c.js other/d.js'));
  mkdirSync(join(folder, 'app/folder.js'));
  const links = {
    circle: '.',
    'again.js': 'b.js',
    'c.js': '../shared/c.js',
    far: '../other',
    'lost.js': 'none',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, 'app', name));
  expect(listed(folder, 'app/b.js', 'app', 'app/a')).toEqual({
    files: ['app/a.js', 'app/a/z.js', 'app/b.js', 'app/c.js'],
    skipped: ['app/far'],
    unreadable: ['app/lost.js'],
  });
});

test('a file that never ends, fills the memory or crashes costs only itself', async () => {
  const folder = folderWith({
    'worker.cjs': `require(${JSON.stringify(require.resolve('workerpool'))}).worker({ scanFile({ path }) {
      if (path === 'slow') for (;;);
      if (path === 'greedy') for (const all = []; ; ) all.push(new Array(8e6).fill(1));
      if (path === 'throws') null.length;
      if (path === 'exits') process.exit(3);
      return { kind: 'scanned', queries: [], size: 0 };
    } });`,
  });
  async function outcomes(seconds, ...paths) {
    const settings = { script: join(folder, 'worker.cjs'), workers: 2, seconds, mebibytes: 16 };
    const files = paths.map((path) => ({ path, isNamed: true }));
    const seen = [];
    for await (const [{ path }, result] of scanFiles(files, { to: 'shell' }, settings))
      seen.push(`${path}: ${result.reason ?? result.kind}`);
    return seen;
  }
  expect(await outcomes(0.2, 'slow')).toEqual(['slow: it takes longer than the limit of 0.2 s']);
  expect(await outcomes(60, 'greedy', 'a', 'throws', 'exits', 'b')).toEqual([
    'greedy: it needs more memory than the limit of 16 MiB',
    'a: scanned',
    expect.stringMatching(/^throws: bson-transpile failed on it: Cannot read properties of null.*$/),
    expect.stringMatching(/^exits: bson-transpile failed on it: .*$/),
    'b: scanned',
  ]);
});
