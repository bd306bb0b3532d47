// Boolean operators. An operand that needs statements gets them only where the source would work it out.
import * as build from '../../../ir/build';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import { block, code, indented, joined, lines, widthOf } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { enclosed } from '../../expressions';
import { isRanked, RANK, ranked } from '../../flow-generator';
import type { Expression, Ranked } from '../../flow-generator';
import { aside, noteFound } from './frames';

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

const tested = (expression: Expression): Expression =>
  isRanked(expression) && 'test' in expression ? (expression as Testable).test : expression;

export const asTest = (expression: Expression): Doc => enclosed(tested(expression), 0);

export const reversible = (expression: Expression, opposite: Expression): Reversible => ({
  ...(isRanked(expression) ? expression : ranked(RANK.atom, expression)),
  opposite,
});

export function not(expression: Expression): Expression {
  if (isRanked(expression) && 'opposite' in expression)
    return reversible((expression as Reversible).opposite, expression);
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
  if (operands.length === 1) return operands[0]!;
  const rank = sign === '&&' ? RANK.and : RANK.or;
  // Compilers warn of an && that stands in an || without parentheses.
  const parts = operands.map((each) =>
    enclosed(tested(each), isRanked(each) && each.rank === rank ? rank : RANK.not),
  );
  return ranked(rank, wrapped(parts.map((part, index) => (index ? code`${sign} ${part}` : part))));
}

export const allOf = (...operands: Expression[]): Expression => joinedBy('&&', operands);
export const anyOf = (...operands: Expression[]): Expression => joinedBy('||', operands);

export function ternary(test: Expression, first: Expression, second: Expression): Expression {
  const parts = [
    enclosed(tested(test), RANK.or),
    code`? ${enclosed(first, RANK.or)}`,
    code`: ${enclosed(second, RANK.choice)}`,
  ];
  return ranked(RANK.choice, wrapped(parts));
}

/** Writes an `and` or an `or`. */
export function lazily({ operator, operands: [first, second] }: Computed, context: Context): Expression {
  const isAnd = operator === 'and';
  const left = context.expression(first!);
  const { result, setUps, cleanUps } = aside(() => {
    assumeFound(first!, isAnd, context);
    return context.expression(second!);
  }, context);
  if (!setUps.length) return (isAnd ? allOf : anyOf)(left, result);
  const name = context.fresh('holds');
  context.setUp(
    code`bool ${name} = ${enclosed(left, 0)};`,
    block(
      `if (${isAnd ? '' : '!'}${name}) {`,
      [...setUps, code`${name} = ${enclosed(result, 0)};`, ...cleanUps],
      '}',
    ),
  );
  return name;
}

/** The variables that hold a document where the test has this outcome. */
function foundBy(test: Value, outcome: boolean): Variable[] {
  if (test.kind !== 'computed') return [];
  const [first] = test.operands;
  if (test.operator === 'not') return foundBy(first!, !outcome);
  if (test.operator === (outcome ? 'and' : 'or'))
    return test.operands.flatMap((each) => foundBy(each, outcome));
  const shows = outcome ? isOperator(test, 'isTruthy', 'isFilled') : isOperator(test, 'isNull');
  return shows && first?.kind === 'variable' && first.variable.type === 'optionalDocument'
    ? [first.variable]
    : [];
}

export function assumeFound(test: Value, outcome: boolean, context: Context): void {
  for (const variable of foundBy(test, outcome)) if (!variable.isAssigned) noteFound(variable, context);
}

/** An `orElse` as the choice that it is. Its first operand must bear repeating. */
export function asChoice(node: Computed, first: Value): Computed {
  const isFit = node.type === 'any' || heldType(first) === node.type;
  const kept = isFit ? first : build.computed('as', [first], node.type, first);
  const test = build.computed('isNull', [first], 'boolean', first);
  return build.computed('choose', [test, node.operands[1]!, kept], node.type, node);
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
