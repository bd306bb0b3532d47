import { ejson } from './ejson';
import { javascript, shell } from './javascript';
import { python } from './python';
import type { Visitor } from './visitor';

/** Each input language: its visitor, then the other names that it goes by. */
export const VISITORS: Readonly<Record<string, readonly [Visitor, ...aliases: string[]]>> = {
  shell: [shell, 'mongosh'],
  javascript: [javascript, 'js', 'node'],
  python: [python, 'py'],
  ejson: [ejson, 'ejson-relaxed', 'json'],
};
