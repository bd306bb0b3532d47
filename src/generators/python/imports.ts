import { needs, pair } from '../../layout';
import type { Doc } from '../../layout';

const THIRD_PARTY = /^(bson|pymongo)\b/;

/** `name`, imported from `module`, and what follows it. */
export function imported(module: string, name: string, rest: Doc = ''): Doc {
  return needs(`${module} ${name}`, pair(name, rest));
}

export const fromBson = (name: string, rest?: Doc): Doc => imported('bson', name, rest);
export const fromPymongo = (name: string, rest?: Doc): Doc => imported('pymongo', name, rest);

/** In isort's order: the standard library first, and whole modules before names from them. */
export function imports(needed: readonly string[]): string[] {
  const namesIn = new Map<string, string[]>();
  for (const need of needed) {
    const [module, name] = need.split(' ') as [string, string?];
    namesIn.set(module, name ? [...(namesIn.get(module) ?? []), name] : []);
  }
  const rank = ([module, names]: [string, string[]]): number =>
    THIRD_PARTY.test(module) ? 2 : Math.min(names.length, 1);
  return [...namesIn]
    .sort((a, b) => rank(a) - rank(b))
    .map(([module, names]) =>
      names.length ? `from ${module} import ${names.join(', ')}` : `import ${module}`,
    );
}
