import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { transpile, TranspileError } from '../../src';
import { findTool } from '../../src/runner/toolchains';
import { writeFiles } from '../../src/runner/toolchains/cache';
import { toolEnvironment } from '../../src/runner/toolchains/locations';
import { flowCases } from './cases/flow';
import { compilable } from './cases/scripts';
import { ownValues } from './cases/values';
import { runState } from './harness/run-state';
import type { Case } from './harness/trial';
import csharp from './languages/csharp';

const dotnet = findTool('dotnet');

const run = (args: string[], cwd?: string) =>
  spawnSync(dotnet!, args, { cwd, env: toolEnvironment(), encoding: 'utf8', maxBuffer: 1 << 28 }).stdout;

/** The compiler looks names up only once every file has parsed, so an unknown namespace is the good outcome. */
function errorsOf(programs: string[]) {
  const [, version, sdks] = /^(\S+) \[(.*)\]\s*$/m.exec(run(['--list-sdks']))!;
  const folder = mkdtempSync(join(runState().folder, 'csharp-'));
  writeFiles(folder, csharp.bundle(programs));
  const output = run([join(sdks, version, 'Roslyn/bincore/csc.dll'), '-nologo', '-recurse:*.cs'], folder);
  return output.split('\n').filter((line) => line.includes('error CS'));
}

const UNKNOWN_NAME = /error CS0(234|246|518):/;

function programsOf({ text, from, entry }: Case, builders: boolean) {
  try {
    return [transpile(text, { from, to: 'csharp', program: true, builders, entry }).code];
  } catch (error) {
    if (error instanceof TranspileError && error.code.startsWith('unsupported-')) return [];
    throw error;
  }
}

(dotnet ? describe : describe.skip)('C# without its driver, which needs the .NET SDK', () => {
  test('every program parses', () => {
    const programs = [
      ...[...ownValues, ...flowCases].flatMap((item) => programsOf(item, false)),
      ...compilable.flatMap((item) => [...programsOf(item, false), ...programsOf(item, true)]),
    ];
    expect(programs.length).toBeGreaterThan(ownValues.length + flowCases.length + compilable.length);
    const errors = errorsOf(programs);
    expect(errors.filter((line) => !UNKNOWN_NAME.test(line))).toEqual([]);
    expect(errors.length).toBeGreaterThan(0);
  }, 300_000);

  test('a program that does not parse is noticed', () => {
    expect(errorsOf(['var a = "b;']).filter((line) => !UNKNOWN_NAME.test(line))).not.toEqual([]);
  }, 300_000);
});
