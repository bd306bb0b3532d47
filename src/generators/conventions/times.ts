import { MILLISECONDS_IN } from '../../ir/dates';
import type { CivilTime, Duration, TimeUnit } from '../../ir/dates';

const FACTORS = [24, 60, 60, 1000];
const UNITS = Object.keys(MILLISECONDS_IN);

/** A duration in a smaller unit, as the product that people write: `30 * 24 * 60 * 60 * 1000`. */
export function productOf({ amount, unit }: Duration, smaller: TimeUnit = 'milliseconds'): string {
  const factors = FACTORS.slice(UNITS.indexOf(unit), UNITS.indexOf(smaller));
  return [amount, ...factors].join(' * ').replace(/^1 \* /, '');
}

/** `1 day`, `30 days`. */
export function inWords({ amount, unit }: Duration): string {
  return `${amount} ${amount === 1 ? unit.slice(0, -1) : unit}`;
}

/** What to append to a count of milliseconds to shift it. */
export function shiftText(offset: number): string {
  return offset ? ` ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}` : '';
}

/** The arguments of a constructor whose time of day is optional. `fraction` spells the milliseconds. */
export function calendarArguments(time: CivilTime, fraction: string | number): string {
  const { year, month, day, hour, minute, second, millisecond } = time;
  const given = millisecond ? 7 : second ? 6 : hour || minute ? 5 : 3;
  return [year, month, day, hour, minute, second, fraction].slice(0, given).join(', ');
}
