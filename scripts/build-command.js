// Bundles the command. Its dynamic imports become files of their own, so converting loads none of the suite.
import { readFileSync } from 'node:fs';
import { build } from 'rolldown';
import { licences } from './licences.js';

/** What a conversion needs. Finding and reading these in node_modules would slow every start. */
const INLINED = ['antlr4', 'commander', 'decimal.js'];

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const external = Object.keys(dependencies).filter((name) => !INLINED.includes(name));

export function buildCommand() {
  return build({
    input: { command: 'src/cli/main.ts' },
    platform: 'node',
    external: (id) => external.includes(id.split('/')[0]),
    transform: { target: 'node20' },
    output: {
      dir: 'dist',
      format: 'cjs',
      minify: true,
      dynamicImportInCjs: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: 'command-[name].cjs',
      postFooter: ({ moduleIds }) => licences('The bundled packages', moduleIds),
    },
  });
}
