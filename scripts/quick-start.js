// An esbuild plugin for the command: commander is inlined, ANTLR's runtime is cut to its base classes, and what a run
// may not need waits in a file of its own until it is first used.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, posix, relative, resolve, sep } from 'node:path';

const INLINED = /^commander$/;
const EXTERNAL_ON_USE = /^(bson|node:child_process)$/;
/** The last ones are small files that each language takes another few of. */
const LIBRARY = [
  'library/transpile',
  ...['bytes', 'calls', 'dates', 'operations', 'options', 'text'].map((name) => `ir/${name}`),
  ...readdirSync('src/generators/conventions').map(
    (file) => `generators/conventions/${basename(file, '.ts')}`,
  ),
];
const JAVASCRIPT = [...LIBRARY, 'visitors/javascript'];
const PLACED = new Map(
  JAVASCRIPT.map((name) => resolve('src', name)).map((path) => [
    path,
    existsSync(path) ? join(path, 'index.ts') : `${path}.ts`,
  ]),
);

/** The folders that a registry imports. */
const languagesIn = (folder) =>
  [...readFileSync(`src/${folder}/registry.ts`, 'utf8').matchAll(/^import \{.*from '\.\/(\w+)'/gm)].map(
    ([, name]) => ({
      module: `${folder}/${name}`,
      importer: `${folder}/registry`,
      after: LIBRARY,
    }),
  );

/**
 * Each `module` is loaded when its `importer` first reads one of its exports. Its entry point also imports what it
 * comes `after`, so that all of that stays in one shared file and is not cut into a dozen.
 */
const ON_USE = [
  ...languagesIn('generators'),
  ...languagesIn('visitors'),
  { module: 'idioms', importer: 'generators/context', after: LIBRARY },
  { module: 'generators/plan', importer: 'generators/generate', after: LIBRARY },
  { module: 'generators/command-documents', importer: 'generators/generate', after: LIBRARY },
  ...['members', 'node-driver', 'shell-driver'].map((name) => ({
    module: `symbols/javascript/${name}`,
    importer: 'symbols/javascript/index',
    after: JAVASCRIPT,
  })),
  {
    module: 'symbols/javascript/shell-commands',
    importer: 'visitors/javascript/statements',
    after: JAVASCRIPT,
  },
];
const entryName = (module) => module.replaceAll('/', '-');

/** The entry points that the plugin needs, by name. */
export const ON_USE_ENTRIES = Object.fromEntries(
  ON_USE.map(({ module }) => [entryName(module), `on-use:${module}`]),
);

function onUse(path, importerFile) {
  const importer = relative('src', importerFile).replaceAll(sep, '/').replace(/\.ts$/, '');
  const module = posix.join(importer, '..', path);
  return ON_USE.find((each) => each.importer === importer && each.module === module);
}

/** A module whose exports are looked up in `specifier` when they are read. */
const deferred = (specifier) => `
  let target;
  const load = (_, name) => (name === '__esModule' ? undefined : (target ??= require(${JSON.stringify(specifier)}))[name]);
  module.exports = Object.create(new Proxy({}, { get: load }));`;

export const quickStart = {
  name: 'quick-start',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, importer, namespace, resolveDir }) => {
      if (namespace === 'deferred') return { path, external: true };
      if (path.startsWith('on-use:')) return { path: path.slice('on-use:'.length), namespace: 'on-use' };
      if (EXTERNAL_ON_USE.test(path)) return { path, namespace: 'deferred' };
      if (path === 'antlr4') return { path: resolve('src/parsers/antlr4-base.ts') };
      if (path === 'node:process') return { path, namespace: 'global' };
      if (path.startsWith('./commands/')) return { path: `../cli-${basename(path)}.cjs`, external: true };
      const later = namespace === 'file' && onUse(path, importer);
      if (later) return { path: `./${entryName(later.module)}.cjs`, namespace: 'deferred' };
      // The package's sideEffects would drop the bare imports that place these files in their chunks.
      const placed = PLACED.get(resolve(resolveDir, path));
      if (placed) return { path: placed, sideEffects: true };
      return /^[./]/.test(path) || INLINED.test(path) || !importer ? undefined : { path, external: true };
    });
    bundler.onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({ contents: deferred(path) }));
    bundler.onLoad({ filter: /./, namespace: 'on-use' }, ({ path }) => {
      const imports = ON_USE.find(({ module }) => module === path).after.map(
        (file) => `import './src/${file}';`,
      );
      return { contents: `export * from './src/${path}'; ${imports.join('')}`, resolveDir: '.' };
    });
    // Requiring this module reads every property of the process, which opens all three standard streams.
    bundler.onLoad({ filter: /./, namespace: 'global' }, () => ({ contents: 'module.exports = process;' }));
  },
};
