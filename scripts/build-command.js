// Bundles the command for a quick start: commander is inlined, ANTLR's runtime is cut to its base classes, and what
// a run may not need waits in a file of its own until it is first used.
import { build, transform } from 'esbuild';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { compactParsers } from './compact-parsers.js';

const INLINED = /^commander$/;
const LOADED_ON_USE = /^(bson|node:child_process)$/;

/** The folders that a registry imports, each of which becomes an entry point. */
const languagesIn = (folder) =>
  [...readFileSync(`src/${folder}/registry.ts`, 'utf8').matchAll(/^import \{.*from '\.\/(\w+)'/gm)].map(
    ([, name]) => [`${folder}-${name}`, `language:./src/${folder}/${name}`],
  );

/** A module whose exports are looked up in `specifier` when they are read. */
const deferred = (specifier) => `
  let target;
  const load = (_, name) => (name === '__esModule' ? undefined : (target ??= require(${JSON.stringify(specifier)}))[name]);
  module.exports = Object.create(new Proxy({}, { get: load }));`;

const quickStart = {
  name: 'quick-start',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, importer, namespace }) => {
      if (namespace === 'deferred') return { path, external: true };
      if (path.startsWith('language:'))
        return { path: path.slice('language:'.length), namespace: 'language' };
      if (LOADED_ON_USE.test(path)) return { path, namespace: 'deferred' };
      if (path === 'antlr4') return { path: resolve('src/parsers/antlr4-base.ts') };
      if (path === 'node:process') return { path, namespace: 'global' };
      if (path.startsWith('./commands/')) return { path: `../cli-${basename(path)}.cjs`, external: true };
      if (/(generators|visitors)[\\/]registry\.ts$/.test(importer)) {
        return { path: `./${basename(dirname(importer))}-${basename(path)}.cjs`, namespace: 'deferred' };
      }
      return /^[./]/.test(path) || INLINED.test(path) || !importer ? undefined : { path, external: true };
    });
    bundler.onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({ contents: deferred(path) }));
    // With the library among every language's imports, all that it needs lands in one shared file, not in a dozen.
    bundler.onLoad({ filter: /./, namespace: 'language' }, ({ path }) => ({
      contents: `export * from '${path}'; export { transpile } from './src/library/transpile';`,
      resolveDir: '.',
    }));
    // Requiring this module reads every property of the process, which opens all three standard streams.
    bundler.onLoad({ filter: /./, namespace: 'global' }, () => ({ contents: 'module.exports = process;' }));
  },
};

export async function buildCommand(subcommandSettings) {
  const subcommands = readdirSync('src/cli/commands').map((file) =>
    build({
      ...subcommandSettings,
      entryPoints: [`src/cli/commands/${file}`],
      outfile: `dist/cli-${basename(file, '.ts')}.cjs`,
      format: 'cjs',
    }),
  );
  // Only ES modules can be split, and only CommonJS loads without starting Node's slower loader.
  const { outputFiles } = await build({
    entryPoints: Object.fromEntries([
      ['main', 'src/cli/main.ts'],
      ...languagesIn('generators'),
      ...languagesIn('visitors'),
    ]),
    outdir: 'dist/command',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    write: false,
    logLevel: 'warning',
    plugins: [quickStart, compactParsers],
  });
  rmSync('dist/command', { recursive: true, force: true });
  mkdirSync('dist/command', { recursive: true });
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, {
      format: 'cjs',
      minify: true,
      target: 'node20',
      supported: { 'dynamic-import': false },
    });
    writeFileSync(path, code);
  }
  await Promise.all(subcommands);
}
