// Bundles the command. Its dynamic imports become files of their own, so a run loads only its languages and none of the suite.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { ENTRY_POINTS } from './entry-points.js';
import { licences } from './licences.js';

/** What a conversion needs. Finding and reading these in node_modules would slow every start. */
const INLINED = ['antlr4', 'commander', 'decimal.js'];

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const external = Object.keys(dependencies).filter((name) => !INLINED.includes(name));

const LOADERS = 'virtual:language-loaders';

/** The names are those of the built library, which keeps src/registry.ts the only list of languages. */
async function loadersModule() {
  const { languages } = await import('../dist/index.js');
  const loadersOf = async (folder) => {
    const names = languages
      .map(({ name }) => `${folder}/${name}`)
      .filter((name) => ENTRY_POINTS.includes(name));
    const loaders = names.map(async (entryPoint) => {
      const { definition } = (await import(`../dist/${entryPoint}.js`)).default;
      const { name, aliases = [], styles = {}, hints } = definition;
      const facts = { names: [name, ...aliases], styles: Object.keys(styles), isLate: Boolean(hints) };
      const source = JSON.stringify(resolve(`src/${entryPoint}.ts`));
      return `{ ...${JSON.stringify(facts)}, load: () => import(${source}) }`;
    });
    return `[${(await Promise.all(loaders)).join()}]`;
  };
  return `export const inputs = ${await loadersOf('from')}, outputs = ${await loadersOf('to')};`;
}

const languageLoaders = {
  name: 'language-loaders',
  resolveId: (id) => (id === LOADERS ? id : null),
  load: (id) => (id === LOADERS ? loadersModule() : null),
};

export function buildCommand() {
  return build({
    input: { command: 'src/cli/main.ts', 'scan-worker': 'src/cli/scan/worker.ts' },
    platform: 'node',
    external: (id) => external.includes(id.split('/')[0]),
    plugins: [languageLoaders],
    transform: { target: 'node20' },
    output: {
      dir: 'dist',
      format: 'cjs',
      // Node reads and holds a source file more cheaply if it is all ASCII.
      minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
      comments: false,
      dynamicImportInCjs: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: 'command-[name].cjs',
      postFooter: ({ moduleIds }) => licences('The bundled packages', moduleIds),
    },
  });
}
