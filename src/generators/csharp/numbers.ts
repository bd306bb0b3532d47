import * as build from '../../ir/build';
import type { Operator } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator, keepsItsKind } from '../conventions/conditions';
import { guard } from '../conventions/fields';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { isWidening, typeName, unwidened } from './held';
import { bson, system } from './imports';
import { call, choice, quote } from './literals';
import { isSteady, repeated, wordFor } from './operands';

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

/** `ToDouble` and its siblings would also parse a string. */
export function asNumber({ operands, type }: Computed, context: Context): Expression {
  const value = repeated(operands[0]!, 'value', context);
  const name = context.operand(value, RANK.atom);
  if (type !== 'double') {
    const wide = type === 'int32' ? code`checked((int)${name}.AsInt64)` : code`${name}.AsInt64`;
    return choice(code`${name}.IsInt32`, code`${name}.AsInt32`, wide);
  }
  const message = quote(`${wordFor(value) ?? 'the value'} is not a number`);
  const failure = system(`throw new InvalidCastException(${message})`);
  if (context.isConditional) return choice(code`${name}.IsNumeric`, code`${name}.ToDouble()`, failure);
  const check = code`if (!${name}.IsNumeric) ${failure};`;
  if (value.kind === 'variable' && isSteady(value.variable))
    guard(`${context.name(value.variable)}.IsNumeric`, check, context);
  else context.setUp(check);
  return code`${name}.ToDouble()`;
}

/** An int32 where the number is whole and fits, and else the number with this cast. */
function fitted(number: Value, cast: string, context: Context): Expression {
  const name = context.operand(repeated(number, 'number', context), RANK.prefix);
  return choice(
    code`${name} == (int)${name}`,
    bson(code`new BsonInt32((int)${name})`),
    code`(BsonValue)${cast}${name}`,
  );
}

function storeFitted({ operands }: Computed, context: Context): Expression {
  const [value] = operands as [Value];
  const number = isWidening(value) ? value.operands[0]! : value;
  const type = heldType(number);
  if (type === 'int32') return bson(code`new BsonInt32(${context.operand(number)})`);
  if (type !== 'any') return fitted(number, type === 'int64' ? '(double)' : '', context);
  if (keepsItsKind(number)) return context.expression(number);
  const name = context.operand(repeated(number, 'value', context), RANK.atom);
  const whole = code`${name} == ${name}.ToInt32()`;
  const sent = choice(whole, code`(BsonValue)${name}.ToInt32()`, code`${name}.ToDouble()`);
  return choice(bson(code`${name} is not (BsonDouble or BsonInt64)`), name, sent.code);
}

export const numbers = {
  convert,
  storeFitted,
  storeInteger: ({ operands: [value] }, context) =>
    isWidening(value!)
      ? bson(code`new BsonInt32(${context.operand(value.operands[0]!)})`)
      : fitted(value!, '', context),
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
