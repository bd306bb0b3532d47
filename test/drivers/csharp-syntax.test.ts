import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { transpile, TranspileError } from '../../src';
import { writeFiles } from '../../src/toolchains/cache';
import { flowCases } from './cases/flow';
import { compilable } from './cases/scripts';
import { ownValues } from './cases/values';
import { adapterOf } from './harness/adapters';
import { compileCSharp, dotnet } from './harness/roslyn';
import { runState } from './harness/run-state';
import type { Case } from './harness/trial';

/** The compiler looks names up only once every file has parsed, so an unknown namespace is the good outcome. */
function errorsOf(to: string, programs: string[]) {
  const folder = mkdtempSync(join(runState().folder, 'csharp-'));
  writeFiles(folder, adapterOf(to).bundle(programs));
  return compileCSharp(folder);
}

const UNKNOWN_NAME = /error CS0(234|246|518):/;

function programsOf({ text, from, entry }: Case, to: string, builders: boolean) {
  try {
    return [transpile(text, { from, to, program: true, builders, entry }).code];
  } catch (error) {
    if (error instanceof TranspileError && error.code.startsWith('unsupported-')) return [];
    throw error;
  }
}

(dotnet ? describe : describe.skip)('C# without its driver, which needs the .NET SDK', () => {
  test.each(['csharp', 'csharp:async'])(
    'every program in %s parses',
    (to) => {
      const programs = [
        ...ownValues.flatMap((item) => programsOf(item, to, false)),
        ...[...flowCases, ...compilable].flatMap((item) => [
          ...programsOf(item, to, false),
          ...programsOf(item, to, true),
        ]),
      ];
      expect(programs.length).toBeGreaterThan(ownValues.length + flowCases.length + compilable.length);
      const errors = errorsOf(to, programs);
      expect(errors.filter((line) => !UNKNOWN_NAME.test(line))).toEqual([]);
      expect(errors.length).toBeGreaterThan(0);
    },
    300_000,
  );

  test('a program that does not parse is noticed', () => {
    expect(errorsOf('csharp', ['var a = "b;']).filter((line) => !UNKNOWN_NAME.test(line))).not.toEqual([]);
  }, 300_000);
});
