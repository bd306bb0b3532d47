// JavaScript's operators on values that exist only at run time.
import { joinText } from '../../../evaluator/access';
import { errorCode } from '../../../evaluator/flow/attempts';
import { keyOf } from '../../../evaluator/flow/changes';
import { absenceOf } from '../../../evaluator/run-time/absence';
import {
  and,
  choice,
  equal,
  isNull,
  isOfType,
  natively,
  not,
  or,
  orElse,
  test,
} from '../../../evaluator/run-time/conditions';
import { asList, fieldIn, hasKey, itemAt, lengthOf, presenceOf } from '../../../evaluator/run-time/documents';
import { alike, arithmetic, boundOf, constantIn } from '../../../evaluator/run-time/numbers';
import {
  compute,
  demand,
  isOpen,
  isOperator,
  operandOf,
  refuseUntyped,
  typeOfHeld,
} from '../../../evaluator/run-time/types';
import { isBoxed, isUndefined, undefinedValue } from '../../../evaluator/terms';
import type { Evaluation, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import type { Span } from '../../../ir/node';
import { isListType, isNumberType } from '../../../ir/operators';
import type { Operator, TestedType } from '../../../ir/operators';
import { lookUp } from '../../../ir/tables';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { comparable, position } from '../../run-time';

const A_NUMBER =
  'this is taken to be a number; for anything else JavaScript would go on, and the output stops';
const A_DATE = 'this is taken to be a date; for anything else JavaScript would go on, and the output stops';
const A_STRING =
  'this is taken to be a string; for anything else JavaScript would go on, and the output stops';

const ARITHMETIC: Readonly<Record<string, Operator>> = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '%': 'remainder',
};
const ORDERS: Readonly<Record<string, Operator>> = {
  '<': 'less',
  '<=': 'lessOrEqual',
  '>': 'greater',
  '>=': 'greaterOrEqual',
};

const isUntypedSum = (value: Value): boolean =>
  isOperator(value, 'storeFitted') &&
  isOperator(value.operands[0]!, 'add') &&
  value.operands[0].type === 'any';

export function toNumber(value: Value, evaluation: Evaluation): Value {
  const type = typeOfHeld(value);
  if (isNumberType(type)) return value;
  if (type === 'date') return compute('milliseconds', [value], 'int64', value);
  if (isOperator(value, 'storeFitted') && isUntypedSum(value)) {
    const { operands } = value.operands[0] as typeof value;
    return arithmetic(
      'add',
      operands.map((each) => toNumber(each, evaluation)),
      value,
      evaluation,
    );
  }
  // `doc.count || 0` is a number if the field is one.
  if (isOperator(value, 'storeFitted')) return toNumber(value.operands[0]!, evaluation);
  return demand(value, 'double', evaluation, A_NUMBER);
}

