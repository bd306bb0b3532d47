// Bundles src/ into dist/. Every bundle sits directly in dist/, which src/package-path.ts relies on.
import { build } from 'esbuild';
import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { buildReportPage } from './build-report-page.js';

const node = { bundle: true, platform: 'node', target: 'node20', packages: 'external', logLevel: 'warning' };
const DIRNAME_IN_ESM =
  "import { fileURLToPath as toPath } from 'node:url';\nconst __dirname = toPath(new URL('.', import.meta.url));";

const library = (name, banner = '') =>
  existsSync(`src/${name}.ts`)
    ? [
        build({ ...node, entryPoints: [`src/${name}.ts`], outfile: `dist/${name}.cjs`, format: 'cjs' }),
        build({
          ...node,
          entryPoints: [`src/${name}.ts`],
          outfile: `dist/${name}.js`,
          format: 'esm',
          banner: { js: banner },
        }),
      ]
    : [];

/** Each subcommand is a bundle of its own, so that a plain transpile never reads the suite's code. */
const separateCommands = {
  name: 'separate-commands',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/commands\// }, ({ path }) => ({
      path: `./cli-${basename(path)}.cjs`,
      external: true,
    })),
};

const command = (file) =>
  build({
    ...node,
    entryPoints: [`src/cli/commands/${file}`],
    outfile: `dist/cli-${basename(file, '.ts')}.cjs`,
    format: 'cjs',
  });

await Promise.all([
  ...library('index'),
  ...library('compat'),
  ...library('workloads', DIRNAME_IN_ESM),
  ...library('perf', DIRNAME_IN_ESM),
  buildReportPage(),
  ...readdirSync('src/cli/commands').map(command),
  build({
    ...node,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/cli.cjs',
    format: 'cjs',
    supported: { 'dynamic-import': false },
    plugins: [separateCommands],
  }),
]);
