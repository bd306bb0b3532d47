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
import { enclosed } from '../../expressions';
import { RANK, ranked } from '../../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../../flow-generator';
import { allOf, anyOf, compared, equals, not, ordered } from './logic';

/** Where the numbers of C and C++ differ. */
export interface Numbers {
  cast(type: VariableType, operand: Expression): Expression;
  /** Whether the driver gives an int32 for this `int64`. */
  isInt32(value: Value): boolean;
  typeOf(type: VariableType): Doc;
  /** A pointer to the type, as it stands before a name. */
  pointer(type: string): string;
  /** A function or a macro from a header of C's library, which is named without its `.h`. */
  library(header: string, name: string): Doc;
  /** Adds a check before the statement. */
  stopIf(failed: Doc, message: string, context: Context): void;
}

const WIDTHS = ['int32', 'int64', 'double'];

export const widens = (value: Value): value is Computed =>
  isOperator(value, 'convert') && WIDTHS.indexOf(heldType(value.operands[0]!)) <= WIDTHS.indexOf(value.type);

/** For the places where the language widens a number by itself. */
export const unwidened = (value: Value): Value => (widens(value) ? unwidened(value.operands[0]!) : value);

/** What to call a value that needs a name. */
export function baseOf(value: Value, otherwise: string): string {
  if (value.kind === 'field') return `${value.variable.name}_${value.path.at(-1)}`;
  if (value.kind === 'variable') return value.variable.name;
  if (value.kind !== 'computed') return otherwise;
  const key = isOperator(value, 'get', 'require') ? value.operands[1] : undefined;
  return key?.kind === 'string' ? key.value : ((value as Computed).counted ?? otherwise);
}

/** A number that the code repeats, under a name unless it is a constant or has one. */
export function namedNumber(value: Value, { typeOf }: Numbers, context: Context): Doc {
  const number = context.expression(value);
  const isShort =
    value.kind === 'computed' ? typeof number === 'string' && /^\w+$/.test(number) : !('offset' in value);
  if (isShort) return enclosed(number, RANK.prefix);
  const name = context.fresh(baseOf(value, 'number'));
  context.setUp(code`${typeOf(heldType(value))} ${name} = ${enclosed(number, 0)};`);
  return name;
}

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

const refuseExpression = (node: Value, context: Context): never =>
  refuse('unsupported-operation', `this run-time expression cannot be written in ${context.title}`, node);

/** Whether a number is in the range of an int32, and so can be cast to one. */
function inRange(number: Doc, type: VariableType, { library }: Numbers): Expression {
  const order = type === 'double' ? compared : ordered;
  return allOf(
    order(number, '>=', library('stdint', 'INT32_MIN')),
    order(number, '<=', library('stdint', 'INT32_MAX')),
  );
}

/** Whether JavaScript or Python would send the number as an int32. Negative zero stays a double. */
export function fitsInt32(number: Doc, type: VariableType, numbers: Numbers): Expression {
  if (type !== 'double') return inRange(number, type, numbers);
  const isWhole = equals(number, enclosed(numbers.cast('int32', number), RANK.sum));
  const hasNoSign = anyOf(
    compared(number, '!=', '0'),
    not(code`${numbers.library('math', 'signbit')}(${number})`),
  );
  return allOf(inRange(number, type, numbers), isWhole, hasNoSign);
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
  const { cast, library, stopIf } = numbers;

  const convert: OperatorEmitter = (node, context) => {
    const [value] = node.operands as [Value];
    if (heldType(value) === node.type) return context.expression(value);
    if (widens(node)) return cast(node.type, context.expression(value));
    const { type } = node as Computed;
    if (type === 'int32' && numbers.isInt32(value)) return context.expression(value);
    const number = namedNumber(value, numbers, context);
    const fits =
      type === 'int32'
        ? inRange(number, heldType(value), numbers)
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
        ? code`${library('math', 'fmod')}(${enclosed(dividend, 0)}, ${divisor})`
        : ranked(RANK.product, code`${enclosed(dividend, RANK.product)} % ${divisor}`);
    const signed = rest(context.expression(unwidened(first)));
    const result =
      node.operator === 'remainder'
        ? signed
        : rest(ranked(RANK.sum, code`${enclosed(signed, 0)} + ${divisor}`));
    return !isDouble && widens(first) ? cast(node.type, result) : result;
  };

  const rounded: OperatorEmitter = (node, context) => {
    if (node.type === 'double')
      return code`${library('math', node.operator)}(${context.operand(node.operands[0]!)})`;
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
  lower: null,
  upper: null,
  trim: null,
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
