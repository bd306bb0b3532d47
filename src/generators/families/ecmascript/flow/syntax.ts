import type { Block } from '../../../../ir/flow';
import { block, code, lines } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { enclosed } from '../../../expressions';
import { isRanked, RANK, ranked } from '../../../flow-generator';
import type { Expression } from '../../../flow-generator';
import type { Syntax } from '../../dynamic/laziness';
import { wholeScript } from '../../dynamic/outermost';
import { assigned, branches, call, operation, inParentheses, tested } from '../breaking';
import { quote } from '../literals';

export function linesOf(statements: Block, context: Context): Doc[] {
  wholeScript(context);
  return context.block(statements);
}

/** Blocks of which each closes where the next opens, as those of an `if` and its `else` do. */
export function clauses(parts: readonly (readonly [head: Doc, body: readonly Doc[]])[]): Doc {
  const opened = parts.map(([head, body], index) => {
    const open = code`${index ? '} ' : ''}${head} {`;
    return body.length ? block(open, body) : open;
  });
  const [head, body] = parts.at(-1)!;
  const closesAtOnce = !body.length && typeof head === 'string' && head.startsWith('catch');
  return lines(closesAtOnce ? [...opened.slice(0, -1), code`${opened.at(-1)!}}`] : [...opened, '}']);
}

export const braced = (head: Doc, body: readonly Doc[]): Doc => clauses([[head, body]]);

export const ifHead = (test: Expression): Doc => tested('if', enclosed(test, 0));

export const stopIf = (test: Expression, error: string, message: string): Doc =>
  braced(ifHead(test), [code`${call(`throw new ${error}`, [quote(message)])};`]);

/** A declaration or an assignment, whose `left` ends in its sign. */
export const assignment = (left: Doc, value: Doc): Doc => code`${assigned(left, value)};`;

export const SYNTAX: Syntax = {
  declare: (name, value) => [value === undefined ? `let ${name};` : assignment(`let ${name} =`, value)],
  assign: (name, value) => assignment(`${name} =`, value),
  when: (test, whenTrue, whenFalse) =>
    clauses([[ifHead(test), whenTrue], ...(whenFalse ? [['else', whenFalse] as const] : [])]),
};

/** For what a member is taken of, or a sign stands before. */
export const tight = (expression: Expression, rank: number = RANK.atom): Doc =>
  isRanked(expression) && expression.rank < rank ? inParentheses(expression.code) : enclosed(expression, 0);

export const not = (test: Expression): Expression =>
  ranked(RANK.prefix, code`!${(/&|\||\?/.test(signOf(test) ?? '') ? tight : enclosed)(test, RANK.prefix)}`);

/** It binds more tightly, but has parentheses beside any operator for the reader's sake. */
export const awaited = (promise: Doc): Expression => ranked(RANK.choice, code`await ${promise}`);

const signOf = (expression: Expression): string | undefined => (expression as { sign?: string }).sign;

/** The signs that get parentheses inside another for the reader's sake, though they bind tightly enough. */
const SET_APART: Readonly<Record<string, RegExp>> = {
  '||': /&&/,
  '+': /%/,
  '-': /%/,
  '*': /[%/]/,
  '/': /[%*]/,
  '%': /[%*/]/,
};

/** `least` is how tightly each operand must bind. */
export function binary(
  left: Expression,
  sign: string,
  right: Expression,
  rank: number,
  least: readonly [number, number] = [rank, rank + 1],
): Expression {
  const [first, second] = [left, right].map((side, index) =>
    enclosed(side, SET_APART[sign]?.test(signOf(side) ?? '') ? RANK.atom : least[index]!),
  );
  const continues = isRanked(left) && left.rank === rank;
  return Object.assign(ranked(rank, operation(first!, sign, second!, continues)), { sign });
}

export const compared = (left: Expression, sign: string, right: Expression): Expression =>
  binary(left, sign, right, RANK.comparison, [RANK.sum, RANK.sum]);

export const both = (left: Expression, right: Expression): Expression =>
  binary(left, '&&', right, RANK.and, [RANK.and, RANK.and]);

export const either = (left: Expression, right: Expression): Expression =>
  binary(left, '||', right, RANK.or, [RANK.or, RANK.or]);

/** `??` may not stand beside `&&` or `||` without parentheses. */
export const nullish = (left: Expression, right: Expression): Expression =>
  binary(left, '??', right, RANK.choice, [signOf(left) === '??' ? 0 : RANK.comparison, RANK.comparison]);

export function choice(test: Expression, whenTrue: Expression, whenFalse: Expression): Expression {
  const otherwise = enclosed(whenFalse, signOf(whenFalse) ? RANK.or : 0);
  return ranked(RANK.choice, branches(enclosed(test, RANK.or), enclosed(whenTrue, RANK.or), otherwise));
}
