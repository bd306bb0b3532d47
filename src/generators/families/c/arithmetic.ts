import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import { isNumberType } from '../../../ir/operators';
import type { StatementOf } from '../../../ir/statements';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { VariableType } from '../../../ir/variables';
import { code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { asCompound, isOperator } from '../../conventions/conditions';
import { enclosed, once } from '../../expressions';
import { RANK, ranked } from '../../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../../flow-generator';
import { allOf, anyOf, compared, equals, not } from './logic';

/** Where the numbers of C and C++ differ. */
export interface Numbers {
  cast(type: VariableType, operand: Expression): Expression;
  /** A function of math.h. */
  math(name: string): Doc;
  /** A macro of stdint.h. */
  limit(name: string): Doc;
  /** Adds a check before the statement. */
  stopIf(failed: Doc, message: string, context: Context): void;
}

const WIDTHS = ['int32', 'int64', 'double'];

export const widens = (value: Value): value is Computed =>
  isOperator(value, 'convert') && WIDTHS.indexOf(heldType(value.operands[0]!)) <= WIDTHS.indexOf(value.type);

/** For the places where the language widens a number by itself. */
export const unwidened = (value: Value): Value => (widens(value) ? unwidened(value.operands[0]!) : value);

/** A whole literal is a plain int, and so is a count of mongocxx's. */
const isNarrow = (value: Value): boolean => value.kind === 'int64' || isOperator(value, 'countOf');

/** Of two operands, one that has the wider type is enough. */
function binary(sign: string, rank: number, { cast }: Numbers): OperatorEmitter {
  return ({ type, operands }, context) => {
    const [first, second] = operands as [Value, Value];
    const isSecondWide = !isNarrow(second) && !widens(second);
    const left = context.expression(isSecondWide ? unwidened(first) : first);
    const right = context.operand(unwidened(second), rank + 1);
    return ranked(
      rank,
      code`${enclosed(isNarrow(first) && !isSecondWide ? cast(type, left) : left, rank)} ${sign} ${right}`,
    );
  };
}

export const refuseExpression = (node: Value, context: Context): never =>
  refuse('unsupported-operation', `this run-time expression cannot be written in ${context.title}`, node);

/** Whether a double is in the range of an int32, and so can be cast to one. */
export const inRange = (number: Doc, { limit }: Numbers): Expression =>
  allOf(compared(number, '>=', limit('INT32_MIN')), compared(number, '<=', limit('INT32_MAX')));

/** Whether JavaScript or Python would send the number as an int32. Negative zero stays a double. */
export function fitsInt32(number: Doc, type: VariableType, numbers: Numbers): Expression {
  if (type !== 'double') return inRange(number, numbers);
  const isWhole = equals(number, enclosed(numbers.cast('int32', number), RANK.sum));
  const hasNoSign = anyOf(compared(number, '!=', '0'), not(code`${numbers.math('signbit')}(${number})`));
  return allOf(inRange(number, numbers), isWhole, hasNoSign);
}

type Arithmetic =
  | 'convert'
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'divide'
  | 'remainder'
  | 'modulo'
  | 'negate'
  | 'floor'
  | 'ceil';

export function arithmetic(numbers: Numbers): Pick<OperatorEmitters, Arithmetic> {
  const { cast, math, stopIf } = numbers;

  const convert: OperatorEmitter = (node, context) => {
    const [value] = node.operands as [Value];
    if (heldType(value) === node.type) return context.expression(value);
    if (widens(node)) return cast(node.type, context.expression(value));
    const { type } = node as Computed;
    const number = context.operand(once(value, 'number', context), RANK.prefix);
    const fits =
      type === 'int32'
        ? inRange(number, numbers)
        : allOf(compared(number, '>=', '-0x1p63'), compared(number, '<', '0x1p63'));
    stopIf(enclosed(not(fits), 0), `The number does not fit in an ${type}`, context);
    return cast(type, number);
  };

  // An integer division by zero is undefined, so the divisor must be a constant.
  const remainder: OperatorEmitter = (node, context) => {
    const [first, second] = node.operands as [Value, Value];
    const isPositive =
      /^(int32|int64|double)$/.test(second.kind) && 'value' in second && Number(second.value) > 0;
    const isDouble = node.type === 'double';
    if (!isPositive && (!isDouble || node.operator === 'modulo')) refuseExpression(node, context);
    const divisor = context.operand(second);
    const rest = (dividend: Expression): Expression =>
      isDouble
        ? code`${math('fmod')}(${enclosed(dividend, 0)}, ${divisor})`
        : ranked(RANK.product, code`${enclosed(dividend, RANK.product)} % ${divisor}`);
    const signed = rest(context.expression(unwidened(first)));
    const result =
      node.operator === 'remainder'
        ? signed
        : rest(ranked(RANK.sum, code`${enclosed(signed, 0)} + ${divisor}`));
    return !isDouble && widens(first) ? cast(node.type, result) : result;
  };

  const rounded: OperatorEmitter = (node, context) => {
    if (node.type === 'double') return code`${math(node.operator)}(${context.operand(node.operands[0]!)})`;
    return convert(build.computed('convert', [{ ...node, type: 'double' }], node.type, node), context);
  };

  return {
    convert,
    add: (node, context) =>
      isNumberType(node.type)
        ? binary('+', RANK.sum, numbers)(node, context)
        : refuseExpression(node, context),
    subtract: binary('-', RANK.sum, numbers),
    multiply: binary('*', RANK.product, numbers),
    divide: binary('/', RANK.product, numbers),
    remainder,
    modulo: remainder,
    negate: ({ operands }, context) =>
      ranked(RANK.prefix, code`-${context.operand(operands[0]!, RANK.atom)}`),
    floor: rounded,
    ceil: rounded,
  };
}

/** An assignment such as `n += 2`, where the statement is one. `increment` spells a step of one. */
export function compound(
  statement: StatementOf<'assign'>,
  increment: (name: string, sign: string) => string,
  context: Context,
): Doc | undefined {
  const { variable } = statement;
  const [sign, amount] = (isNumberType(variable.type) && asCompound(statement)) || [];
  if (!sign || !amount) return undefined;
  const name = context.name(variable);
  const isStep = sign !== '*' && amount.kind !== 'boolean' && 'value' in amount && Number(amount.value) === 1;
  return isStep
    ? `${increment(name, sign + sign)};`
    : code`${name} ${sign}= ${context.operand(unwidened(amount))};`;
}

/** The run-time expressions that neither language is given. */
export const UNWRITTEN = {
  floorDivide: null,
  min: null,
  max: null,
  abs: null,
  round: null,
  random: null,
  parseNumber: null,
  lower: null,
  upper: null,
  trim: null,
  unitCount: null,
  codePointCount: null,
  startsWith: null,
  endsWith: null,
  includes: null,
  split: null,
  join: null,
  merge: null,
  concatLists: null,
  map: null,
  toDecimal: null,
  toRegex: null,
  parseDate: null,
  isoText: null,
} satisfies Partial<OperatorEmitters>;
