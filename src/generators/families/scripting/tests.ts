// A condition is written together with its opposite, so that negating one never needs `!(…)` where there is better.
import { code, joined, widthOf } from '../../../layout';
import type { Doc } from '../../../layout';
import { enclosed } from '../../expressions';
import { RANK, ranked } from '../../flow-generator';
import type { Expression } from '../../flow-generator';

export interface Test {
  readonly yes: Expression;
  readonly no: Expression;
  /** The operands of an `&&` or an `||`, for a language that can break the line between them. */
  readonly joint?: { readonly sign: '&&' | '||'; readonly tests: readonly Test[] };
}

export function opposite({ yes, no, joint }: Test): Test {
  const sign = joint?.sign === '&&' ? '||' : '&&';
  return { yes: no, no: yes, joint: joint && { sign, tests: joint.tests.map(opposite) } };
}

/** Makes the function that turns an expression into a test, given how the language writes "not". */
export function tester(not: string): (yes: Expression) => Test {
  return (yes) => ({ yes, no: ranked(RANK.prefix, code`${not}${enclosed(yes, RANK.prefix)}`) });
}

export function compared(left: Expression, sign: string, right: Expression): Expression {
  const tighter = RANK.comparison + 1;
  return ranked(RANK.comparison, code`${enclosed(left, tighter)} ${sign} ${enclosed(right, tighter)}`);
}

export function comparison(left: Expression, [yes, no]: readonly [string, string], right: Expression): Test {
  return { yes: compared(left, yes, right), no: compared(left, no, right) };
}

/** Each sign with its opposite, which holds wherever neither operand can be NaN. */
export const ORDERS = {
  less: ['<', '>='],
  lessOrEqual: ['<=', '>'],
  greater: ['>', '<='],
  greaterOrEqual: ['>=', '<'],
} as const;

export type Order = keyof typeof ORDERS;

/** An `&&` inside an `||` has parentheses too, as readers expect them. */
export const jointOperand = ({ yes }: Test): Doc => enclosed(yes, RANK.and + 1);

function joining(sign: '&&' | '||', operands: readonly Test[]): Test {
  if (operands.length === 1) return operands[0]!;
  const tests = operands.flatMap((test) => (test.joint?.sign === sign ? test.joint.tests : [test]));
  const spell = (each: readonly Test[], isAnd: boolean): Expression =>
    ranked(isAnd ? RANK.and : RANK.or, joined(each.map(jointOperand), isAnd ? ' && ' : ' || '));
  return {
    yes: spell(tests, sign === '&&'),
    no: spell(tests.map(opposite), sign !== '&&'),
    joint: { sign, tests },
  };
}

export const all = (...tests: Test[]): Test => joining('&&', tests);
export const some = (...tests: Test[]): Test => joining('||', tests);

/** The widest choice that still reads well on one line. */
const CHOICE_WIDTH = 72;

/** `test ? first : second`, or else what `tall` makes of the three. One inside another has parentheses, as PHP demands. */
export function chooser(
  tall: (test: Expression, first: Expression, second: Expression) => Expression,
): (test: Test, first: Expression, second: Expression) => Expression {
  return ({ yes }, first, second) => {
    const line = code`${choiceOperand(yes)} ? ${choiceOperand(first)} : ${choiceOperand(second)}`;
    return widthOf(line) > CHOICE_WIDTH ? tall(yes, first, second) : ranked(RANK.choice, line);
  };
}

export const choiceOperand = (operand: Expression): Doc => enclosed(operand, RANK.choice + 0.1);

/** An operator that groups from the left. */
export function binary(left: Expression, sign: string, right: Expression): Expression {
  const rank = '*/%'.includes(sign) ? RANK.product : RANK.sum;
  return ranked(rank, code`${enclosed(left, rank)} ${sign} ${enclosed(right, rank + 1)}`);
}
