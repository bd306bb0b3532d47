// A held date may be naive, as PyMongo's are, and is then in UTC.
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { enclosed, once } from '../expressions';
import { first, nameFor, unchecked, unconverted } from '../families/dynamic/conversions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { plainNumber } from './numbers';
import { UTC } from './values';

/** The date, the sign and the milliseconds of a date that is another one moved. */
function asShift(node: Computed): [Value, string, Value] | undefined {
  const sum = isOperator(first(node), 'convert') ? first(first(node) as Computed) : first(node);
  if (!isOperator(sum, 'add', 'subtract')) return undefined;
  const start = unconverted(first(sum));
  return isOperator(start, 'milliseconds')
    ? [first(start), sum.operator === 'add' ? '+' : '-', sum.operands[1]!]
    : undefined;
}

export function isAware(date: Value): boolean {
  const value = resolved(date);
  if (!isOperator(value, 'toDate')) return /^(date|now|dateFrom)$/.test(value.kind);
  const shift = asShift(value);
  return !shift || isAware(shift[0]);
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

function toDate(node: Computed, context: Context): Expression {
  const [date, sign, amount] = asShift(node) ?? [undefined, '+', first(node)];
  // A timestamp is a float of seconds, which can round to another millisecond.
  const start = date
    ? context.operand(unchecked(date), RANK.sum)
    : imported('datetime', 'datetime', code`(1970, 1, 1, tzinfo=${UTC})`);
  const milliseconds = enclosed(plainNumber(amount, context), 0);
  const duration = imported('datetime', 'timedelta', code`(milliseconds=${milliseconds})`);
  return ranked(RANK.sum, code`${start} ${sign} ${duration}`);
}

function isoText(node: Computed, context: Context): Doc {
  const date = enclosed(aware(first(node), context), RANK.atom);
  const isUtc = isAware(first(node)) || unchecked(first(node)).kind === 'field';
  const inUtc = isUtc ? date : code`${date}.astimezone(${UTC})`;
  return code`${inUtc}.isoformat(timespec="milliseconds").replace("+00:00", "Z")`;
}

export const dateOperators = {
  parseDate: (node, context) =>
    imported('datetime', 'datetime', code`.fromisoformat(${context.operand(unchecked(first(node)))})`),
  toDate,
  milliseconds: (node, context) =>
    code`int(${imported('bson.datetime_ms', 'DatetimeMS', code`(${context.operand(first(node))})`)})`,
  isoText,
} satisfies Partial<OperatorEmitters>;
