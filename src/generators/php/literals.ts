import { toBase64, toHex } from '../../ir/bytes';
import { pair } from '../../layout';
import type { Doc } from '../../layout';
import { ARGUMENTS, BRACKETS, caller } from '../conventions/lists';
import { asciiText, hexDigits, isPrintable, quoter } from '../conventions/literals';
import { using } from './imports';

export const WIDTH = 100;

export const ARRAY = BRACKETS;

export const call = caller(ARGUMENTS);

export const newBson = (name: string, ...args: Doc[]): Doc => call(using('BSON', name, `new ${name}`), args);
export const newDriver = (name: string, ...args: Doc[]): Doc =>
  call(using('Driver', name, `new ${name}`), args);

export const doubleQuoted = quoter({
  quote: '"',
  escapes: { $: '\\$' },
  unseen: (unit) => (unit < 0x80 ? `\\x${hexDigits(unit, 2)}` : `\\u{${hexDigits(unit, 4)}}`),
});

/** Single quotes wherever they can hold the text, as they leave `$` and most backslashes alone. */
export function quote(text: string): string {
  return isPrintable(text) ? `'${text.replace(/'|\\(?=['\\]|$)|(?<=\\)\\/g, '\\$&')}'` : doubleQuoted(text);
}

export function bytesLiteral(bytes: Uint8Array): string {
  const text = asciiText(bytes);
  if (text !== undefined) return quote(text);
  return bytes.length > 16 ? `base64_decode('${toBase64(bytes)}')` : `hex2bin('${toHex(bytes)}')`;
}

export const keyed = (key: string, value: Doc): Doc => pair(`${quote(key)} => `, value);
