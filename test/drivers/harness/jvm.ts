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
