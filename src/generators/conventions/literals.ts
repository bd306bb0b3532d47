import { UNSEEN } from '../../ir/text';
import type { ArrayValue } from '../../ir/values';

export interface Quoting {
  readonly quote: string;
  /** Beyond the quote, the backslash, `\n`, `\r` and `\t`. A key may be longer than one character. */
  readonly escapes?: Readonly<Record<string, string>>;
  /** How an unseen character is written, from its UTF-16 unit. `\uXXXX` by default. */
  readonly unseen?: (unit: number) => string;
}

export function hexDigits(value: number, length: number): string {
  return value.toString(16).padStart(length, '0');
}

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

const HAS_UNSEEN = new RegExp(`[${UNSEEN}]`);

/** Whether the text may go into a raw string or a regex literal as it is. */
export function isPrintable(text: string): boolean {
  return !HAS_UNSEEN.test(text);
}

const EVERY_UNSEEN = new RegExp(HAS_UNSEEN, 'g');

/** For comments, which have no escapes: some compilers refuse a byte order mark or a bidirectional control. */
export function withoutUnseen(text: string): string {
  return text.replace(EVERY_UNSEEN, ' ');
}

/** The shortest digits that give this finite double back, always with a point or an exponent. */
export function doubleText(value: number): string {
  if (Object.is(value, -0)) return '-0.0';
  const text = String(value);
  return /[.e]/.test(text) ? text : `${text}.0`;
}

export interface SpecialDoubles<T> {
  readonly nan: T;
  readonly infinity: T;
  readonly negativeInfinity: T;
}

export function spellDouble<T>(value: number, special: SpecialDoubles<T>): T | string {
  if (Number.isFinite(value)) return doubleText(value);
  if (Number.isNaN(value)) return special.nan;
  return value > 0 ? special.infinity : special.negativeInfinity;
}

/** Numbers read better several to a line. */
export function isNumberList({ elements }: ArrayValue): boolean {
  return elements.every(({ kind }) => kind === 'int32' || kind === 'double');
}
