import { either, numeric, ofKind, optional, text } from '../../evaluator/params';
import type { Param } from '../../evaluator/params';
import { compute, demand, isRunTime } from '../../evaluator/run-time/types';
import { constant, mistake, namespace, signature } from '../../evaluator/signatures';
import { placed } from '../../evaluator/terms';
import type { Builtin, Site, Symbols, Term, TermOf } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { microsecondsOf, notADate, parseInformal, parseIso } from '../../values/calendar';
import type { WrittenTime } from '../../values/calendar';
import { floorDivide } from '../../values/integers';
import { now } from '../clock';
import { warnOfLocalTime } from '../local-time';
import { orAtRunTime } from '../run-time';
import { intIn } from './operators';
import { durationAtRunTime } from './run-time/builtins';
import { strptime } from './strptime';
import { datetime, duration, roundToEven, wallClock } from './time-arithmetic';

const field = (name: string): Param<number> => ({
  name,
  expected: 'an int',
  read: (term) => (intIn(term) === undefined ? undefined : Number(intIn(term))),
});
const zoneParam = (name: string): Param<TermOf<'zone'> | undefined> =>
  optional(ofKind(name, 'a fixed time zone, such as timezone.utc', 'zone'));
const zone = (offsetMinutes: number, { start, end }: Span): Term => ({
  kind: 'zone',
  offsetMinutes,
  start,
  end,
});
const CLOCK = [
  optional(field('hour')),
  optional(field('minute')),
  optional(field('second')),
  optional(field('microsecond')),
  zoneParam('tzinfo'),
] as const;

function written(time: WrittenTime, at: Span): Term {
  if (time.hour === 24) refuse('invalid-value', 'this is not a date: its hour must be from 0 to 23', at);
  return datetime(microsecondsOf(time, at), time.offsetMinutes, at);
}

function atTimestamp(seconds: number, offsetMinutes: number | undefined, site: Site): Term {
  const whole = Math.trunc(seconds);
  if (!Number.isFinite(whole)) refuse('invalid-argument', `${site.name} needs a finite number`, site);
  return datetime(
    BigInt(whole) * 1_000_000n + BigInt(roundToEven((seconds - whole) * 1e6)),
    offsetMinutes,
    site,
  );
}

const NOW = signature([zoneParam('tz')], ([tz], site) => {
  if (!tz) warnOfLocalTime(site);
  return now(site);
});

const FROM_ISO = orAtRunTime({ call: (args, site) => FROM_CONSTANT_ISO.call!(args, site) }, (value, site) =>
  compute('parseDate', [demand(value, 'string', site.evaluation)], 'date', site),
);

const FROM_CONSTANT_ISO = signature([text('date_string')], ([iso], site) => {
  const time = parseIso(iso);
  return time?.day ? written(time, site) : notADate(iso, site);
});

const DATETIME_CLASS = signature(
  [field('year'), field('month'), field('day'), ...CLOCK],
  ([year, month, day, hour, minute, second, microsecond, tz], site) =>
    written({ year, month, day, hour, minute, second, microsecond, offsetMinutes: tz?.offsetMinutes }, site),
  {
    now: NOW,
    today: NOW,
    utcnow: signature([], (_, site) => now(site)),
    fromtimestamp: signature([numeric('timestamp'), zoneParam('tz')], ([seconds, tz], site) => {
      if (!tz) warnOfLocalTime(site);
      return atTimestamp(seconds, tz?.offsetMinutes, site);
    }),
    utcfromtimestamp: signature([numeric('timestamp')], ([seconds], site) =>
      atTimestamp(seconds, undefined, site),
    ),
    fromisoformat: FROM_ISO,
    strptime: signature([text('date_string'), text('format')], ([date, format], site) =>
      written(strptime(date, format, site), site),
    ),
    min: constant((site) => written({ year: 1 }, site)),
    max: constant((site) =>
      written(
        { year: 9999, month: 12, day: 31, hour: 23, minute: 59, second: 59, microsecond: 999_999 },
        site,
      ),
    ),
  },
);

const MICROSECONDS_IN = {
  days: 864e8,
  seconds: 1e6,
  microseconds: 1,
  milliseconds: 1e3,
  minutes: 6e7,
  hours: 36e8,
  weeks: 6048e8,
};

const TIMEDELTA = signature(
  Object.keys(MICROSECONDS_IN).map((name) => optional(numeric(name))),
  (amounts, site) => {
    let [whole, fraction] = [0n, 0];
    Object.values(MICROSECONDS_IN).forEach((unit, index) => {
      const amount = amounts[index] ?? 0;
      if (!Number.isFinite(amount)) refuse('invalid-argument', 'a timedelta needs finite numbers', site);
      whole += BigInt(Math.trunc(amount)) * BigInt(unit);
      fraction += (amount % 1) * unit;
    });
    return duration(whole + BigInt(roundToEven(fraction)), site);
  },
);

