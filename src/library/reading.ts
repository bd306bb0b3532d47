import { Notices } from '../ir/diagnostics';
import type { Notice } from '../ir/diagnostics';
import { checkSize } from '../ir/limits';
import { readPasted } from '../visitors/pasted';
import type { Read } from '../visitors/source';
import type { Visitor } from '../visitors/visitor';

/** What a visitor read, with the warnings that it gave. */
export interface NotedRead extends Read {
  readonly notices: readonly Notice[];
}

export function readExactly(visitor: Visitor, text: string): NotedRead {
  checkSize(text.length, 'the input', { start: 0, end: 0 });
  const notices = new Notices();
  const { source, hasVariables } = visitor(text, notices.warn);
  return { source, hasVariables, notices: notices.all };
}

export function readWith(visitor: Visitor, text: string): NotedRead {
  return visitor.skipsOtherText
    ? readExactly(visitor, text)
    : readPasted(text, (pasted) => readExactly(visitor, pasted.text));
}
