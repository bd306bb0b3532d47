// The operators that Java, C# and Go share, on constants and on values that exist only at run time.
import { isText } from '../../evaluator/driver/printing';
import { equal, isNull, not } from '../../evaluator/run-time/conditions';
import { arithmetic, isWhole } from '../../evaluator/run-time/numbers';
import {
  compute,
  demand,
  isRunTime,
  operandOf,
  refuseUntyped,
  typeOfHeld,
} from '../../evaluator/run-time/types';
import { isBoxed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Evaluation, Operators, RunTimeRules, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { isNumberType } from '../../ir/operators';
import type { Operator } from '../../ir/operators';
import { lookUp } from '../../ir/tables';
import { INT32_MIN, INT64_MIN, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { ordering, ORDERS, toNumber } from '../arithmetic';
import { compare } from '../comparisons';
import { declaredKind } from './conversions';
import { isFixed, onNumbers, signed } from './numbers';

const ARITHMETIC: Readonly<Record<string, Operator>> = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '%': 'remainder',
};
const ON_BOOLEANS: Readonly<Record<string, (a: boolean, b: boolean) => boolean>> = {
  '&': (a, b) => a && b,
  '|': (a, b) => a || b,
  '^': (a, b) => a !== b,
};

/** `===` is equality by value, as a switch and `equals` have it. */
const isEquality = (operator: string): boolean => /^(===?|!=)$/.test(operator);

/** A float is held as a boxed double and a character as a boxed string, though their arithmetic is another. */
function checkPlain(operator: string, operands: readonly Term[], at: Span): void {
  const joinsText = operator === '+' && operands.some((term) => term.kind === 'string' && !isBoxed(term));
  if (operands.some((term) => isBoxed(term) && (term.kind === 'double' || !joinsText)))
    applicationLogic(`using ${operator} on a float or a character`, at);
}

function unary(operator: string, operand: Term, at: Span): Term | undefined {
  if (operator === '!') return operand.kind === 'boolean' ? build.boolean(!operand.value, at) : undefined;
  if (operator === '-' && operand.kind === 'integer' && operand.value === -BigInt(INT32_MIN))
    return build.int32(INT32_MIN, at);
  if (operator === '-' && operand.kind === 'bigint' && operand.value === -INT64_MIN)
    return build.int64(INT64_MIN, at);
  return isFixed(operand) ? signed(operator, operand, at) : undefined;
}

function binary(
  operator: string,
  left: Term,
  right: Term,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  if (isEquality(operator) && (left.kind === 'null' || right.kind === 'null')) {
    const other = left.kind === 'null' ? right : left;
    const isKnown = !isRunTime(other) && other.kind !== 'printable';
    return isKnown ? build.boolean((other.kind === 'null') === (operator !== '!='), at) : undefined;
  }
  checkPlain(operator, [left, right], at);
  if (isFixed(left) && isFixed(right)) return onNumbers(operator, left, right, at);
  if (operator === '+' && (left.kind === 'string' || right.kind === 'string'))
    return joinText([left, right], at, evaluation);
  if (left.kind === 'boolean' && right.kind === 'boolean') {
    const holds = isEquality(operator)
      ? compare(operator, +left.value, +right.value)
      : lookUp(ON_BOOLEANS, operator)?.(left.value, right.value);
    return holds === undefined ? undefined : build.boolean(holds, at);
  }
  const areTexts = left.kind === 'string' && right.kind === 'string' && isEquality(operator);
  return areTexts ? build.boolean(compare(operator, left.value, right.value)!, at) : undefined;
}

/** `textOf` is what a constant becomes inside a string, in which the languages differ. */
export const operatorsWith = (textOf: Operators['textOf']): Operators => ({
  unary,
  binary,
  textOf,
  truth: (term) => (term.kind === 'boolean' ? term.value : undefined),
});

/** A run-time number, in the type that its declaration or its getter gives it. */
export function numberOf(value: Value, evaluation: Evaluation): Value {
  const kind = declaredKind(value, evaluation);
  return kind && isNumberType(kind) ? demand(value, kind, evaluation) : toNumber(value, evaluation);
}

function calculation(name: Operator, left: Value, right: Value, at: Span, evaluation: Evaluation): Value {
  const operands = [left, right].map((each) => numberOf(each, evaluation));
  const result = arithmetic(name, operands, at, evaluation);
  if (name !== 'divide' || operands.some((each) => typeOfHeld(each) === 'double')) return result;
  if (!operands.every(isWhole))
    refuseUntyped(
      'integers and doubles are divided in different ways, and nothing shows which this is',
      at,
      evaluation,
    );
  const width = operands.some((each) => typeOfHeld(each) === 'int64') ? 'int64' : 'int32';
  return compute('convert', [result], width, at);
}

function equality(operator: string, left: Value, right: Value, at: Span, evaluation: Evaluation): Value {
  const [a, b] = [resolved(left), resolved(right)];
  const holds =
    a.kind === 'null' || b.kind === 'null'
      ? isNull(a.kind === 'null' ? right : left, at, evaluation)
      : equal(left, right, at, evaluation);
  return operator === '!=' ? not(holds, at) : holds;
}

export const RUN_TIME_OPERATORS: Pick<
  RunTimeRules,
  'dialect' | 'hasIntegers' | 'advice' | 'unary' | 'binary' | 'truth'
> = {
  dialect: 'typed',
  hasIntegers: true,
  advice: 'declare the variable, or cast it',
  truth: (value, evaluation) => demand(value, 'boolean', evaluation),
  unary: (operator, operand, at, evaluation) =>
    operator === '-' ? arithmetic('negate', [numberOf(operand, evaluation)], at, evaluation) : undefined,
  binary(operator, first, second, at, evaluation) {
    const terms = [first, second];
    const isString = (term: Term): boolean =>
      isText(term, evaluation) || declaredKind(term, evaluation) === 'string';
    if (operator === '+' && terms.some(isString)) return joinText(terms, at, evaluation);
    checkPlain(
      operator,
      terms.map((term) => evaluation.constant(term)),
      at,
    );
    // A database or a collection is there.
    if (isEquality(operator) && first.kind === 'handle' && second.kind === 'null')
      return build.boolean(operator === '!=', at);
    const [left, right] = terms.map((term) => operandOf(term, evaluation));
    if (!left || !right) return undefined;
    if (isEquality(operator)) return equality(operator, left, right, at, evaluation);
    const [order, name] = [lookUp(ORDERS, operator), lookUp(ARITHMETIC, operator)];
    if (order) return ordering(order, left, right, at, evaluation);
    const isUntyped = [left, right].every(
      (each) => typeOfHeld(each) === 'any' && !declaredKind(each, evaluation),
    );
    if (name === 'add' && isUntyped)
      refuseUntyped('nothing shows whether this adds numbers or joins texts', at, evaluation);
    return name && calculation(name, left, right, at, evaluation);
  },
};
