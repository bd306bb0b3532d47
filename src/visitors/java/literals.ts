import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import { fitsInt32, INT64_MAX } from '../../ir/values';
import T from '../../parsers/generated/JavaParser';
import type { Span } from '../../ir/node';
import { name, opaque, typedCall } from '../../syntax/nodes';
import { deferring } from '../../syntax/opaques';
import type { Expression } from '../../syntax/tree';
import { checkedText } from '../../values/bson-types';
import { integerLiteral } from '../../values/integers';

type Token = Span & { readonly type: number; readonly text: string };

const ESCAPE = /\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{0,2}|[4-7][0-7]?)|([^]))/g;
const SIMPLE: Readonly<Record<string, string>> = {
  b: '\b',
  s: ' ',
  t: '\t',
  n: '\n',
  f: '\f',
  r: '\r',
  '"': '"',
  "'": "'",
  '\\': '\\',
  '\n': '',
};

function unescaped(text: string, at: Span): string {
  if (!text.includes('\\')) return checkedText(text, at);
  const plain = text.replace(ESCAPE, (escape, unit?: string, octal?: string, other = '') => {
    // Java reads these before it finds where the string ends.
    if (unit && /^00(22|5c|0a|0d)$/i.test(unit))
      refuse('unsupported-syntax', `${escape} changes the string around it; write its own escape`, at);
    if (unit || octal) return String.fromCharCode(unit ? parseInt(unit, 16) : parseInt(octal!, 8));
    return SIMPLE[other] ?? refuse('syntax', `Java has no escape ${escape}; for a backslash write \\\\`, at);
  });
  return checkedText(plain, at);
}

/** Its lines lose the indentation that all share, which the closing quotes count toward, and their trailing spaces. */
function textBlock({ text }: Token): string {
  const lines = text
    .slice(3, -3)
    .split(/\r\n?|\n/)
    .slice(1);
  const indentOf = (line: string): number => line.length - line.trimStart().length;
  const indent = lines.reduce(
    (least, line, index) =>
      line.trim() || index === lines.length - 1 ? Math.min(least, indentOf(line)) : least,
    Infinity,
  );
  return lines.map((line) => line.slice(indent).trimEnd()).join('\n');
}

/** The least int and the least long are written with a number that is one too large, which so has no type yet. */
function integer({ text, start, end }: Token): Expression {
  const at = { start, end };
  if (/^(0|[1-9]\d{0,8})$/.test(text)) return build.int32(Number(text), at);
  const bits = /l$/i.test(text) ? 64 : 32;
  const digits = text.replace(/[_l]/gi, '').replace(/^0(?=\d)/, '0o');
  const written = integerLiteral(digits, at);
  const value = /^0\D/.test(digits) && written < 2n ** BigInt(bits) ? BigInt.asIntN(bits, written) : written;
  if (bits === 32)
    return fitsInt32(value) ? build.int32(Number(value), at) : { kind: 'integer', value, ...at };
  return value > INT64_MAX ? { kind: 'bigint', value, ...at } : build.int64(value, at);
}

function fraction(token: Token): Expression {
  const value = Number(token.text.replace(/[_fd]/gi, ''));
  const isFloat = /f$/i.test(token.text);
  if (!Number.isFinite(isFloat ? Math.fround(value) : value))
    refuse('invalid-value', `${excerpt(token.text)} is too large for its type`, token);
  const double = build.double(value, token);
  return isFloat ? typedCall('(cast)', 'float', [double], token) : double;
}

function character(token: Token): Expression {
  const text = unescaped(token.text.slice(1, -1), token);
  if (text.length !== 1)
    refuse('syntax', 'in Java single quotes hold one character; use double quotes', token);
  return typedCall('(cast)', 'char', [build.string(text, token)], token);
}

export const visitToken = (token: Token): Expression => deferring(() => valueOf(token), token);

function valueOf(token: Token): Expression {
  const { text } = token;
  switch (token.type) {
    case T.STRING:
      return build.string(unescaped(text.slice(1, -1), token), token);
    case T.TEXT_BLOCK:
      return build.string(unescaped(textBlock(token), token), token);
    case T.CHARACTER:
      return character(token);
    case T.INTEGER:
      return integer(token);
    case T.FLOAT:
      return fraction(token);
    case T.HEX_FLOAT:
      return opaque('this form of a number', token);
    case T.SUPER:
      return opaque('using a base class', token);
    case T.PRIMITIVE:
      return refuse('syntax', `${text} is a type, and a value is needed here`, token);
    default:
      if (text === 'true' || text === 'false') return build.boolean(text === 'true', token);
      return text === 'null' ? { kind: 'null', start: token.start, end: token.end } : name(text, token);
  }
}
