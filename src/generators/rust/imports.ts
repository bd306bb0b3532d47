import { needs, pair } from '../../layout';
import type { Doc } from '../../layout';

const LONGEST_LINE = 100;

/** `name`, brought into scope from `module`, and what follows it. */
export function used(module: string, name: string, rest: Doc = ''): Doc {
  return needs(`${module} ${name}`, pair(name, rest));
}

export const bson = (name: string, rest?: Doc): Doc => used('mongodb::bson', name, rest);
export const options = (name: string, rest?: Doc): Doc => used('mongodb::options', name, rest);
export const duration = (rest: Doc): Doc => used('std::time', 'Duration', rest);
export const DOCUMENT = bson('Document');

/** A method of `futures`' streams. */
export const streamMethod = (method: string): Doc => needs('futures TryStreamExt', method);

/** In rustfmt's order for the 2021 edition: macros and functions before types. */
export function imports(needed: readonly string[]): string[] {
  const namesIn = new Map<string, string[]>();
  for (const need of needed) {
    const [module, name] = need.split(' ') as [string, string];
    namesIn.set(module, [...(namesIn.get(module) ?? []), name]);
  }
  const isType = (name: string): number => Number(/^[A-Z]/.test(name));
  const declarations = [...namesIn].flatMap(([module, names]) => {
    const sorted = names.sort((a, b) => isType(a) - isType(b));
    const together = `use ${module}::{${sorted.join(', ')}};`;
    const isApart = names.length === 1 || together.length > LONGEST_LINE;
    return isApart ? sorted.map((name) => `use ${module}::${name};`) : [together];
  });
  const inRoot = (line: string): boolean => /^use mongodb::[A-Z{]/.test(line);
  const isStandard = (line: string): boolean => line.startsWith('use std');
  const rank = (line: string): number => (isStandard(line) ? 2 : Number(inRoot(line)));
  return declarations.sort().sort((a, b) => rank(a) - rank(b));
}
