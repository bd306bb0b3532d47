import { durationOf } from '../../ir/dates';
import { pascalCase } from '../../ir/text';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import { ARGUMENTS, BRACES, caller } from '../conventions/lists';
import { hexDigits, isPrintable, quoter, slashComment } from '../conventions/literals';
import { time } from './imports';

export const ELEMENTS = BRACES;

export const call = caller(ARGUMENTS);

// gofmt and go vet take "+build" for a build constraint wherever it stands.
export const comment = (text: string): string => slashComment(text.replace(/^(\s*\+)build/, '$1 build'));

// In Go, \x80 and above are bytes rather than characters.
export const quote = quoter({
  quote: '"',
  unseen: (unit) => (unit < 0x80 ? `\\x${hexDigits(unit, 2)}` : `\\u${hexDigits(unit, 4)}`),
});

/** A raw string, where that spares escapes. */
export function quoteRaw(text: string): string {
  return /["\\]/.test(text) && !text.includes('`') && isPrintable(text) ? `\`${text}\`` : quote(text);
}

/** gofmt writes `times` with spaces, except among several arguments. */
export function duration(milliseconds: number, times: ' * ' | '*' = ' * '): Doc {
  if (!milliseconds) return '0';
  const { sign, amount, unit } = durationOf(milliseconds);
  const factors = [amount, unit === 'days' ? 24 : 1].filter((factor) => factor !== 1);
  return code`${sign === '-' ? sign : ''}${factors.map((factor) => factor + times).join('')}${time(unit === 'days' ? 'Hour' : pascalCase(unit.slice(0, -1)))}`;
}
