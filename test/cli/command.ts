import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const COMMAND = resolve(__dirname, '../../bin/bson-transpile.cjs');

export function run(args: string[], options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: 'utf8',
    input: '',
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, stdout, stderr };
}

/** A folder with these files, removed after the test file has run. */
export function scratchFolders() {
  const root = mkdtempSync(join(tmpdir(), 'bson-transpile-test-'));
  afterAll(() => rmSync(root, { recursive: true }));
  return (files = {}) => {
    const folder = mkdtempSync(join(root, 'case-'));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content as string);
    }
    return folder;
  };
}
