// JavaScript's equality and order, for values that exist only at run time.
import { absenceOf } from '../../../evaluator/run-time/absence';
import {
  and,
  choice,
  equal,
  isNull,
  natively,
  not,
  or,
  orElse,
  test,
} from '../../../evaluator/run-time/conditions';
import { presenceOf } from '../../../evaluator/run-time/documents';
import { alike, constantIn } from '../../../evaluator/run-time/numbers';
import { demand, isOpen, isOperator, typeOfHeld } from '../../../evaluator/run-time/types';
import { isUndefined } from '../../../evaluator/terms';
import type { Evaluation } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import type { Span } from '../../../ir/node';
import { isNumberType } from '../../../ir/operators';
import type { Operator } from '../../../ir/operators';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { toNumber } from './numbers';

const A_DATE = 'this is taken to be a date; for anything else JavaScript would go on, and the output stops';
const A_STRING =
  'this is taken to be a string; for anything else JavaScript would go on, and the output stops';

/** The test of whether a value is `undefined`, as opposed to null. */
export function isMissing(value: Value, evaluation: Evaluation): Value {
  const holding = value.kind === 'variable' ? evaluation.variables.of(value.variable) : undefined;
  const known = holding && (evaluation.constant(value) as Value);
  const source =
    holding?.source && evaluation.variables.isUnchanged(holding.depends) ? holding.source : (known ?? value);
  const isUnclear =
    source.kind === 'field' &&
    evaluation.variables.of(source.variable).undefinedAt?.has(source.path.join('\0'));
  const presence = !isUnclear && presenceOf(source, evaluation);
  if (presence) return not(presence);
  const absence = absenceOf(source, evaluation);
  if (isOperator(source, 'choose') && absence.mayBeNull && absence.mayBeUndefined) {
    const [condition, ...sides] = source.operands as [Value, Value, Value];
    const [first, second] = sides.map((side) => isMissing(side, evaluation)) as [Value, Value];
    return first.kind === 'boolean' && first.value
      ? or(condition, second, value)
      : choice(condition, first, second, value, evaluation);
  }
  if (source.kind === 'null') return build.boolean(isUndefined(source), value);
  const isEmpty = isNull(value, value, evaluation);
  const { mayBeNull, mayBeUndefined } = absenceOf(value, evaluation);
  if (isEmpty.kind === 'boolean' || isOpen(value, evaluation) || !mayBeNull) return isEmpty;
  if (!mayBeUndefined) return build.boolean(false, value);
  return refuse(
    'application-logic',
    'other languages cannot tell null from undefined here; compare with == null',
    value,
  );
}

function isEmptyAs(value: Value, empty: Value, isStrict: boolean, at: Span, evaluation: Evaluation): Value {
  const isEither = isNull(value, at, evaluation);
  if (!isStrict || isOpen(value, evaluation)) return isEither;
  const missing = isMissing(value, evaluation);
  if (isUndefined(empty)) return missing;
  return isOperator(missing, 'isNull') ? build.boolean(false, at) : and(not(missing), isEither, at);
}

export function equality(
  left: Value,
  right: Value,
  isStrict: boolean,
  at: Span,
  evaluation: Evaluation,
): Value {
  const [a, b] = [resolved(left), resolved(right)];
  if (a.kind === 'null' || b.kind === 'null')
    return isEmptyAs(a.kind === 'null' ? right : left, a.kind === 'null' ? a : b, isStrict, at, evaluation);
  const types = [typeOfHeld(left), typeOfHeld(right)];
  if (types.some((type) => /^(objectId|date|document|optionalDocument|array|documents|strings)$/.test(type)))
    refuse(
      'application-logic',
      'JavaScript compares two objects by their identity; use equals(), getTime() or String()',
      at,
    );
  if (types.every((type) => type === 'any')) {
    const assumption =
      'these are compared by value, where JavaScript takes no two ids, dates or documents for equal, nor null for a missing field';
    const result = equal(left, right, at, evaluation);
    return result.kind === 'computed' ? { ...result, assumption } : result;
  }
  if (isStrict || types[0] === types[1] || types.every(isNumberType))
    return equal(left, right, at, evaluation);
  const [known, other] = types[0] === 'any' ? [right, left] : [left, right];
  const text = resolved(known);
  if (typeOfHeld(other) !== 'any')
    refuse('application-logic', '== converts between these two types; convert one and use ===', at);
  const result = equal(other, known, at, evaluation);
  const isPlainText =
    text.kind === 'string' && Number.isNaN(Number(text.value)) && !/^[\da-f]{24}$/.test(text.value);
  const assumption = '== is read as ===, so a value of another type is unequal';
  return isPlainText || result.kind !== 'computed' ? result : { ...result, assumption };
}

/** A missing field is neither less nor greater than anything, and null counts as 0. */
export function ordering(
  operator: Operator,
  left: Value,
  right: Value,
  at: Span,
  evaluation: Evaluation,
): Value {
  const types = [typeOfHeld(left), typeOfHeld(right)];
  const native = test(operator, [left, right], at);
  if (types.every((type) => type === 'any') && !isOpen(left, evaluation) && !isOpen(right, evaluation))
    return { ...native, assumption: 'these are taken to be of one type, and both there' };
  const isText = types.includes('string') && !types.some(isNumberType);
  const isDate = types.includes('date') && !types.some(isNumberType);
  const guards: Value[] = [];
  const operands = [left, right].map((value, index) => {
    const typed = (each: Value): Value =>
      isText
        ? demand(each, 'string', evaluation, A_STRING)
        : isDate
          ? demand(each, 'date', evaluation, A_DATE)
          : toNumber(each, evaluation);
    const { mayBeNull, mayBeUndefined } =
      typeOfHeld(value) === 'any'
        ? absenceOf(value, evaluation)
        : { mayBeNull: false, mayBeUndefined: false };
    if (!mayBeNull && !mayBeUndefined) return typed(value);
    const other = constantIn(index ? left : right);
    const [a, b] = index ? [other ?? NaN, 0] : [0, other ?? NaN];
    const failsForZero =
      other !== undefined &&
      !{ less: a < b, lessOrEqual: a <= b, greater: a > b, greaterOrEqual: a >= b }[operator as 'less'];
    if (isText || failsForZero || !mayBeNull || isOpen(value, evaluation)) {
      guards.push(not(isNull(value, value, evaluation)));
      return typed(value);
    }
    guards.push(not(isMissing(value, evaluation)));
    return typed(orElse(value, isDate ? build.date(0n, value) : build.int32(0, value), value, evaluation));
  }) as [Value, Value];
  const whole = [...guards, test(operator, isText || isDate ? operands : alike(...operands), at)].reduce(
    (all, each) => and(all, each, at),
  );
  return guards.length && [left, right].every((each) => each.kind !== 'computed')
    ? natively(whole, native)
    : whole;
}
