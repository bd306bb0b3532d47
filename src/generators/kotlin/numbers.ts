import * as build from '../../ir/build';
import type { HeldType } from '../../ir/operators';
import type { Computed } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, needs, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { compared } from '../families/jvm/forms';
import { defineLast, hasMembers } from '../families/jvm/members';
import { millisecondsOf, fittedObject, unwidened, wholeQuotient, widens } from '../families/jvm/numbers';
import { keyOf, repeatable } from '../families/jvm/operands';
import { create, invoke } from '../families/jvm/syntax';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { syntax } from './literals';
import { typeName } from './types';

const math = (name: string, number: Doc): Doc => invoke(syntax, needs(name, name), [number]);
const toIntExact = (long: Doc): Doc => invoke(syntax, 'Math.toIntExact', [long]);

/** `toInt` and `toLong` alone would give the nearest value that fits. */
function truncated(double: Expression, type: HeldType): Expression {
  if (type === 'double') return double;
  if (type === 'int32') return toIntExact(code`${enclosed(double, RANK.atom)}.toLong()`);
  return create(syntax, 'BigDecimal', [enclosed(double, 0)], ['.toBigInteger()', '.longValueExact()']);
}

function convert(node: Computed, context: Context): Expression {
  const number = unwidened(node.operands[0]!);
  const from = heldType(number);
  if (from === node.type) return context.expression(number);
  if (number.kind === 'int32')
    return context.expression(
      node.type === 'double' ? build.double(number.value, node) : build.int64(BigInt(number.value), node),
    );
  if (widens({ ...node, operands: [number] }))
    return code`${context.operand(number, RANK.atom)}.to${typeName(node.type)}()`;
  return from === 'int64'
    ? toIntExact(context.operand(number))
    : truncated(context.expression(number), node.type);
}

const TO_INT_IF_WHOLE = [
  'toIntIfWhole',
  `// A whole number is stored as an int32. Unlike ==, equals keeps -0.0 apart from 0.
private fun Double.toIntIfWhole(): Number = if (equals(toInt().toDouble())) toInt() else this`,
] as const;

const TO_INT_IF_SMALL = [
  'toIntIfSmall',
  'private fun Long.toIntIfSmall(): Number = if (this == toInt().toLong()) toInt() else this',
] as const;

function narrowest(node: Computed, context: Context): Expression {
  const plain = unwidened(node.operands[0]!);
  const type = heldType(plain);
  if (type === 'any') return context.expression(fittedObject(node, context));
  if (type === 'int32') return context.expression(plain);
  const isWidened = type === 'int64' && node.operator === 'storeFitted';
  if (hasMembers(context) && !isWidened) {
    const [name, definition] = type === 'double' ? TO_INT_IF_WHOLE : TO_INT_IF_SMALL;
    return code`${context.operand(plain, RANK.atom)}.${defineLast(name, verbatim(definition), context)}()`;
  }
  const number = context.operand(repeatable(plain, keyOf(node) ?? 'number', context), RANK.atom);
  // Unlike ==, equals tells a negative zero, which stays a double, from 0.
  const fits =
    type === 'double'
      ? code`${number}.equals(${number}.toInt().toDouble())`
      : compared(number, 'in', 'Int.MIN_VALUE..Int.MAX_VALUE');
  return syntax.choice(fits, code`${number}.toInt()`, isWidened ? code`${number}.toDouble()` : number);
}

const calling =
  (callee: string): OperatorEmitter =>
  ({ operands }, context) =>
    invoke(
      syntax,
      callee,
      operands.map((each) => context.operand(each)),
    );

const method =
  (name: string): OperatorEmitter =>
  ({ operands: [first, second] }, context) =>
    code`${context.operand(first!, RANK.atom)}.${name}(${context.operand(second!)})`;

const rounded =
  (name: string): OperatorEmitter =>
  ({ operands: [number], type }, context) =>
    truncated(math(name, context.operand(number!)), type);

export const numbers = {
  convert,
  storeFitted: narrowest,
  storeInteger: narrowest,
  modulo: method('mod'),
  floorDivide: (node, context) =>
    node.type === 'double'
      ? math('round', context.operand(wholeQuotient(node, context)))
      : method('floorDiv')(node, context),
  min: calling('minOf'),
  max: calling('maxOf'),
  abs: ({ operands: [number] }, context) => math('abs', context.operand(number!)),
  floor: rounded('floor'),
  ceil: rounded('ceil'),
  // The function round would take a half to the even number.
  round: ({ operands: [number], type }, context) => {
    const long = needs('roundToLong', code`${context.operand(number!, RANK.atom)}.roundToLong()`);
    return type === 'double' ? code`${long}.toDouble()` : type === 'int32' ? toIntExact(long) : long;
  },
  random: () => needs('Random', 'Random.nextDouble()'),
  // toDouble would also take "1f" and "0x1p3".
  parseNumber: ({ operands: [text], type }, context) =>
    code`${context.operand(text!, RANK.atom)}${type === 'double' ? '.toBigDecimal()' : ''}.to${typeName(type)}()`,
  toDate: ({ operands: [time] }, context) => {
    const number = millisecondsOf(time!);
    const isCut = heldType(number) === 'double';
    return create(syntax, 'Date', [
      isCut ? code`${context.operand(number, RANK.atom)}.toLong()` : context.operand(number),
    ]);
  },
} satisfies Partial<OperatorEmitters>;
