// Builds what bundlers take for a browser.
import { build } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';

const OUTPUT = 'dist/browser';

export async function buildBrowser() {
  rmSync(OUTPUT, { recursive: true, force: true });
  await build({
    // The third entry point parts the transpiler's chunk from the one that imports bson, which only toBSON and
    // compat need, so that a bundler can drop that one.
    entryPoints: { index: 'src/index.ts', compat: 'src/compat.ts', query: 'src/library/query.ts' },
    outdir: OUTPUT,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    packages: 'external',
    logLevel: 'warning',
  });
  writeFileSync(`${OUTPUT}/package.json`, '{ "type": "module", "sideEffects": false }\n');
}
