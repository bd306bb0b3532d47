import * as build from '../../ir/build';
import type { Operator } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator, keepsItsKind } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { isKnown, recalled, remembered } from '../families/typed/knowledge';
import { mayBeNegativeZero } from '../families/typed/numbers';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { isWidening, typeName, unwidened } from './held';
import { bson, system } from './imports';
import { braced, call, choice, quote } from './literals';
import { isName, keyOf, repeated, wordFor } from './repeats';

export const globalization = (doc: Doc): Doc => needs('System.Globalization', doc);
export const INVARIANT = globalization('CultureInfo.InvariantCulture');

const isLiteral = ({ kind }: Value): boolean => kind === 'int32' || kind === 'int64' || kind === 'double';

/** One operand of the operation's type is enough, as C# widens the other. */
function sides({ operands }: Computed, context: Context): [Expression, Expression] {
  const [first, second] = operands as [Value, Value];
  const firmness = (value: Value): number => (isWidening(value) ? 0 : isLiteral(value) ? 1 : 2);
  return firmness(first) >= firmness(second)
    ? [context.expression(first), unwidened(second, context)]
    : [unwidened(first, context), context.expression(second)];
}

const arithmetic =
  (sign: string, rank: number): OperatorEmitter =>
  (node, context) => {
    const [left, right] = sides(node, context);
    return ranked(rank, code`${enclosed(left, rank)} ${sign} ${enclosed(right, rank + 1)}`);
  };

const math =
  (method: string): OperatorEmitter =>
  ({ operands }, context) =>
    call(
      system(`Math.${method}`),
      operands.map((each) => context.operand(each)),
    );

const narrowed = (number: Expression, { type }: Computed): Doc =>
  code`checked((${typeName(type)})${enclosed(number, RANK.prefix)})`;

const rounded =
  (method: string, shift = ''): OperatorEmitter =>
  (node, context) => {
    const number = context.operand(node.operands[0]!, shift ? RANK.sum : 0);
    const whole = system(code`Math.${method}(${number}${shift})`);
    return node.type === 'double' ? whole : narrowed(whole, node);
  };

function convert(node: Computed, context: Context): Expression {
  const [value] = node.operands as [Value];
  if (heldType(value) === node.type) return context.expression(value);
  if (!isWidening(node)) return narrowed(context.expression(value), node);
  const inner = isWidening(value) ? value.operands[0]! : value;
  return ranked(RANK.prefix, code`(${typeName(node.type)})${context.operand(inner, RANK.prefix)}`);
}

function modulo(node: Computed, context: Context): Expression {
  const divisor = repeated(node.operands[1]!, 'divisor', context);
  const of = (operator: Operator, ...operands: Value[]): Value =>
    build.computed(operator, operands, node.type, node);
  const remainder = of('remainder', node.operands[0]!, divisor);
  if (node.type !== 'double')
    return context.expression(of('remainder', of('add', remainder, divisor), divisor));
  // Adding the divisor to every remainder would round a fraction.
  const rest = repeated(remainder, 'remainder', context);
  const test = code`${context.operand(of('multiply', rest, divisor))} < 0`;
  return choice(test, context.operand(of('add', rest, divisor)), context.operand(rest));
}

function floorDivide(node: Computed, context: Context): Expression {
  const dividend = repeated(node.operands[0]!, 'dividend', context);
  const divisor = repeated(node.operands[1]!, 'divisor', context);
  const of = (operator: Operator, ...operands: Value[]): Value =>
    build.computed(operator, operands, node.type, node);
  const quotient = context.expression(
    of('divide', of('subtract', dividend, of('modulo', dividend, divisor)), divisor),
  );
  return node.type === 'double' ? system(code`Math.Round(${enclosed(quotient, 0)})`) : quotient;
}

const notANumber = (value: Value): Doc =>
  system(`throw new InvalidCastException(${quote(`${wordFor(value) ?? 'the value'} is not a number`)})`);

/** Adds a check before the statement, unless an earlier one has made it. It is false where none can be added. */
function requireNumber(value: Value, allowsNull: boolean, context: Context): boolean {
  const what = allowsNull ? 'number or null' : 'number';
  if (isKnown(value, 'number', context) || recalled(value, what, context) !== undefined) return true;
  if (context.isConditional) return false;
  const name = context.operand(repeated(value, 'value', context), RANK.atom);
  const test = code`!${name}.IsNumeric${allowsNull ? code` && !${name}.IsBsonNull` : ''}`;
  context.setUp(braced(code`if (${test})`, [code`${notANumber(value)};`]));
  remembered(value, what, context, () => '');
  return true;
}

/** The conversions to a double that need no check of their own. */
const CHECKED = new WeakSet<Computed>();

