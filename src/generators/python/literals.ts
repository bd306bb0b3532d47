import { toBase64, toLatin1 } from '../../ir/bytes';
import { list, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import { hexDigits, isPrintable, quoter } from '../conventions/literals';
import { imported } from './imports';

export const DICT: ListStyle = { open: '{', close: '}', trailing: true, block: true };
export const LIST: ListStyle = { open: '[', close: ']', trailing: true, block: true };
export const NUMBER_LIST: ListStyle = { ...LIST, fill: true };
const ARGUMENTS: ListStyle = { open: '(', close: ')', trailing: true, hug: 'alone' };

export function call(callee: Doc, args: readonly Doc[]): Doc {
  return pair(callee, list(ARGUMENTS, args));
}

const unseen = (unit: number): string =>
  unit < 0x100 ? `\\x${hexDigits(unit, 2)}` : `\\u${hexDigits(unit, 4)}`;
const doubleQuoted = quoter({ quote: '"', unseen });
const singleQuoted = quoter({ quote: "'", unseen });

export function quote(text: string): string {
  return text.includes('"') && !text.includes("'") ? singleQuoted(text) : doubleQuoted(text);
}

/** A raw string cannot end in a backslash or hold its own quote. */
export function quotePattern(pattern: string): string {
  const mark = ['"', "'"].find((candidate) => !pattern.includes(candidate));
  const isRaw = mark && pattern.includes('\\') && !pattern.endsWith('\\') && isPrintable(pattern);
  return isRaw ? `r${mark}${pattern}${mark}` : quote(pattern);
}

export function bytesLiteral(bytes: Uint8Array): Doc {
  const text = toLatin1(bytes);
  if (/^[ -~]*$/.test(text)) return `b${quote(text)}`;
  if (bytes.length > 8) return imported('base64', 'b64decode', `("${toBase64(bytes)}")`);
  return `b"${Array.from(bytes, unseen).join('')}"`;
}
