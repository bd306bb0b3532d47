// java.util.Date and java.time. The driver sends a LocalDate or a LocalDateTime as that time in UTC.
import { integerIn, numeric, ofKind, optional, text } from '../../evaluator/params';
import { test } from '../../evaluator/run-time/conditions';
import { arithmetic } from '../../evaluator/run-time/numbers';
import { compute, demand, valueOf } from '../../evaluator/run-time/types';
import { constant, namespace, signature } from '../../evaluator/signatures';
import { builtinTerm, placed } from '../../evaluator/terms';
import type { Builtin, Site, Symbols, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import { lookUp } from '../../ir/tables';
import { pascalCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { notADate, parseIso, zoneMinutes } from '../../values/calendar';
import { floorDivide } from '../../values/integers';
import { now } from '../clock';
import { warnOfLocalTime } from '../local-time';
import { orAtRunTime } from '../run-time';
import { toWidth } from '../typed/conversions';
import { enumOf, method, valueMethod } from '../typed/methods';
import type { ValueMethod } from '../typed/methods';
import {
  constantTime,
  epochOf,
  instant,
  lengthOfTime,
  MICROSECONDS,
  millisecondsIn,
  moved,
  movedByMonths,
  timeAt,
  wallClockOf,
  writtenInstant,
  zone,
} from '../typed/times';
import { MONTHS_IN, UNIT_CLASS, unitName, UNITS } from './time-units';

function zoneNamed(name: string, site: Site): Term {
  if (/^((Etc\/)?(UTC|GMT)|Z|(UTC|GMT)?[+-]\d\d(:?\d\d)?)$/.test(name)) return zone(zoneMinutes(name)!, site);
  return refuse(
    'invalid-value',
    `the offset of ${excerpt(name)} depends on the machine's zone data; write ZoneOffset.ofHours(…)`,
    site,
  );
}

const ZONES = namespace({
  UTC: constant((site) => zone(0, site)),
  of: signature([text('id')], ([name], site) => zoneNamed(name, site)),
  ofHours: signature([numeric('hours')], ([hours], site) => zone(hours * 60, site)),
  ofHoursMinutes: signature([numeric('hours'), numeric('minutes')], ([hours, minutes], site) =>
    zone(hours * 60 + minutes, site),
  ),
  systemDefault: method(0, 0, (_, site) => (warnOfLocalTime(site), zone(0, site))),
});

function offsetIn(term: Term, site: Site): number {
  const known = site.evaluation.constant(term);
  return known.kind === 'zone'
    ? known.offsetMinutes
    : applicationLogic('a time zone that is not written out here', term);
}

const fixed = (time: Term, site: Site): TermOf<'datetime'> =>
  constantTime(time, site) ?? applicationLogic(`${site.name} of a time that is not constant`, site);

/** The same instant on a zone's clock or, for a time without a zone, the instant at which that clock shows it. */
function inZone(time: Term, offset: number, site: Site): Term {
  const known = constantTime(time, site);
  if (!known)
    return offset === 0
      ? placed(time, site)
      : applicationLogic('giving a zone to a time that is not constant', site);
  const shift = known.offsetMinutes === undefined ? BigInt(offset) * MICROSECONDS.minutes : 0n;
  return instant(known.microseconds - shift, offset, site);
}

const parsing = (hasZone: boolean): Builtin =>
  orAtRunTime(
    signature([text('text')], ([iso], site) => {
      const time = parseIso(iso);
      return writtenInstant(
        time?.day && (time.offsetMinutes !== undefined) === hasZone ? time : notADate(iso, site),
        site,
      );
    }),
    (value, site) => compute('parseDate', [demand(value, 'string', site.evaluation)], 'date', site),
  );

const part = (name: string) => optional(numeric(name));
const OF_FIELDS = signature(
  [
    numeric('year'),
    numeric('month'),
    numeric('day'),
    part('hour'),
    part('minute'),
    part('second'),
    part('nanosecond'),
    optional(ofKind('zone', 'a zone', 'zone')),
  ],
  ([year, month, day, hour, minute, second, nanosecond = 0, given], site) =>
    writtenInstant(
      {
        year,
        month,
        day,
        hour,
        minute,
        second,
        microsecond: Math.floor(nanosecond / 1000),
        offsetMinutes: given?.offsetMinutes,
      },
      site,
    ),
);
const NOW = method(0, 1, ([given], site) =>
  given && offsetIn(given, site) ? applicationLogic('the current time in another zone', site) : now(site),
);
const ZONED = namespace({ now: NOW, parse: parsing(true), of: OF_FIELDS });

const DATE: Builtin = {
  ...method(0, 6, (terms, site) => {
    if (terms.length < 2) return terms[0] ? timeAt(terms[0], site) : now(site);
    warnOfLocalTime(site);
    const [year, month, ...rest] = terms.map((term) =>
      Number(
        integerIn(site.evaluation.constant(term)) ??
          applicationLogic('a date whose parts are not constant', term),
      ),
    );
    const [day, hour, minute, second] = rest;
    return writtenInstant(
      { year: year! + 1900, month: month! + 1, day, hour, minute, second, offsetMinutes: 0 },
      site,
    );
  }),
  members: { from: method(1, 1, ([time], site) => placed(time, site)) },
};

/** Only the patterns of ISO 8601, which need no parser of their own. */
const DATE_FORMAT = signature([text('pattern')], ([pattern], site) => {
  const [, zoneLetters] =
    /^yyyy-MM-dd(?:(?:'T'| )HH:mm(?::ss(?:\.SSS)?)?(X+|Z|'Z')?)?$/.exec(pattern) ??
    applicationLogic('a date in a format that is not ISO 8601', site);
  const parse = signature([text('source')], ([iso], at) => {
    const time = parseIso(iso);
    const hasZone = zoneLetters && zoneLetters !== "'Z'";
    if (!hasZone) warnOfLocalTime(at);
    if (!time?.day || (!pattern.includes('H') && time.hour !== undefined)) return notADate(iso, at);
    return writtenInstant({ ...time, offsetMinutes: hasZone ? time.offsetMinutes : 0 }, at);
  });
  return builtinTerm('a date format', { members: { parse } }, site);
});

const MONTH_NAMES =
  'JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER'.split(' ');
const LENGTHS = ['MILLIS', 'SECONDS', 'MINUTES', 'HOURS', 'DAYS', 'WEEKS'];
const titled = (unit: string): string => pascalCase(unit.toLowerCase());

export const TIMES: Symbols = {
  Date: DATE,
  SimpleDateFormat: DATE_FORMAT,
  Instant: namespace({
    now: method(0, 0, (_, site) => now(site)),
    parse: parsing(true),
    ofEpochMilli: method(1, 1, ([milliseconds], site) => timeAt(milliseconds, site)),
    ofEpochSecond: method(1, 1, ([seconds], site) =>
      timeAt(millisecondsIn(lengthOfTime(seconds, MICROSECONDS.seconds, site), site), site),
    ),
    EPOCH: constant((site) => instant(0n, 0, site)),
  }),
  LocalDate: namespace({
    of: OF_FIELDS,
    parse: parsing(false),
    now: method(0, 1, (_, site) => applicationLogic("today's date without its time", site)),
  }),
  LocalDateTime: namespace({
    of: OF_FIELDS,
    parse: parsing(false),
    now: method(
      0,
      1,
      (terms, site) => (
        terms[0] || warnOfLocalTime(site),
        NOW.call!({ positional: terms, keywords: [] }, site)
      ),
    ),
  }),
  ZonedDateTime: ZONED,
  OffsetDateTime: ZONED,
  ZoneOffset: ZONES,
  ZoneId: ZONES,
  Month: enumOf(Object.fromEntries(MONTH_NAMES.map((name, index) => [name, index + 1]))),
  Duration: namespace(
    Object.fromEntries(
      LENGTHS.map((unit) => [
        `of${titled(unit)}`,
        method(1, 1, ([amount], site) => lengthOfTime(amount, UNITS[unit]!, site)),
      ]),
    ),
  ),
  TimeUnit: UNIT_CLASS,
  ChronoUnit: UNIT_CLASS,
};

function movedBy(time: Term, operator: '+' | '-', amount: Term, unit: string, site: Site): Term {
  const months = lookUp(MONTHS_IN, unit);
  if (!months)
    return moved(
      time,
      operator,
      lengthOfTime(amount, lookUp(UNITS, unit) ?? applicationLogic('this unit of time', site), site),
      site,
    );
  const count =
    integerIn(site.evaluation.constant(amount)) ??
    applicationLogic('a number of months that is not constant', amount);
  return movedByMonths(time, Number(count) * (operator === '+' ? months : -months), site);
}

function moving(name: string, operator: '+' | '-'): Record<string, ValueMethod> {
  const byUnit = [...LENGTHS, ...Object.keys(MONTHS_IN)].map((unit) => [
    name + titled(unit),
    valueMethod(1, 1, (time, [amount], site) => movedBy(time, operator, amount, unit, site)),
  ]);
  return {
    ...Object.fromEntries(byUnit),
    [name]: valueMethod(1, 2, (time, [amount, unit], site) =>
      unit ? movedBy(time, operator, amount, unitName(unit), site) : moved(time, operator, amount, site),
    ),
  };
}

const comparing = (operator: 'less' | 'greater'): ValueMethod =>
  valueMethod(1, 1, (time, [other], site) =>
    test(
      operator,
      [time, other].map((each) => demand(valueOf(each, site.evaluation), 'date', site.evaluation)),
      site,
    ),
  );

const IN_ZONE = valueMethod(1, 1, (time, [given], site) => inZone(time, offsetIn(given, site), site));
const EPOCH = valueMethod(0, 0, (time, _, site) => epochOf(time, site));

export const TIME_METHODS: Readonly<Record<string, ValueMethod>> = {
  ...moving('plus', '+'),
  ...moving('minus', '-'),
  getTime: EPOCH,
  toEpochMilli: EPOCH,
  getEpochSecond: valueMethod(0, 0, (time, _, site): Value => {
    const known = constantTime(time, site);
    if (known) return build.int64(floorDivide(known.microseconds, MICROSECONDS.seconds), site);
    return arithmetic('floorDivide', [epochOf(time, site), build.int64(1000n, site)], site, site.evaluation);
  }),
  toMillis: valueMethod(0, 0, (length, _, site) =>
    toWidth(millisecondsIn(length, site), 'int64', site, site.evaluation),
  ),
  toInstant: valueMethod(0, 1, (time, [given], site) =>
    inZone(time, given ? offsetIn(given, site) : 0, site),
  ),
  atZone: IN_ZONE,
  atOffset: IN_ZONE,
  atStartOfDay: valueMethod(0, 1, (date, [given], site) =>
    given ? inZone(date, offsetIn(given, site), site) : placed(date, site),
  ),
  atTime: valueMethod(2, 3, (date, terms, site) => {
    const [hour, minute, second] = terms.map((term) =>
      Number(integerIn(site.evaluation.constant(term)) ?? NaN),
    );
    return writtenInstant({ ...wallClockOf(fixed(date, site)), hour, minute, second }, site);
  }),
  before: comparing('less'),
  isBefore: comparing('less'),
  after: comparing('greater'),
  isAfter: comparing('greater'),
};
