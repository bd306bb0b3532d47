import { toBase64, toHex, toLatin1 } from '../../ir/bytes';
import { list, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import { hexDigits, isPrintable, quoter } from '../conventions/literals';
import { using } from './imports';

export const ARRAY: ListStyle = { open: '[', close: ']', trailing: true, block: true };
export const NUMBER_ARRAY: ListStyle = { ...ARRAY, fill: true };
const ARGUMENTS: ListStyle = { open: '(', close: ')', trailing: true, hug: 'last' };

export function call(callee: Doc, args: readonly Doc[]): Doc {
  return pair(callee, list(ARGUMENTS, args));
}

export const newBson = (name: string, ...args: Doc[]): Doc => call(using('BSON', name, `new ${name}`), args);
export const newDriver = (name: string, ...args: Doc[]): Doc =>
  call(using('Driver', name, `new ${name}`), args);

const doubleQuoted = quoter({
  quote: '"',
  escapes: { $: '\\$' },
  unseen: (unit) => (unit < 0x80 ? `\\x${hexDigits(unit, 2)}` : `\\u{${hexDigits(unit, 4)}}`),
});

/** Single quotes wherever they can hold the text, as they leave `$` and most backslashes alone. */
export function quote(text: string): string {
  return isPrintable(text) ? `'${text.replace(/'|\\(?=['\\]|$)|(?<=\\)\\/g, '\\$&')}'` : doubleQuoted(text);
}

export function bytesLiteral(bytes: Uint8Array): string {
  const text = toLatin1(bytes);
  if (/^[ -~]*$/.test(text)) return quote(text);
  return bytes.length > 16 ? `base64_decode('${toBase64(bytes)}')` : `hex2bin('${toHex(bytes)}')`;
}

export const keyed = (key: string, value: Doc): Doc => pair(`${quote(key)} => `, value);
