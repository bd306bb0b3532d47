import { jest } from '@jest/globals';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../../src/cli/commands/perf';
import { toLines } from './synthetic-results';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'perf-'))));
afterEach(() => rmSync(folder, { recursive: true }));

/** A path in the running test's own folder. */
export const pathOf = (name) => join(folder, name);

export function file(name, content) {
  writeFileSync(pathOf(name), Array.isArray(content) ? toLines(content) : content);
  return pathOf(name);
}

export async function perf(...args) {
  const printed = { stdout: '', stderr: '' };
  const spies = Object.keys(printed).map((stream) =>
    jest.spyOn(process[stream], 'write').mockImplementation((text) => Boolean((printed[stream] += text))),
  );
  try {
    await run(args);
    return { ...printed, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    spies.forEach((spy) => spy.mockRestore());
  }
}

export const json = async (...args) => JSON.parse((await perf(...args, '--json')).stdout);
