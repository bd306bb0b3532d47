// Points in time and lengths of time, whether constant, taken from the clock, or known only at run time.
import { integerIn } from '../../evaluator/params';
import { arithmetic, constantIn } from '../../evaluator/run-time/numbers';
import { compute, demand, isOperator, valueOf } from '../../evaluator/run-time/types';
import { describe, runTimeValue } from '../../evaluator/terms';
import type { Site, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { resolved } from '../../ir/values';
import type { Value, ValueOf } from '../../ir/values';
import { microsecondsOf, rollingUtc } from '../../values/calendar';
import type { WrittenTime } from '../../values/calendar';
import { floorDivide } from '../../values/integers';
import { dateFrom } from '../clock';
import { onDuration } from '../moved-dates';

export const MICROSECONDS = {
  milliseconds: 1000n,
  seconds: 1_000_000n,
  minutes: 60_000_000n,
  hours: 3_600_000_000n,
  days: 86_400_000_000n,
  weeks: 604_800_000_000n,
};

/** Without an offset it is a time on some wall's clock. */
export const instant = (
  microseconds: bigint,
  offsetMinutes: number | undefined,
  { start, end }: Span,
): TermOf<'datetime'> => ({
  kind: 'datetime',
  microseconds,
  offsetMinutes,
  start,
  end,
});

export const writtenInstant = (time: WrittenTime, at: Span): TermOf<'datetime'> =>
  instant(microsecondsOf(time, at), time.offsetMinutes, at);

export const zone = (offsetMinutes: number, { start, end }: Span): Term => ({
  kind: 'zone',
  offsetMinutes,
  start,
  end,
});

export const dateOfInstant = (time: TermOf<'datetime'>): Value =>
  build.date(floorDivide(time.microseconds, 1000n), time);

/** A time that is written out, whichever term holds it. */
export function constantTime(term: Term, { evaluation }: Site): TermOf<'datetime'> | undefined {
  const known = evaluation.constant(term);
  if (known.kind === 'date') return instant(known.milliseconds * 1000n, 0, term);
  return known.kind === 'datetime' ? known : undefined;
}

/** So many of a unit. One that is known only at run time can only move a time. */
export function lengthOfTime(amount: Term, unit: bigint, site: Site): Term {
  const { evaluation, start, end } = site;
  const known = evaluation.constant(amount);
  const whole = integerIn(known);
  if (whole !== undefined) return { kind: 'duration', microseconds: whole * unit, start, end };
  if (known.kind === 'double' && Number.isFinite(known.value))
    return { kind: 'duration', microseconds: BigInt(Math.round(known.value * Number(unit))), start, end };
  const count = valueOf(amount, evaluation);
  const factors = [
    demand(
      count,
      count.kind === 'variable' && count.variable.type === 'any' ? 'int32' : 'double',
      evaluation,
    ),
    build.int64(unit / 1000n, site),
  ];
  return runTimeValue('using a length of time in this way', site, {
    milliseconds: arithmetic('multiply', factors, site, evaluation),
  });
}

/** A length of time in whole milliseconds, as an option takes it. */
export function millisecondsIn(length: Term, site: Site): Value {
  const known = site.evaluation.constant(length);
  if (known.kind === 'duration') return build.integer(known.microseconds / 1000n, length);
  return (
    (known.kind === 'printable' && known.milliseconds) ||
    applicationLogic(`using ${describe(known)} as a length of time`, length)
  );
}

export function moved(time: Term, operator: '+' | '-', length: Term, site: Site): Term {
  const { evaluation } = site;
  const [known, by, fixed] = [
    evaluation.constant(time),
    evaluation.constant(length),
    constantTime(time, site),
  ];
  const change = by.kind === 'duration' ? (operator === '+' ? by.microseconds : -by.microseconds) : undefined;
  if (fixed && change !== undefined) return instant(fixed.microseconds + change, fixed.offsetMinutes, site);
  if (known.kind === 'now' && change !== undefined)
    return dateFrom(known, known.offset + Number(change / 1000n), site);
  return (
    onDuration(operator, valueOf(time, evaluation), by, site, evaluation) ??
    applicationLogic(`moving a time by ${describe(by)}`, length)
  );
}

/** The fields of a time on its own clock. */
export function wallClockOf({
  microseconds,
  offsetMinutes,
}: TermOf<'datetime'>): Required<Omit<WrittenTime, 'offsetMinutes'>> {
  const seconds = floorDivide(microseconds, 1_000_000n);
  const date = new Date(Number(seconds) * 1000 + (offsetMinutes ?? 0) * 60_000);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    minute: date.getUTCMinutes(),
    second: date.getUTCSeconds(),
    microsecond: Number(microseconds - seconds * 1_000_000n),
  };
}

/** A day that the new month lacks becomes its last, as in Java and C#. */
export function movedByMonths(time: Term, months: number, site: Site): Term {
  const fixed =
    constantTime(time, site) ??
    applicationLogic('moving a time that is not constant by months or years', site);
  const wall = wallClockOf(fixed);
  const last = new Date(rollingUtc(wall.year, wall.month + months, 0));
  const day = Math.min(wall.day, last.getUTCDate());
  return writtenInstant(
    {
      ...wall,
      year: last.getUTCFullYear(),
      month: last.getUTCMonth() + 1,
      day,
      offsetMinutes: fixed.offsetMinutes,
    },
    site,
  );
}

/** The milliseconds since 1970, as a long. */
export function epochOf(time: Term, site: Site): Value {
  const fixed = constantTime(time, site);
  if (fixed) return build.int64(floorDivide(fixed.microseconds, 1000n), site);
  const known = site.evaluation.constant(time);
  const date = known.kind === 'now' ? known : demand(valueOf(time, site.evaluation), 'date', site.evaluation);
  return compute('milliseconds', [date], 'int64', site);
}

/** The reading of the clock, and the constant that a number of milliseconds is away from it. */
export function clockIn(value: Value): { now: ValueOf<'now'>; offset: number } | undefined {
  if (isOperator(value, 'milliseconds')) {
    const now = resolved(value.operands[0]!);
    return now.kind === 'now' ? { now, offset: now.offset } : undefined;
  }
  if (!isOperator(value, 'add', 'subtract')) return undefined;
  const [clock, amount] = [clockIn(value.operands[0]!), constantIn(value.operands[1]!)];
  if (!clock || amount === undefined) return undefined;
  return { now: clock.now, offset: clock.offset + (value.operator === 'add' ? amount : -amount) };
}

/** The time that is so many milliseconds after the start of 1970. */
export function timeAt(milliseconds: Term, site: Site): Term {
  const whole = integerIn(site.evaluation.constant(milliseconds));
  if (whole !== undefined) return instant(whole * 1000n, 0, site);
  const value = valueOf(milliseconds, site.evaluation);
  const clock = clockIn(value);
  if (clock) return dateFrom(clock.now, clock.offset, site);
  const count =
    value.kind === 'variable' && value.variable.type === 'any'
      ? compute('as', [value], 'int64', value)
      : demand(value, 'int64', site.evaluation);
  return compute('toDate', [count], 'date', site);
}
