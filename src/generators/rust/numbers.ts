import * as build from '../../ir/build';
import type { Operator } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { keepsItsKind } from '../conventions/conditions';
import { enclosed, once } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { assigned, BSON, isWidening, owned, typeName } from './held';
import { bson } from './imports';
import { call, choice, matching } from './literals';
import { unsigned } from './results';
import { tried } from './scopes';
import { baseFor, borrowed, cast, inner, namedTerm, receiver, taken } from './terms';

export const isLiteral = (value: Value): value is Extract<Value, { kind: 'int32' | 'int64' | 'double' }> =>
  value.kind === 'int32' || value.kind === 'int64' || value.kind === 'double';

/** An operand beside another that has the type, so that a literal needs no suffix. */
export const beside = (value: Value, other: Value, rank: number, context: Context): Doc =>
  value.kind === 'int64' && !isLiteral(other) ? String(value.value) : inner(value, rank, context);

const arithmetic =
  (sign: string, rank: number): OperatorEmitter =>
  ({ operands: [first, second] }, context) =>
    ranked(
      rank,
      code`${beside(first!, second!, rank, context)} ${sign} ${beside(second!, first!, rank + 0.25, context)}`,
    );

/** Whether rustc may not know the number's type yet, and so cannot look up a method. */
function isVague(value: Value): boolean {
  if (value.kind === 'variable') return !value.variable.value || isVague(value.variable.value);
  if (value.kind !== 'computed') return true;
  const numbers = value.operands.slice(value.operator === 'choose' ? 1 : 0);
  return !/^(as|convert)$/.test(value.operator) && numbers.every(isVague);
}

function method(name: string, operands: readonly Value[], context: Context): Doc {
  const [first, ...rest] = operands as [Value, ...Value[]];
  const type = heldType(first);
  const spell = (values: readonly Value[]): Doc[] => values.map((each) => assigned(each, type, context));
  return isVague(first) || /^m(in|ax)$/.test(name)
    ? call(code`${typeName(type)}::${name}`, ...spell(operands))
    : call(code`${receiver(first, context)}.${name}`, ...spell(rest));
}

/** A cast alone would clamp a number that does not fit. */
const narrowed = (number: Expression, { type }: Computed, context: Context): Doc =>
  tried(code`${typeName(type)}::try_from(${cast(number, type === 'int32' ? 'i64' : 'i128').code})`, context);

const rounded =
  (name: string, shift?: number): OperatorEmitter =>
  (node, context) => {
    const [value] = node.operands as [Value];
    const shifted = shift ? build.computed('add', [value, build.double(shift, node)], 'double', node) : value;
    const whole = method(name, [shifted], context);
    return node.type === 'double' ? whole : narrowed(whole, node, context);
  };

function convert(node: Computed, context: Context): Expression {
  const { type } = node;
  const [value] = node.operands as [Value];
  const from = heldType(value);
  if (from === type) return context.expression(value);
  const size = unsigned(value, context);
  if (size)
    return type === 'int32'
      ? tried(code`i32::try_from(${size})`, context)
      : cast(size, typeName(type) as string);
  if (from === 'int32') return code`${typeName(type)}::from(${context.operand(value)})`;
  if (type === 'double') return cast(namedTerm(value, context), 'f64');
  if (from === 'double') return narrowed(namedTerm(value, context), node, context);
  return tried(code`i32::try_from(${context.operand(value)})`, context);
}

const isPositive = (value: Value): boolean => isLiteral(value) && value.value > 0;

function modulo(node: Computed, context: Context): Expression {
  if (isPositive(node.operands[1]!)) return method('rem_euclid', node.operands, context);
  const of = (operator: Operator, ...operands: Value[]): Value =>
    build.computed(operator, operands, node.type, node);
  const divisor = once(node.operands[1]!, 'divisor', context);
  const remainder = of('remainder', node.operands[0]!, divisor);
  if (node.type !== 'double')
    return context.expression(of('remainder', of('add', remainder, divisor), divisor));
  // Adding the divisor to every remainder would round a fraction.
  const rest = once(remainder, 'remainder', context);
  const test = code`${context.operand(of('multiply', rest, divisor))} < 0.0`;
  return choice(
    test,
    { result: context.operand(of('add', rest, divisor)) },
    { result: context.operand(rest) },
  );
}

