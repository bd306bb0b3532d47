import { ejson } from './ejson';
import { javascript, shell } from './javascript';
import { log } from './log';
import { python } from './python';
import type { Visitor } from './visitor';

/** Each input language: a function for its visitor, so that the command loads only the one it uses, then its other names. */
export const VISITORS: Readonly<Record<string, readonly [() => Visitor, ...aliases: string[]]>> = {
  shell: [() => shell, 'mongosh'],
  javascript: [() => javascript, 'js', 'node'],
  python: [() => python, 'py'],
  ejson: [() => ejson, 'ejson-relaxed', 'json'],
  log: [() => log],
};