/** The test of whether a value is `undefined`, as opposed to null. */
export function isMissing(value: Value, evaluation: Evaluation): Value {
  const holding = value.kind === 'variable' ? evaluation.variables.of(value.variable) : undefined;
  const known = holding && (evaluation.constant(value) as Value);
  const source =
    holding?.source && evaluation.variables.isUnchanged(holding.depends) ? holding.source : (known ?? value);
  const presence = presenceOf(source, evaluation);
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

function equality(left: Value, right: Value, isStrict: boolean, at: Span, evaluation: Evaluation): Value {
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
function ordering(operator: Operator, left: Value, right: Value, at: Span, evaluation: Evaluation): Value {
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

const CLASSES: Readonly<Record<string, TestedType>> = { Date: 'date', ObjectId: 'objectId', Array: 'array' };

function instanceOf(value: Value, made: Term, at: Span, evaluation: Evaluation): Value | undefined {
  const name = (made.kind === 'builtin' ? made.name : made.kind === 'unknown' ? made.path.join('.') : '')
    .split('.')
    .at(-1)!;
  if (typeOfHeld(value) !== 'error')
    return lookUp(CLASSES, name) && isOfType(value, CLASSES[name]!, at, evaluation);
  if (name === 'Error') return build.boolean(true, at);
  return name === 'MongoServerError'
    ? not(test('equal', [errorCode(value, at), build.int32(0, at)], at))
    : undefined;
}

const isWrapped = (term: Term): boolean =>
  isBoxed(term) || term.kind === 'int64' || term.kind === 'decimal128';

const MIRRORED: Readonly<Record<string, string>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

export function binary(
  operator: string,
  first: Term,
  second: Term,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  if (first.kind === 'printable' && first.compare && operator !== '+')
    return first.compare(operator, evaluation.constant(second));
  if (second.kind === 'printable' && second.compare && operator !== '+')
    return second.compare(MIRRORED[operator] ?? operator, evaluation.constant(first));
  const [left, right] = [first, second].map((term) => operandOf(term, evaluation));
  if (operator === 'instanceof') return left && instanceOf(left, second, at, evaluation);
  const isText = (term: Term, value?: Value): boolean =>
    value ? typeOfHeld(value) === 'string' : term.kind === 'printable' && Boolean(term.isText || term.value);
  if (operator === '+' && (isText(first, left) || isText(second, right)))
    return joinText([first, second], at, evaluation);
  if (!left || !right) return undefined;
  if (operator === 'in') return hasKey(right, keyOf(left, evaluation), at, evaluation);
  const wrapped = [first, second].filter((term) => isWrapped(evaluation.constant(term))).length;
  if (/^[=!]==$/.test(operator) ? wrapped : wrapped === 2 && !ARITHMETIC[operator])
    refuse(
      'application-logic',
      "JavaScript compares the driver's numbers as objects or as text; use plain numbers",
      at,
    );
  if (/^[=!]==?$/.test(operator)) {
    const holds = equality(left, right, operator.length === 3, at, evaluation);
    return operator.startsWith('!') ? not(holds, at) : holds;
  }
  if (ORDERS[operator]) return ordering(ORDERS[operator], left, right, at, evaluation);
  const name = ARITHMETIC[operator];
  if (!name) return undefined;
  if (name === 'add' && [left, right].some((each) => typeOfHeld(each) === 'date'))
    refuse(
      'invalid-value',
      'in JavaScript, adding to a date makes text; write new Date(date.getTime() + milliseconds)',
      at,
    );
  if (
    name === 'add' &&
    [left, right].every((each) => typeOfHeld(each) === 'any' && !isDefaultedNumber(each))
  ) {
    for (const each of [left, right])
      if (each.kind === 'variable') evaluation.variables.of(each.variable).isUsedUntyped = true;
    const assumption =
      'these are taken to be two numbers or two strings; for anything else JavaScript would go on, and the output stops';
    const operands = [left, right].map((each) =>
      isOperator(each, 'storeFitted') && isUntypedSum(each) ? each.operands[0]! : each,
    );
    return compute('storeFitted', [{ ...compute('add', operands, 'any', at), assumption }], 'any', at);
  }
  const operands = [toNumber(left, evaluation), toNumber(right, evaluation)];
  // A remainder by zero is NaN, which only a double can be.
  if (name === 'remainder' && !constantIn(operands[1]!) && !isOperator(operands[1]!, 'length'))
    operands[0] = demand(operands[0]!, 'double', evaluation);
  return arithmetic(name, operands, at, evaluation);
}

/** Whether a default shows what the value is meant to be, as in `doc.count || 0`. */
const isDefaultedNumber = (value: Value): boolean =>
  isOperator(value, 'choose', 'orElse') && constantIn(value.operands.at(-1)!) !== undefined;

const TYPE_NAMES: Readonly<Record<string, TestedType>> = {
  string: 'string',
  number: 'number',
  boolean: 'boolean',
};

export function unary(operator: string, operand: Value, at: Span, evaluation: Evaluation): Term | undefined {
  if (operator === 'void') return undefinedValue(at);
  if (operator === '-') return arithmetic('negate', [toNumber(operand, evaluation)], at, evaluation);
  if (operator === '+')
    return typeOfHeld(operand) === 'string'
      ? compute('parseNumber', [operand], 'double', at)
      : toNumber(operand, evaluation);
  if (operator !== 'typeof') return undefined;
  return comparable('using typeof in this way', operand, { ...at, evaluation }, (sign, other) => {
    if (other.kind !== 'string' || !/^[=!]==?$/.test(sign)) return undefined;
    const tested = lookUp(TYPE_NAMES, other.value);
    const isPrimitive = (): Value =>
      Object.values(TYPE_NAMES).reduce(
        (any, each) => or(any, isOfType(operand, each, at, evaluation), at),
        isMissing(operand, evaluation),
      );
    const holds = tested
      ? isOfType(operand, tested, at, evaluation)
      : other.value === 'undefined'
        ? isMissing(operand, evaluation)
        : other.value === 'object'
          ? not(isPrimitive())
          : undefined;
    return holds && (sign.startsWith('!') ? not(holds, at) : holds);
  });
}

export function fallback(operator: string, first: Value, second: Value, at: Span): Value | undefined {
  if (!isOperator(first, 'environment') || operator === '&&' || typeOfHeld(second) !== 'string')
    return undefined;
  return compute(
    operator === '??' ? 'environmentOr' : 'environmentOrIfEmpty',
    [first.operands[0]!, second],
    'string',
    at,
  );
}

export function index(receiver: Value, key: Value, at: Span, evaluation: Evaluation): Term | undefined {
  const [type, keyType] = [typeOfHeld(receiver), typeOfHeld(key)];
  if (type === 'string') return undefined;
  const isPosition = isListType(type) || (type === 'any' && isNumberType(keyType));
  if (!isPosition) return fieldIn(receiver, keyOf(key, evaluation), 'null', at, evaluation);
  if (keyType === 'string') return undefined;
  if (keyType === 'any' && !isOpen(key, evaluation))
    refuseUntyped('an index must be a number', key, evaluation);
  const [list] = asList(receiver, evaluation);
  const place = position(list, key, false, evaluation);
  const known = resolved(list);
  const isInside =
    known.kind === 'array' &&
    (boundOf(place, evaluation) <= known.elements.length || isOperator(place, 'remainder', 'floor'));
  const item = itemAt(list, place, at, evaluation);
  if (isInside || constantIn(place) === undefined)
    return isInside || item.kind !== 'computed'
      ? item
      : {
          ...item,
          assumption:
            'this index is taken to be inside its list; outside it JavaScript would give undefined, and the output stops',
        };
  if (isOperator(list, 'split') && constantIn(place) === 0) return item;
  const whole = choice(
    test('less', [place, lengthOf(list, at, evaluation)], at),
    item,
    undefinedValue(at),
    at,
    evaluation,
  );
  return natively(whole, item);
}
