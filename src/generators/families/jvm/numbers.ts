// Arithmetic, in which both languages widen the narrower operand by themselves.
import * as build from '../../../ir/build';
import type { Operator } from '../../../ir/operators';
import { fitsInt32 } from '../../../ir/values';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { code } from '../../../layout';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { RANK, ranked } from '../../flow-generator';
import type { Expression, OperatorEmitter } from '../../flow-generator';
import { EQUALS, reversible } from './forms';
import { repeatable, test } from './operands';
import type { JvmSyntax } from './syntax';

/** Only the figures of a single update or deletion are longs. */
const isSmallCount = ({ operands: [result], counted }: Computed): boolean =>
  counted === 'upsertedCount' || !/^(update|delete)Result$/.test(heldType(result!));

/** The same number before it was widened, or a whole constant as an int. Any other value is itself. */
export function unwidened(value: Value): Value {
  if (value.kind === 'double' || value.kind === 'int64') {
    const number = Number(value.value);
    const isInt = Number.isInteger(number) && fitsInt32(number) && !Object.is(number, -0);
    return isInt ? build.int32(number, value) : value;
  }
  if (isOperator(value, 'countOf') && isSmallCount(value)) return { ...value, type: 'int32' };
  return value.kind === 'computed' && widens(value) ? unwidened(value.operands[0]!) : value;
}

const WIDTHS = ['int32', 'int64', 'double'];

export const widens = ({ operator, operands, type }: Computed): boolean =>
  operator === 'convert' && WIDTHS.indexOf(heldType(operands[0]!)) <= WIDTHS.indexOf(type);

/** Both operands, one of which still has the type that the operation is to have. */
export function promoted({ operands }: Computed): [Value, Value] {
  const [first, second] = operands as [Value, Value];
  const plain = unwidened(second);
  return plain === second ? [unwidened(first), second] : [first, plain];
}

export const arithmetic =
  (sign: string, rank: number): OperatorEmitter =>
  (node, context) => {
    const [first, second] = promoted(node);
    return ranked(rank, code`${context.operand(first, rank)} ${sign} ${context.operand(second, rank + 1)}`);
  };

export const ORDERINGS = {
  less: ['<', '>='],
  lessOrEqual: ['<=', '>'],
  greater: ['>', '<='],
  greaterOrEqual: ['>=', '<'],
} as const;

export type Ordering = keyof typeof ORDERINGS;

/** A comparison by the language's own sign. With a NaN, the opposite of `<` is not `>=`. */
export function bySign({ operator, operands }: Computed, context: Context): Expression {
  const [first, second] = operands.map(unwidened) as [Value, Value];
  const [left, right] = [context.operand(first, RANK.sum), context.operand(second, RANK.sum)];
  if (operator === 'equal') return reversible(left, EQUALS, right);
  const signs = ORDERINGS[operator as Ordering];
  const mayBeNaN = heldType(first) === 'double' || heldType(second) === 'double';
  return mayBeNaN
    ? ranked(RANK.comparison, code`${left} ${signs[0]} ${right}`)
    : reversible(left, signs, right);
}

/** Whether a double tells this number from every other. */
export const isExactAsDouble = (number: Value): boolean => heldType(unwidened(number)) !== 'int64';

/** A figure of a write's result, as the node's type. */
export function countOf(node: Computed, syntax: JvmSyntax, context: Context): Expression {
  const [result] = node.operands as [Value];
  if (node.type === 'int64' && isSmallCount(node))
    return context.expression(build.computed('convert', [{ ...node, type: 'int32' }], 'int64', node));
  const holder = context.operand(result, RANK.atom);
  const get = syntax.getter;
  switch (`${heldType(result)} ${node.counted}`) {
    case 'insertOneResult insertedCount':
      return syntax.choice(code`${holder}.wasAcknowledged()`, '1', '0');
    case 'insertManyResult insertedCount':
      return code`${holder}${get('insertedIds')}${syntax.size}`;
    case 'updateResult upsertedCount':
      return syntax.choice(code`${holder}${get('upsertedId')} == null`, '0', '1');
    case 'bulkWriteResult upsertedCount':
      return code`${holder}${get('upserts')}${syntax.size}`;
    default:
      return code`${holder}${get(node.counted!)}`;
  }
}

