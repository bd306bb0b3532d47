import { needs } from '../../layout';
import type { Doc } from '../../layout';

/** Code that uses the class `name` of a namespace under MongoDB. */
export const using = (namespace: string, name: string, doc: Doc): Doc =>
  needs(['MongoDB', namespace, name].filter(Boolean).join('\\'), doc);

/** A program's functions are a block of their own, as PSR-12 asks. */
export function imports(needed: readonly string[], program: boolean): string[] {
  const lines = needed.map((name) => `use ${name};`);
  const functions = needed.findIndex((name) => name.startsWith('function '));
  return program && functions > 0 ? lines.toSpliced(functions, 0, '') : lines;
}
