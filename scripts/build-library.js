// Bundles the entry points together, so that they share their modules: a class such as TranspileError exists once in
// each module format. It takes Rolldown, as esbuild splits only ES modules.
import { isAbsolute } from 'node:path';
import { build } from 'rolldown';
import { ENTRY_POINTS } from './entry-points.js';

function bundle(format, extension, define = {}) {
  return build({
    input: Object.fromEntries(ENTRY_POINTS.map((name) => [name, `src/${name}.ts`])),
    platform: 'neutral',
    external: (id) => !id.startsWith('.') && !id.startsWith('src/') && !isAbsolute(id),
    transform: { target: 'es2022', define },
    output: {
      dir: 'dist',
      format,
      exports: 'named',
      esModule: true,
      entryFileNames: `[name].${extension}`,
      chunkFileNames: `shared-[name].${extension}`,
    },
  });
}

export function buildLibrary() {
  return Promise.all([bundle('esm', 'js', { __dirname: 'import.meta.dirname' }), bundle('cjs', 'cjs')]);
}
