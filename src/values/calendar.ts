import { excerpt, refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';

export interface WrittenTime {
  readonly year: number;
  /** From 1. */
  readonly month?: number;
  readonly day?: number;
  readonly hour?: number;
  readonly minute?: number;
  readonly second?: number;
  readonly microsecond?: number;
  /** Absent where the text names no zone. */
  readonly offsetMinutes?: number;
}

export const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
];
const ZONE_HOURS: Readonly<Record<string, number>> = {
  est: -5,
  edt: -4,
  cst: -6,
  cdt: -5,
  mst: -7,
  mdt: -6,
  pst: -8,
  pdt: -7,
};

/** Milliseconds since 1970, with fields that roll over. Unlike `Date.UTC`, the years 0 to 99 are themselves. */
export function rollingUtc(
  year: number,
  monthIndex = 0,
  day = 1,
  hour = 0,
  minute = 0,
  second = 0,
  millisecond = 0,
): number {
  const date = new Date(0);
  date.setUTCFullYear(year, monthIndex, day);
  return date.setUTCHours(hour, minute, second, millisecond);
}

/** Microseconds since 1970. A field out of its range is an error, never a roll-over. */
export function microsecondsOf(time: WrittenTime, at: Span): bigint {
  const {
    year,
    month = 1,
    day = 1,
    hour = 0,
    minute = 0,
    second = 0,
    microsecond = 0,
    offsetMinutes = 0,
  } = time;
  const check = (name: string, value: number, least: number, most: number): void => {
    if (!(value >= least && value <= most))
      refuse('invalid-value', `this is not a date: its ${name} must be from ${least} to ${most}`, at);
  };
  check('year', year, -271820, 275759);
  check('month', month, 1, 12);
  check('day', day, 1, day > 28 ? new Date(rollingUtc(year, month, 0)).getUTCDate() : 28);
  check('hour', hour, 0, minute || second || microsecond ? 23 : 24);
  check('minute', minute, 0, 59);
  check('second', second, 0, 59);
  check('microsecond', microsecond, 0, 999_999);
  check('zone in minutes', offsetMinutes, -1439, 1439);
  return (
    BigInt(rollingUtc(year, month - 1, day, hour, minute - offsetMinutes, second)) * 1000n +
    BigInt(microsecond)
  );
}

export function zoneMinutes(zone: string | undefined): number | undefined {
  if (!zone) return undefined;
  const offset = /([+-])(\d\d?):?(\d\d)?$/.exec(zone);
  if (!offset) return (ZONE_HOURS[zone.toLowerCase()] ?? 0) * 60;
  return (offset[1] === '-' ? -1 : 1) * (Number(offset[2]) * 60 + Number(offset[3] ?? 0));
}

export const fractionMicroseconds = (digits = ''): number => Number(digits.slice(0, 6).padEnd(6, '0'));
const numberOr = (digits: string | undefined): number | undefined =>
  digits === undefined ? undefined : Number(digits);

const ISO =
  /^(\d{4}|[+-]\d{6})(?:-?(\d\d)(?:-?(\d\d))?)?(?:[T ](\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?)? ?(Z|[+-]\d\d(?::?\d\d)?)?$/i;

/** ISO 8601, extended or compact. */
export function parseIso(text: string): WrittenTime | undefined {
  const match = ISO.exec(text);
  if (!match) return undefined;
  return {
    year: Number(match[1]),
    month: numberOr(match[2]),
    day: numberOr(match[3]),
    hour: numberOr(match[4]),
    minute: numberOr(match[5]),
    second: numberOr(match[6]),
    microsecond: fractionMicroseconds(match[7]),
    offsetMinutes: zoneMinutes(match[8]),
  };
}

const CLOCK = String.raw`(?:,? (?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.(?<fraction>\d+))?)?(?: (?<half>[ap]m))?)?`;
const ZONE = String.raw`(?: ?(?<zone>(?:gmt|utc?|z)(?:[+-]\d\d:?\d\d)?|[+-]\d\d:?\d\d|[ecmp][sd]t))?(?: \([^)]*\))?`;
const WEEKDAY = '(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?';
const DAYS = [
  String.raw`(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)`,
  String.raw`(?<month>\d\d?)[-/](?<day>\d\d?)[-/](?<year>\d{4})`,
  String.raw`${WEEKDAY}(?<month>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})`,
  String.raw`${WEEKDAY}(?<day>\d\d?)[ -](?<month>[a-z]{3,9}),?[ -](?<year>\d{4})`,
];

/** The other spellings that V8 takes: `2019/2/12`, `02/12/2019` with the month first, `Feb 12, 2019`, RFC 2822. */
export function parseInformal(text: string): WrittenTime | undefined {
  const lower = text.trim().toLowerCase();
  const found = DAYS.map((day) => new RegExp(`^${day}${CLOCK}${ZONE}$`).exec(lower)?.groups).find(Boolean);
  if (!found) return undefined;
  const hour = Number(found.hour ?? 0);
  return {
    year: Number(found.year),
    month: Number(found.month) || MONTHS.findIndex((month) => month.startsWith(found.month!)) + 1,
    day: Number(found.day),
    hour: found.half && hour <= 12 ? (hour % 12) + (found.half === 'pm' ? 12 : 0) : hour,
    minute: numberOr(found.minute),
    second: numberOr(found.second),
    microsecond: fractionMicroseconds(found.fraction),
    offsetMinutes: zoneMinutes(found.zone),
  };
}

export function notADate(text: string, at: Span): never {
  return refuse(
    'invalid-value',
    `${excerpt(text)} is not a date; write one such as "2019-02-12T11:31:14Z"`,
    at,
  );
}
