import { needs } from '../../layout';
import type { Doc } from '../../layout';

/** Code that uses the class `name` of a namespace under MongoDB. */
export const using = (namespace: string, name: string, doc: Doc): Doc =>
  needs(['MongoDB', namespace, name].filter(Boolean).join('\\'), doc);

export const imports = (needed: readonly string[]): string[] => needed.map((name) => `use ${name};`);
