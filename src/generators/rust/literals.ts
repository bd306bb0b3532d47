import { chain, list, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import { isPrintable, quoter } from '../conventions/literals';

export const FIELDS: ListStyle = { open: '{', close: '}', padded: true, trailing: true, block: true };
export const ELEMENTS: ListStyle = { open: '[', close: ']', trailing: true, block: true };
export const NUMBERS: ListStyle = { ...ELEMENTS, fill: true };
const ARGUMENTS: ListStyle = { open: '(', close: ')', trailing: true, hug: 'last' };

export function call(callee: Doc, ...args: readonly Doc[]): Doc {
  return pair(callee, list(ARGUMENTS, args));
}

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
