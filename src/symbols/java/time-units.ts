// Lengths of time, as TimeUnit and ChronoUnit count them.
import { integerIn } from '../../evaluator/params';
import { namespace } from '../../evaluator/signatures';
import { builtinTerm } from '../../evaluator/terms';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { lookUp, mapValues } from '../../ir/tables';
import { toWidth } from '../typed/conversions';
import { method } from '../typed/methods';
import { lengthOfTime, MICROSECONDS, millisecondsIn } from '../typed/times';

export const UNITS: Readonly<Record<string, bigint>> = {
  MILLISECONDS: MICROSECONDS.milliseconds,
  MILLIS: MICROSECONDS.milliseconds,
  SECONDS: MICROSECONDS.seconds,
  MINUTES: MICROSECONDS.minutes,
  HOURS: MICROSECONDS.hours,
  DAYS: MICROSECONDS.days,
  WEEKS: MICROSECONDS.weeks,
};
export const MONTHS_IN: Readonly<Record<string, number>> = { MONTHS: 1, YEARS: 12 };

/** A unit may have been imported by its name alone. */
export const unitName = (unit: Term): string =>
  unit.kind === 'unknown' ? unit.path.at(-1)! : unit.kind === 'builtin' ? unit.name.split('.').at(-1)! : '';

const lengthIn = (amount: Term, unit: Term, site: Site): Term =>
  lengthOfTime(amount, lookUp(UNITS, unitName(unit)) ?? applicationLogic('this unit of time', unit), site);

/** An amount and its TimeUnit, in whole milliseconds or seconds. */
export function amountIn(
  wanted: 'MILLISECONDS' | 'SECONDS',
  [amount, unit]: readonly Term[],
  site: Site,
): Term {
  if (!amount || !unit) return refuse('invalid-argument', `${site.name} needs an amount and its unit`, site);
  if (unitName(unit) === wanted) return amount;
  const milliseconds = millisecondsIn(lengthIn(amount, unit, site), site);
  if (wanted === 'MILLISECONDS') return milliseconds;
  return build.integer(
    (integerIn(milliseconds) ?? applicationLogic('a time in another unit that is not constant', amount)) /
      1000n,
    amount,
  );
}

export const UNIT_CLASS = namespace(
  mapValues({ ...UNITS, ...MONTHS_IN }, (_, name) => {
    const converting = (wanted: 'MILLISECONDS' | 'SECONDS'): Builtin =>
      method(1, 1, ([amount], site) =>
        toWidth(
          amountIn(wanted, [amount, builtinTerm(name, {}, site)], site),
          'int64',
          site,
          site.evaluation,
        ),
      );
    return namespace({ toMillis: converting('MILLISECONDS'), toSeconds: converting('SECONDS') });
  }),
);
