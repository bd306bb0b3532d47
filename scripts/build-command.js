// Bundles the command, and each subcommand apart, so that converting loads none of the suite.
import { build } from 'esbuild';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';

const subcommandsApart = {
  name: 'subcommands-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/commands\// }, ({ path }) => ({
      path: `../cli-${basename(path)}.cjs`,
      external: true,
    })),
};

export async function buildCommand(node) {
  const settings = { ...node, format: 'cjs', supported: { 'dynamic-import': false } };
  await Promise.all([
    build({
      ...settings,
      entryPoints: ['src/cli/main.ts'],
      outfile: 'dist/command/main.cjs',
      plugins: [subcommandsApart],
    }),
    ...readdirSync('src/cli/commands').map((file) =>
      build({
        ...settings,
        entryPoints: [`src/cli/commands/${file}`],
        outfile: `dist/cli-${basename(file, '.ts')}.cjs`,
      }),
    ),
  ]);
}
