import type { Block } from '../../../../ir/flow';
import { block, code, lines } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { enclosed } from '../../../expressions';
import { RANK, ranked } from '../../../flow-generator';
import type { Expression } from '../../../flow-generator';
import type { Syntax } from '../../dynamic/laziness';
import { wholeScript } from '../../dynamic/outermost';
import { quote } from '../literals';

export function linesOf(statements: Block, context: Context): Doc[] {
  wholeScript(context);
  return context.block(statements);
}

/** Blocks of which each closes where the next opens, as those of an `if` and its `else` do. */
export const clauses = (parts: readonly (readonly [head: Doc, body: readonly Doc[]])[]): Doc =>
  lines([
    ...parts.map(([head, body], index) => {
      const open = code`${index ? '} ' : ''}${head} {`;
      return body.length ? block(open, body) : open;
    }),
    '}',
  ]);

export const braced = (head: Doc, body: readonly Doc[]): Doc => clauses([[head, body]]);

export const stopIf = (test: Expression, error: string, message: string): Doc =>
  braced(code`if (${enclosed(test, 0)})`, [`throw new ${error}(${quote(message)});`]);

export const SYNTAX: Syntax = {
  declare: (name, value) => [value === undefined ? `let ${name};` : code`let ${name} = ${value};`],
  assign: (name, value) => code`${name} = ${value};`,
  when: (test, whenTrue, whenFalse) =>
    clauses([[code`if (${test})`, whenTrue], ...(whenFalse ? [['else', whenFalse] as const] : [])]),
};

export const not = (test: Expression): Expression =>
  ranked(RANK.prefix, code`!${enclosed(test, RANK.prefix)}`);

export const compared = (left: Expression, sign: string, right: Expression): Expression =>
  ranked(RANK.comparison, code`${enclosed(left, RANK.sum)} ${sign} ${enclosed(right, RANK.sum)}`);

export const both = (left: Expression, right: Expression): Expression =>
  ranked(RANK.and, code`${enclosed(left, RANK.and)} && ${enclosed(right, RANK.and)}`);

export const either = (left: Expression, right: Expression): Expression =>
  ranked(RANK.or, code`${enclosed(left, RANK.or)} || ${enclosed(right, RANK.or)}`);

/** `??` may not stand beside `&&` or `||` without parentheses. */
export const nullish = (left: Expression, right: Expression): Expression =>
  ranked(RANK.choice, code`${enclosed(left, RANK.comparison)} ?? ${enclosed(right, RANK.comparison)}`);

export const choice = (test: Expression, whenTrue: Expression, whenFalse: Expression): Expression =>
  ranked(
    RANK.choice,
    code`${enclosed(test, RANK.or)} ? ${enclosed(whenTrue, RANK.or)} : ${enclosed(whenFalse, 0)}`,
  );
