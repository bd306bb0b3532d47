import js from '@eslint/js';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

const TRANSPILER =
  'ir values layout syntax parsers visitors evaluator symbols pasted inputs sites logs idioms generators library from to'.split(
    ' ',
  );
const FOLDERS = [...TRANSPILER, 'toolchains', 'workloads', 'runner', 'analysis', 'cli'];

/** The arrows of docs/architecture.md: what each folder of src/ may import besides itself. */
const MAY_IMPORT = {
  ir: [],
  layout: [],
  parsers: ['ir'],
  values: ['ir'],
  syntax: ['ir', 'values'],
  visitors: ['ir', 'values', 'syntax', 'parsers'],
  evaluator: ['ir', 'values', 'syntax'],
  symbols: ['ir', 'values', 'syntax', 'evaluator', 'visitors'],
  pasted: ['ir'],
  inputs: ['ir', 'syntax', 'visitors', 'evaluator', 'symbols'],
  sites: ['ir', 'syntax', 'visitors', 'evaluator', 'symbols'],
  logs: ['ir', 'values', 'evaluator', 'symbols', 'pasted', 'inputs'],
  idioms: ['ir'],
  generators: ['ir', 'layout', 'idioms'],
  library: TRANSPILER.filter((folder) => folder !== 'from' && folder !== 'to'),
  from: ['inputs', 'logs', 'library'],
  to: ['generators', 'library'],
  toolchains: [],
  workloads: [...TRANSPILER, 'toolchains'],
  runner: ['toolchains', 'workloads', 'analysis'],
  analysis: [],
};

const LANGUAGES = readdirSync(new URL('src/generators', import.meta.url)).filter(
  (name) => !/\.ts$|^(conventions|families)$/.test(name),
);

function arrows(folder, files = `src/${folder}/**`, more = []) {
  // A nearer file of the same name, such as a generator's own values.ts, is not that folder.
  const depth = files.split('/').length - 2;
  const barred = FOLDERS.filter((other) => other !== folder && !MAY_IMPORT[folder].includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./){${depth},}(${barred.join('|')})(/|$)`,
      message: `src/${folder} may not import this folder.`,
    },
    ...more,
  ];
  if (!TRANSPILER.includes(folder)) {
    return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
  }
  patterns.push({ regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'This must run in a browser.' });
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', 'Buffer', 'process', 'require', '__dirname'],
    },
  };
}

export default typescript.config(
  { ignores: ['dist', '.toolchains', 'src/parsers/generated', 'test/**/golden', 'test/**/fixtures'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-control-regex': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/*/registry.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  Object.keys(MAY_IMPORT).map((folder) => arrows(folder)),
  arrows('generators', 'src/generators/*/**', [
    {
      regex: `^(\\.\\./)+(${LANGUAGES.join('|')})(/|$)`,
      message: 'Only its file in src/to imports a language.',
    },
  ]),
);
