import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { fitsInt32, INT32_MIN, INT64_MAX } from '../../ir/values';
import { styleOf } from '../../parsers/csharp-strings';
import type { StringStyle } from '../../parsers/csharp-strings';
import T from '../../parsers/generated/CSharpParser';
import { intrinsicCall, name, opaque, typedCall } from '../../syntax/nodes';
import { deferring } from '../../syntax/opaques';
import { prefixed } from '../../syntax/precedence';
import type { Expression, Name } from '../../syntax/tree';
import { checkedText } from '../../values/bson-types';
import { integerLiteral } from '../../values/integers';

type Token = Span & { readonly type: number; readonly text: string };

const ESCAPE = /\\(?:u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|x([\da-fA-F]{1,4})|([^]))/g;
const SIMPLE: Readonly<Record<string, string>> = {
  0: '\0',
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '"': '"',
  "'": "'",
  '\\': '\\',
};

function unescaped(text: string, at: Span): string {
  if (!text.includes('\\')) return text;
  return text.replace(ESCAPE, (escape, unit?: string, point?: string, short?: string, other = '') => {
    const digits = unit ?? point ?? short;
    if (digits) return String.fromCodePoint(parseInt(digits, 16));
    return SIMPLE[other] ?? refuse('syntax', `C# has no escape ${escape}; for a backslash write \\\\`, at);
  });
}

/** The lines of a raw string lose the indentation of its closing quotes, and the lines of both quotes are left out. */
function dedented(texts: readonly string[], at: Span): readonly string[] {
  if (!/^[ \t]*\r?\n/.test(texts[0]!)) return texts;
  const [, indent] =
    /\n([ \t]*)$/.exec(texts.at(-1)!) ?? refuse('syntax', 'the closing quotes need a line of their own', at);
  return texts.map((text, place) => {
    const lines = text.split('\n').map((line, number) => {
      if (number === 0) return line;
      return line.startsWith(indent!) ? line.slice(indent!.length) : line.replace(/^[ \t]+/, '');
    });
    const whole = place === texts.length - 1 ? lines.join('\n').replace(/\r?\n$/, '') : lines.join('\n');
    return place ? whole : whole.replace(/^[ \t]*\r?\n/, '');
  });
}

function decoded(texts: readonly string[], { braces, quotes, isVerbatim }: StringStyle, at: Span): string[] {
  const plain = (text: string): string => {
    const single = braces ? text.replace(/([{}])\1/g, '$1') : text;
    return isVerbatim ? single.replaceAll('""', '"') : unescaped(single, at);
  };
  return (quotes > 1 ? dedented(texts, at) : texts.map(plain)).map((text) => checkedText(text, at));
}

function string(token: Token): Expression {
  const { text } = token;
  if (text.endsWith('u8')) return opaque('a string of bytes', token);
  if (/^"[^"\\]*"$/.test(text)) return build.string(checkedText(text.slice(1, -1), token), token);
  const style = styleOf(text);
  return build.string(decoded([text.slice(style.opener.length, -style.quotes)], style, token)[0]!, token);
}

/** Each piece but the first starts with the format of the hole before it. */
function template(pieces: readonly Token[], holes: readonly Expression[], at: Span): Expression {
  const style = styleOf(pieces[0]!.text);
  const texts = pieces.map(({ text }, place) =>
    text.slice(
      place ? text.indexOf('}') + style.braces : style.opener.length,
      place < holes.length ? -style.braces : -style.quotes,
    ),
  );
  const parts = decoded(texts, style, at).flatMap((text, place) => {
    const hole = holes[place];
    if (!hole) return [text];
    const hasFormat = /^\s*[:,]/.test(pieces[place + 1]!.text);
    return [text, hasFormat ? intrinsicCall('(format)', [hole], hole) : hole];
  });
  return { kind: 'template', parts, ...at };
}

export const visitTemplate = (pieces: readonly Token[], holes: readonly Expression[], at: Span): Expression =>
  deferring(() => template(pieces, holes, at), at, holes);

/** One that is too large for an int is a long. An unsigned one is sent as a long too. */
function integer({ text, start, end }: Token): Expression {
  const at = { start, end };
  if (/^\d{1,9}$/.test(text)) return build.int32(Number(text), at);
  const value = integerLiteral(text.replace(/_|[ul]+$/gi, ''), at);
  if (value > INT64_MAX) return { kind: 'bigint', value, ...at };
  return fitsInt32(value) && !/[ul]$/i.test(text) ? build.int32(Number(value), at) : build.int64(value, at);
}

function real(token: Token): Expression {
  const digits = token.text.replace(/[_fdm]/gi, '');
  if (/m$/i.test(token.text)) return intrinsicCall('(decimal)', [build.string(digits, token)], token);
  const isFloat = /f$/i.test(token.text);
  const value = Number(digits);
  if (!Number.isFinite(isFloat ? Math.fround(value) : value))
    refuse('invalid-value', `${excerpt(token.text)} is too large for its type`, token);
  const double = build.double(value, token);
  return isFloat ? typedCall('(cast)', 'float', [double], token) : double;
}

function character(token: Token): Expression {
  const text = unescaped(token.text.slice(1, -1), token);
  if (text.length !== 1) refuse('syntax', 'in C# single quotes hold one character; use double quotes', token);
  return typedCall('(cast)', 'char', [build.string(checkedText(text, token), token)], token);
}

/** The least int is written with a number that is one too large. */
export function signedLiteral(operator: string, operand: Expression, source: string, at: Span): Expression {
  const isLeast = operator === '-' && source.slice(operand.start, operand.end) === String(-INT32_MIN);
  return isLeast ? build.int32(INT32_MIN, at) : prefixed(operator, operand, at);
}

/** A name may start with `@`, so that a keyword can be one. */
export const wordOf = ({ text }: Pick<Token, 'text'>): string => (text[0] === '@' ? text.slice(1) : text);
export const visitName = (token: Token): Name => name(wordOf(token), token);

export const visitToken = (token: Token): Expression => deferring(() => valueOf(token), token);

function valueOf(token: Token): Expression {
  const { text, start, end } = token;
  switch (token.type) {
    case T.STRING:
    case T.RAW_STRING:
    case T.TEMPLATE:
      return string(token);
    case T.CHARACTER:
      return character(token);
    case T.INTEGER:
      return integer(token);
    case T.REAL:
      return real(token);
    case T.CONSTANT:
      return text === 'null' ? { kind: 'null', start, end } : build.boolean(text === 'true', token);
    case T.PRIMITIVE:
      return { kind: 'intrinsic', name: text, start, end };
    case T.DEFAULT:
      return typedCall('(default)', '', [], token);
    case T.OPEN_RANGE:
      return opaque('a range', token);
    case T.THIS:
      return text === 'this' ? name(text, token) : opaque('using a base class', token);
    default:
      return visitName(token);
  }
}
