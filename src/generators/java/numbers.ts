import * as build from '../../ir/build';
import type { HeldType } from '../../ir/operators';
import type { Computed } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { compared } from '../families/jvm/forms';
import { defineLast, hasMembers } from '../families/jvm/members';
import {
  millisecondsOf,
  fittedObject,
  promoted,
  repeatedOperands,
  unwidened,
  wholeQuotient,
  widens,
} from '../families/jvm/numbers';
import { keyOf, repeatable } from '../families/jvm/operands';
import { create, invoke } from '../families/jvm/syntax';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { cast, receiver } from './casts';
import { syntax } from './literals';
import { typeName } from './types';

const math = (method: string, ...args: Doc[]): Doc => invoke(syntax, `Math.${method}`, args);

/** A cast alone would give the nearest value that fits. */
function truncated(double: Expression, type: HeldType): Expression {
  if (type === 'double') return double;
  if (type === 'int32') return math('toIntExact', code`(long) ${enclosed(double, RANK.prefix)}`);
  return create(syntax, 'BigDecimal', [enclosed(double, 0)], ['.toBigInteger()', '.longValueExact()']);
}

function convert(node: Computed, context: Context): Expression {
  const number = unwidened(node.operands[0]!);
  const from = heldType(number);
  if (from === node.type) return context.expression(number);
  if (widens({ ...node, operands: [number] }))
    return cast(typeName(node.type), context.operand(number, RANK.prefix));
  return from === 'int64'
    ? math('toIntExact', context.operand(number))
    : truncated(context.expression(number), node.type);
}

const INT_IF_WHOLE = [
  'intIfWhole',
  `// A whole number is stored as an int32. Unlike ==, Double.compare keeps -0.0 apart from 0.
private static Number intIfWhole(double number) {
    if (Double.compare(number, (int) number) == 0) {
        return (int) number;
    }
    return number;
}`,
] as const;

const INT_IF_SMALL = [
  'intIfSmall',
  `private static Number intIfSmall(long number) {
    if (number == (int) number) {
        return (int) number;
    }
    return number;
}`,
] as const;

/** Without the cast to a class, the choice would widen the int again. */
export function narrowest(node: Computed, context: Context, held = 'Object'): Expression {
  const plain = unwidened(node.operands[0]!);
  const type = heldType(plain);
  if (type === 'any') return context.expression(fittedObject(node, context));
  if (type === 'int32') return context.expression(plain);
  const isWidened = type === 'int64' && node.operator === 'storeFitted';
  if (hasMembers(context) && !isWidened) {
    const [name, definition] = type === 'double' ? INT_IF_WHOLE : INT_IF_SMALL;
    return invoke(syntax, defineLast(name, verbatim(definition), context), [context.operand(plain)]);
  }
  const number = context.operand(repeatable(plain, keyOf(node) ?? 'number', context), RANK.prefix);
  // Double.compare tells a negative zero, which stays a double, from 0.
  const fits =
    type === 'double'
      ? compared(code`Double.compare(${number}, (int) ${number})`, '==', '0')
      : compared(number, '==', code`(int) ${number}`);
  return syntax.choice(fits, code`(${held}) (int) ${number}`, isWidened ? cast('double', number) : number);
}

const ofBoth =
  (method: string): OperatorEmitter =>
  (node, context) =>
    math(method, ...promoted(node).map((each) => context.operand(each)));

function modulo(node: Computed, context: Context): Expression {
  if (node.type !== 'double') return ofBoth('floorMod')(node, context);
  const operands = repeatedOperands(node, context);
  const rest = context.operand(build.computed('remainder', operands, 'double', node));
  const divisor = context.operand(operands[1], RANK.prefix);
  return syntax.choice(compared(code`${rest} * ${divisor}`, '<', '0'), code`${rest} + ${divisor}`, rest);
}

const rounded =
  (method: string): OperatorEmitter =>
  ({ operands: [number], type }, context) =>
    truncated(math(method, context.operand(number!)), type);

export const numbers = {
  convert,
  storeFitted: narrowest,
  storeInteger: narrowest,
  modulo,
  floorDivide: (node, context) =>
    node.type === 'double'
      ? math('rint', context.operand(wholeQuotient(node, context)))
      : ofBoth('floorDiv')(node, context),
  min: ofBoth('min'),
  max: ofBoth('max'),
  abs: ({ operands: [number] }, context) => math('abs', context.operand(number!)),
  floor: rounded('floor'),
  ceil: rounded('ceil'),
  round: ({ operands: [number], type }, context) => {
    const long = math('round', context.operand(number!));
    return type === 'double' ? cast('double', long) : type === 'int32' ? math('toIntExact', long) : long;
  },
  random: () => 'Math.random()',
  // Double.parseDouble would also take "1f" and "0x1p3".
  parseNumber: ({ operands: [text], type }, context) =>
    type === 'double'
      ? code`${create(syntax, 'BigDecimal', [receiver(text!, context, 0)])}.doubleValue()`
      : invoke(syntax, type === 'int32' ? 'Integer.parseInt' : 'Long.parseLong', [
          receiver(text!, context, 0),
        ]),
  toDate: ({ operands: [time] }, context) => {
    const number = unwidened(millisecondsOf(time!));
    const isCut = heldType(number) === 'double';
    return create(syntax, 'Date', [
      isCut ? code`(long) ${context.operand(number, RANK.prefix)}` : context.operand(number),
    ]);
  },
} satisfies Partial<OperatorEmitters>;
