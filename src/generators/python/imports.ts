import type { Doc } from '../../layout';
import { imported, namesByModule, ranked } from '../conventions/imports';

const THIRD_PARTY = /^(bson|pymongo)\b/;

export const fromBson = (name: string, rest?: Doc): Doc => imported('bson', name, rest);
export const fromPymongo = (name: string, rest?: Doc): Doc => imported('pymongo', name, rest);

/** In isort's order: the standard library first, and whole modules before names from them. */
export function imports(needed: readonly string[]): string[] {
  return ranked(namesByModule(needed), ([module, names]) =>
    THIRD_PARTY.test(module) ? 2 : names.length > 0,
  ).map(([module, names]) =>
    names.length ? `from ${module} import ${names.join(', ')}` : `import ${module}`,
  );
}
