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

const CONSTANT = /^private (?:static final|val) [^]*?\);?$/;
const FUNCTION = /^(?:(?:public|private) static (?!final)|(?:private )?fun )[^]*?^}.*$/;

/** A snippet's constants and functions, and the statements after them. */
export function membersAndBody({ code }: Snippet): [members: string, body: string] {
  const last = [...code.matchAll(new RegExp(`${CONSTANT.source}|${FUNCTION.source}`, 'gm'))].at(-1);
  const end = last ? last.index + last[0].length : 0;
  return [code.slice(0, end), code.slice(end)];
}