/** A comparison of an update's `upsertedCount` that only asks whether there was an upsert. */
export function upsertTest(
  { operator, operands }: Computed,
  syntax: JvmSyntax,
  context: Context,
): Expression | undefined {
  const [count, limit] = operands.map(unwidened) as [Value, Value];
  if (!isOperator(count, 'countOf') || count.counted !== 'upsertedCount' || limit.kind !== 'int32')
    return undefined;
  const [result] = count.operands as [Value];
  const comparison = `${operator} ${limit.value}`;
  if (heldType(result) !== 'updateResult' || !/^(equal [01]|greater 0)$/.test(comparison)) return undefined;
  const id = code`${context.operand(result, RANK.atom)}${syntax.getter('upsertedId')}`;
  return reversible(id, comparison === 'equal 0' ? EQUALS : ['!=', '=='], 'null');
}

/** Any other value than a run-time expression as an operand, where a sign or a cast binds it more loosely than a name. */
export function signed(value: Value, context: Context): Expression | undefined {
  const isNegative =
    /^(int32|int64|double)$/.test(value.kind) && 'value' in value && 1 / Number(value.value) < 0;
  const isCast = value.kind === 'nowMilliseconds' || value.kind === 'millisecondsFrom';
  return isNegative || isCast ? ranked(RANK.prefix, context.value(value)) : undefined;
}

/** A `storeFitted` of an `any`, as a choice between a number's and any other value. */
export function fittedObject(node: Computed, context: Context): Value {
  const value = repeatable(node.operands[0]!, 'value', context);
  const isNumber: Value = { ...test('is', value), tested: 'number' };
  const fitted = { ...node, operands: [build.computed('as', [value], 'double', node)] };
  return build.computed('choose', [isNumber, fitted, value], 'any', node);
}

export function repeatedOperands({ operands }: Computed, context: Context): [Value, Value] {
  return [repeatable(operands[0]!, 'dividend', context), repeatable(operands[1]!, 'divisor', context)];
}

/** Within rounding, the `floorDivide` of two doubles. The floor of their quotient would make `1 // 0.1` ten, not nine. */
export function wholeQuotient(node: Computed, context: Context): Value {
  const [dividend, divisor] = repeatedOperands(node, context);
  const of = (operator: Operator, ...operands: Value[]): Value =>
    build.computed(operator, operands, 'double', node);
  return of('divide', of('subtract', dividend, of('modulo', dividend, divisor)), divisor);
}

/** A double that is worked out from integers alone, as the same sum in longs. */
function inLongs(value: Value): Value | undefined {
  const plain = unwidened(value);
  const long = (operator: Operator, ...operands: Value[]): Value =>
    build.computed(operator, operands, 'int64', value);
  if (heldType(plain) === 'int64') return plain;
  if (heldType(plain) === 'int32')
    return plain.kind === 'int32' ? build.int64(BigInt(plain.value), value) : long('convert', plain);
  if (plain.kind === 'double')
    return Number.isSafeInteger(plain.value) ? build.int64(BigInt(plain.value), value) : undefined;
  if (plain.kind === 'nowMilliseconds' && !plain.offset) return long('milliseconds', build.now(0, value));
  if (!isOperator(plain, 'add', 'subtract', 'multiply')) return undefined;
  const [first, second] = plain.operands.map(inLongs);
  return first && second && long(plain.operator, first, second);
}

/** A date's milliseconds, as a long or as the double that they are cut from. Every date fits a long, so a cast is enough. */
export function millisecondsOf(time: Value): Value {
  const source = isOperator(time, 'convert') ? time.operands[0]! : undefined;
  return source && heldType(source) === 'double' ? (inLongs(source) ?? source) : time;
}

/** Whether the value is a double that JavaScript would print without `.0` where it is whole. */
export const mayPrintAsInteger = (value: Value, context: Context): boolean =>
  context.dialect === 'javascript' && value.kind !== 'double' && heldType(unwidened(value)) === 'double';

/** Whether the value is one that `store…` or `toDecimal` makes, and is sure to be a number. */
export const isStoredNumber = (value: Value): value is Computed =>
  value.kind === 'computed' &&
  /^(store|toDecimal)/.test(value.operator) &&
  heldType(value.operands[0]!) !== 'any';
