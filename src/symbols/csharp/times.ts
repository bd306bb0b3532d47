// DateTime, DateTimeOffset and TimeSpan. The driver takes a DateTime of no kind for a time in the machine's zone.
import { markHeld } from '../../evaluator/fresh-values';
import { applyBinary } from '../../evaluator/operators';
import { integerIn } from '../../evaluator/params';
import { compute, demand, valueOf } from '../../evaluator/run-time/types';
import { constant, literal } from '../../evaluator/signatures';
import { builtinTerm, placed } from '../../evaluator/terms';
import type { Builtin, Site, Symbols, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { lookUp, mapValues } from '../../ir/tables';
import { pascalCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { notADate, parseInformal, parseIso } from '../../values/calendar';
import { now } from '../clock';
import { warnOfLocalTime } from '../local-time';
import { enumOf, method, valueMethod } from '../typed/methods';
import type { ValueMethod } from '../typed/methods';
import {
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
} from '../typed/times';
import { callable, wordsOf } from './signatures';

export const earliest = (at: Span): TermOf<'datetime'> => instant(-62_135_596_800_000_000n, 0, at);

export function inUtc(time: Term, site: Site): Term {
  const known = site.evaluation.constant(time);
  if (known.kind !== 'datetime' || known.offsetMinutes !== undefined) return time;
  warnOfLocalTime(site);
  return instant(known.microseconds, 0, time);
}

const wholeIn = (term: Term, { evaluation }: Site): number =>
  Number(
    integerIn(evaluation.constant(term)) ?? applicationLogic('a time whose parts are not constant', term),
  );

/** The numbers of a constructor, from the year on. */
function timeOf(terms: readonly Term[], offsetMinutes: number | undefined, site: Site): Term {
  if (![3, 6, 7].includes(terms.length)) applicationLogic(`making a ${site.name} of these arguments`, site);
  const [year, month, day, hour, minute, second, millisecond = 0] = terms.map((term) => wholeIn(term, site));
  return writtenInstant(
    { year: year!, month, day, hour, minute, second, microsecond: millisecond * 1000, offsetMinutes },
    site,
  );
}

const kindIn = (term: Term | undefined, { evaluation }: Site): string | undefined => {
  const known = term && evaluation.constant(term);
  return known?.kind === 'string' ? known.value : undefined;
};

const STYLES = { None: 0, AdjustToUniversal: 16, AssumeLocal: 32, AssumeUniversal: 64, RoundtripKind: 128 };

/** A text in which the month and the day could change places is read by the machine's culture. */
const PARSE = method(1, 3, ([source, , styles], site) => {
  const { evaluation } = site;
  const known = evaluation.constant(source);
  const isUtc = Boolean(styles && wholeIn(styles, site) & STYLES.AssumeUniversal);
  if (known.kind !== 'string') {
    if (!isUtc) warnOfLocalTime(site);
    return compute('parseDate', [demand(valueOf(source, evaluation), 'string', evaluation)], 'date', site);
  }
  const time =
    parseIso(known.value) ?? (/^\s*\d\d?[-/]\d/.test(known.value) ? undefined : parseInformal(known.value));
  if (!time?.day) return notADate(known.value, source);
  return writtenInstant({ ...time, offsetMinutes: time.offsetMinutes ?? (isUtc ? 0 : undefined) }, site);
});

const DATE_TIME: Builtin = {
  ...method(0, 8, (terms, site) => {
    const kind = kindIn(terms.at(-1), site);
    return terms.length
      ? timeOf(kind ? terms.slice(0, -1) : terms, kind === 'utc' ? 0 : undefined, site)
      : earliest(site);
  }),
  members: {
    UtcNow: constant(now),
    Now: constant(now),
    Today: constant((site) => applicationLogic("today's date without its time", site)),
    MinValue: constant(earliest),
    MaxValue: constant((site) => instant(253_402_300_799_999_999n, 0, site)),
    UnixEpoch: constant((site) => instant(0n, 0, site)),
    Parse: PARSE,
    SpecifyKind: callable('value kind', ([time, kind], site) => {
      const known = site.evaluation.constant(time);
      if (known.kind === 'datetime' && known.offsetMinutes === undefined)
        return instant(known.microseconds, kindIn(kind, site) === 'utc' ? 0 : undefined, site);
      warnOfLocalTime(site);
      return placed(time, site);
    }),
  },
};

const UNITS = ['milliseconds', 'seconds', 'minutes', 'hours', 'days'] as const;

const perUnit = <T>(prefix: string, make: (unit: bigint) => T): Record<string, T> =>
  Object.fromEntries(UNITS.map((unit) => [prefix + pascalCase(unit), make(MICROSECONDS[unit])]));

const byMonths = (months: number): ValueMethod =>
  valueMethod(1, 1, (time, [count], site) => movedByMonths(time, wholeIn(count, site) * months, site));

const MOVES: Readonly<Record<string, ValueMethod>> = {
  ...perUnit('Add', (unit) =>
    valueMethod(1, 1, (time, [amount], site) => moved(time, '+', lengthOfTime(amount, unit, site), site)),
  ),
  AddMonths: byMonths(1),
  AddYears: byMonths(12),
  Subtract: valueMethod(1, 1, (time, [length], site) => moved(time, '-', length, site)),
};

export const TIME_METHODS: Readonly<Record<string, ValueMethod>> = {
  ...MOVES,
  ToUniversalTime: valueMethod(0, 0, (time, _, site) => placed(inUtc(time, site), site)),
};

/** The parts of a constant time, on its own clock. */
export function partOfTime(time: TermOf<'datetime'>, name: string): Builtin | undefined {
  const wall = wallClockOf(time);
  if (name === 'Date')
    return constant((site) =>
      writtenInstant(
        { year: wall.year, month: wall.month, day: wall.day, offsetMinutes: time.offsetMinutes },
        site,
      ),
    );
  const part = lookUp<number>(wall, name.toLowerCase());
  return part === undefined || name === 'Microsecond' ? undefined : literal(part);
}

/** The driver stores a DateTimeOffset as a document of three fields, so only what is taken from it is a value. */
function withOffset(written: Term, at: Site): Term {
  const time = inUtc(written, at);
  const members = {
    ...mapValues(MOVES, (move): Builtin => ({
      call: (args, site) => withOffset(move(time, args, site), site),
    })),
    UtcDateTime: constant((site) => placed(time, site)),
    ToUnixTimeMilliseconds: method(0, 0, (_, site) => epochOf(time, site)),
    ToUnixTimeSeconds: method(0, 0, (_, site) =>
      applyBinary('/', epochOf(time, site), build.int64(1000n, site), site, site.evaluation),
    ),
  };
  markHeld(time as Value);
  return builtinTerm('a DateTimeOffset', { members }, at);
}

const DATE_TIME_OFFSET: Builtin = {
  ...method(1, 8, (terms, site) => {
    if (terms.length === 1) return withOffset(terms[0], site);
    return withOffset(
      timeOf(terms.slice(0, -1), wholeIn(millisecondsIn(terms.at(-1)!, site), site) / 60_000, site),
      site,
    );
  }),
  members: {
    UtcNow: constant((site) => withOffset(now(site), site)),
    Now: constant((site) => withOffset(now(site), site)),
    Parse: { call: (args, site) => withOffset(PARSE.call!(args, site), site) },
    FromUnixTimeMilliseconds: method(1, 1, ([count], site) => withOffset(timeAt(count, site), site)),
    FromUnixTimeSeconds: method(1, 1, ([count], site) =>
      withOffset(timeAt(millisecondsIn(lengthOfTime(count, MICROSECONDS.seconds, site), site), site), site),
    ),
  },
};

const TIME_SPAN: Builtin = {
  ...method(3, 5, (terms, site) => {
    const units = UNITS.toReversed().slice(terms.length === 3 ? 1 : 0);
    const milliseconds = terms.reduce(
      (sum, term, place) => sum + (BigInt(wholeIn(term, site)) * MICROSECONDS[units[place]!]) / 1000n,
      0n,
    );
    return lengthOfTime(build.int64(milliseconds, site), MICROSECONDS.milliseconds, site);
  }),
  members: {
    ...perUnit('From', (unit) =>
      method(1, 1, ([amount], site) => withAmount(lengthOfTime(amount, unit, site), amount, unit)),
    ),
    Zero: constant((site) => lengthOfTime(build.int32(0, site), 1n, site)),
  },
};

/** A property, unlike a map's entry, goes with each copy. */
const AMOUNT = Symbol('amount');
type Length = Term & { readonly [AMOUNT]?: { amount: Term; unit: bigint } };

const withAmount = (length: Term, amount: Term, unit: bigint): Length => ({
  ...length,
  [AMOUNT]: { amount, unit },
});

/** A TimeSpan as an option takes it. One that was made of that very unit may be known only at run time. */
export function countOf(unit: 'milliseconds' | 'seconds', length: Length, site: Site): Term {
  const known = site.evaluation.constant(length);
  if (known.kind === 'null') return known;
  if (known.kind !== 'duration' && length[AMOUNT]?.unit === MICROSECONDS[unit]) return length[AMOUNT].amount;
  const milliseconds = millisecondsIn(length, site);
  return unit === 'seconds'
    ? build.integer(BigInt(wholeIn(milliseconds, site)) / 1000n, length)
    : milliseconds;
}

export const TIMES: Symbols = {
  DateTime: DATE_TIME,
  DateTimeOffset: DATE_TIME_OFFSET,
  DateTimeKind: wordsOf('utc local unspecified'),
  DateTimeStyles: enumOf(STYLES),
  TimeSpan: TIME_SPAN,
};
