import assert from 'node:assert/strict';
import type { Snippet } from '../adapter';

/** Neither compiler minds an import that nothing uses, so it is checked here. */
export function caseFile(index: number, { code, imports }: Snippet, body: string): string {
  for (const line of imports) {
    const name = /(\w+);?$/.exec(line)![1];
    assert.match(code, new RegExp(`\\b${name}\\b`), `unused: ${line}`);
  }
  return [`package case${index};`, ...imports, body, ''].join('\n');
}

/** A snippet's functions, which start at the margin with one of these words, and the statements after them. */
export function membersAndBody({ code }: Snippet): [members: string, body: string] {
  const last = [...code.matchAll(/^(?:(?:public|private) static|(?:private )?fun) [^]*?^}.*$/gm)].at(-1);
  const end = last ? last.index + last[0].length : 0;
  return [code.slice(0, end), code.slice(end)];
}
