import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import {
  constantOf,
  isInteger,
  isNeverNegative,
  keepsFloats,
  unwidened,
} from '../families/scripting/numbers';
import { isFitted, isSmall } from '../families/scripting/ranges';
import { baseFor } from '../families/scripting/temporaries';
import { all, binary, compared, comparison, some } from '../families/scripting/tests';
import type { Test } from '../families/scripting/tests';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { as, hasType, nativeNumber } from './casts';
import { builtin, cast, checked, ternary, truth } from './guards';
import { newBson } from './literals';
import { subject, subjects } from './lookups';
import type { Subject } from './lookups';
import { whole } from './operands';
import { interpolated } from './strings';

type Pair = [Value, Value];

const holds = (left: Expression, sign: string, right: Expression): Test => truth(compared(left, sign, right));

/** One operand that is a float is enough to make the result one. */
function sides({ operands, type }: Computed, context: Context): [Expression, Expression] {
  const [first, second] = operands as Pair;
  const needsFloat = type === 'double' && keepsFloats(context) && isOperator(second, 'convert');
  const number = (value: Value): Expression => as({ operands: [value], type: 'number' }, context);
  return [number(needsFloat ? first : unwidened(first)), number(unwidened(second))];
}

const arithmetic =
  (sign: string): OperatorEmitter =>
  (node, context) => {
    const [left, right] = sides(node, context);
    return binary(left, sign, right);
  };

function add(node: Computed, context: Context): Expression {
  const [first, second] = node.operands as Pair;
  const types = node.operands.map(heldType);
  if (node.type !== 'any' || !types.every((type) => type === 'any' || type === 'string'))
    return arithmetic('+')(node, context);
  const [left, right] = subjects(first, second, context);
  const both = (type: 'string' | 'number'): Test =>
    all(hasType(type, first, left, context), hasType(type, second, right, context));
  const result = (): Expression =>
    ternary(
      truth(builtin('is_string', left())),
      interpolated([{ value: left() }, { value: right() }]),
      binary(nativeNumber(first, left, context), '+', nativeNumber(second, right, context)),
    );
  return checked(some(both('string'), both('number')), 'these values cannot be added', result, context);
}

/** `/` stops at a divisor of 0, as Python does, and fdiv goes on, as JavaScript does. */
function divide(node: Computed, context: Context): Expression {
  const [left, right] = sides(node, context);
  return keepsFloats(context) || constantOf(node.operands[1]!)
    ? binary(left, '/', right)
    : builtin('fdiv', left, right);
}

/** The remainder with the dividend's sign. `%` would cut the fractions off its operands. */
function rest(node: Computed, left: Subject, right: Subject): Expression {
  if (isInteger(node)) return binary(left(), '%', right());
  if (node.type === 'double') return builtin('fmod', left(), right());
  const areIntegers = all(truth(builtin('is_int', left())), truth(builtin('is_int', right())));
  return ternary(areIntegers, binary(left(), '%', right()), builtin('fmod', left(), right()));
}

function remainder(node: Computed, context: Context): Expression {
  if (node.type === 'number') return rest(node, ...subjects(...(node.operands as Pair), context));
  const [left, right] = sides(node, context);
  return rest(
    node,
    () => left,
    () => right,
  );
}

function modulo(node: Computed, context: Context): Expression {
  if (node.operands.every(isNeverNegative)) return remainder(node, context);
  const [left, right] = subjects(...(node.operands as Pair), context);
  if (isInteger(node)) return binary(binary(rest(node, left, right), '+', right()), '%', right());
  const each = subject(node, 'rest', context, rest(node, left, right));
  const differs = holds(binary(each(), '*', right()), '<', '0');
  return ternary(differs, binary(each(), '+', right()), each());
}

function floorDivide(node: Computed, context: Context): Expression {
  if (isInteger(node) && node.operands.every(isNeverNegative))
    return builtin('intdiv', ...sides(node, context));
  const [left, right] = subjects(...(node.operands as Pair), context);
  const remains = binary(left(), '%', right());
  const isBelow = holds(
    isNeverNegative(node.operands[1]!) ? remains : binary(remains, '*', right()),
    '<',
    '0',
  );
  const ofIntegers = binary(builtin('intdiv', left(), right()), '-', ternary(isBelow, '1', '0'));
  // The quotient itself may have been rounded up to a whole number, as that of 1 and 0.1 is.
  const multiple = binary(left(), '-', builtin('fmod', left(), right()));
  const isNegative = holds(binary(builtin('fmod', left(), right()), '*', right()), '<', '0');
  const ofFloats = binary(
    builtin('round', binary(multiple, '/', right())),
    '-',
    ternary(isNegative, '1', '0'),
  );
  if (node.type !== 'number') return isInteger(node) ? ofIntegers : ofFloats;
  return ternary(
    all(truth(builtin('is_int', left())), truth(builtin('is_int', right()))),
    ofIntegers,
    ofFloats,
  );
}

