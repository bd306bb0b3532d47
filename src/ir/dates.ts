const YEAR_1 = -62135596800000n;
const YEAR_10000 = 253402300800000n;

export interface CivilTime {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
  readonly millisecond: number;
}

function withinCalendar(milliseconds: bigint): Date | undefined {
  return milliseconds >= YEAR_1 && milliseconds < YEAR_10000 ? new Date(Number(milliseconds)) : undefined;
}

/** The UTC fields of a date in the years 1 to 9999, which is all that most calendars hold. */
export function civilTime(milliseconds: bigint): CivilTime | undefined {
  const date = withinCalendar(milliseconds);
  return (
    date && {
      year: date.getUTCFullYear(),
      month: date.getUTCMonth() + 1,
      day: date.getUTCDate(),
      hour: date.getUTCHours(),
      minute: date.getUTCMinutes(),
      second: date.getUTCSeconds(),
      millisecond: date.getUTCMilliseconds(),
    }
  );
}

/** RFC 3339 in UTC for the years 1 to 9999, with milliseconds only where there are some. */
export function isoText(milliseconds: bigint): string | undefined {
  return withinCalendar(milliseconds)?.toISOString().replace('.000Z', 'Z');
}

export const MILLISECONDS_IN = {
  days: 86_400_000,
  hours: 3_600_000,
  minutes: 60_000,
  seconds: 1000,
  milliseconds: 1,
};
export type TimeUnit = keyof typeof MILLISECONDS_IN;

export interface Duration {
  readonly sign: '+' | '-';
  readonly amount: number;
  readonly unit: TimeUnit;
}

/** An offset in the largest unit that holds it whole. */
export function durationOf(offset: number): Duration {
  const units = Object.keys(MILLISECONDS_IN) as TimeUnit[];
  const unit = units.find((candidate) => offset % MILLISECONDS_IN[candidate] === 0) ?? 'milliseconds';
  return { sign: offset < 0 ? '-' : '+', amount: Math.abs(offset) / MILLISECONDS_IN[unit], unit };
}
