import { DateTime } from 'luxon';
import { cellError, type Column } from './csv-table';

export type DateOrder = 'dmy' | 'mdy';

const IN_UTC = { zone: 'utc', locale: 'en-US' };
const NAMED_MONTHS = ['MMM', 'MMMM'].flatMap((month) => [`d ${month} yy`, `${month} d yy`]);
const DATES: Record<DateOrder, string[]> = {
  dmy: ['yyyy M d', 'd M yy', ...NAMED_MONTHS],
  mdy: ['yyyy M d', 'M d yy', ...NAMED_MONTHS],
};
const CLOCKS = ['H:mm', 'H:mm:ss', 'H:mm:ss.u', 'h:mm a', 'h:mm:ss a', 'H:mm:ss ZZZ', 'H:mm:ss ZZ'];
/** As `git log` and `date` print it: `Tue Mar 25 14:05:00 2025 +0100`. */
const CLOCK_BEFORE_YEAR = /(\d\d:\d\d:\d\d)( [A-Z]{3})? (\d{4})\b/;
const SPREADSHEET_DAYS = { from: 20_000, to: 80_000, at1970: 25_569 };
const DAY = 86_400_000;

/** Whether a column holds numbers that are no date of recent decades, however it is counted. */
export function holdsDurations({ cells }: Column): boolean {
  return cells.some(({ text }) => {
    const number = /^(\d+(?:[.,]\d+)?) ?(?:[mµn]?s)?$/.exec(text)?.[1]?.replace(',', '.');
    if (number === undefined) return false;
    const year = new Date(timeOf(number, 'dmy')).getUTCFullYear();
    return !(year >= 2000 && year < 2100);
  });
}

/** A spreadsheet's day number, or seconds or milliseconds since 1970. */
function fromNumber(number: number): number {
  if (number >= SPREADSHEET_DAYS.from && number < SPREADSHEET_DAYS.to) {
    return Math.round(((number - SPREADSHEET_DAYS.at1970) * DAY) / 1000) * 1000;
  }
  return new Date(number < 1e11 ? number * 1000 : number).getTime();
}

function fromSpelling(text: string, order: DateOrder): number {
  const [, day = '', clock] = /^(.*?)(?:[\sT]+(\d{1,2}:.*))?$/s.exec(
    text.replace(CLOCK_BEFORE_YEAR, '$3 $1$2'),
  )!;
  const date = day
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)\p{L}*|(?<=\d)(st|nd|rd|th)\b/giu, '')
    .replace(/[\s,./-]+/g, ' ')
    .trim();
  const format = DATES[order].find((format) => DateTime.fromFormat(date, format, IN_UTC).isValid);
  if (!format) return NaN;
  if (!clock) return DateTime.fromFormat(date, format, IN_UTC).toMillis();
  const spelled = `${date} ${clock.replace(/\s+/g, ' ').replace(/ ?(UTC|GMT|Z)$/i, '')}`;
  for (const clockFormat of CLOCKS) {
    const time = DateTime.fromFormat(spelled, `${format} ${clockFormat}`, IN_UTC);
    if (time.isValid) return time.toMillis();
  }
  return NaN;
}

function timeOf(text: string, order: DateOrder): number {
  if (/^(\d{4}-\d\d-\d\d|(19|20)\d{6}($|T))/.test(text)) {
    const iso = DateTime.fromISO(text.replace(' ', 'T'), IN_UTC);
    if (iso.isValid) return iso.toMillis();
  }
  return /^\d+([.,]\d+)?$/.test(text)
    ? fromNumber(Number(text.replace(',', '.')))
    : fromSpelling(text, order);
}

/** Milliseconds since 1970 for each cell. Unless `order` is given, the column's own dates must settle it. */
export function readTimes({ heading, cells }: Column, order?: DateOrder): (number | undefined)[] {
  const readings = (order ? [order] : (['dmy', 'mdy'] as const)).map((order) =>
    cells.map(({ text }) => (text === '' ? undefined : timeOf(text, order))),
  );
  const [first, second] = readings.filter((times) => !times.includes(NaN));
  if (!first) {
    const furthest = Math.max(...readings.map((times) => times.findIndex(Number.isNaN)));
    throw cellError(
      cells[furthest]!,
      heading,
      'is not a date, or not one like the others. Write it as 2025-03-31 or 2025-03-31 14:05.',
    );
  }
  const doubtful = second && cells.find((_, i) => first[i] !== second[i]);
  if (!doubtful) return first;
  throw cellError(
    doubtful,
    heading,
    'may put the day or the month first. Give --date-order dmy or --date-order mdy.',
  );
}
