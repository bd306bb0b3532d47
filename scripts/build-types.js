// Declarations are emitted once, as CommonJS, and each ES module entry point re-exports them.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { ENTRY_POINTS, LANGUAGE_ENTRY_POINTS } from './entry-points.js';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

rmSync('dist/types', { recursive: true, force: true });
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.types.json'], { stdio: 'inherit' });
writeFileSync('dist/types/package.json', '{ "type": "commonjs" }\n');
for (const name of ENTRY_POINTS) {
  const source = `./${basename(name)}.js`;
  // To an ES module, the default export of CommonJS is the whole module, so a language's is taken by its name.
  const language = basename(name).replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const lines = [`export * from '${source}';`];
  if (LANGUAGE_ENTRY_POINTS.includes(name)) lines.push(`export { ${language} as default } from '${source}';`);
  if (name === 'compat') lines.push(`export { default } from '${source}';`);
  writeFileSync(`dist/types/${name}.d.mts`, `${lines.join('\n')}\n`);
}
