// Builds the static page that `bson-transpile playground` serves.
import { build } from 'esbuild';
import { copyFileSync, writeFileSync } from 'node:fs';
import { licences } from './licences.js';

export async function buildPlayground() {
  const options = { bundle: true, minify: true, logLevel: 'warning' };
  await build({ ...options, entryPoints: ['playground/style.css'], outdir: 'dist/playground' });
  copyFileSync('playground/index.html', 'dist/playground/index.html');
  const outfile = 'dist/playground/main.js';
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: ['playground/main.ts'],
    outfile,
    target: 'es2022',
    metafile: true,
    write: false,
  });
  const notice = licences('CodeMirror and the other bundled packages', metafile.outputs[outfile].inputs);
  writeFileSync(outfile, outputFiles[0].text + notice);
}
