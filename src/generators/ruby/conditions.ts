import * as build from '../../ir/build';
import { isListType, isNumberType } from '../../ir/operators';
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, indented, joined, lines, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { withConstantLast } from '../families/dynamic/orders';
import { asShift } from '../families/dynamic/shifts';
import { assuming, isCertain } from '../families/scripting/facts';
import { comparand, constantOf, isInteger, measured, unwidened } from '../families/scripting/numbers';
import {
  all,
  compared,
  comparison,
  jointOperand,
  opposite,
  ORDERS,
  some,
  tester,
} from '../families/scripting/tests';
import type { Order, Test } from '../families/scripting/tests';
import { enclosed } from '../expressions';
import { isRanked, RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { COMPOUND, LOOSEST } from './blocks';
import { hasCode } from './errors';
import { PATTERNS, receiver, unchecked } from './operands';

const truth = tester('!');

const asks = (subject: Value, method: string, context: Context, ...args: Doc[]): Test =>
  truth(code`${receiver(subject, context)}.${method}${args.length ? code`(${joined(args)})` : ''}`);

/** Time.now is finer than the milliseconds that a stored date has. */
function comparable(value: Value, context: Context): Expression {
  const source = asShift(resolved(value))?.date ?? resolved(value);
  const isClock = value.kind !== 'now' && /^(now|dateFrom)$/.test(source.kind);
  return isClock ? code`${receiver(value, context)}.floor(3)` : comparand(unwidened(value), context);
}

function equal([first, second]: readonly [Value, Value], context: Context): Test {
  const subject = measured(first, second);
  if (subject) return asks(subject, 'empty?', context);
  const left = unwidened(first);
  if (isOperator(left, 'errorCode') && constantOf(second))
    return hasCode(left, context.operand(second), context);
  if (heldType(first) === 'string' && second.kind === 'string' && !second.value)
    return asks(first, 'empty?', context);
  if (isNumberType(heldType(first)) && second.kind !== 'variable' && constantOf(second) === 0) {
    const isParity =
      isOperator(left, 'remainder', 'modulo') && constantOf(unwidened(left.operands[1]!)) === 2;
    const dividend = isParity && unwidened(left.operands[0]!);
    if (!dividend || !isInteger(dividend)) return asks(unchecked(left), 'zero?', context);
    const number = receiver(dividend, context);
    return { yes: code`${number}.even?`, no: code`${number}.odd?` };
  }
  return comparison(comparable(first, context), ['==', '!='], comparable(second, context));
}

/** An order takes false for 0, as it does null, so `||` will do for the fallback. */
function ordered(value: Value, context: Context): Expression {
  if (!isOperator(value, 'orElse')) return comparable(value, context);
  const [first, fallback] = value.operands as [Value, Value];
  const isZero = fallback.kind === 'date' ? !fallback.milliseconds : constantOf(fallback) === 0;
  return isZero
    ? ranked(RANK.or, code`${context.operand(first, RANK.or)} || ${context.operand(fallback)}`)
    : comparable(value, context);
}

function order(operator: Order, [first, second]: readonly [Value, Value], context: Context): Test {
  const subject = operator === 'greater' && measured(first, second);
  if (subject) return opposite(asks(subject, 'empty?', context));
  // A comparison raises an error for operands of two types, so one of them is enough to check.
  const left = ordered(isOperator(second, 'as') ? first : unchecked(first), context);
  const right = ordered(unchecked(second), context);
  const mayBeNan = [first, second].some(
    (each) => /^(any|double|number)$/.test(heldType(each)) && !isInteger(unwidened(each)) && !isNumber(each),
  );
  return mayBeNan
    ? truth(compared(left, ORDERS[operator][0], right))
    : comparison(left, ORDERS[operator], right);
}

const isNumber = (value: Value): boolean => !Number.isNaN(constantOf(value) ?? NaN);

/** What is false in the source. Ruby itself takes all but nil and false for true. */
export function isFalsy(subject: Doc, { operator }: Computed): Test {
  return truth(code`[nil, false, 0, ''${operator === 'isFilled' ? ', [], {}' : ''}].include?(${subject})`);
}

/** Whether an environment variable is not set, or is empty. */
export const isBlank = ({ operands: [name] }: Computed, context: Context): Test =>
  truth(code`ENV.fetch(${context.operand(name!)}, '').empty?`);

/** Whether the value is nil, or else something that is true in both languages. */
export const isNilOrTrue = ({ operator, operands: [value] }: Computed): boolean =>
  operator === 'isTruthy' && heldType(value!) === 'optionalDocument';

function truthOf(node: Computed, context: Context, isCondition: boolean): Test {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  if (type === 'boolean') return testOf(value, context, isCondition);
  if (isNumberType(type)) return opposite(equal([value, build.int32(0, node)], context));
  const isContainer = isListType(type) || type === 'writes' || type === 'document';
  if (type === 'string' || (isContainer && node.operator === 'isFilled'))
    return opposite(asks(value, 'empty?', context));
  if (isOperator(value, 'environment')) return opposite(isBlank(value, context));
  if (type === 'any') return opposite(isFalsy(context.operand(value), node));
  if (type === 'optionalDocument' && node.operator === 'isFilled')
    return opposite(asks(value, 'to_h.empty?', context));
  return isCondition ? truth(context.expression(value)) : opposite(asks(value, 'nil?', context));
}

function is({ operands: [value], tested }: Computed, context: Context): Test {
  if (tested !== 'number' && tested !== 'boolean') return asks(value!, 'is_a?', context, PATTERNS[tested!]);
  return truth(ranked(LOOSEST, code`${receiver(value!, context)} in ${PATTERNS[tested]}`));
}

/** With `isCondition`, the code may give any value that Ruby takes for true or false. */
export function testOf(value: Value, context: Context, isCondition = true): Test {
  if (value.kind !== 'computed') return truth(context.expression(value));
  const operands = value.operands as [Value, Value];
  const [first, second] = operands;
  if (value.operator === 'and' && isCertain(first, context)) return testOf(second, context, isCondition);
  switch (value.operator) {
    case 'not':
      return opposite(testOf(first, context, isCondition));
    case 'and':
    case 'or':
      return (value.operator === 'and' ? all : some)(
        testOf(first, context, isCondition),
        assuming(first, value.operator === 'and', context, () =>
          context.conditionally(() => testOf(second, context, isCondition)),
        ),
      );
    case 'isTruthy':
    case 'isFilled':
      return truthOf(value, context, isCondition);
    case 'isNull':
      return asks(first, 'nil?', context);
    case 'is':
      return is(value, context);
    case 'equal':
      return equal(operands, context);
    case 'less':
    case 'lessOrEqual':
    case 'greater':
    case 'greaterOrEqual':
      return order(...withConstantLast(value), context);
    case 'startsWith':
      return asks(unchecked(first), 'start_with?', context, context.operand(second));
    case 'endsWith':
      return asks(unchecked(first), 'end_with?', context, context.operand(unchecked(second)));
    case 'includes':
      return asks(first, 'include?', context, context.operand(unchecked(second)));
    case 'contains':
      return asks(first, 'include?', context, context.operand(second));
    case 'has':
      return asks(unchecked(first), 'key?', context, context.operand(second));
    default:
      return truth(context.expression(value));
  }
}

/** The width of the page, less a line's indentation at the top level of a program. */
const CONDITION_WIDTH = 98;

/** A keyword and a test. The operands of a long one stand one below the other. */
export function headed(keyword: string, { yes, joint }: Test, context: Context): Doc {
  const line = code`${keyword} ${enclosed(yes, isRanked(yes) && yes.rank === COMPOUND ? RANK.choice : LOOSEST)}`;
  if (!joint || widthOf(line) + 2 * context.enclosingDeferred.length <= CONDITION_WIDTH) return line;
  const [first, ...rest] = joint.tests.map((test, index) =>
    index < joint.tests.length - 1 ? code`${jointOperand(test)} ${joint.sign}` : jointOperand(test),
  );
  const margin = ' '.repeat(keyword.length - 1);
  return code`${keyword} ${first!}${indented(lines(rest.map((each) => code`${margin}${each}`)))}`;
}

export const isNegation = ({ yes }: Test): boolean => isRanked(yes) && yes.rank === RANK.prefix;

/** `if` or `while` and a test, or else `unless` or `until` where that spares a "not". */
export function conditionLine(keyword: string, negated: string, test: Test, context: Context): Doc {
  return isNegation(test) ? headed(negated, opposite(test), context) : headed(keyword, test, context);
}
