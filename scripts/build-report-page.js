// Bundles the script and the style that `perf report` puts inside its HTML file.
import { build } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';

const PAGE = 'src/analysis/report/page';

/** Every report is a copy of the bundled libraries, and their licences ask that copies carry them. */
function licences(inputs) {
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  const packages = used.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const texts = new Set(packages.map((folder) => readFileSync(`${folder}/LICENSE`, 'utf8').trim()));
  return `/* Observable Plot, D3 and their dependencies:\n\n${[...texts].join('\n\n')}\n*/\n`;
}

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
  writeFileSync(outfile, outputFiles[0].text + licences(metafile.outputs[outfile].inputs));
}
