import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { findTool } from '../../../src/toolchains';
import { toolEnvironment } from '../../../src/toolchains/locations';

export const dotnet = findTool('dotnet');

const run = (args: string[], cwd?: string) =>
  spawnSync(dotnet!, args, { cwd, env: toolEnvironment(), encoding: 'utf8', maxBuffer: 1 << 28 }).stdout;

/** The errors of C#'s compiler on every file under a folder, without any library. */
export function compileCSharp(folder: string): string[] {
  const [, version, sdks] = /^(\S+) \[(.*)\]\s*$/m.exec(run(['--list-sdks']))!;
  const output = run([join(sdks, version, 'Roslyn/bincore/csc.dll'), '-nologo', '-recurse:*.cs'], folder);
  return output.split('\n').filter((line) => line.includes('error CS'));
}
