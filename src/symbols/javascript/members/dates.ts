import { warnOfLocalTime } from '../../calendar';
import { mapValues } from '../../signatures';
import type { Symbols } from '../../signatures';
import type { TermOf } from '../../terms';
import { nowMilliseconds } from '../operators';
import { getters, method } from './folding';

const FIELDS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'] as const;

export function dateMembers({ milliseconds }: TermOf<'date'>): Symbols {
  const date = new Date(Number(milliseconds));
  const fields = (prefix: string): Record<string, number> =>
    Object.fromEntries(FIELDS.map((field) => [prefix + field, date[`getUTC${field}`]()]));
  const [weekday, day, month, year, clock] = date.toUTCString().split(/,? /);
  const toDateString = `${weekday} ${month} ${day} ${year}`;
  const toTimeString = `${clock} GMT+0000 (Coordinated Universal Time)`;
  const local = {
    ...fields('get'),
    getYear: date.getUTCFullYear() - 1900,
    getTimezoneOffset: 0,
    toDateString,
    toTimeString,
    toString: `${toDateString} ${toTimeString}`,
  };
  return {
    ...getters({
      ...fields('getUTC'),
      getTime: date.getTime(),
      valueOf: date.getTime(),
      toISOString: date.toJSON(),
      toJSON: date.toJSON(),
      toUTCString: date.toUTCString(),
      toGMTString: date.toUTCString(),
    }),
    ...mapValues(local, (result) =>
      method((site) => {
        warnOfLocalTime(site);
        return result;
      }),
    ),
  };
}

export function nowMembers({ offset }: TermOf<'now'>): Symbols {
  const time = method((site) => nowMilliseconds(offset, site));
  return { getTime: time, valueOf: time };
}
