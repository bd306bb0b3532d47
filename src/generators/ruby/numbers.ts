import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, verbatim } from '../../layout';
import type { Doc } from '../../layout';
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
import { binary, tester } from '../families/scripting/tests';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { ternary } from './blocks';
import { fromBson } from './imports';
import { matched, namedIfCompound, receiver, repeating, unchecked } from './operands';

type Pair = [Value, Value];

/** A number of either kind. Strings, arrays and times have some of the same operators, so an `any` is checked. */
function number(value: Value, context: Context): Expression {
  const plain = unwidened(value);
  const isAny = isOperator(plain, 'as') && plain.type !== 'int32' && plain.type !== 'int64';
  return isAny ? matched(plain.operands[0]!, 'number', context) : context.expression(plain);
}

const numberBefore = (value: Value, method: Doc, context: Context): Doc =>
  code`${enclosed(number(value, context), RANK.atom)}.${method}`;

/** A number raises an error for an operand that is not one. */
export function rightOperand(value: Value, context: Context): Expression {
  return context.expression(isInteger(value) ? value : unchecked(unwidened(value)));
}

/** Whether a double is sure to be a Float as it stands, so that whatever it meets becomes one too. */
function isFloat(value: Value, context: Context): boolean {
  if (heldType(value) !== 'double' || isOperator(value, 'as', 'convert')) return false;
  if (value.kind === 'variable' && !value.variable.value) return false;
  return keepsFloats(context) || isOperator(value, 'divide', 'random') || Boolean(constantOf(value)! % 1);
}

function sides({ operands, type }: Computed, context: Context): [Expression, Expression] {
  const [first, second] = operands as Pair;
  const needsFloat = type === 'double' && keepsFloats(context) && !isFloat(second, context);
  return [needsFloat ? context.expression(first) : number(first, context), rightOperand(second, context)];
}

const arithmetic =
  (sign: string): OperatorEmitter =>
  (node, context) => {
    const [left, right] = sides(node, context);
    return binary(left, sign, right);
  };

/** Python stops where Ruby would give Infinity or NaN, and `nonzero?` gives a nil that stops Ruby too. */
function divisor(value: Value, context: Context): Expression {
  const right = rightOperand(value, context);
  return keepsFloats(context) && !constantOf(value) ? code`${enclosed(right, RANK.atom)}.nonzero?` : right;
}

function divide({ operands }: Computed, context: Context): Expression {
  const [first, second] = operands as Pair;
  if (second.kind === 'double' && second.value)
    return binary(number(first, context), '/', context.value(second));
  return code`${receiver(unchecked(unwidened(first)), context)}.fdiv(${enclosed(divisor(second, context), 0)})`;
}

function remainder(node: Computed, context: Context): Expression {
  const [left, right] = sides(node, context);
  return node.operands.every(isNeverNegative)
    ? binary(left, '%', right)
    : code`${enclosed(left, RANK.atom)}.remainder(${enclosed(right, 0)})`;
}

function modulo(node: Computed, context: Context): Expression {
  if (isInteger(node)) return arithmetic('%')(node, context);
  const [first, second] = node.operands as Pair;
  return binary(context.expression(first), '%', divisor(second, context));
}

function floorDivide(node: Computed, context: Context): Expression {
  if (isInteger(node)) return arithmetic('/')(node, context);
  const [first, second] = node.operands as Pair;
  if (node.type === 'double') return numberBefore(first, code`div(${context.operand(second)}).to_f`, context);
  // div gives an Integer for floats too, and the product with 0 brings the operands' kind back.
  return repeating(first, 'dividend', context, (left) =>
    repeating(second, 'divisor', context, (right) =>
      ranked(RANK.sum, code`${left}.div(${right}) + (0 * ${left} * ${right})`),
    ),
  );
}

const asNodeType = (node: Computed, whole: Doc, context: Context): Doc =>
  node.type === 'double' && keepsFloats(context) ? code`${whole}.to_f` : whole;

const rounded =
  (method: string): OperatorEmitter =>
  (node, context) =>
    asNodeType(node, numberBefore(node.operands[0]!, method, context), context);