function floorDivide(node: Computed, context: Context): Expression {
  if (node.type !== 'double' && isPositive(node.operands[1]!))
    return method('div_euclid', node.operands, context);
  const of = (operator: Operator, ...operands: Value[]): Value =>
    build.computed(operator, operands, node.type, node);
  const dividend = once(node.operands[0]!, 'dividend', context);
  const divisor = once(node.operands[1]!, 'divisor', context);
  const quotient = of('divide', of('subtract', dividend, of('modulo', dividend, divisor)), divisor);
  return node.type === 'double' ? method('round', [quotient], context) : context.expression(quotient);
}

/** Serde takes any number for an f64, either integer for an i32 or an i64, and nothing else. */
export const numberFrom = (value: Doc, type: Doc): Doc => bson('from_bson', code`::<${type}>(${value})`);

/** Unlike `==`, a total order tells -0 from 0, and JavaScript sends -0 as a double. */
const fitted = (name: Doc): [test: Doc, whole: Doc, fraction: Doc] => [
  code`f64::from(${name} as i32).total_cmp(&${name}).is_eq()`,
  code`${BSON}::Int32(${name} as i32)`,
  code`${BSON}::Double(${name})`,
];

const integer = (name: Doc, wide: Doc): Doc =>
  code`i32::try_from(${name}).map_or(${BSON}::${wide}, ${BSON}::Int32)`;

function storeFitted({ operands }: Computed, context: Context): Expression {
  const [value] = operands as [Value];
  const number = isWidening(value) ? value.operands[0]! : value;
  const type = heldType(number);
  if (type === 'int32' || (type === 'any' && keepsItsKind(number))) return owned(number, 'any', context);
  if (type === 'any') {
    const [test, whole] = fitted('number');
    return matching(borrowed(number, context), [
      code`&${BSON}::Double(number) if ${test} => ${whole}`,
      code`&${BSON}::Int64(number) => ${integer('number', 'Double(number as f64)')}`,
      'other => other.clone()',
    ]);
  }
  if (type === 'double' && number.kind !== 'variable') {
    const [test, whole, fraction] = fitted('n');
    return matching(inner(number, 0, context), [code`n if ${test} => ${whole}`, code`n => ${fraction}`]);
  }
  const name = context.operand(once(number, baseFor(number, 'number'), context), RANK.prefix);
  if (type === 'int64') return integer(name, code`Double(${name} as f64)`);
  const [test, whole, fraction] = fitted(name);
  return choice(test, { result: whole }, { result: fraction });
}

export const numbers = {
  convert,
  storeFitted,
  storeInteger: ({ operands: [value] }, context) => {
    if (isWidening(value!)) return owned(value.operands[0]!, 'any', context);
    const name = context.operand(once(value!, 'number', context));
    return integer(name, code`Int64(${name})`);
  },
  storeInt64: ({ operands }, context) => code`${BSON}::Int64(${enclosed(taken(operands[0]!, context), 0)})`,
  storeDouble: ({ operands }, context) => code`${BSON}::Double(${context.operand(operands[0]!)})`,
  add: arithmetic('+', RANK.sum),
  subtract: arithmetic('-', RANK.sum),
  multiply: arithmetic('*', RANK.product),
  divide: arithmetic('/', RANK.product),
  remainder: arithmetic('%', RANK.product),
  modulo,
  floorDivide,
  min: ({ operands }, context) => method('min', operands, context),
  max: ({ operands }, context) => method('max', operands, context),
  abs: ({ operands }, context) => method('abs', operands, context),
  negate: ({ operands }, context) => ranked(RANK.prefix, pair('-', receiver(operands[0]!, context))),
  floor: rounded('floor'),
  ceil: rounded('ceil'),
  // Rust's own rounding takes a negative half downwards.
  round: rounded('floor', 0.5),
  random: () => 'rand::random::<f64>()',
  parseNumber: ({ operands, type }, context) =>
    tried(code`${receiver(operands[0]!, context)}.trim().parse::<${typeName(type)}>()`, context),
} satisfies Partial<Record<Operator, OperatorEmitter>>;
