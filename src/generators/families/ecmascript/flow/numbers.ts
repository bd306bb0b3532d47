import { resolved } from '../../../../ir/values';
import type { Computed, Value } from '../../../../ir/values';
import { code } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { keepsItsKind } from '../../../conventions/conditions';
import { enclosed } from '../../../expressions';
import { RANK, ranked } from '../../../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../../../flow-generator';
import { check, repeatable } from '../../dynamic/checks';
import { constantOf, described, first, isImplied, isInteger, unconverted } from '../../dynamic/conversions';
import { isNatural } from '../../dynamic/surroundings';
import { call, numberText } from '../literals';
import type { Host } from './host';
import { binary, choice, compared, either, stopIf } from './syntax';
import { isForeign, twoOfAKind } from './types';

/** An int64 that a number would round keeps its class. */
export function numberLiteral(value: Value): Expression | undefined {
  const number = constantOf(value);
  if (number === undefined || (value.kind === 'int64' && !Number.isSafeInteger(number))) return undefined;
  return ranked(number < 0 || Object.is(number, -0) ? RANK.prefix : RANK.atom, numberText(number));
}

const math =
  (name: string): OperatorEmitter =>
  ({ operands }, context) =>
    call(
      `Math.${name}`,
      operands.map((each) => context.operand(each)),
    );

const infix =
  (sign: string, rank: number): OperatorEmitter =>
  ({ operands: [left, right] }, context) =>
    binary(context.expression(left!), sign, context.expression(right!), rank);

const product = (left: Expression, sign: string, right: Expression): Expression =>
  binary(left, sign, right, RANK.product);

/** Python stops where JavaScript would go on with Infinity or NaN. */
function divisor(value: Value, context: Context): Expression {
  if (!isForeign(context) || constantOf(resolved(unconverted(value)))) return context.expression(value);
  const named = repeatable(unconverted(value), context, 'divisor');
  const name = context.expression(named);
  check(named, stopIf(compared(name, '===', '0'), 'RangeError', 'division by zero'), context);
  return name;
}

const divided = ({ operands: [left, right] }: Computed, sign: string, context: Context): Expression =>
  product(context.expression(left!), sign, divisor(right!, context));

export function modulo(node: Computed, context: Context, ignoresSign = false): Expression {
  if (ignoresSign || node.operands.every(isNatural)) return divided(node, '%', context);
  const left = context.expression(first(node));
  const by = divisor(node.operands[1]!, context);
  return product(binary(product(left, '%', by), '+', by, RANK.sum), '%', by);
}

function add(node: Computed, context: Context): Expression {
  if (node.type !== 'any' || !isForeign(context)) return infix('+', RANK.sum)(node, context);
  const [left, right] = twoOfAKind(node.operands, /Number|String/, context);
  return binary(left!, '+', right!, RANK.sum);
}

function parseNumber(node: Computed, context: Context): Expression {
  if (!isForeign(context)) {
    const text = context.operand(first(node));
    return isInteger(node)
      ? call('parseInt', [text, '10'])
      : call(node.ignoresRest ? 'parseFloat' : 'Number', [text]);
  }
  const named = repeatable(first(node), context, 'text');
  const text = context.operand(named);
  const pattern = isInteger(node)
    ? String.raw`/^\s*[+-]?\d+\s*$/`
    : String.raw`/^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i`;
  const message = `${described(first(node))} is not ${isInteger(node) ? 'an integer' : 'a number'}`;
  check(named, stopIf(code`!${pattern}.test(${text})`, 'RangeError', message), context);
  return code`Number(${text})`;
}

function convert(node: Computed, context: Context): Expression {
  const value = first(node);
  const keeps = !isInteger(node) || isInteger(value) || (isImplied(node) && !isForeign(context));
  if (keeps) return context.expression(value);
  const whole = call('Math.trunc', [context.operand(value)]);
  // `NumberInt` gives 0 where this gives NaN or -0, which would be stored as doubles.
  return node.type === 'int32' && !isForeign(context) ? either(whole, '0') : whole;
}

/** The driver sends -0 as a double, and Python's integers have no such value. */
function mayBeMinusZero(value: Value): boolean {
  const number = resolved(value);
  if (number.kind !== 'computed' || isNatural(number)) return false;
  const { operator, operands } = number;
  if (operator === 'multiply')
    return !operands.some((each) => constantOf(each)! > 0) || operands.some(mayBeMinusZero);
  return /^(negate|ceil|floorDivide)$/.test(operator) || (operator === 'convert' && !isInteger(operands[0]!));
}

/** A run-time expression in a document. */
export function storedNumber(node: Computed, context: Context): Doc {
  if (!isForeign(context)) return context.operand(node);
  if (node.type === 'number' && !keepsItsKind(node)) {
    const message = `${context.title} has one type of number, so this is sent as an int32 where it is whole and fits, and else as a double`;
    context.warn('lossy-output', message, node);
  }
  const isAmbiguous = node.type === 'int32' && mayBeMinusZero(unconverted(node));
  return isAmbiguous ? enclosed(either(context.expression(node), '0'), 0) : context.operand(node);
}

export const numberOperators = {
  convert,
  storeFitted: (node, context) => context.expression(first(node)),
  add,
  subtract: infix('-', RANK.sum),
  multiply: infix('*', RANK.product),
  divide: (node, context) => divided(node, '/', context),
  remainder: (node, context) => divided(node, '%', context),
  modulo: (node, context) => modulo(node, context),
  floorDivide: (node, context) => call('Math.floor', [enclosed(divided(node, '/', context), 0)]),
  min: math('min'),
  max: math('max'),
  negate: (node, context) => ranked(RANK.prefix, code`-${context.operand(first(node), RANK.atom)}`),
  abs: math('abs'),
  floor: math('floor'),
  ceil: math('ceil'),
  round: math('round'),
  random: math('random'),
  parseNumber,
} satisfies Partial<OperatorEmitters>;

/** The numbers that need one of the driver's classes. */
export function storingOperators(
  host: Host,
): Pick<OperatorEmitters, 'storeInteger' | 'storeInt64' | 'storeDouble'> {
  const long = (number: Doc): Doc => call(code`${host.bsonClass('Long')}.fromNumber`, [number]);
  /** `NumberLong` keeps every digit of a text, which a number on the way would round. */
  const exactLong = (value: Value, context: Context): Expression => {
    if (value.kind === 'computed' && !value.native && !isForeign(context)) {
      const [test, text, number] = value.operands;
      if (value.operator === 'parseNumber')
        return call(code`${host.bsonClass('Long')}.fromString`, [context.operand(first(value))]);
      if (value.operator === 'choose' && text!.kind === 'computed' && text!.operator === 'parseNumber')
        return choice(context.expression(test!), exactLong(text!, context), long(context.operand(number!)));
    }
    return long(context.operand(value));
  };
  return {
    storeInteger: (node, context) => {
      const value = first(node);
      const name = context.operand(repeatable(value, context, 'number'), RANK.atom);
      const small = mayBeMinusZero(value) ? either(name, '0') : name;
      return choice(compared(code`(${name} | 0)`, '===', name), small, long(name));
    },
    storeInt64: (node, context) => exactLong(first(node), context),
    storeDouble: (node, context) => host.construct('Double', [context.operand(first(node))]),
  };
}
