// Bundles the script and the style that `perf report` puts inside its HTML file.
import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { licences } from './licences.js';

const PAGE = 'src/analysis/report/page';

export async function buildReportPage() {
  const options = { bundle: true, minify: true, logLevel: 'warning' };
  await build({ ...options, entryPoints: [`${PAGE}/style.css`], outfile: 'dist/report-page.css' });
  const outfile = 'dist/report-page.js';
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [`${PAGE}/main.ts`],
    outfile,
    target: 'es2022',
    metafile: true,
    write: false,
  });
  writeFileSync(
    outfile,
    outputFiles[0].text +
      licences('Observable Plot, D3 and their dependencies', metafile.outputs[outfile].inputs),
  );
}
