// JavaScript's operators on values that exist only at run time.
import { errorCode } from '../../../evaluator/flow/attempts';
import { keyOf } from '../../../evaluator/flow/changes';
import { choice, isOfType, natively, not, or, test } from '../../../evaluator/run-time/conditions';
import { asList, fieldIn, hasKey, itemAt, lengthOf } from '../../../evaluator/run-time/documents';
import { arithmetic, boundOf, constantIn } from '../../../evaluator/run-time/numbers';
import {
  compute,
  demand,
  isOpen,
  isOperator,
  operandOf,
  refuseUntyped,
  typeOfHeld,
  withAssumption,
} from '../../../evaluator/run-time/types';
import { isBoxed, undefinedValue } from '../../../evaluator/terms';
import { joinText } from '../../../evaluator/texts';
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
import { equality, isMissing, ordering } from './comparisons';
import { isUntypedSum, toNumber } from './numbers';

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
  const mayBeZero = (name === 'divide' || name === 'remainder') && !constantIn(right);
  return withAssumption(
    arithmetic(name, operands, at, evaluation),
    mayBeZero &&
      'the divisor is taken not to be zero, for which JavaScript would go on, and the output may stop',
  );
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
