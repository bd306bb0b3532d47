import type { Token } from 'antlr4';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { fitsInt32 } from '../../ir/values';
import type { Literal } from '../../syntax/tree';
import { integerLiteral } from '../../values/integers';

const ESCAPE = /\\(?:x([\da-fA-F]{2})|([0-7]{1,3})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([^]))/g;
const SIMPLE: Readonly<Record<string, string>> = {
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

export interface StringParts {
  readonly isRaw: boolean;
  readonly isBytes: boolean;
  readonly isFormatted: boolean;
  /** Between the quotes. */
  readonly inside: Span;
}

export function partsOf({ text, start, end }: Token): StringParts {
  const prefix = /^\w*/.exec(text)![0].toLowerCase();
  const quotes =
    text.length >= prefix.length + 6 && text.startsWith(text[prefix.length]!.repeat(3), prefix.length)
      ? 3
      : 1;
  const inside = { start: start + prefix.length + quotes, end: end - quotes };
  return {
    isRaw: prefix.includes('r'),
    isBytes: prefix.includes('b'),
    isFormatted: prefix.includes('f'),
    inside,
  };
}

/** An escape that Python does not know keeps its backslash. In bytes, each character of the result is one byte. */
export function unescape(source: string, { isRaw, isBytes }: StringParts, at: Span): string {
  const written = source.includes('\r') ? source.replace(/\r\n?/g, '\n') : source;
  if (isBytes && /[^\0-\x7f]/.test(written))
    refuse('syntax', 'a bytes literal holds only ASCII; write other bytes as \\x…', at);
  if (isRaw || !written.includes('\\')) return written;
  return written.replace(
    ESCAPE,
    (escape, byte?: string, octal?: string, unit?: string, point?: string, other = '') => {
      if (byte || octal)
        return String.fromCharCode(
          byte ? parseInt(byte, 16) : parseInt(octal!, 8) & (isBytes ? 0xff : 0x1ff),
        );
      if (isBytes && other !== 'x') return SIMPLE[other] ?? escape;
      if (other === 'N')
        refuse(
          'unsupported-syntax',
          'a character cannot be given by its name here; write it, or its \\u escape',
          at,
        );
      if (other && !'xuU'.includes(other)) return SIMPLE[other] ?? escape;
      const code = parseInt(unit ?? point ?? '', 16);
      if (code >= 0xd800 && code <= 0xdfff)
        refuse(
          'invalid-value',
          `${escape} is half of a surrogate pair, which Python does not join; write \\U and 8 digits`,
          at,
        );
      return code <= 0x10ffff
        ? String.fromCodePoint(code)
        : refuse('syntax', `${escape} is not a whole escape; for a backslash write \\\\`, at);
    },
  );
}

export function integerIn({ text, start, end }: Token): Literal {
  const at = { start, end };
  const value =
    text.length < 10 && !text.includes('_') ? Number(text) : integerLiteral(text.replaceAll('_', ''), at);
  return fitsInt32(value)
    ? build.int32(Number(value), at)
    : { kind: 'integer', value: BigInt(value), start, end };
}
