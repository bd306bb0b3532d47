// Each test is written for the outcome that is wanted, so that its negation needs no parentheses.
import type { Operator } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { isNumberLiteral } from '../families/typed/numbers';
import { isZero, withLiteralLast } from '../families/typed/tests';
import type { Expression } from '../flow-generator';
import { RANK } from '../flow-generator';
import { integerTypesOf, triedNumber, typeSwitch } from './assertions';
import { condition, environmentText } from './conditions';
import { boxed, held, numberAs } from './conversions';
import { bson, from, mongo, time } from './imports';
import { quote } from './literals';
import { originOf } from './origins';
import { named, spareName } from './scope';
import { applied, atAnyDepth, binary, prefixed, within } from './spacing';
import { isNumeric, usualType } from './types';

export type Test = (node: Computed, outcome: boolean, context: Context) => Expression;

export const so = (expression: Expression, outcome: boolean): Expression =>
  outcome ? expression : prefixed('!', expression);

export const compared = (first: Expression, second: Expression, outcome: boolean): Expression =>
  binary(first, outcome ? '==' : '!=', second);

/** Two operands of one type. Where both are literals, the first must bring that type. */
export function sides({ operands }: Computed, context: Context): [Expression, Expression] {
  const [first, second] = operands as [Value, Value];
  const type = usualType(heldType(isNumberLiteral(first) ? second : first));
  if (!isNumeric(type)) return [context.expression(first), context.expression(second)];
  const left = isNumberLiteral(second) && isNumberLiteral(first) && context.expression(first);
  return [left || numberAs(first, type, context), numberAs(second, type, context)];
}

export const SIGNS: Partial<Record<Operator, [holds: string, fails: string]>> = {
  less: ['<', '>='],
  lessOrEqual: ['<=', '>'],
  greater: ['>', '<='],
  greaterOrEqual: ['>=', '<'],
};

export function ordered(written: Computed, outcome: boolean, context: Context): Expression {
  const node = withLiteralLast(written);
  const [first, second] = sides(node, context);
  const [holds, fails] = SIGNS[node.operator]!;
  const type = heldType(node.operands[0]!);
  // NaN is neither less nor greater.
  if (type === 'double') return so(binary(first, holds, second), outcome);
  const sign = outcome ? holds : fails;
  if (sign === '<=' && isZero(node.operands[1]!) && isOperator(node.operands[0]!, 'length'))
    return binary(first, '==', second);
  if (type !== 'date') return binary(first, sign, second);
  const method = sign === '<' || sign === '>=' ? 'Before' : 'After';
  return so(applied(code`${within(first, RANK.atom)}.${method}`, second), sign.length === 1);
}

/** Go's own comparison tells numbers of different types apart, and panics on two documents. */
function equalUnknowns(first: Value, second: Value, context: Context): Doc {
  const both = [first, second].map((value) => held(value, 'any', context));
  const pair = named('pair', code`[]any{${both[0]!}, ${both[1]!}}`, context);
  const [index, each] = [spareName('i', context), spareName('value', context)];
  const becomes = (value: Doc): Doc[] => [code`${pair}[${index}] = ${value}`];
  const isDecoded = [first, second].every((value) => originOf(value, context) === 'server');
  const whole = becomes(`int64(${each})`);
  const cases: [Doc, Doc[]][] = [
    ['case int32', whole],
    ['case float64', [block(`if ${each} == float64(int64(${each})) {`, whole, '}')]],
  ];
  if (!isDecoded) {
    cases.unshift(['case int', whole]);
    cases.push([code`case ${time('Time')}`, becomes(bson(`NewDateTimeFromTime(${each})`))]);
  }
  context.setUp(
    block(`for ${index} := range ${pair} {`, [typeSwitch(`${pair}[${index}]`, each, cases)], '}'),
  );
  return from('reflect', `DeepEqual(${pair}[0], ${pair}[1])`);
}

/** A whole number in each Go type that the value may hold it in. */
export function spellingsOf(whole: number, value: Value, context: Context): string {
  const integers = integerTypesOf(value, context).map((type) =>
    type === 'int' ? whole : `${type}(${whole})`,
  );
  return [...integers, `${whole}.0`].join(', ');
}

function equalsNumber(first: Value, second: Value, outcome: boolean, context: Context): Expression {
  const constant = isNumberLiteral(second) ? Number(second.value) : NaN;
  if (constant === (constant | 0)) {
    const spellings = atAnyDepth(`[]any{${spellingsOf(constant, first, context)}}`);
    return so(applied(from('slices', 'Contains'), spellings, boxed(first, context)), outcome);
  }
  if (heldType(second) === 'int64') return so(equalUnknowns(first, second, context), outcome);
  const [number, isNumber] = triedNumber(first, context);
  const same = compared(number, numberAs(second, 'float64', context), outcome);
  return binary(so(isNumber, outcome), outcome ? '&&' : '||', same);
}

function equalsUnknown(first: Value, second: Value, outcome: boolean, context: Context): Expression {
  const type = heldType(second);
  if (isNumeric(usualType(type))) return equalsNumber(first, second, outcome, context);
  if (type === 'string' || type === 'boolean' || type === 'objectId')
    return compared(boxed(first, context), context.expression(second), outcome);
  if (type !== 'date' || originOf(first, context) !== 'server')
    return so(equalUnknowns(first, second, context), outcome);
  return compared(
    boxed(first, context),
    applied(bson('NewDateTimeFromTime'), context.operand(second)),
    outcome,
  );
}

export function isNull({ operands }: Computed, outcome: boolean, context: Context): Expression {
  const value = operands[0]!;
  const isDocument = heldType(value) === 'optionalDocument';
  return compared(isDocument ? context.expression(value) : boxed(value, context), 'nil', outcome);
}

export const isDuplicateKey = (error: Doc): Doc => applied(mongo('IsDuplicateKeyError'), error);

export function equal(node: Computed, outcome: boolean, context: Context): Expression {
  const [first, second] = node.operands as [Value, Value];
  const type = heldType(first);
  if (second.kind === 'null') return isNull({ ...node, operands: [first] }, outcome, context);
  if (isOperator(first, 'errorCode') && second.kind === 'int32' && second.value === 11000)
    return so(isDuplicateKey(context.operand(first.operands[0]!)), outcome);
  if (isOperator(first, 'environment') && second.kind === 'string' && second.value)
    return compared(environmentText(first, context), quote(second.value), outcome);
  if (type === 'any') return equalsUnknown(first, second, outcome, context);
  if (second.kind === 'boolean') return condition(first, outcome === second.value, context);
  const [left, right] = sides(node, context);
  return type === 'date'
    ? so(applied(code`${within(left, RANK.atom)}.Equal`, right), outcome)
    : compared(left, right, outcome);
}
