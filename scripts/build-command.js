// Bundles the command, split for a quick start, and each subcommand apart.
import { build, transform } from 'esbuild';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { compactParsers } from './compact-parsers.js';
import { ON_USE_ENTRIES, quickStart } from './quick-start.js';

/**
 * A chunk as CommonJS, with plain values where esbuild's own conversion makes a getter for each export. That holds
 * because chunks form no cycle and no export is assigned again.
 */
function asCommonJs(chunk) {
  const script = chunk
    .replace(
      /^import (?:(\{[^}]*\}) from )?(".*");$/gm,
      (_, names = '{}', path) => `const ${names.replaceAll(' as ', ': ')} = require(${path});`,
    )
    .replace(
      /^export (\{[^}]*\});$/m,
      (_, names) => `module.exports = ${names.replace(/(\w+) as (\w+)/g, '$2: $1')};`,
    );
  return `'use strict';\n${script}`;
}

export async function buildCommand(subcommandSettings) {
  const subcommands = readdirSync('src/cli/commands').map((file) =>
    build({
      ...subcommandSettings,
      entryPoints: [`src/cli/commands/${file}`],
      outfile: `dist/cli-${basename(file, '.ts')}.cjs`,
      format: 'cjs',
    }),
  );
  // Only ES modules can be split, and only CommonJS loads without starting Node's slower loader.
  const { outputFiles } = await build({
    entryPoints: { main: 'src/cli/main.ts', ...ON_USE_ENTRIES },
    outdir: 'dist/command',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    write: false,
    logLevel: 'warning',
    plugins: [quickStart, compactParsers],
  });
  rmSync('dist/command', { recursive: true, force: true });
  mkdirSync('dist/command', { recursive: true });
  for (const { path, text } of outputFiles) {
    const { code } = await transform(asCommonJs(text), {
      format: 'cjs',
      minify: true,
      target: 'node20',
      supported: { 'dynamic-import': false },
    });
    writeFileSync(path, code);
  }
  await Promise.all(subcommands);
}
