import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { licences } from './licences.js';

/** Bundles a folder's style.css and main.ts for a browser. The script ends with the licences of `packages`. */
export async function buildPage(folder, { style, script, packages }) {
  const options = { bundle: true, minify: true, logLevel: 'warning' };
  await build({ ...options, entryPoints: [`${folder}/style.css`], outfile: style });
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [`${folder}/main.ts`],
    outfile: script,
    target: 'es2022',
    metafile: true,
    write: false,
  });
  const { inputs } = metafile.outputs[script];
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  writeFileSync(script, outputFiles[0].text + licences(packages, used));
}
