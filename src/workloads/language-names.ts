import { LanguageSet } from '../library/languages';
import { OUTPUTS } from '../registry';
import { HARNESSES } from './registry';

function ownName(given: string): string | undefined {
  try {
    const { language, style } = new LanguageSet([], OUTPUTS).target({ to: given.trim() });
    return style ? `${language}:${style}` : language;
  } catch {
    return undefined;
  }
}

function languageNamed(given: string): string {
  const language = ownName(given);
  if (language && Object.hasOwn(HARNESSES, language)) return language;
  const problem = language ? `there is no harness for ${language}` : `there is no language named "${given}"`;
  throw new Error(`${problem}; workloads run in ${Object.keys(HARNESSES).join(', ')}`);
}

/** The languages' own names, from any of their names or `all`, which is each language with its plain driver. */
export function languagesNamed(names: readonly string[]): string[] {
  const all = Object.keys(HARNESSES).filter((name) => !name.includes(':'));
  return [...new Set(names.flatMap((name) => (name.toLowerCase() === 'all' ? all : languageNamed(name))))];
}
