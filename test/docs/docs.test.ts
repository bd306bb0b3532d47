import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { operationsPage } from '../../scripts/operations-page';
import { readDefinition } from '../../src/workloads/definition';
import { COMMAND, scratchFolders } from '../cli/command';

const ROOT = resolve(__dirname, '../..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((file) => String(file).endsWith('.md'))
    .map((file) => `docs/${file}`),
];

const blocks = (language) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, 'gm'))].map(([, text]) => ({
      page,
      text,
    })),
  );

/** In a transcript, a command's later lines are inside its quotes or follow a backslash. */
const transcripts = blocks('console').flatMap(({ page, text }) =>
  [...text.matchAll(/^\$ ((?:[^'\n\\]|'[^']*'|\\[^])*)\n((?:(?!\$ ).*\n)*)/gm)].map(
    ([, command, output]) => ({ page, command, output }),
  ),
);

const folderWith = scratchFolders();

// These need a server or toolchains, and test/drivers runs the same commands.
test.each(transcripts.filter(({ command }) => !/bson-transpile (workload run|doctor)/.test(command)))(
  '$page: $command',
  ({ command, output }) => {
    const cwd = folderWith();
    cpSync(join(ROOT, 'docs/examples'), cwd, { recursive: true });
    symlinkSync(COMMAND, join(cwd, 'bson-transpile'));
    const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
    expect(
      spawnSync('sh', ['-c', `exec 2>&1\n${command}`], { cwd, env, encoding: 'utf8' }).stdout.trimEnd(),
    ).toBe(output.trimEnd());
  },
);

/** `expression; // => value` is checked. */
test.each(blocks('js').filter(({ text }) => /^import .*'bson-transpile/.test(text)))(
  '$page: its JavaScript runs, case %#',
  ({ text }) => {
    const checked = text.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
    const program = `import assert from 'node:assert/strict';\n${checked}`;
    expect(
      spawnSync(process.execPath, ['--input-type=module', '-e', program], { cwd: ROOT, encoding: 'utf8' }),
    ).toMatchObject({ status: 0, stderr: '' });
  },
);

test.each(blocks('yaml').filter(({ text }) => text.includes('formatVersion')))(
  '$page: its workload is valid',
  ({ text }) => {
    expect(readDefinition(text, 'example.yaml').warnings).toEqual([]);
  },
);

test.each(PAGES)('%s links only to files that exist', (page) => {
  const targets = [
    ...read(page)
      .replace(/```[^]*?```|`[^`\n]*`/g, '')
      .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
  ].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

test('the table of operations is what the code makes (npm run docs)', () => {
  expect(read('docs/operations.md')).toBe(operationsPage());
});

test('every diagnostic code is explained, and no other', () => {
  const codes = [...read('src/ir/diagnostics.ts').matchAll(/^ +\| '([a-z-]+)'/gm)].map(([, code]) => code);
  const explained = [...read('docs/diagnostics.md').matchAll(/^\| `([a-z-]+)`/gm)].map(([, code]) => code);
  expect(explained.sort()).toEqual(codes.sort());
});
