import type { Token } from 'antlr4';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Literal } from '../../syntax/tree';
import { checkedText } from '../../values/bson-types';
import { integerLiteral } from '../../values/integers';

const ESCAPE =
  /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|u\{([\da-fA-F]+)\}|([0-3][0-7]{0,2}|[4-7][0-7]?)|(\r\n|[^]))/g;
const SIMPLE: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v' };

/** The text between a string's quotes, with its escapes read. `at` starts where that text does. */
function unescape(written: string, at: Span, isTemplate = false): string {
  if (!written.includes('\\')) return checkedText(written, at);
  const text = written.replace(
    ESCAPE,
    (escape, byte?: string, unit?: string, point?: string, octal?: string, other = '', offset = 0) => {
      const hex = byte ?? unit ?? point;
      const code = hex ? parseInt(hex, 16) : octal ? parseInt(octal, 8) : undefined;
      if (
        other === 'x' ||
        other === 'u' ||
        code! > 0x10ffff ||
        (isTemplate && /^\\([1-9]|0\d)/.test(escape))
      ) {
        const start = at.start + offset;
        return refuse('syntax', `${escape} is not a whole escape; for a backslash write \\\\`, {
          start,
          end: start + escape.length,
        });
      }
      if (code !== undefined) return String.fromCodePoint(code);
      return /^[\r\n\u2028\u2029]/.test(other) ? '' : (SIMPLE[other] ?? other);
    },
  );
  return checkedText(text, at);
}

export function nameIn(token: Token): string {
  const { text } = token;
  return text.includes('\\') ? unescape(text, token) : text;
}

export function stringIn({ text, start, end }: Token): string {
  return unescape(text.slice(1, -1), { start: start + 1, end: end - 1 });
}

/** The text of a key, with or without quotes. */
export const textIn = (token: Token): string => (/^["']/.test(token.text) ? stringIn(token) : nameIn(token));

export function rawTemplateText({ text }: Token): string {
  return text.slice(1, text.endsWith('`') ? -1 : -2).replace(/\r\n?/g, '\n');
}

export function templateText(token: Token): string {
  return unescape(rawTemplateText(token), { start: token.start + 1, end: token.end }, true);
}

const number = (value: number, { start, end }: Span, text: string): Literal => ({
  kind: 'number',
  value,
  text,
  start,
  end,
});

export function numberLiteral(written: string, at: Span): Literal {
  if (/^(0|[1-9]\d{0,8})$/.test(written)) return build.int32(Number(written), at);
  const digits = written.replaceAll('_', '');
  if (digits.endsWith('n'))
    return { kind: 'bigint', value: integerLiteral(digits.slice(0, -1), at), start: at.start, end: at.end };
  const isLegacyOctal = /^0[0-7]+$/.test(digits);
  if (!isLegacyOctal && !/^0[xob]/i.test(digits)) return number(Number(digits), at, digits);
  const value = integerLiteral(isLegacyOctal ? `0o${digits}` : digits, at);
  return number(Number(value), at, String(value));
}
