// A held date may be naive, as PyMongo's are, and is then in UTC.
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { code, verbatim } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { enclosed, once } from '../expressions';
import { first, nameFor, unchecked } from '../families/dynamic/conversions';
import { asShift, factored } from '../families/dynamic/shifts';
import type { Shift } from '../families/dynamic/shifts';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { plainNumber } from './numbers';
import { helper } from './suites';
import { DATETIME, IN_UTC, UTC } from './values';
import { between, call, shortCall } from './wrapping';

export function isAware(date: Value): boolean {
  const value = resolved(date);
  if (!isOperator(value, 'toDate')) return /^(date|now|dateFrom)$/.test(value.kind);
  const shift = asShift(value);
  return !shift || isAware(shift.date);
}

/** Python cannot compare a naive date with an aware one. */
export function aware(date: Value, context: Context): Expression {
  if (isAware(date)) return context.expression(date);
  const value = unchecked(date);
  if (unchecked(resolved(value)).kind === 'field')
    return code`${context.operand(value, RANK.atom)}.replace(tzinfo=${UTC})`;
  const name = context.operand(once(value, nameFor(value, 'moment'), context), RANK.atom);
  return code`${name}.replace(tzinfo=${name}.tzinfo or ${UTC})`;
}

const UNITS: Readonly<Record<number, string>> = {
  1000: 'seconds',
  60_000: 'minutes',
  3_600_000: 'hours',
  86_400_000: 'days',
};

function toDate(node: Computed, context: Context): Expression {
  const { date, sign = '+', milliseconds = first(node) }: Partial<Shift> = asShift(node) ?? {};
  // A timestamp is a float of seconds, which can round to another millisecond.
  const start = date ? context.expression(unchecked(date)) : shortCall(DATETIME, ['1970, 1, 1', IN_UTC]);
  // A fraction of a larger unit may round otherwise too, which does not show in a reading of the clock.
  const [count, factor] = factored(milliseconds);
  const unit = date?.kind === 'now' ? UNITS[factor] : undefined;
  const amount = enclosed(plainNumber(unit ? count : milliseconds, context), 0);
  const duration = call(imported('datetime', 'timedelta'), [code`${unit ?? 'milliseconds'}=${amount}`]);
  return between(start, sign, duration, RANK.sum);
}

const ISO_TEXT = verbatim(
  `def iso_text(date: datetime) -> str:
    """The date as JavaScript's toISOString writes it. A naive one is in UTC."""
    date = date.replace(tzinfo=date.tzinfo or timezone.utc).astimezone(timezone.utc)
    return date.isoformat(timespec="milliseconds").replace("+00:00", "Z")`,
  ['datetime datetime', 'datetime timezone'],
);

export const dateOperators = {
  parseDate: (node, context) =>
    imported('datetime', 'datetime', code`.fromisoformat(${context.operand(unchecked(first(node)))})`),
  toDate,
  milliseconds: (node, context) =>
    code`int(${imported('bson.datetime_ms', 'DatetimeMS', code`(${context.operand(first(node))})`)})`,
  isoText: (node, context) =>
    call(helper('iso_text', ISO_TEXT, context), [context.operand(unchecked(first(node)))]),
} satisfies Partial<OperatorEmitters>;
