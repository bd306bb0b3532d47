import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GENERATORS } from '../../generators/registry';
import { packagePath } from '../../package-path';
import { operationsFile } from './operations-file';
import { HARNESSES } from '../registry';
import type { Workload } from '../workload';

function languageNamed(given: string): string {
  const name = given.trim().toLowerCase();
  const [language] =
    Object.entries(GENERATORS).find(([key, [, ...aliases]]) => [key, ...aliases].includes(name)) ?? [];
  if (language && Object.hasOwn(HARNESSES, language)) return language;
  const problem = language ? `there is no harness for ${language}` : `there is no language named "${given}"`;
  throw new Error(`${problem}; workloads run in ${Object.keys(HARNESSES).join(', ')}`);
}

/** The languages' own names, from any of their names or `all`. */
export function languagesNamed(names: readonly string[]): string[] {
  const named = names.flatMap((name) =>
    name.toLowerCase() === 'all' ? Object.keys(HARNESSES) : languageNamed(name),
  );
  return [...new Set(named)];
}

/** The language's harness and the workload's operations, by path. */
export function sourcesOf(
  workload: Workload,
  language: string,
  warn: (message: string) => void,
): Record<string, string> {
  const folder = packagePath('harnesses', language);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile() && !path.includes('__pycache__'))
    .sort();
  const harness = HARNESSES[language]!;
  return {
    ...Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')])),
    [harness.file]: operationsFile(workload, harness, (_code, message) => warn(`${language}: ${message}`)),
  };
}
