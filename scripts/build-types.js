// Declarations are emitted once, as CommonJS, and each ES module entry point re-exports them.
import { execFileSync } from 'node:child_process';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

rmSync('dist/types', { recursive: true, force: true });
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.types.json'], { stdio: 'inherit' });
writeFileSync('dist/types/package.json', '{ "type": "commonjs" }\n');
for (const name of ['index', 'compat', 'workloads', 'perf']) {
  writeFileSync(`dist/${name}.d.ts`, `export * from './types/${name}.js';\n`);
}
appendFileSync('dist/compat.d.ts', `export { default } from './types/compat.js';\n`);
