// Bundles src/ into dist/. Those that use src/package-path.ts must sit directly in that folder.
import { build } from 'esbuild';
import { buildCommand } from './build-command.js';
import { buildBrowser } from './build-browser.js';
import { buildPlayground } from './build-playground.js';
import { buildReportPage } from './build-report-page.js';

const node = { bundle: true, platform: 'node', target: 'node20', packages: 'external', logLevel: 'warning' };
const DIRNAME_IN_ESM =
  "import { fileURLToPath as toPath } from 'node:url';\nconst __dirname = toPath(new URL('.', import.meta.url));";

function library(name, banner = '') {
  const entry = { ...node, entryPoints: [`src/${name}.ts`] };
  return [
    build({ ...entry, outfile: `dist/${name}.cjs`, format: 'cjs' }),
    build({ ...entry, outfile: `dist/${name}.js`, format: 'esm', banner: { js: banner } }),
  ];
}

await Promise.all([
  ...library('index'),
  ...library('compat'),
  ...library('workloads', DIRNAME_IN_ESM),
  ...library('perf', DIRNAME_IN_ESM),
  buildReportPage(),
  buildBrowser(),
  buildPlayground(),
  buildCommand(node),
]);
