// Boolean operators. An operand that needs statements gets them only where the source would work it out.
import * as build from '../../../ir/build';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { block, code, indented, joined, lines, widthOf } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { enclosed } from '../../expressions';
import { isRanked, RANK, ranked } from '../../flow-generator';
import type { Expression, OperatorEmitter, Ranked } from '../../flow-generator';
import { assumeFound, note } from './facts';
import { aside } from './frames';
import { guardedRead, isSame } from './guards';
import type { NullableReader } from './guards';

/** The widest condition that stays on one line, which leaves room for its keyword and its margin. */
const WIDEST = 80;

/** An expression that has a better opposite than itself after a `!`. */
interface Reversible extends Ranked {
  readonly opposite: Expression;
}

/** An expression that has a shorter form where the language makes a `bool` of it by itself. */
interface Testable extends Ranked {
  readonly test: Doc;
}

export const testable = (expression: Ranked, test: Doc): Testable => ({ ...expression, test });

const tested = (expression: Expression): Expression =>
  isRanked(expression) && 'test' in expression ? (expression as Testable).test : expression;

export const asTest = (expression: Expression): Doc => enclosed(tested(expression), 0);

export const reversible = (expression: Expression, opposite: Expression): Reversible => ({
  ...(isRanked(expression) ? expression : ranked(RANK.atom, expression)),
  opposite,
});

const isReversible = (expression: Expression): expression is Reversible =>
  isRanked(expression) && 'opposite' in expression;

export function not(expression: Expression): Expression {
  if (isReversible(expression)) return reversible(expression.opposite, expression);
  return reversible(ranked(RANK.prefix, code`!${enclosed(expression, RANK.prefix)}`), expression);
}

export const compared = (left: Doc, sign: string, right: Doc): Ranked =>
  ranked(RANK.comparison, code`${left} ${sign} ${right}`);

export const equals = (left: Doc, right: Doc): Expression =>
  reversible(compared(left, '==', right), compared(left, '!=', right));

/** On one line where they fit, else each after the first on a line of its own. */
function wrapped([first, ...rest]: readonly Doc[]): Doc {
  const width = widthOf(joined([first!, ...rest], ' '));
  return width <= WIDEST ? joined([first!, ...rest], ' ') : code`${first!}${indented(lines(rest))}`;
}

function joinedBy(sign: '&&' | '||', operands: readonly Expression[]): Expression {
  const rank = sign === '&&' ? RANK.and : RANK.or;
  // Compilers warn of an && that stands in an || without parentheses.
  const parts = operands.map((each) =>
    enclosed(tested(each), isRanked(each) && each.rank === rank ? rank : RANK.not),
  );
  return ranked(rank, wrapped(parts.map((part, index) => (index ? code`${sign} ${part}` : part))));
}

/** Its opposite negates each operand, where none of them needs parentheses for that. */
function junction(sign: '&&' | '||', operands: readonly Expression[]): Expression {
  if (operands.length === 1) return operands[0]!;
  const whole = joinedBy(sign, operands);
  const isPlain = operands.every((each) => !isRanked(each) || isReversible(each));
  return isPlain ? reversible(whole, joinedBy(sign === '&&' ? '||' : '&&', operands.map(not))) : whole;
}

export const allOf = (...operands: Expression[]): Expression => junction('&&', operands);
export const anyOf = (...operands: Expression[]): Expression => junction('||', operands);

export function ternary(test: Expression, first: Expression, second: Expression): Expression {
  const parts = [
    enclosed(tested(test), RANK.or),
    code`? ${enclosed(first, RANK.or)}`,
    code`: ${enclosed(second, RANK.choice)}`,
  ];
  return ranked(RANK.choice, wrapped(parts));
}

/** A name for a condition, which the code may assign again. */
function flagFor(condition: Expression, operand: Value, context: Context): string {
  if (typeof condition === 'string' && isOperator(operand, 'and', 'or') && /^\w+$/.test(condition))
    return condition;
  const name = context.fresh('holds');
  context.setUp(code`bool ${name} = ${enclosed(condition, 0)};`);
  return name;
}

/** Writes an `and` or an `or`. */
export function lazily(read: NullableReader): OperatorEmitter {
  return (node, context) => {
    const [first, second] = node.operands as [Value, Value];
    const isAnd = node.operator === 'and';
    const guarded = guardedRead(node);
    const known = guarded && read(guarded.subject, guarded.type, context);
    const left = context.expression(first);
    const { result, setUps, cleanUps } = aside(() => {
      assumeFound(first, isAnd, context);
      if (known && guarded.isFilled) note(guarded.subject, guarded.type, known, context);
      return context.expression(second);
    }, context);
    if (!setUps.length) return (isAnd ? allOf : anyOf)(left, result);
    const name = flagFor(left, first, context);
    const inside = [...setUps, code`${name} = ${enclosed(result, 0)};`, ...cleanUps];
    context.setUp(block(`if (${isAnd ? '' : '!'}${name}) {`, inside, '}'));
    return name;
  };
}

const OPPOSITES: Record<string, string> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };

/** An order of anything but doubles, where a NaN would fail both a test and its opposite. */
export const ordered = (left: Doc, sign: string, right: Doc): Expression =>
  reversible(compared(left, sign, right), compared(left, OPPOSITES[sign]!, right));

/** Compilers warn of an integer or a flag that is compared with itself, so the answer is written instead. */
export function selfCompared({ operator, operands }: Computed, context: Context): Expression | undefined {
  const [first, second] = operands as [Value, Value];
  if (!/^(int32|int64|boolean|date)$/.test(heldType(first)) || !isSame(first, second)) return undefined;
  context.setUp(code`(void) ${context.operand(first, RANK.prefix)};`);
  return String(/equal/i.test(operator));
}

/** `contains` on a list that is written out, as comparisons. The value must bear repeating. */
export function amongst(wanted: Value, elements: readonly Value[], context: Context): Expression {
  const tests = elements.map((element) => {
    const sides = heldType(element) === 'any' ? [element, wanted] : [wanted, element];
    const isComparable = heldType(sides[0]!) === 'any' || heldType(element) === heldType(wanted);
    return isComparable ? context.expression(build.computed('equal', sides, 'boolean', element)) : 'false';
  });
  return tests.length ? anyOf(...tests) : 'false';
}
