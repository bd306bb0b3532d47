import { toUtf8 } from '../../../ir/bytes';
import { isoText } from '../../../ir/dates';
import type { Span } from '../../../ir/node';
import { INT32_MIN, INT64_MIN, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { ListStyle } from '../../../layout';
import type { Context } from '../../context';
import { BRACES, caller, CLOSED_ARGUMENTS } from '../../conventions/lists';
import { asciiText, hexDigits, quoter, slashComment } from '../../conventions/literals';

export const PAGE = { width: 100, indent: '    ' };

export const call = caller(CLOSED_ARGUMENTS);

export const INITIALIZER: ListStyle = { ...BRACES, block: false };

const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, '0')}`;

// A hex escape would swallow the digits after it, and \u may not name a control character.
const quoted = quoter({
  quote: '"',
  unseen: (unit) =>
    unit < 0xa0 ? Array.from(toUtf8(String.fromCharCode(unit)), octal).join('') : `\\u${hexDigits(unit, 4)}`,
});

export function quote(text: string): string {
  const literal = quoted(text);
  return literal.includes('??') ? literal.replace(/(?<=\?)\?(?=[=/'()!<>-])/g, '\\?') : literal;
}

export function quoteBytes(bytes: Uint8Array): string {
  const text = asciiText(bytes);
  if (text !== undefined) return quote(text);
  return `"${Array.from(bytes, (byte) => `\\x${hexDigits(byte, 2)}`).join('')}"`;
}

/** A backslash at the end, or its trigraph, would carry the comment over the next line. */
export function comment(text: string): string {
  return slashComment(text).replace(/(\\|\?\?\/)$/, '$1 //');
}

/** The lowest values have no literal: their digits alone overflow before the minus applies. */
export const int32Text = (value: number): string => (value === INT32_MIN ? 'INT32_MIN' : String(value));
export const int64Text = (value: bigint): string => (value === INT64_MIN ? 'INT64_MIN' : String(value));

export function millisecondsText(milliseconds: bigint): string {
  const iso = isoText(milliseconds);
  return int64Text(milliseconds) + (iso ? ` /* ${iso} */` : '');
}

export function holdsNul(value: Value): boolean {
  const content = resolved(value);
  return (content.kind === 'string' || content.kind === 'symbol') && content.value.includes('\0');
}

/** For the places that take text up to its first NUL. */
export function quoteWhole(text: string, what: string, at: Span, context: Context): string {
  return text.includes('\0') ? context.refuseType(`${what} that holds NUL`, at) : quote(text);
}

const SUBTYPES = 'binary function binary_deprecated uuid_deprecated uuid md5 encrypted column'.split(' ');

/** The name that both libraries give a binary subtype, if they have one. */
export const subtypeName = (subtype: number): string | undefined =>
  subtype === 0x80 ? 'user' : SUBTYPES[subtype];
