import { toLatin1, toUtf8 } from '../../../ir/bytes';
import type { Request } from '../../../ir/calls';
import { durationOf, isoText } from '../../../ir/dates';
import { childrenOf, INT32_MIN, INT64_MIN, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { list, needs, pair } from '../../../layout';
import type { Doc, ListStyle } from '../../../layout';
import { hexDigits, quoter, withoutUnseen } from '../../conventions/literals';

/** C's keywords, and the macros of the system headers that a variable might be named after. */
export const C_WORDS = `
  alignas alignof asm auto bool break case char const constexpr continue default do double else enum extern false float
  for goto if inline int long nullptr register restrict return short signed sizeof static static_assert struct switch
  thread_local true typedef typeof typeof_unqual union unsigned void volatile while
  NULL EOF BUFSIZ NAN INFINITY errno stdin stdout stderr linux unix i386 math_errhandling
  EXIT_FAILURE EXIT_SUCCESS INT32_MIN INT64_MIN INT_MAX INT_MIN LONG_MAX RAND_MAX SIZE_MAX MAX_INPUT LINE_MAX NAME_MAX
  PATH_MAX PAGE_SIZE TIME_UTC M_E M_PI main client show
`;

const ARGUMENTS: ListStyle = { open: '(', close: ')', closeInline: true, hug: 'last' };

export function call(callee: Doc, args: readonly Doc[], style = ARGUMENTS): Doc {
  return pair(callee, list(style, args));
}

export const including = (header: string, doc: Doc): Doc => needs(`#include <${header}>`, doc);

/** Standard headers, then the driver's, then using-declarations. */
export function imports(needed: readonly string[]): string[] {
  const rank = (line: string): number => (line.startsWith('using') ? 2 : Number(/<(bson|mongoc)/.test(line)));
  return needed.toSorted((a, b) => rank(a) - rank(b));
}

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
  const text = toLatin1(bytes);
  if (/^[ -~]*$/.test(text)) return quote(text);
  return `"${Array.from(bytes, (byte) => `\\x${hexDigits(byte, 2)}`).join('')}"`;
}

/** A backslash at the end, or its trigraph, would carry the comment over the next line. */
export function comment(text: string): string {
  return `// ${withoutUnseen(text)}`.trimEnd().replace(/(\\|\?\?\/)$/, '$1 //');
}

/** The lowest values have no literal: their digits alone overflow before the minus applies. */
export const int32Text = (value: number): string => (value === INT32_MIN ? 'INT32_MIN' : String(value));
export const int64Text = (value: bigint): string => (value === INT64_MIN ? 'INT64_MIN' : String(value));

export function millisecondsText(milliseconds: bigint): string {
  const iso = isoText(milliseconds);
  return int64Text(milliseconds) + (iso ? ` /* ${iso} */` : '');
}

/** What to append to a count of milliseconds to shift it. */
export function shiftText(offset: number): string {
  if (!offset) return '';
  const { sign, amount, unit } = durationOf(offset);
  const remark = unit === 'milliseconds' ? '' : ` /* ${amount} ${amount === 1 ? unit.slice(0, -1) : unit} */`;
  return ` ${sign} ${Math.abs(offset)}${remark}`;
}

function withEmptyKey(value: Value): Value | undefined {
  const content = resolved(value);
  if (content.kind === 'document' && content.entries.some(({ key }) => key === '')) return value;
  return childrenOf(content).find(withEmptyKey);
}

/** The part of what a request writes that libmongoc's own check would reject, though the server takes it. */
export function failingValidation({ operation, arguments: args }: Request): Value | undefined {
  return /^(insert|update|replace)/.test(operation) ? withEmptyKey(args.at(-1)!) : undefined;
}