/** Whether a number is made only of integers, constants and `random`, and so is finite. */
function isFinite(number: Value): boolean {
  const value = resolved(number);
  if (isInteger(value) || Number.isFinite(constantOf(value)) || value.kind.includes('illiseconds'))
    return true;
  if (value.kind === 'computed' && value.operator === 'divide')
    return isFinite(value.operands[0]!) && Boolean(constantOf(value.operands[1]!));
  const isClosed = isOperator(
    value,
    'convert',
    'add',
    'subtract',
    'multiply',
    'floor',
    'ceil',
    'round',
    'random',
  );
  return isClosed && value.operands.every(isFinite);
}

/** A cast alone would make 0 of NaN, and some other number of one that is too large. */
function toInteger(source: Value, number: Expression, context: Context): Expression {
  if (isFinite(source)) return cast('int', number);
  const each = subject(source, 'number', context, number);
  const fits = holds(builtin('abs', each()), '<', '2 ** 63');
  return checked(fits, 'the number does not fit an integer', () => cast('int', each()), context);
}

function convert({ operands, type }: Computed, context: Context): Expression {
  const [value] = operands as [Value];
  if ((type === 'int32' || type === 'int64') && !isInteger(value)) {
    const number = isOperator(value, 'as')
      ? as({ ...value, type: 'number' }, context)
      : context.expression(value);
    return toInteger(value, number, context);
  }
  const number = context.expression(value);
  return type === 'double' && keepsFloats(context) ? cast('float', number) : number;
}

function fitsInt32(value: Value, each: Subject): Test {
  const lower = isNeverNegative(value) ? [] : [comparison(each(), ['>=', '<'], '-2 ** 31')];
  return all(...lower, comparison(each(), ['<', '>='], '2 ** 31'));
}

/** An int32 for a document, where an int that is too large would be sent as an int64. */
export function storedInt32(node: Computed, context: Context): Expression {
  if (isSmall(node.operands[0]!)) return context.expression(node);
  const each = subject(node, 'number', context);
  return checked(fitsInt32(node, each), 'the number does not fit an int32', each, context);
}

function fitted(value: Value, each: Subject): Expression {
  if (isInteger(value)) return ternary(fitsInt32(value, each), each(), cast('float', each()));
  const isNumber =
    heldType(value) === 'any' && some(truth(builtin('is_int', each())), truth(builtin('is_float', each())));
  const fits = all(fitsInt32(value, each), holds(builtin('fmod', each(), '1'), '==', '0'));
  const number = ternary(fits, cast('int', each()), cast('float', each()));
  return isNumber ? ternary(isNumber, number, each()) : number;
}

/** JavaScript negates 0 to -0, which it sends as a double. */
function storeFitted(node: Computed, context: Context): Expression {
  const value = unwidened(node.operands[0]!);
  if (isFitted(value)) return context.expression(value);
  const each = subject(value, baseFor(node, 'number'), context);
  return isOperator(value, 'negate')
    ? ternary(holds(each(), '==', '0'), '-0.0', fitted(value, each))
    : fitted(value, each);
}

const rounded =
  (write: (number: Expression, value: Value) => Expression): OperatorEmitter =>
  (node, context) => {
    const value = unwidened(node.operands[0]!);
    const result = write(context.expression(value), value);
    return isInteger(node) ? toInteger(value, result, context) : result;
  };

const ofEach =
  (name: string): OperatorEmitter =>
  ({ operands }, context) =>
    builtin(name, ...operands.map((operand) => context.expression(operand)));

function parseNumber({ operands, type }: Computed, context: Context): Expression {
  const each = subject(operands[0]!, 'text', context);
  const isNumeric = truth(builtin('is_numeric', each()));
  if (type === 'double')
    return checked(isNumeric, 'the text is not a number', () => cast('float', each()), context);
  const test = all(isNumeric, truth(builtin('is_int', code`+${whole(each())}`)));
  return checked(test, 'the text is not an integer', () => cast('int', each()), context);
}

export const numberOperators = {
  convert,
  storeFitted,
  storeInteger: ({ operands: [value] }, context) => context.expression(value!),
  storeInt64: ({ operands: [value] }, context) => newBson('Int64', context.operand(value!)),
  storeDouble: ({ operands: [value] }, context) => {
    const isFloat = keepsFloats(context) && isOperator(value!, 'as', 'convert', 'parseNumber');
    return isFloat ? context.expression(value!) : cast('float', context.expression(value!));
  },
  add,
  subtract: arithmetic('-'),
  multiply: arithmetic('*'),
  divide,
  remainder,
  modulo,
  floorDivide,
  min: ofEach('min'),
  max: ofEach('max'),
  negate: ({ operands: [value] }, context) =>
    ranked(RANK.prefix, code`-${enclosed(context.expression(value!), RANK.atom)}`),
  abs: ofEach('abs'),
  floor: rounded((number) => builtin('floor', number)),
  ceil: rounded((number) => builtin('ceil', number)),
  // PHP's own round takes a negative half downwards, and before 8.4 first rounds to 15 digits.
  round: rounded((number) => builtin('floor', binary(number, '+', '0.5'))),
  random: () => ranked(RANK.product, 'mt_rand() / (mt_getrandmax() + 1)'),
  parseNumber,
} satisfies Partial<OperatorEmitters>;
