// Builds what bundlers take for a browser: the library without ANTLR's runtime, of which it uses a few lines.
import { build } from 'esbuild';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { compactParsers } from './compact-parsers.js';

const OUTPUT = 'dist/browser';

/** The log reader would take the bundle past its limit of 150 KB, and an editor of queries has no use for it. */
const withoutLogs = {
  name: 'without-logs',
  setup: (bundler) =>
    bundler.onLoad({ filter: /visitors[\\/]registry\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^.*\blog\b.*\n/gm, ''),
      loader: 'ts',
    })),
};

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
    alias: { antlr4: './src/parsers/antlr4-base.ts' },
    plugins: [withoutLogs, compactParsers],
    // The parsers' and readers' own names, but not MongoDB's.
    mangleProps:
      /^(_[a-z]|visit[A-Z]|(reading|recording|positional|keywords|dialect|toValue|restriction|isPrintingOnly|otherMembers|offsetMinutes|enterRule|exitRule)$)/,
    reserveProps: /^_(id|bsontype)$/,
    logLevel: 'warning',
  });
  writeFileSync(`${OUTPUT}/package.json`, '{ "type": "module", "sideEffects": false }\n');
}
