import { durationOf } from '../../ir/dates';
import { code, list, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import { hexDigits, isPrintable, quoter } from '../conventions/literals';
import { time } from './imports';

export const ELEMENTS: ListStyle = { open: '{', close: '}', trailing: true, block: true };
export const NUMBERS: ListStyle = { ...ELEMENTS, fill: true };
const ARGUMENTS: ListStyle = { open: '(', close: ')', trailing: true, hug: 'last' };

export function call(callee: Doc, args: readonly Doc[]): Doc {
  return pair(callee, list(ARGUMENTS, args));
}

// In Go, \x80 and above are bytes rather than characters.
export const quote = quoter({
  quote: '"',
  unseen: (unit) => (unit < 0x80 ? `\\x${hexDigits(unit, 2)}` : `\\u${hexDigits(unit, 4)}`),
});

/** A raw string, where that spares escapes. */
export function quoteRaw(text: string): string {
  return /["\\]/.test(text) && !text.includes('`') && isPrintable(text) ? `\`${text}\`` : quote(text);
}

const UNITS = {
  days: 'Hour',
  hours: 'Hour',
  minutes: 'Minute',
  seconds: 'Second',
  milliseconds: 'Millisecond',
};

/** gofmt writes `times` with spaces, except among several arguments. */
export function duration(milliseconds: number, times: ' * ' | '*' = ' * '): Doc {
  if (!milliseconds) return '0';
  const { sign, amount, unit } = durationOf(milliseconds);
  const factors = [amount, unit === 'days' ? 24 : 1].filter((factor) => factor !== 1);
  return code`${sign === '-' ? sign : ''}${factors.map((factor) => factor + times).join('')}${time(UNITS[unit])}`;
}
