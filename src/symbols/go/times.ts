// The package `time`.
import { integerIn, numeric, text } from '../../evaluator/params';
import { test } from '../../evaluator/run-time/conditions';
import { arithmetic } from '../../evaluator/run-time/numbers';
import { compute, demand, valueOf } from '../../evaluator/run-time/types';
import { constant, literal, namespace, signature } from '../../evaluator/signatures';
import { inert, placed } from '../../evaluator/terms';
import type { Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { notADate, parseIso, rollingUtc } from '../../values/calendar';
import { floorDivide } from '../../values/integers';
import { now } from '../clock';
import { warnOfLocalTime } from '../local-time';
import { sleep } from '../run-time';
import { method, valueMethod } from '../typed/methods';
import type { ValueMethod } from '../typed/methods';
import {
  constantTime,
  epochOf,
  instant,
  lengthOfTime,
  MICROSECONDS,
  millisecondsIn,
  moved,
  timeAt,
  wallClockOf,
  writtenInstant,
  zone,
} from '../typed/times';
import { asType, isNumeric } from './numbers';

const UNITS = {
  Microsecond: 1n,
  Millisecond: MICROSECONDS.milliseconds,
  Second: MICROSECONDS.seconds,
  Minute: MICROSECONDS.minutes,
  Hour: MICROSECONDS.hours,
};
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const LAYOUTS = {
  RFC3339: '2006-01-02T15:04:05Z07:00',
  RFC3339Nano: '2006-01-02T15:04:05.999999999Z07:00',
  DateTime: '2006-01-02 15:04:05',
  DateOnly: '2006-01-02',
};

const duration = (microseconds: bigint, { start, end }: Site | Term): Term => ({
  kind: 'duration',
  microseconds,
  start,
  end,
});

/** A bare number is so many nanoseconds. */
export function asDuration(term: Term, site: Site): Term {
  const known = site.evaluation.constant(term);
  return isNumeric(known)
    ? duration((integerIn(known) ?? applicationLogic('this length of time', term)) / 1000n, term)
    : term;
}

/** Undefined where neither operand is a length of time. */
export function onDurations(operator: string, left: Term, right: Term, site: Site): Term | undefined {
  const [a, b] = [left, right].map((term) => site.evaluation.constant(term)) as [Term, Term];
  if (a.kind === 'duration' && b.kind === 'duration') {
    if (operator === '/' && b.microseconds) return build.int64(a.microseconds / b.microseconds, site);
    return operator === '+' || operator === '-'
      ? duration(a.microseconds + (operator === '+' ? 1n : -1n) * b.microseconds, site)
      : undefined;
  }
  const divisor = operator === '/' && integerIn(b);
  if (a.kind === 'duration' && divisor) return duration(a.microseconds / divisor, site);
  if (operator !== '*') return undefined;
  return a.kind === 'duration'
    ? lengthOfTime(right, a.microseconds, site)
    : b.kind === 'duration'
      ? lengthOfTime(left, b.microseconds, site)
      : undefined;
}

/** A part that is out of its range rolls over into the next. */
function rolled(
  [year, month, day, hour, minute, second, nanosecond]: readonly number[],
  offset: number,
  site: Site,
): Term {
  const days = rollingUtc(year!, month! - 1, day!);
  if (!Number.isFinite(days)) refuse('invalid-value', 'this date is out of range', site);
  const seconds = BigInt(hour!) * 3600n + BigInt(minute! - offset) * 60n + BigInt(second!);
  return instant(
    BigInt(days) * 1000n + seconds * MICROSECONDS.seconds + floorDivide(BigInt(nanosecond!), 1000n),
    offset,
    site,
  );
}

const countOf = (term: Term, site: Site): number =>
  Number(
    integerIn(site.evaluation.constant(term)) ??
      applicationLogic('a part of a date that is not constant', term),
  );

function offsetOf(term: Term, site: Site): number {
  const known = site.evaluation.constant(term);
  return known.kind === 'zone'
    ? known.offsetMinutes
    : applicationLogic('a time zone that is not written out here', term);
}

/** Only the layouts of ISO 8601, which need no parser of their own. */
const PARSE = method(2, 2, ([written, source], site) => {
  const { evaluation } = site;
  const [layout, iso] = [evaluation.constant(written), evaluation.constant(source)];
  const [, clock, zoned] =
    (layout.kind === 'string' &&
      /^2006-01-02(?:([T ])15:04:05(?:\.[09]+)?(Z07:00|Z|-07:00)?)?$/.exec(layout.value)) ||
    applicationLogic('a date in a layout that is not ISO 8601', written);
  if (iso.kind !== 'string')
    return (
      evaluation.recording.fallible++,
      compute('parseDate', [demand(valueOf(source, evaluation), 'string', evaluation)], 'date', site)
    );
  const time = parseIso(iso.value);
  const fits = time?.day && iso.value[10] === clock && (time.offsetMinutes !== undefined) === Boolean(zoned);
  return fits
    ? writtenInstant({ ...time, offsetMinutes: time.offsetMinutes ?? 0 }, site)
    : notADate(iso.value, site);
});

const IN_UTC = Symbol('in UTC');
const local = (site: Site): Term => (warnOfLocalTime(site), zone(0, site));

export const TIME = namespace({
  ...mapValues(UNITS, (unit) => constant((site) => duration(unit, site))),
  ...mapValues(LAYOUTS, literal),
  ...Object.fromEntries(MONTHS.map((name, place) => [name, literal(place + 1)])),
  Now: method(0, 0, (_, site) => now(site)),
  Date: method(8, 8, (terms, site) =>
    rolled(
      terms.slice(0, 7).map((term) => countOf(term, site)),
      offsetOf(terms[7]!, site),
      site,
    ),
  ),
  Parse: PARSE,
  Unix: method(2, 2, ([seconds, rest], site) =>
    moved(
      timeAt(millisecondsIn(lengthOfTime(seconds, MICROSECONDS.seconds, site), site), site),
      '+',
      asDuration(rest, site),
      site,
    ),
  ),
  UnixMilli: method(1, 1, ([milliseconds], site) => timeAt(milliseconds, site)),
  // A length of time is read as the number that it is until a unit multiplies it.
  Duration: method(1, 1, ([term], site) => placed(term, site)),
  Month: method(1, 1, ([term], site) => placed(term, site)),
  UTC: constant((site) => zone(0, site)),
  Local: constant(local),
  FixedZone: signature([text('name'), numeric('offset')], ([, seconds], site) =>
    seconds % 60 ? applicationLogic('this offset', site) : zone(seconds / 60, site),
  ),
  LoadLocation: signature([text('name')], ([name], site) =>
    name === 'UTC'
      ? zone(0, site)
      : refuse(
          'invalid-value',
          `the offset of ${excerpt(name)} depends on the machine's zone data; write time.FixedZone(…)`,
          site,
        ),
  ),
  Sleep: method(
    1,
    1,
    ([length], site) => (sleep(millisecondsIn(asDuration(length, site), site), site), inert(site)),
  ),
});

function inZone(time: Term, offset: number, site: Site): Term {
  const fixed = constantTime(time, site);
  if (fixed) return instant(fixed.microseconds, offset, site);
  return Object.assign(placed(time, site), { [IN_UTC]: offset === 0 });
}

const ADD_DATE = valueMethod(3, 3, (time, [years, months, days], site) => {
  const [fixed, y, m] = [constantTime(time, site), countOf(years, site), countOf(months, site)];
  if (fixed) {
    const { year, month, day, hour, minute, second, microsecond } = wallClockOf(fixed);
    return rolled(
      [year + y, month + m, day + countOf(days, site), hour, minute, second, microsecond * 1000],
      fixed.offsetMinutes ?? 0,
      site,
    );
  }
  if (y || m) applicationLogic('moving a time that is not constant by months or years', site);
  if (![time, site.evaluation.constant(time)].some((each) => (each as { [IN_UTC]?: boolean })[IN_UTC]))
    warnOfLocalTime(site);
  return moved(time, '+', lengthOfTime(days, MICROSECONDS.days, site), site);
});

const comparing = (operator: 'less' | 'greater' | 'equal'): ValueMethod =>
  valueMethod(1, 1, (time, [other], site) =>
    test(
      operator,
      [time, other].map((each) => demand(valueOf(each, site.evaluation), 'date', site.evaluation)),
      site,
    ),
  );

const inUnits = (unit: bigint): ValueMethod =>
  valueMethod(0, 0, (length, _, site) =>
    length.kind === 'duration'
      ? asType(build.double(Number(length.microseconds) / Number(unit), site), 'float64', site)
      : applicationLogic('this length of time', length),
  );

export const TIME_METHODS: Readonly<Record<string, ValueMethod>> = {
  Add: valueMethod(1, 1, (time, [length], site) => moved(time, '+', asDuration(length, site), site)),
  AddDate: ADD_DATE,
  UTC: valueMethod(0, 0, (time, _, site) => inZone(time, 0, site)),
  Local: valueMethod(0, 0, (time, _, site) =>
    constantTime(time, site) ? inZone(time, offsetOf(local(site), site), site) : placed(time, site),
  ),
  In: valueMethod(1, 1, (time, [given], site) => inZone(time, offsetOf(given, site), site)),
  Time: valueMethod(0, 0, (time, _, site) => placed(time, site)),
  UnixMilli: valueMethod(0, 0, (time, _, site) => epochOf(time, site)),
  Unix: valueMethod(0, 0, (time, _, site) => {
    const fixed = constantTime(time, site);
    return fixed
      ? build.int64(floorDivide(fixed.microseconds, MICROSECONDS.seconds), site)
      : arithmetic('floorDivide', [epochOf(time, site), build.int64(1000n, site)], site, site.evaluation);
  }),
  Before: comparing('less'),
  After: comparing('greater'),
  Equal: comparing('equal'),
  Hours: inUnits(UNITS.Hour),
  Minutes: inUnits(UNITS.Minute),
  Seconds: inUnits(UNITS.Second),
  Milliseconds: valueMethod(0, 0, (length, _, site) =>
    demand(millisecondsIn(length, site), 'int64', site.evaluation),
  ),
};
