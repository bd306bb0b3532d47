import { toBase64 } from '../../ir/bytes';
import { pair } from '../../layout';
import type { Doc } from '../../layout';
import { imported } from '../conventions/imports';
import { BRACES } from '../conventions/lists';
import { asciiText, hexDigits, isPrintable, quoter } from '../conventions/literals';

export const DICT = BRACES;

const unseen = (unit: number): string =>
  unit < 0x100 ? `\\x${hexDigits(unit, 2)}` : `\\u${hexDigits(unit, 4)}`;

export const doubleQuote = quoter({ quote: '"', unseen });

const singleQuote = quoter({ quote: "'", unseen });

/** Single quotes only where they spare escapes. */
export function quote(text: string): string {
  const count = (mark: string): number => text.split(mark).length;
  return text.includes('"') && count('"') > count("'") ? singleQuote(text) : doubleQuote(text);
}

export const keyed = (key: string, value: Doc): Doc => pair(`${quote(key)}: `, value);

/** A raw string cannot end in a backslash or hold its own quote. */
export function quotePattern(pattern: string): string {
  const mark = ['"', "'"].find((candidate) => !pattern.includes(candidate));
  const isRaw = mark && pattern.includes('\\') && !pattern.endsWith('\\') && isPrintable(pattern);
  return isRaw ? `r${mark}${pattern}${mark}` : quote(pattern);
}

export function bytesLiteral(bytes: Uint8Array): Doc {
  const text = asciiText(bytes);
  if (text !== undefined) return `b${quote(text)}`;
  if (bytes.length > 8) return imported('base64', 'b64decode', `("${toBase64(bytes)}")`);
  return `b"${Array.from(bytes, unseen).join('')}"`;
}
