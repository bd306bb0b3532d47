import { needs } from '../../layout';
import type { Doc } from '../../layout';
import { imported, namesByModule } from '../conventions/imports';

const LONGEST_LINE = 100;

export const bson = (name: string, rest?: Doc): Doc => imported('mongodb::bson', name, rest);
export const options = (name: string, rest?: Doc): Doc => imported('mongodb::options', name, rest);
export const duration = (rest: Doc): Doc => imported('std::time', 'Duration', rest);
export const DOCUMENT = bson('Document');

/** A method of `futures`' streams. */
export const streamMethod = (method: string): Doc => needs('futures TryStreamExt', method);

/** In rustfmt's order for the 2024 edition, where a list comes after its module's other paths. */
export function imports(needed: readonly string[]): string[] {
  const declarations = namesByModule(needed).flatMap(([module, names]) => {
    const together = `use ${module}::{${names.join(', ')}};`;
    const isApart = names.length === 1 || together.length >= LONGEST_LINE;
    return isApart ? names.map((name) => `use ${module}::${name};`) : [together];
  });
  return declarations.sort();
}
