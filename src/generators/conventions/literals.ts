import { toLatin1 } from '../../ir/bytes';
import { UNSEEN } from '../../ir/text';
import type { Doc } from '../../layout';

interface Quoting {
  readonly quote: string;
  /** Beyond the quote, the backslash, `\n`, `\r` and `\t`. A key may be longer than one character. */
  readonly escapes?: Readonly<Record<string, string>>;
  /** How an unseen character is written, from its UTF-16 unit. `\uXXXX` by default. */
  readonly unseen?: (unit: number) => string;
}

export function hexDigits(value: number, length: number): string {
  return value.toString(16).padStart(length, '0');
}

export const hexByte = (byte: number): string => `0x${hexDigits(byte, 2)}`;

/** Makes the function that writes a language's string literals. */
export function quoter({
  quote,
  escapes,
  unseen = (unit) => `\\u${hexDigits(unit, 4)}`,
}: Quoting): (text: string) => string {
  const known = new Map(
    Object.entries({
      '\\': '\\\\',
      [quote]: `\\${quote}`,
      '\n': '\\n',
      '\r': '\\r',
      '\t': '\\t',
      ...escapes,
    }),
  );
  const alternatives = [...known.keys()].map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const special = new RegExp(`${alternatives.join('|')}|[${UNSEEN}]`);
  const everySpecial = new RegExp(special, 'g');
  const escape = (text: string): string => known.get(text) ?? unseen(text.charCodeAt(0));
  return (text) => quote + (special.test(text) ? text.replace(everySpecial, escape) : text) + quote;
}

/** For a language with two kinds of quote: double ones, unless single ones spare the escapes. */
export function eitherQuoter(unseen?: Quoting['unseen']): (text: string) => string {
  const double = quoter({ quote: '"', unseen });
  const single = quoter({ quote: "'", unseen });
  return (text) => (text.includes('"') && !text.includes("'") ? single(text) : double(text));
}

const HAS_UNSEEN = new RegExp(`[${UNSEEN}]`);

/** Whether the text may go into a raw string or a regex literal as it is. */
export function isPrintable(text: string): boolean {
  return !HAS_UNSEEN.test(text);
}

/** The bytes as text, where they are all printable ASCII. */
export function asciiText(bytes: Uint8Array): string | undefined {
  const text = toLatin1(bytes);
  return /^[ -~]*$/.test(text) ? text : undefined;
}

/** The reader has already made the text one line of visible characters. */
export const slashComment = (text: string): string => `// ${text}`.trimEnd();
export const hashComment = (text: string): string => `# ${text}`.trimEnd();

/** The shortest digits that give this finite double back, always with a point or an exponent. */
export function doubleText(value: number): string {
  if (Object.is(value, -0)) return '-0.0';
  const text = String(value);
  return /[.e]/.test(text) ? text : `${text}.0`;
}

export function spellDouble<T extends Doc>(
  value: number,
  [nan, infinity, negativeInfinity]: readonly [T, T, T],
): T | string {
  if (Number.isFinite(value)) return doubleText(value);
  if (Number.isNaN(value)) return nan;
  return value > 0 ? infinity : negativeInfinity;
}
