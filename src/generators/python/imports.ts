import type { Doc } from '../../layout';
import { imported, namesByModule, ranked } from '../conventions/imports';

export const WIDTH = 88;

const THIRD_PARTY = /^(bson|pymongo)\b/;

export const fromBson = (name: string, rest?: Doc): Doc => imported('bson', name, rest);
export const fromPymongo = (name: string, rest?: Doc): Doc => imported('pymongo', name, rest);

/** Too many names for a line take one each, in a program. A snippet's imports are whole lines, for its file to merge. */
function importOf(module: string, names: readonly string[], program: boolean): string[] {
  if (!names.length) return [`import ${module}`];
  const line = `from ${module} import ${names.join(', ')}`;
  if (!program || line.length <= WIDTH) return [line];
  return [`from ${module} import (`, ...names.map((name) => `    ${name},`), ')'];
}

/** In isort's order: the standard library first, and whole modules before names from them. */
export function imports(needed: readonly string[], program: boolean): string[] {
  const modules = ranked(namesByModule(needed), ([, names]) => names.length > 0);
  const [standard, driver] = [false, true].map((isThirdParty) =>
    modules
      .filter(([module]) => THIRD_PARTY.test(module) === isThirdParty)
      .flatMap(([module, names]) => importOf(module, names, program)),
  ) as [string[], string[]];
  return [...standard, ...(program && standard.length && driver.length ? [''] : []), ...driver];
}
