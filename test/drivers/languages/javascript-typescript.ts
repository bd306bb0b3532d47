import { join } from 'node:path';
import type { Recipe, Toolchain } from '../../../src/toolchains/toolchain';
import { javascript as node } from '../../../src/toolchains/languages/javascript';
import type { Adapter, Files } from '../adapter';
import { lintTypeScript } from '../harness/lint-javascript';
import javascript from './javascript';

const compilerOptions = {
  strict: true,
  target: 'es2022',
  module: 'nodenext',
  moduleDetection: 'force',
  verbatimModuleSyntax: true,
  lib: ['es2022'],
  types: ['node'],
  skipLibCheck: true,
  noEmitOnError: true,
};

/** The compiler and Node's types are those of this package, and the driver is the one that JavaScript runs with. */
const compiling = (recipe: Recipe): Recipe => ({
  ...recipe,
  build: () => [
    [
      'node',
      require.resolve('typescript/bin/tsc'),
      '--typeRoots',
      join(require.resolve('@types/node/package.json'), '../..'),
    ],
  ],
});

const toolchain: Toolchain = {
  ...node,
  recipes: node.recipes.map(compiling),
  local: (folder) => compiling(node.local(folder)),
};

/** JavaScript's project, whose cases the compiler is to write. */
const asTypeScript = (files: Files): Files => ({
  ...Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path.replace(/^(case\d+)\.js$/, '$1.ts'), text]),
  ),
  'tsconfig.json': JSON.stringify({ compilerOptions }),
});

export default {
  toolchain,

  bundle: (programs) => asTypeScript(javascript.bundle(programs)),

  embed: (snippets) => ({
    ...asTypeScript(javascript.embed(snippets)),
    'application.d.ts': `declare const client: import('mongodb').MongoClient;
declare const db: import('mongodb').Db;
`,
  }),

  check: async ({ build }) => lintTypeScript(build.folder),

  refusals: javascript.refusals,
} satisfies Adapter;