/** Checks a number before the statement, where a comparison converts it only if it is not null. */
export function requireNumberOrNull(conversion: Computed, subject: Value, context: Context): void {
  CHECKED.delete(conversion);
  const isNameable = subject.kind === 'variable' || subject.kind === 'field';
  if (conversion.type === 'double' && isNameable && requireNumber(subject, true, context))
    CHECKED.add(conversion);
}

/** `ToDouble` and its siblings would also parse a string. */
export function asNumber(node: Computed, context: Context): Expression {
  const [written] = node.operands as [Value];
  if (CHECKED.has(node)) return code`${context.operand(written, RANK.atom)}.ToDouble()`;
  const value = repeated(written, 'value', context);
  const name = context.operand(value, RANK.atom);
  if (node.type !== 'double') {
    const wide = node.type === 'int32' ? code`checked((int)${name}.AsInt64)` : code`${name}.AsInt64`;
    return choice(code`${name}.IsInt32`, code`${name}.AsInt32`, wide);
  }
  if (requireNumber(value, false, context)) return code`${name}.ToDouble()`;
  if (isName(name)) return choice(code`${name}.IsNumeric`, code`${name}.ToDouble()`, notANumber(value));
  const number = context.fresh(wordFor(value) ?? 'number', 'Number');
  return choice(code`${name} is { IsNumeric: true } ${number}`, `${number}.ToDouble()`, notANumber(value));
}

/** An int32 where the number is whole and fits, and else a double or, with `staysLong`, an int64. */
function fitted(node: Computed, number: Value, staysLong: boolean, context: Context): Expression {
  const name = context.operand(repeated(number, keyOf(node) ?? 'number', context), RANK.prefix);
  const isSigned = heldType(number) === 'double' && mayBeNegativeZero(number);
  const fits = code`${name} == (int)${name}${isSigned ? code` && (${name} != 0 || !double.IsNegative(${name}))` : ''}`;
  // The implicit conversion would turn -0.0 into 0.0.
  const other =
    isSigned || (heldType(number) === 'int64' && !staysLong) ? code`new BsonDouble(${name})` : name;
  return choice(fits, bson(code`(BsonValue)(int)${name}`), other);
}

function storeFitted(node: Computed, context: Context): Expression {
  const [value] = node.operands as [Value];
  const number = isWidening(value) ? value.operands[0]! : value;
  const type = heldType(number);
  if (type === 'int32') return bson(code`new BsonInt32(${context.operand(number)})`);
  if (type !== 'any') return fitted(node, number, false, context);
  if (keepsItsKind(number)) return context.expression(number);
  const name = context.operand(repeated(number, 'value', context), RANK.atom);
  const whole = code`${name} == ${name}.ToInt32()`;
  const sent = choice(whole, code`(BsonValue)${name}.ToInt32()`, code`${name}.ToDouble()`);
  return choice(bson(code`${name} is not (BsonDouble or BsonInt64)`), name, sent.code);
}

export const numbers = {
  convert,
  storeFitted,
  storeInteger: (node, context) => {
    const [value] = node.operands as [Value];
    return isWidening(value)
      ? bson(code`new BsonInt32(${context.operand(value.operands[0]!)})`)
      : fitted(node, value, true, context);
  },
  storeInt64: ({ operands }, context) => bson(code`new BsonInt64(${context.operand(operands[0]!)})`),
  storeDouble: ({ operands }, context) => bson(code`new BsonDouble(${context.operand(operands[0]!)})`),
  add: arithmetic('+', RANK.sum),
  subtract: arithmetic('-', RANK.sum),
  multiply: arithmetic('*', RANK.product),
  divide: arithmetic('/', RANK.product),
  remainder: arithmetic('%', RANK.product),
  modulo,
  floorDivide,
  min: math('Min'),
  max: math('Max'),
  abs: math('Abs'),
  negate: ({ operands: [value] }, context) => {
    const rank = isOperator(value!, 'negate') || isLiteral(value!) ? RANK.atom : RANK.prefix;
    return ranked(RANK.prefix, code`-${context.operand(value!, rank)}`);
  },
  floor: rounded('Floor'),
  ceil: rounded('Ceiling'),
  // Math.Round has no rule that takes every half upwards.
  round: rounded('Floor', ' + 0.5'),
  random: () => system('Random.Shared.NextDouble()'),
  parseNumber: ({ operands, type }, context) =>
    call(code`${typeName(type)}.Parse`, [
      context.operand(operands[0]!),
      ...(type === 'double' ? ['NumberStyles.Float'] : []),
      INVARIANT,
    ]),
} satisfies Partial<Record<Operator, OperatorEmitter>>;
