import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { EJSON } from 'bson';
import { EXAMPLES } from '../../playground/examples';
import * as library from '../../src';
import compat from '../../src/compat';
import { createTranspiler } from '../../src/core';
import shell from '../../src/from/shell';
import { packagePath } from '../../src/package-path';
import { OUTPUTS } from '../../src/registry';
import python from '../../src/to/python';
import { describeInChromium, launchChromium } from './harness/chromium';

/** Of this, ANTLR's runtime and decimal.js are 43,000. */
const LIMIT = 265_000;

/** Each bundler with its own defaults for a browser: no alias, no fallback and no plugin. */
const BUNDLERS = {
  esbuild: `await (await import('esbuild')).build({ entryPoints: [entry], outfile: out + '/main.js', bundle: true, minify: true });`,
  Vite: `await (await import('vite')).build({ root: folder, configFile: false, logLevel: 'warn', build: {
    outDir: out, chunkSizeWarningLimit: Infinity, rollupOptions: { input: entry, output: { entryFileNames: 'main.js' } } } });`,
  webpack: `(await import('webpack')).default({ mode: 'production', entry, output: { path: out }, performance: false },
    (error, stats) => process.stdout.write(String(error ?? stats.toString({ all: false, errors: true, warnings: true }))));`,
};

const TRANSPILER = `import { emit, languages, parse, transpile, transpileQuery } from 'bson-transpile';
  globalThis.api = { library: { emit, languages, parse, transpile, transpileQuery } };`;
const shellTo = (target) => `import { createTranspiler } from 'bson-transpile/core';
  import shell from 'bson-transpile/from/shell';
  import target from 'bson-transpile/to/${target}';
  globalThis.api = { library: createTranspiler({ inputs: [shell], outputs: [target] }) };`;
const EVERYTHING = `import * as library from 'bson-transpile';
  import compat from 'bson-transpile/compat';
  import { EJSON } from 'bson';
  globalThis.api = { library, compat, EJSON };`;

const INPUTS = [
  ...EXAMPLES,
  {
    from: 'shell',
    text: '[NumberDecimal(1.10), NumberDecimal(1e3), BinData(0, "AQI="), NumberLong(7).shl(40)]',
  },
  { from: 'shell', text: '{ a: 1,, }' },
  { from: 'python', text: '{"a": 1 "b"}' },
  { from: 'ejson', text: '{"a": }' },
  { text: 'Mongoose: a.find({ n: 1 }, {})' },
];

// These two run in the page and in Node.
function translations({ library: { languages, transpile, transpileQuery } }, inputs) {
  const outputs = languages.filter(({ output }) => output);
  return outputs.flatMap(({ name: to }) => [
    transpileQuery({ collection: 'c', filter: '{ a: 1 }', limit: 1 }, { to }),
    ...inputs.map(({ from, text }) => {
      try {
        return transpile(text, { from, to, program: true, builders: true });
      } catch (error) {
        return error.toJSON();
      }
    }),
  ]);
}

function liveValues({ library: { parse, toBSON }, compat: { shell }, EJSON: format }) {
  const text = '{ a: NumberLong(1), b: NumberDecimal("1.10"), c: ObjectId("5ab901c29ee65f5c8550c5b9") }';
  const values = [toBSON(parse(text, { from: 'shell' })), shell.object.compile(text)];
  return [format.stringify(values, { relaxed: false }), shell.java.compile(text)];
}

let folder;

beforeAll(() => {
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: packagePath() });
  folder = mkdtempSync(join(tmpdir(), 'browser-'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packagePath(), join(folder, 'node_modules', 'bson-transpile'));
  symlinkSync(packagePath('node_modules', 'bson'), join(folder, 'node_modules', 'bson'));
});
afterAll(() => rmSync(folder, { recursive: true }));

const gzipped = (code) => gzipSync(code, { level: 9 }).length;

