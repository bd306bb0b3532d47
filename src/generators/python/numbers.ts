// For JavaScript input a held double may be an int, since Python's operators give both the same value.
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, needs, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator, keepsItsKind } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { doubleText } from '../conventions/literals';
import { enclosed, once } from '../expressions';
import {
  constantOf,
  first,
  isCount,
  isImplied,
  isInteger,
  nameFor,
  unchecked,
  unconverted,
} from '../families/dynamic/conversions';
import { isNatural } from '../families/dynamic/surroundings';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { builtin } from './builtins';
import { fromBson } from './imports';
import { helper } from './suites';
import { between, both, call, choice, either, shortCall } from './wrapping';

const math = (name: string, ...args: Doc[]): Doc => shortCall(needs('math', `math.${name}`), args);

const signed = (text: string): Expression => (text.startsWith('-') ? ranked(RANK.prefix, text) : text);

export function numberLiteral(value: Value, keepsPoint: boolean): Expression | undefined {
  if (value.kind === 'int32' || value.kind === 'int64') return signed(String(value.value));
  if (value.kind !== 'double' || !Number.isFinite(value.value)) return undefined;
  const isWhole = Number.isSafeInteger(value.value) && !Object.is(value.value, -0);
  return signed(isWhole && !keepsPoint ? String(value.value) : doubleText(value.value));
}

/** An operand of an operator that fails for what is no number, and takes an int as it does a float. */
export function plainNumber(value: Value, context: Context): Expression {
  const number = unconverted(value);
  const isCalled = context.dialect === 'python' && isOperator(number, 'as') && !isImplied(number);
  return numberLiteral(number, false) ?? context.expression(isCalled ? number : unchecked(number));
}

const plain = (value: Value, context: Context, rank = 0): Doc => enclosed(plainNumber(value, context), rank);

const isAsserted = (value: Value): boolean => isOperator(unconverted(value), 'as');

/** `+`, `*` and `%` also take text and lists, so one operand may need its check. */
function arithmetic(sign: string, rank: number): OperatorEmitter {
  return ({ operands }, context) => {
    const [left, right] = operands.map((value, index): Expression => {
      const other = operands[1 - index]!;
      if (context.dialect === 'python') {
        const isAddedByReader = isOperator(value, 'convert') && isImplied(value);
        return context.expression(isAddedByReader ? unconverted(value) : value);
      }
      const literal = numberLiteral(value, sign === '*' && isAsserted(other));
      const failsAlone =
        sign === '-' ||
        (sign === '+' && (index === 1 || !isAsserted(other))) ||
        (sign === '*' && other.kind === 'double');
      return literal ?? (failsAlone ? plainNumber(value, context) : context.expression(value));
    });
    return between(left!, sign, right!, rank);
  };
}

const dividing =
  (sign: string): OperatorEmitter =>
  ({ operands: [left, right] }, context) =>
    between(plainNumber(left!, context), sign, plainNumber(right!, context), RANK.product);

export const modulo = arithmetic('%', RANK.product);

function remainder(node: Computed, context: Context): Expression {
  if (node.operands.every(isNatural)) return modulo(node, context);
  const value = math('fmod', ...node.operands.map((each) => plain(each, context)));
  return isInteger(node) ? code`int(${value})` : value;
}

const extreme =
  (name: 'min' | 'max'): OperatorEmitter =>
  ({ operands }, context) => {
    const mayFailAlone = !operands.every(isAsserted);
    const args = operands.map((each) =>
      mayFailAlone && isAsserted(each) ? plain(each, context) : context.operand(each),
    );
    return shortCall(builtin(name, context), args);
  };

const rounding =
  (name: string, shift = ''): OperatorEmitter =>
  (node, context) =>
    math(name, code`${plain(first(node), context, shift ? RANK.sum : 0)}${shift}`);

/** Whether the code for this number gives an int. */
function givesInt(value: Value): boolean {
  const number = unconverted(value);
  if (isInteger(number)) return true;
  if (number.kind !== 'computed') return Number.isSafeInteger(constantOf(number));
  const { operator, operands } = number;
  if (operator === 'remainder') return operands.every((each) => givesInt(each) && isNatural(each));
  const keepsInts = /^(add|subtract|multiply|negate|abs|min|max)$/.test(operator);
  return keepsInts ? operands.every(givesInt) : /^(floor|ceil|round)$/.test(operator);
}

function convert(node: Computed, context: Context): Expression {
  const value = first(node);
  const isPython = context.dialect === 'python';
  if (!isInteger(node))
    return isPython && node.type === 'double'
      ? code`float(${plain(value, context)})`
      : context.expression(value);
  // A stored int64 is an Int64, which stays one until it goes through int().
  const isPlainInt = isPython ? isInteger(value) : givesInt(value);
  if (isPlainInt && !isAsserted(value)) return context.expression(value);
  return code`int(${context.operand(value)})`;
}

const JS_NUMBER = verbatim(`def js_number(number: float) -> int | float:
    """An int32 where JavaScript's driver would store one, and otherwise a double."""
    if number % 1 == 0 and -(2**31) <= number < 2**31:
        return int(number)
    return float(number)`);

function fitted(node: Computed, context: Context): Expression {
  const value = unconverted(first(node));
  const type = heldType(value);
  if (keepsItsKind(value) || isCount(value) || type === 'int32') return context.expression(value);
  if (type !== 'any') return call(helper('js_number', JS_NUMBER, context), [context.operand(value)]);
  const name = context.operand(once(value, nameFor(value, 'number'), context), RANK.atom);
  const isWhole = both(code`isinstance(${name}, float)`, code`${name} % 1 == 0`);
  return choice(code`int(${name})`, both(isWhole, code`-(2**31) <= ${name} < 2**31`), name);
}

/** JavaScript negates 0 to -0, which it sends as a double. */
function storeFitted(node: Computed, context: Context): Expression {
  const value = unconverted(first(node));
  const number = fitted(node, context);
  const mayBeMinusZero = isOperator(value, 'negate') && !isInteger(value) && !keepsItsKind(value);
  return mayBeMinusZero ? either(number, '-0.0') : number;
}

export const numberOperators = {
  convert,
  storeFitted,
  storeInteger: (node, context) => context.expression(first(node)),
  storeInt64: (node, context) => fromBson('Int64', code`(${context.operand(first(node))})`),
  storeDouble: (node, context) =>
    context.dialect === 'python'
      ? context.expression(first(node))
      : code`float(${context.operand(first(node))})`,
  add: arithmetic('+', RANK.sum),
  subtract: arithmetic('-', RANK.sum),
  multiply: arithmetic('*', RANK.product),
  divide: dividing('/'),
  remainder,
  modulo,
  floorDivide: arithmetic('//', RANK.product),
  min: extreme('min'),
  max: extreme('max'),
  negate: (node, context) => ranked(RANK.prefix, code`-${plain(first(node), context, RANK.atom)}`),
  abs: (node, context) => code`${builtin('abs', context)}(${plain(first(node), context)})`,
  floor: rounding('floor'),
  ceil: rounding('ceil'),
  // round() takes a half to the even neighbour.
  round: rounding('floor', ' + 0.5'),
  random: () => imported('random', 'random', '()'),
  parseNumber: (node, context) => code`${isInteger(node) ? 'int' : 'float'}(${context.operand(first(node))})`,
} satisfies Partial<OperatorEmitters>;
