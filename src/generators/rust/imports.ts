import { needs } from '../../layout';
import type { Doc } from '../../layout';
import { imported, namesByModule, ranked } from '../conventions/imports';

const LONGEST_LINE = 100;

export const bson = (name: string, rest?: Doc): Doc => imported('mongodb::bson', name, rest);
export const options = (name: string, rest?: Doc): Doc => imported('mongodb::options', name, rest);
export const duration = (rest: Doc): Doc => imported('std::time', 'Duration', rest);
export const DOCUMENT = bson('Document');

/** A method of `futures`' streams. */
export const streamMethod = (method: string): Doc => needs('futures TryStreamExt', method);

/** In rustfmt's order for the 2021 edition: macros and functions before types. */
export function imports(needed: readonly string[]): string[] {
  const declarations = namesByModule(needed).flatMap(([module, names]) => {
    const sorted = ranked(names, (name) => /^[A-Z]/.test(name));
    const together = `use ${module}::{${sorted.join(', ')}};`;
    const isApart = names.length === 1 || together.length > LONGEST_LINE;
    return isApart ? sorted.map((name) => `use ${module}::${name};`) : [together];
  });
  return ranked(declarations.sort(), (line) =>
    line.startsWith('use std') ? 2 : /^use mongodb::[A-Z{]/.test(line),
  );
}
