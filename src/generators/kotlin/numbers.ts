import * as build from '../../ir/build';
import type { HeldType } from '../../ir/operators';
import type { Computed } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { compared } from '../families/jvm/forms';
import { millisecondsOf, fittedObject, unwidened, wholeQuotient, widens } from '../families/jvm/numbers';
import { keyOf, repeatable } from '../families/jvm/operands';
import { create, invoke } from '../families/jvm/syntax';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { syntax } from './literals';
import { typeName } from './types';

const math = (method: string, ...args: Doc[]): Doc => invoke(syntax, `Math.${method}`, args);

/** `toInt` and `toLong` alone would give the nearest value that fits. */
function truncated(double: Expression, type: HeldType): Expression {
  if (type === 'double') return double;
  if (type === 'int32') return math('toIntExact', code`${enclosed(double, RANK.atom)}.toLong()`);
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
    ? math('toIntExact', context.operand(number))
    : truncated(context.expression(number), node.type);
}

function narrowest(node: Computed, context: Context): Expression {
  const plain = unwidened(node.operands[0]!);
  const type = heldType(plain);
  if (type === 'any') return context.expression(fittedObject(node, context));
  if (type === 'int32') return context.expression(plain);
  const number = context.operand(repeatable(plain, keyOf(node) ?? 'number', context), RANK.atom);
  // Unlike ==, equals tells a negative zero, which stays a double, from 0.
  const fits =
    type === 'double'
      ? code`${number}.equals(${number}.toInt().toDouble())`
      : compared(number, 'in', 'Int.MIN_VALUE..Int.MAX_VALUE');
  const isWidened = type === 'int64' && node.operator === 'storeFitted';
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
      ? math('rint', context.operand(wholeQuotient(node, context)))
      : method('floorDiv')(node, context),
  min: calling('minOf'),
  max: calling('maxOf'),
  abs: calling('Math.abs'),
  floor: rounded('floor'),
  ceil: rounded('ceil'),
  // Kotlin's own round takes a half to the even number.
  round: ({ operands: [number], type }, context) => {
    const long = math('round', context.operand(number!));
    return type === 'double' ? code`${long}.toDouble()` : type === 'int32' ? math('toIntExact', long) : long;
  },
  random: () => 'Math.random()',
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
