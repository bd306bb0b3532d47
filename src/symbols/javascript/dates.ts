import { numeric, ofKind, optional, text } from '../../evaluator/params';
import { signature } from '../../evaluator/signatures';
import { number, placed } from '../../evaluator/terms';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { microsecondsOf, notADate, parseInformal, parseIso, rollingUtc } from '../../values/calendar';
import type { WrittenTime } from '../../values/calendar';
import { floorDivide } from '../../values/integers';
import { dateFrom, now, nowAsNumber } from '../clock';
import { warnOfLocalTime } from '../local-time';

const LAST_DATE = 8.64e15;
const instant = ofKind(
  'date',
  'a string, a number or a date',
  'string',
  'number',
  'int32',
  'double',
  'int64',
  'date',
  'now',
  'nowMilliseconds',
);
const FIELDS = [
  numeric('year'),
  ...['month', 'day', 'hours', 'minutes', 'seconds', 'milliseconds'].map((name) => optional(numeric(name))),
] as const;

function dateAt(milliseconds: number, at: Span): Term {
  if (!(Math.abs(milliseconds) <= LAST_DATE))
    refuse('invalid-value', 'this is outside the range of a JavaScript date', at);
  return build.date(BigInt(Math.trunc(milliseconds)), at);
}

const millisecondsOf = (time: WrittenTime, at: Span): number =>
  Number(floorDivide(microsecondsOf(time, at), 1000n));

/** A date alone in ISO form is UTC. Any other text with no zone is local time. */
function parse(written: string, site: Site): number {
  const iso = /^(\d{4}|[+-]\d{6})(-\d\d(-\d\d([T ]\d\d:\d\d.*)?)?)?Z?$/i.test(written)
    ? parseIso(written)
    : undefined;
  const time = iso ?? parseInformal(written) ?? notADate(written, site);
  if (time.offsetMinutes === undefined && (!iso || iso.hour !== undefined)) warnOfLocalTime(site);
  return millisecondsOf(time, site);
}

function fromFields([year, ...rest]: readonly [number, ...(number | undefined)[]]): number {
  const whole = Math.trunc(year);
  return rollingUtc(whole >= 0 && whole <= 99 ? 1900 + whole : whole, ...rest);
}

function fromInstant(
  term: ReturnType<typeof instant.read>,
  site: Site,
  read: (written: string, site: Site) => number,
): Term {
  if (!term) return now(site);
  if (term.kind === 'date') return placed(term, site);
  if (term.kind === 'now' || term.kind === 'nowMilliseconds') return dateFrom(term, term.offset, site);
  return dateAt(term.kind === 'string' ? read(term.value, site) : Number(term.value), site);
}

const FROM_ONE = signature([optional(instant)], ([term], site) => fromInstant(term, site, parse));
const FROM_FIELDS = signature(FIELDS, (fields, site) => {
  warnOfLocalTime(site);
  return dateAt(fromFields(fields), site);
});

export const DATE: Builtin = {
  call: (args, site) => {
    if (!site.isNew)
      site.evaluation.warn(
        'date-without-new',
        "without new, Date gives today's date as a string; it is read as a date",
        site,
      );
    return (args.positional.length > 1 ? FROM_FIELDS : FROM_ONE).call!(args, site);
  },
  members: {
    now: signature([], (_, site) => nowAsNumber(site)),
    UTC: signature(FIELDS, (fields, site) => number(fromFields(fields), site)),
    parse: signature([text('date')], ([written], site) => number(parse(written, site), site)),
  },
};

export const ISO_DATE = signature([optional(instant)], ([term], site) =>
  fromInstant(term, site, (written) => {
    const time = parseIso(written);
    return time?.day === undefined ? notADate(written, site) : millisecondsOf(time, site);
  }),
);
