// The forms of conditions and expressions that a language may have a spelling of its own for.
import * as build from '../../ir/build';
import { isListType, isNumberType } from '../../ir/operators';
import type { Operator } from '../../ir/operators';
import type { StatementOf } from '../../ir/statements';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import { RANK, ranked } from '../flow-generator';
import type { OperatorEmitter } from '../flow-generator';

export const isOperator = (value: Value, ...operators: Operator[]): value is Computed =>
  value.kind === 'computed' && operators.includes(value.operator);

/** An operator between its operands. One that `isLazy` works out its second only in some cases. */
export function infix(sign: string, rank: number, isLazy = false): OperatorEmitter {
  return ({ operands: [first, second] }, context) => {
    const left = context.operand(first!, rank === RANK.comparison ? rank + 1 : rank);
    const right = isLazy
      ? context.conditionally(() => context.operand(second!, rank))
      : context.operand(second!, rank + 1);
    return ranked(rank, code`${left} ${sign} ${right}`);
  };
}

/** What an `isTruthy` or an `isFilled` comes to, where its operand has a type that settles it. */
export function typedTruth(node: Computed): Value | undefined {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  const test = (operator: Operator, ...operands: Value[]): Value =>
    build.computed(operator, operands, 'boolean', node);
  if (type === 'boolean') return value;
  if (type === 'string') return test('not', test('equal', value, build.string('', node)));
  if (isNumberType(type)) {
    const zero =
      type === 'double'
        ? build.double(0, node)
        : type === 'int64'
          ? build.int64(0n, node)
          : build.int32(0, node);
    return test('not', test('equal', value, zero));
  }
  if (node.operator === 'isFilled' && (isListType(type) || type === 'writes'))
    return test('greater', build.computed('length', [value], 'int32', node), build.int32(0, node));
  return node.operator === 'isTruthy' && type === 'optionalDocument'
    ? test('not', test('isNull', value))
    : undefined;
}

/** The two sides of a choice that was written `a || b` or `a or b`. Its test is the truth of the first. */
export function asFallback({
  operator,
  operands: [test, first, second],
}: Computed): [Value, Value] | undefined {
  const isFallback =
    operator === 'choose' && isOperator(test!, 'isTruthy', 'isFilled') && test.operands[0] === first;
  return isFallback ? [first!, second!] : undefined;
}

/** The operator and the second operand of an assignment such as `n = n + 1`, for `n += 1`. */
export function asCompound({
  variable,
  value,
}: StatementOf<'assign'>): [sign: string, amount: Value] | undefined {
  if (!isOperator(value, 'add', 'subtract', 'multiply')) return undefined;
  const [first, amount] = value.operands as [Value, Value];
  const sign = value.operator === 'add' ? '+' : value.operator === 'subtract' ? '-' : '*';
  return first.kind === 'variable' && first.variable === variable ? [sign, amount] : undefined;
}

/** The `if` that is all of an `else`. */
export function elseIf({ whenFalse: [only, second] }: StatementOf<'if'>): StatementOf<'if'> | undefined {
  return only?.kind === 'if' && !second && !only.comments ? only : undefined;
}

export { keepsItsKind } from '../../ir/supplied';

export { mayFailInBulk } from '../../ir/blocks';