/** A bundler that warns, as of a missing Node module, fails the test. */
function bundle(bundler, source) {
  const out = mkdtempSync(join(folder, 'out-'));
  const entry = `${out}.mjs`;
  writeFileSync(entry, source);
  const script = `const [folder, entry, out] = process.argv.slice(1); console.warn = console.log; ${BUNDLERS[bundler]}`;
  const args = ['--input-type=module', '-e', script, folder, entry, out];
  const env = { ...process.env, NODE_ENV: 'production' };
  expect(execFileSync(process.execPath, args, { cwd: packagePath(), env, encoding: 'utf8' })).toBe('');
  return readFileSync(join(out, 'main.js'));
}

/** Runs a check as the page's own script, since what Playwright evaluates is exempt from the policy. */
async function inChromium(code, check) {
  const files = {
    '/': '<link rel="icon" href="data:,"><script type="module" src="main.js"></script><script type="module" src="check.js"></script>',
    '/main.js': code,
    '/check.js': `globalThis.result = JSON.stringify((${check})(api, ${JSON.stringify(INPUTS)}));
      try { globalThis.canEval = eval('true'); } catch { globalThis.canEval = false; }`,
  };
  const server = createServer(({ url }, response) => {
    response.setHeader('Content-Security-Policy', "default-src 'none'; script-src 'self'; img-src data:");
    response.setHeader('Content-Type', `text/${url === '/' ? 'html' : 'javascript'}; charset=utf-8`);
    response.end(files[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    expect(errors).toEqual([]);
    expect(await page.evaluate('canEval')).toBe(false);
    return JSON.parse(await page.evaluate('result'));
  } finally {
    await browser.close();
    server.close();
  }
}

/** Of the shell with each target, the largest first. */
const sizesBy = (bundler, targets) =>
  targets.map((name) => [name, gzipped(bundle(bundler, shellTo(name)))]).sort(([, a], [, b]) => b - a);
let knownSizes;
const esbuildSizes = () =>
  (knownSizes ??= sizesBy(
    'esbuild',
    OUTPUTS.map(({ definition }) => definition.name),
  ));

describe.each(Object.keys(BUNDLERS))('bundled by %s', (bundler) => {
  let transpiler;

  beforeAll(() => {
    transpiler = bundle(bundler, TRANSPILER);
  });

  test('shell and any one target are within 265 KB gzipped', () => {
    // The other two take far longer and stay close to esbuild, so they bundle only its two largest.
    const sizes =
      bundler === 'esbuild'
        ? esbuildSizes()
        : sizesBy(
            bundler,
            esbuildSizes()
              .slice(0, 2)
              .map(([name]) => name),
          );
    const listed = [...sizes, ['every language', gzipped(transpiler)]]
      .map((size) => size.join(' '))
      .join(', ');
    process.stderr.write(`${bundler}, in bytes gzipped: ${listed}\n`);
    expect(sizes.filter(([, size]) => size > LIMIT)).toEqual([]);
  });

  test('bson is left out unless toBSON or compat is used', () => {
    expect(String(bundle(bundler, EVERYTHING))).toContain('BSONVersionError');
    expect(String(transpiler)).not.toContain('BSONVersionError');
  });

  describeInChromium('in a browser', () => {
    test('it translates as in Node, without unsafe-eval', async () => {
      expect(await inChromium(transpiler, translations)).toEqual(translations({ library }, INPUTS));
    });

    test('shell and one target translate as in Node', async () => {
      const pair = createTranspiler({ inputs: [shell], outputs: [python] });
      expect(await inChromium(bundle(bundler, shellTo('python')), translations)).toEqual(
        translations({ library: pair }, INPUTS),
      );
    });

    test("toBSON and compat give the application's own bson objects", async () => {
      expect(await inChromium(bundle(bundler, EVERYTHING), liveValues)).toEqual(
        liveValues({ library, compat, EJSON }),
      );
    });
  });
});

test('compat loads by require and by import, and both have shell and a default', () => {
  const script = `import compat, { shell } from 'bson-transpile/compat';
    const required = (await import('node:module')).createRequire(process.cwd() + '/')('bson-transpile/compat');
    console.log([compat.shell, shell, required.shell, required.default.shell].map((each) => each.python.compile('true')).join());`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(printed).toBe('True,True,True,True\n');
});
