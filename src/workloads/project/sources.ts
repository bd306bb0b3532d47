import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../package-path';
import type { Problem } from '../problems';
import { folderOf, HARNESSES } from '../registry';
import type { Workload } from '../workload';
import { operationsFile } from './operations-file';

function filesOf(language: string): Record<string, string> {
  const folder = packagePath('harnesses', folderOf(language));
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile() && !path.includes('__pycache__'))
    .sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** The language's harness and the workload's operations, by path. */
export function sourcesOf(
  workload: Workload,
  language: string,
  warn: (problem: Problem) => void,
): Record<string, string> {
  const harness = HARNESSES[language]!;
  return {
    ...(harness.extends ? filesOf(harness.extends) : {}),
    ...filesOf(language),
    [harness.file]: operationsFile(workload, harness, (problem) =>
      warn({ ...problem, message: `${language}: ${problem.message}` }),
    ),
  };
}
