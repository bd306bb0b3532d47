import type { HeldType, Operator } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { block, code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { refuseUnknownType } from '../expressions';
import { isNumberLiteral, mayBeNegativeZero } from '../families/typed/numbers';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { triedNumber } from './assertions';
import { sides } from './comparisons';
import { held, numberAs } from './conversions';
import { declaration } from './declarations';
import { baseOf } from './descriptions';
import { assignChecked, failIf } from './errors';
import { from, RANDOM } from './imports';
import { named, nameFor, repeatable, spareName } from './scope';
import { applied, atAnyDepth, bare, binary, prefixed } from './spacing';
import { goTypeOf, usualType } from './types';

const math = (name: string, ...args: Expression[]): Doc => applied(from('math', name), ...args);

/** The only operand, with the usual Go type of its own type. A literal must bring that type. */
function only({ operands }: Computed, context: Context): Expression {
  const value = operands[0]!;
  return isNumberLiteral(value)
    ? context.expression(value)
    : numberAs(value, usualType(heldType(value)), context);
}

/** On some processors Go rounds a product and a sum only once, unless a conversion stands between them. */
export const unfused = (value: Value, expression: Expression): Expression =>
  isOperator(value, 'multiply') && value.type === 'double' ? applied('float64', expression) : expression;

function sum(sign: string): OperatorEmitter {
  return (node, context) => {
    const [first, second] = sides(node, context).map((side, index) => unfused(node.operands[index]!, side));
    return binary(first!, sign, second!);
  };
}

function product(sign: string): OperatorEmitter {
  return (node, context) => {
    const [first, second] = sides(node, context);
    return binary(first, sign, second);
  };
}

/** The operands of a division whose divisor is repeated. Dividing an integer by zero would panic. */
function division(node: Computed, context: Context): [dividend: Expression, divisor: Doc] {
  const [dividend, second] = sides(node, context);
  const value = node.operands[1]!;
  if (isNumberLiteral(value) && Number(value.value) > 0) return [dividend, bare(second)];
  const divisor = repeatable(
    'divisor',
    isNumberLiteral(value) ? context.operand(value) : bare(second),
    context,
  );
  if (node.type !== 'double') context.setUp(failIf(`${divisor} == 0`, 'division by zero', context));
  return [dividend, divisor];
}

/** Whether a remainder that is not zero has another sign than the divisor, so that Python's differs from Go's. */
function hasOtherSign(remainder: Expression, divisor: Doc, { operands }: Computed): Doc {
  const isNegative = binary(remainder, '<', '0');
  const value = operands[1]!;
  if (isNumberLiteral(value) && Number(value.value) > 0) return bare(isNegative);
  return bare(
    binary(binary(remainder, '!=', '0'), '&&', binary(isNegative, '!=', binary(divisor, '<', '0'))),
  );
}

function modulo(node: Computed, context: Context): Doc {
  const [dividend, divisor] = division(node, context);
  const name = nameFor(node, 'remainder', context);
  context.setUp(
    code`${name} := ${node.type === 'double' ? math('Mod', dividend, divisor) : bare(binary(dividend, '%', divisor))}`,
    block(code`if ${hasOtherSign(name, divisor, node)} {`, [code`${name} += ${divisor}`], '}'),
  );
  return name;
}

function floorDivide(node: Computed, context: Context): Doc {
  const [first, divisor] = division(node, context);
  const dividend = isNumberLiteral(node.operands[0]!) ? first : repeatable('dividend', bare(first), context);
  const isDouble = node.type === 'double';
  const name = nameFor(node, 'quotient', context);
  // The floor of a quotient that was rounded up would be one too many, as with 1 // 0.1.
  const remainder = isDouble ? math('Mod', dividend, divisor) : binary(dividend, '%', divisor);
  const quotient = isDouble
    ? math('Round', binary(binary(dividend, '-', remainder), '/', divisor))
    : bare(binary(dividend, '/', divisor));
  context.setUp(
    code`${name} := ${quotient}`,
    block(code`if ${hasOtherSign(remainder, divisor, node)} {`, [`${name}--`], '}'),
  );
  return name;
}

/** People name variables `min` and `max`, which then hide Go's functions. */
function extreme(builtIn: 'min' | 'max', args: Expression[], goType: string, context: Context): Doc {
  if (spareName(builtIn, context) === builtIn) return applied(builtIn, ...args);
  const [first, second] = args.map(bare);
  return applied(
    from('slices', builtIn === 'min' ? 'Min' : 'Max'),
    atAnyDepth(code`[]${goType}{${first!}, ${second!}}`),
  );
}

function abs(node: Computed, context: Context): Doc {
  if (node.type === 'double') return math('Abs', only(node, context));
  const name = repeatable('number', bare(only(node, context)), context);
  return extreme('max', [name, `-${name}`], usualType(node.type), context);
}

/** Stops where a double is outside the range of an integer type, or is NaN. */
function requireRange(name: string, type: HeldType, context: Context): void {
  const bits = type === 'int32' ? 32 : 64;
  const fits = code`${name} >= ${from('math', `MinInt${bits}`)} && ${name} ${bits === 32 ? '<=' : '<'} math.MaxInt${bits}`;
  context.setUp(failIf(code`!(${fits})`, `${name} does not fit an ${type}`, context));
}

/** A number of the Go type `own` as one of the node's type. */
function converted(number: Expression, own: string, node: Computed, context: Context): Expression {
  const wanted = usualType(node.type);
  if (own === wanted) return number;
  // An `int` holds any int64, and the driver sends it as an int32 where it fits.
  if (own !== 'float64') return applied(wanted, number);
  const name = repeatable('number', bare(number), context);
  requireRange(name, node.type, context);
  return `${wanted}(${name})`;
}

function rounding(round: (number: Expression, context: Context) => Doc): OperatorEmitter {
  return (node, context) => converted(round(only(node, context), context), 'float64', node, context);
}

/** math.Round takes a negative half downwards, and adding a half first would itself round. */
function roundHalfUp(expression: Expression, context: Context): Doc {
  const number = repeatable('number', bare(expression), context);
  const name = named('rounded', math('Round', number), context);
  context.setUp(block(`if ${number}-${name} == 0.5 {`, [`${name}++`], '}'));
  return name;
}

function storeFitted(node: Computed, context: Context): Expression {
  const value = node.operands[0]!;
  const type = heldType(value);
  if (type === 'int32') return context.expression(value);
  const name = nameFor(node, 'stored', context);
  const narrow = (number: string): Doc => {
    const fits = `${number} == ${type === 'int64' ? type : 'float64'}(int32(${number}))`;
    const checksSign = type !== 'int64' && mayBeNegativeZero(value);
    const sign = checksSign ? code` && (${number} != 0 || !${math('Signbit', number)})` : '';
    return block(code`if ${fits}${sign} {`, [`${name} = int32(${number})`], '}');
  };
  if (type === 'any') {
    const start = declaration(name, 'any', value, context);
    if (start) context.setUp(start);
    const [number, isNumber] = triedNumber(value, context);
    context.setUp(block(`if ${isNumber} {`, [`${name} = ${number}`, narrow(number)], '}'));
  } else {
    const number = repeatable(`${name} number`, bare(only(node, context)), context);
    context.setUp(`var ${name} any = ${type === 'int64' ? `float64(${number})` : number}`, narrow(number));
  }
  return name;
}

function stored(goType: string): OperatorEmitter {
  return ({ operands }, context) => {
    const value = operands[0]!;
    const number = numberAs(value, goType, context);
    return isNumberLiteral(value) ? applied(goType, number) : number;
  };
}

function parseNumber(node: Computed, context: Context): Doc {
  const value = node.operands[0]!;
  const text = held(value, 'string', context);
  const call =
    node.type === 'double'
      ? applied(from('strconv', 'ParseFloat'), text, '64')
      : applied(from('strconv', 'ParseInt'), text, '10', '64');
  const name = nameFor(node, baseOf(value, 'number'), context);
  context.setUp(assignChecked(name, call, 'own', context));
  return name;
}

const minOrMax: OperatorEmitter = (node, context) =>
  extreme(node.operator as 'min' | 'max', sides(node, context), usualType(node.type), context);

export const ARITHMETIC = {
  add: sum('+'),
  subtract: sum('-'),
  multiply: product('*'),
  divide: product('/'),
  remainder: (node, context) => {
    if (node.type === 'double') return math('Mod', ...sides(node, context));
    const [dividend, divisor] = division(node, context);
    return binary(dividend, '%', divisor);
  },
  modulo,
  floorDivide,
  min: minOrMax,
  max: minOrMax,
  negate: (node, context) => prefixed('-', only(node, context)),
  abs,
  floor: rounding((number) => math('Floor', number)),
  ceil: rounding((number) => math('Ceil', number)),
  round: rounding(roundHalfUp),
  random: () => needs(RANDOM, 'mathrand.Float64()'),
  convert: (node, context) => {
    const value = node.operands[0]!;
    if (goTypeOf(value, context) === 'any') refuseUnknownType(node, context);
    return converted(context.expression(value), goTypeOf(value, context), node, context);
  },
  parseNumber,
  storeFitted,
  // The driver sends an `int` as an int32 where it fits.
  storeInteger: stored('int'),
  storeInt64: stored('int64'),
  storeDouble: stored('float64'),
} satisfies Partial<Record<Operator, OperatorEmitter>>;
