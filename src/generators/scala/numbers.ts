import type { HeldType } from '../../ir/operators';
import type { Computed } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { millisecondsOf, unwidened, wholeQuotient, widens } from '../families/jvm/numbers';
import { create } from '../families/jvm/syntax';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { held, shaped } from './conversions';
import { callDefined } from './definitions';
import { call, member } from './literals';
import { ANY, isNumeric, shapeFor, shapeOf } from './shapes';
import { syntax } from './syntax';

export const exactInt = (long: Expression): Expression => call('Math.toIntExact', enclosed(long, 0));

/** `toInt` and `toLong` alone would give the nearest value that fits. */
function truncated(double: Expression, type: HeldType): Expression {
  if (type === 'double') return double;
  if (type === 'int32') return exactInt(member(double, '.toLong'));
  return code`BigDecimal.exact(${enclosed(double, 0)}).toBigInt.bigInteger.longValueExact`;
}

function convert(node: Computed, context: Context): Expression {
  const number = unwidened(node.operands[0]!);
  if (widens({ ...node, operands: [number] })) return shaped(number, shapeFor(node.type), context);
  const own = context.expression(number);
  return heldType(number) === 'int64' ? exactInt(own) : truncated(own, node.type);
}

function narrowest({ operator, operands }: Computed, context: Context): Expression {
  const number = unwidened(operands[0]!);
  const shape = shapeOf(number, context);
  if (shape === 'Int') return context.expression(number);
  if (!isNumeric(shape)) return callDefined('narrowestIfNumber', context, held(number, ANY, context));
  return operator === 'storeInteger'
    ? callDefined('narrowestInteger', context, held(number, 'Long', context))
    : callDefined('narrowest', context, held(number, 'Double', context));
}

const calling =
  (callee: string): OperatorEmitter =>
  ({ operands }, context) =>
    call(callee, ...operands.map((each) => context.operand(each)));

const rounded =
  (name: string): OperatorEmitter =>
  (node, context) =>
    truncated(calling(`math.${name}`)(node, context), node.type);

export const numbers = {
  convert,
  storeFitted: narrowest,
  storeInteger: narrowest,
  modulo: (node, context) =>
    node.type === 'double'
      ? callDefined('floorMod', context, ...node.operands.map((each) => context.operand(each)))
      : calling('math.floorMod')(node, context),
  floorDivide: (node, context) =>
    node.type === 'double'
      ? call('math.rint', context.operand(wholeQuotient(node, context)))
      : calling('math.floorDiv')(node, context),
  min: calling('math.min'),
  max: calling('math.max'),
  abs: calling('math.abs'),
  floor: rounded('floor'),
  ceil: rounded('ceil'),
  round: (node, context) => {
    const long = calling('math.round')(node, context);
    return node.type === 'double' ? member(long, '.toDouble') : node.type === 'int32' ? exactInt(long) : long;
  },
  random: () => 'math.random()',
  // toDouble would also take "1f" and "0x1p3".
  parseNumber: ({ operands: [text], type }, context) =>
    type === 'double'
      ? code`BigDecimal(${held(text!, 'String', context)}).toDouble`
      : code`${held(text!, 'String', context, RANK.atom)}.to${shapeFor(type)}`,
  toDate: ({ operands: [time] }, context) =>
    create(syntax, 'Date', [held(millisecondsOf(time!), 'Long', context)]),
} satisfies Partial<OperatorEmitters>;