const UTC = constant((site) => zone(0, site));

function fixedZone(minutes: number, site: Site): Term {
  return Number.isInteger(minutes) && Math.abs(minutes) < 1440
    ? zone(minutes, site)
    : refuse('invalid-argument', 'a zone is whole minutes, under a day', site);
}

const OFFSET = ofKind('offset', 'a timedelta', 'duration');
const minutesIn = ({ microseconds }: TermOf<'duration'>): number => Number(microseconds) / 6e7;
const TIMEZONE = signature(
  [OFFSET, optional(text('name'))],
  ([offset], site) => fixedZone(minutesIn(offset), site),
  { utc: UTC },
);

/** The zone in the dates that PyMongo prints. */
const FIXED_OFFSET = signature([either(OFFSET, numeric('offset')), text('name')], ([offset], site) =>
  fixedZone(typeof offset === 'number' ? offset : minutesIn(offset), site),
);

const NAMED_ZONE = signature([text('key')], ([name], site) =>
  /^(Etc\/)?(UTC|GMT)$/i.test(name)
    ? zone(0, site)
    : refuse(
        'invalid-value',
        `the offset of ${excerpt(name)} depends on the machine's zone data; write timezone(timedelta(hours=…))`,
        site,
      ),
);

const NO_DATE = mistake('BSON has no date without a time; write datetime(year, month, day)');
const DATE: Builtin = { call: NO_DATE.call, members: { today: NO_DATE, fromisoformat: NO_DATE } };
const MODULE: Symbols = {
  datetime: DATETIME_CLASS,
  timedelta: {
    call: (args, site) =>
      !args.positional.length && args.keywords.some(({ value }) => isRunTime(site.evaluation.constant(value)))
        ? durationAtRunTime(args.keywords, site)
        : TIMEDELTA.call!(args, site),
  },
  timezone: TIMEZONE,
  UTC,
  date: DATE,
};
const PARSER = namespace({
  isoparse: FROM_ISO,
  parse: signature([text('timestr')], ([date], site) => {
    const iso = parseIso(date);
    return written((iso?.day ? iso : parseInformal(date)) ?? notADate(date, site), site);
  }),
});

export const DATETIMES: Symbols = {
  ...MODULE,
  // The module and its class share a name, and a pasted snippet may have imported either.
  datetime: { ...DATETIME_CLASS, members: { ...DATETIME_CLASS.members, ...MODULE } },
  utc: UTC,
  FixedOffset: FIXED_OFFSET,
  ZoneInfo: NAMED_ZONE,
  zoneinfo: namespace({ ZoneInfo: NAMED_ZONE }),
  pytz: namespace({ utc: UTC, UTC, timezone: NAMED_ZONE }),
  parser: PARSER,
  dateutil: namespace({ parser: PARSER }),
};

export function datetimeMembers(receiver: TermOf<'datetime'>): Symbols {
  const inUtc = (site: Site): bigint => {
    if (receiver.offsetMinutes === undefined) warnOfLocalTime(site);
    return receiver.microseconds;
  };
  return {
    timestamp: signature([], (_, site) => build.double(Number(inUtc(site)) / 1e6, site)),
    astimezone: signature([zoneParam('tz')], ([tz], site) =>
      datetime(inUtc(site), tz?.offsetMinutes ?? 0, site),
    ),
    replace: signature(
      [
        optional(field('year')),
        optional(field('month')),
        optional(field('day')),
        ...CLOCK.slice(0, 4),
        optional(ofKind('tzinfo', 'a time zone', 'zone', 'null')),
      ],
      (given, site) => {
        const seconds = floorDivide(wallClock(receiver), 1_000_000n);
        const old = new Date(Number(seconds) * 1000).toISOString().split(/\D/, 6).map(Number);
        old.push(Number(wallClock(receiver) - seconds * 1_000_000n));
        const [year, month, day, hour, minute, second, microsecond] = old.map(
          (value, index) => (given[index] as number | undefined) ?? value,
        );
        const tz = given[7] as Term | undefined;
        const offsetMinutes = tz
          ? tz.kind === 'zone'
            ? tz.offsetMinutes
            : undefined
          : receiver.offsetMinutes;
        return written({ year: year!, month, day, hour, minute, second, microsecond, offsetMinutes }, site);
      },
    ),
  };
}

export const nowMembers = (receiver: TermOf<'now'>): Symbols => ({
  astimezone: signature([zoneParam('tz')], (_, site) => placed(receiver, site)),
});
