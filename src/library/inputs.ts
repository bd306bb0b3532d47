import { ejson } from '../inputs/ejson';
import { javascript } from '../inputs/javascript';
import { python } from '../inputs/python';
import { shell } from '../inputs/shell';
import type { InputReader } from '../ir/meaning';
import { log } from '../logs';

/** Each input language: a function for its visitor, so that the command loads only the one it uses, then its other names. */
export const INPUTS: Readonly<Record<string, readonly [() => InputReader, ...aliases: string[]]>> = {
  shell: [() => shell, 'mongosh'],
  javascript: [() => javascript, 'js', 'node'],
  python: [() => python, 'py'],
  ejson: [() => ejson, 'ejson-relaxed', 'json'],
  log: [() => log],
};
