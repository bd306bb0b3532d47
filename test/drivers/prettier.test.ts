import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transpile, TranspileError } from '../../src';
import { flowCases } from './cases/flow';
import { chosenQueries } from './cases/queries';
import { compilable, runnable } from './cases/scripts';
import { runState } from './harness/run-state';
import { chosen, type Case } from './harness/trial';

const EXTENSIONS = {
  javascript: 'mjs',
  'javascript:typescript': 'ts',
  'javascript:mongoose': 'mjs',
  shell: 'js',
};

/** Prettier moves a `.length` to a line of its own where we break the call before it. */
const DIFFERING = /^flow\/expressions: whether a collection or an index is there/;

/** It breaks the last of a model's two calls where we break the first. */
const DIFFERING_IN: Record<string, string> = { 'javascript:mongoose': 'script/explain before' };

const cases = chosen<Case>([...new Set([...runnable, ...compilable, ...flowCases, ...chosenQueries])]).filter(
  ({ name }) => !DIFFERING.test(name),
);

function fileOf({ text, from, db, entry }: Case, to: string, program: boolean): string[] {
  try {
    const { code, imports } = transpile(text, { from, to, db, entry, program });
    return [`${[...(program ? [] : imports), code].join('\n')}\n`];
  } catch (error) {
    if (error instanceof TranspileError) return [];
    throw error;
  }
}

/** Those of the texts that Prettier would change, with its default options. */
function unformatted(texts: string[], extension: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'prettier-'));
  try {
    texts.forEach((text, index) => writeFileSync(join(folder, `${index}.${extension}`), text));
    const prettier = join(require.resolve('prettier/package.json'), '../bin/prettier.cjs');
    const args = [prettier, '--no-config', '--no-editorconfig', '--list-different', '.'];
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
    expect(stderr).toBe('');
    return stdout.split('\n').flatMap((name) => (name ? texts[parseInt(name)] : []));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const [to, extension] of Object.entries(EXTENSIONS)) {
  if (!(to in runState().languages)) continue;
  test(`Prettier leaves the snippets and programs in ${to} alone`, () => {
    const control = 'db.orders.find( )\n';
    const texts = cases
      .filter(({ name }) => name !== DIFFERING_IN[to])
      .flatMap((item) => [...fileOf(item, to, false), ...fileOf(item, to, true)]);
    expect(texts.length).toBeGreaterThan(cases.length);
    expect(unformatted([control, ...texts], extension)).toEqual([control]);
  }, 300_000);
}
