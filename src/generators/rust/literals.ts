import { chain, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import { ARGUMENTS, BRACKETS, PADDED_BRACES } from '../conventions/lists';
import { isPrintable, quoter } from '../conventions/literals';

export const FIELDS = PADDED_BRACES;
export const ELEMENTS = BRACKETS;

export function call(callee: Doc, ...args: readonly Doc[]): Doc {
  return pair(callee, list(ARGUMENTS, args));
}

export const vec = (items: readonly Doc[]): Doc => pair('vec!', list(ELEMENTS, items));

/** One of the driver's typed builders, from start to finish. */
export function built(type: Doc, setters: readonly Doc[]): Doc {
  return chain(pair(type, '::builder()'), [...setters, '.build()']);
}

export const quote = quoter({ quote: '"', unseen: (unit) => `\\u{${unit.toString(16)}}` });

/** A raw string, where that spares escapes. */
export function quoteRaw(text: string): string {
  if (!/["\\]/.test(text) || text.includes('"#') || !isPrintable(text)) return quote(text);
  return text.includes('"') ? `r#"${text}"#` : `r"${text}"`;
}
