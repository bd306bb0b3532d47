import * as build from '../../ir/build';
import { toLatin1, toUtf8, fromLatin1 } from '../../ir/bytes';
import { excerpt, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { fitsInt32 } from '../../ir/values';
import T from '../../parsers/generated/GoParser';
import { name, opaque } from '../../syntax/nodes';
import { deferring } from '../../syntax/opaques';
import type { Expression } from '../../syntax/tree';
import { checkedText } from '../../values/bson-types';
import { integerLiteral } from '../../values/integers';

type Token = Span & { readonly type: number; readonly text: string };

const PIECE = /\\(?:x([\da-fA-F]{2})|([0-3][0-7]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([^]))|[^\\]+/g;
const SIMPLE: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\\': '\\',
};

const asBytes = (text: string): string => toLatin1(toUtf8(text));

/** The bytes between the quotes, each as a character. An escape in hex or octal digits is one byte, and not a character. */
function bytesIn(token: Token): string {
  const { text } = token;
  return text
    .slice(1, -1)
    .replace(PIECE, (piece, hex?: string, octal?: string, short?: string, long?: string, other?: string) => {
      if (hex || octal) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal!, 8));
      if (other)
        return other === text[0]
          ? other
          : (SIMPLE[other] ??
              refuse('syntax', `Go has no escape ${piece}; for a backslash write \\\\`, token));
      if (!short && !long) return asBytes(checkedText(piece, token));
      const point = parseInt(short ?? long!, 16);
      if (point > 0x10ffff || (point >= 0xd800 && point < 0xe000))
        refuse('syntax', `${piece} is no character`, token);
      return asBytes(String.fromCodePoint(point));
    });
}

function decoded(bytes: string): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(fromLatin1(bytes));
  } catch {
    return undefined;
  }
}

/** A string that is no UTF-8 is its bytes, which only a conversion to `[]byte` takes. */
export function visitString(token: Token): Expression {
  const { text } = token;
  if (text[0] === '`') return build.string(checkedText(text.slice(1, -1).replaceAll('\r', ''), token), token);
  if (!text.includes('\\')) return build.string(checkedText(text.slice(1, -1), token), token);
  const bytes = bytesIn(token);
  const plain = decoded(bytes);
  return plain === undefined ? build.binary(0, fromLatin1(bytes), token) : build.string(plain, token);
}

const NOT_UTF8 = 'this string is not UTF-8, which BSON needs; for bytes write []byte("…")';

function rune(token: Token): Expression {
  const bytes = bytesIn(token);
  const [only, second] = bytes.length === 1 ? bytes : (decoded(bytes) ?? '');
  if (!only || second) refuse('syntax', 'in Go single quotes hold one character; use double quotes', token);
  return build.int32(only.codePointAt(0)!, token);
}

function integer({ text, start, end }: Token): Expression {
  const at = { start, end };
  if (/^(0|[1-9]\d{0,8})$/.test(text)) return build.int32(Number(text), at);
  const value = integerLiteral(text.replaceAll('_', '').replace(/^0(?=\d)/, '0o'), at);
  return fitsInt32(value) ? build.int32(Number(value), at) : { kind: 'integer', value, ...at };
}

function fraction(token: Token): Expression {
  const value = Number(token.text.replaceAll('_', ''));
  return Number.isFinite(value)
    ? build.double(value, token)
    : refuse('invalid-value', `${excerpt(token.text)} is too large for a float64`, token);
}

export const visitToken = (token: Token): Expression => deferring(() => valueOf(token), token);

function valueOf(token: Token): Expression {
  const { text, start, end } = token;
  switch (token.type) {
    case T.STRING: {
      const string = visitString(token);
      return string.kind === 'string'
        ? string
        : { kind: 'opaque', code: 'invalid-value', message: NOT_UTF8, start, end };
    }
    case T.RUNE:
      return rune(token);
    case T.INTEGER:
      return integer(token);
    case T.FLOAT:
      return fraction(token);
    case T.RARE_NUMBER:
      return opaque('this form of a number', token);
    default:
      if (text === 'true' || text === 'false') return build.boolean(text === 'true', token);
      return text === 'nil' ? { kind: 'null', start, end } : name(text, token);
  }
}
