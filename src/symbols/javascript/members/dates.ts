import { isHeld } from '../../../evaluator/fresh-values';
import type { Builtin, Symbols, Term, TermOf } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { refuse } from '../../../ir/diagnostics';
import { lookUp, mapValues } from '../../../ir/tables';
import { dateFrom, millisecondsFrom } from '../../clock';
import { warnOfLocalTime } from '../../local-time';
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

const ONLY_MOVES =
  'the current time can only be moved by days, hours, minutes or seconds, as in d.setDate(d.getDate() - 7)';
const LENGTHS: Readonly<Record<string, number>> = { Date: 864e5, Hours: 36e5, Minutes: 6e4, Seconds: 1e3 };

/** A setter can only move now by a fixed length, as `d.setDate(d.getDate() - 7)` does. */
export function nowMember(now: TermOf<'now'>, name: string, written: Term): Builtin | undefined {
  const { offset } = now;
  if (name === 'getTime' || name === 'valueOf') return method((site) => millisecondsFrom(now, offset, site));
  const [, verb, field = ''] = /^([gs]et)(\w+)$/.exec(name) ?? [];
  if (verb !== 'set')
    return verb
      ? method(({ start, end }) => ({ kind: 'nowField', field, offset, added: 0, start, end }))
      : undefined;
  const call: Builtin['call'] = ({ positional: [part, finer] }, site) => {
    const { evaluation } = site;
    const length = lookUp(LENGTHS, field.replace('UTC', ''));
    const isMove = part?.kind === 'nowField' && part.field === field && part.offset === offset;
    if (!isMove || finer || !length || !Number.isInteger(part.added))
      return refuse('application-logic', ONLY_MOVES, site);
    if (written.kind === 'variable' ? !evaluation.unshared.delete(written.variable) : isHeld(now))
      applicationLogic('changing a date that is also used elsewhere', site);
    if (!field.startsWith('UTC')) warnOfLocalTime(site);
    const moved = offset + part.added * length;
    if (written.kind === 'variable')
      evaluation.names.replace(written.variable, dateFrom(now, moved, site), site);
    return millisecondsFrom(now, moved, site);
  };
  return { call };
}
