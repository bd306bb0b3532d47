import { OUTPUTS } from '../registry';
import type { Harness } from './harness';
import { c } from './languages/c';
import { cpp } from './languages/cpp';
import { csharp } from './languages/csharp';
import { go } from './languages/go';
import { java } from './languages/java';
import { javascript } from './languages/javascript';
import { kotlin } from './languages/kotlin';
import { php } from './languages/php';
import { python } from './languages/python';
import { ruby } from './languages/ruby';
import { rust } from './languages/rust';
import { shell } from './languages/shell';

/** By the language's name in src/registry.ts, which is also its folder in harnesses/. */
export const HARNESSES: Readonly<Record<string, Harness>> = {
  shell,
  javascript,
  python,
  java,
  kotlin,
  csharp,
  ruby,
  php,
  go,
  rust,
  c,
  cpp,
};

function languageNamed(given: string): string {
  const name = given.trim().toLowerCase();
  const language = OUTPUTS.map(({ definition }) => definition).find(
    (each) => each.name === name || each.aliases?.includes(name),
  )?.name;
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