const extreme =
  (method: string): OperatorEmitter =>
  ({ operands: [first, second] }, context) =>
    code`[${context.operand(first!)}, ${context.operand(second!)}].${method}`;

function convert({ operands, type }: Computed, context: Context): Expression {
  const [value] = operands as [Value];
  if (type === 'int32' || type === 'int64')
    return isInteger(value) ? context.expression(value) : numberBefore(value, 'to_i', context);
  return type === 'double' && keepsFloats(context)
    ? numberBefore(value, 'to_f', context)
    : context.expression(value);
}

const JS_NUMBER = verbatim(
  `# An int32 where JavaScript's driver would store one, and otherwise a double.
def js_number(number)
  (number % 1).zero? && number.to_i.bson_int32? ? number.to_i : number.to_f
end`,
  ['bson'],
);

/** JavaScript negates 0 to -0, which it sends as a double. */
function storeFitted(node: Computed, context: Context): Expression {
  const value = unwidened(node.operands[0]!);
  if (isFitted(value)) return context.expression(value);
  const fitted = (number: Doc): Doc => code`${context.define('js_number', JS_NUMBER)}(${number})`;
  const [isAny, isNegated] = [heldType(value) === 'any', isOperator(value, 'negate')];
  if (!isAny && !isNegated) return fitted(context.operand(value));
  return repeating(value, baseFor(node, 'number'), context, (name) => {
    const result = isAny
      ? ranked(RANK.choice, code`(${name} in Integer | Float) ? ${fitted(name)} : ${name}`)
      : fitted(name);
    if (!isNegated) return result;
    return namedIfCompound(node, ternary(tester('!')(code`${name}.zero?`), '-0.0', result), context);
  });
}

/** Inside a document, a number that does not fit its type stops the code. */
export function stored(node: Computed, context: Context): Doc {
  const doc = context.operand(node);
  const mayBeLarge = node.operator === 'convert' && node.type === 'int32' && !isSmall(node.operands[0]!);
  return mayBeLarge ? fromBson('Int32', code`.new(${doc})`) : doc;
}

/** Whether the code for a value ends in a conversion, or in another method that gives only a Float. */
function isMadeFloat(value: Value, context: Context): boolean {
  if (value.kind !== 'computed') return false;
  if (value.operator === 'choose') return value.operands.slice(1).every((each) => isMadeFloat(each, context));
  const isConverted = keepsFloats(context) && isOperator(value, 'as', 'convert');
  return isConverted || isOperator(value, 'divide', 'random', 'parseNumber');
}

export const numberOperators = {
  convert,
  storeFitted,
  storeInteger: ({ operands: [value] }, context) => context.expression(value!),
  storeInt64: ({ operands: [value] }, context) => fromBson('Int64', code`.new(${context.operand(value!)})`),
  storeDouble: ({ operands: [value] }, context) =>
    isMadeFloat(value!, context) ? context.expression(value!) : numberBefore(value!, 'to_f', context),
  add: arithmetic('+'),
  subtract: arithmetic('-'),
  multiply: arithmetic('*'),
  divide,
  remainder,
  modulo,
  floorDivide,
  min: extreme('min'),
  max: extreme('max'),
  negate: ({ operands: [value] }, context) => ranked(RANK.prefix, code`-${receiver(value!, context)}`),
  abs: ({ operands: [value] }, context) => code`${receiver(value!, context)}.abs`,
  floor: rounded('floor'),
  ceil: rounded('ceil'),
  // Ruby's own round takes a negative half downwards.
  round: (node, context) =>
    asNodeType(
      node,
      isNeverNegative(node.operands[0]!)
        ? numberBefore(node.operands[0]!, 'round', context)
        : code`(${enclosed(binary(number(node.operands[0]!, context), '+', '0.5'), 0)}).floor`,
      context,
    ),
  random: () => 'Random.rand',
  parseNumber: ({ operands: [text], type }, context) =>
    type === 'double' ? code`Float(${context.operand(text!)})` : code`Integer(${context.operand(text!)}, 10)`,
} satisfies Partial<OperatorEmitters>;
