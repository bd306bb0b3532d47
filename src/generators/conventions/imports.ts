import { needs, pair } from '../../layout';
import type { Doc } from '../../layout';

/** A name from a module, and what follows it. */
export function imported(module: string, name: string, rest: Doc = ''): Doc {
  return needs(`${module} ${name}`, pair(name, rest));
}

/** What `imported` asked for. A module that was needed as a whole has no names. */
export function namesByModule(needed: readonly string[]): [module: string, names: string[]][] {
  const modules = new Map<string, string[]>();
  for (const need of needed) {
    const [module, ...name] = need.split(' ') as [string, ...string[]];
    modules.set(module, [...(modules.get(module) ?? []), ...name]);
  }
  return [...modules];
}

/** Lower ranks first, and otherwise in the same order. */
export function ranked<T>(items: readonly T[], rank: (item: T) => number | boolean): T[] {
  return items.toSorted((a, b) => Number(rank(a)) - Number(rank(b)));
}
