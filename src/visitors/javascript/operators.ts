// The grammar takes operators in any order, and JavaScript does not.
import type { Token } from 'antlr4';
import { excerpt, refuse } from '../../ir/diagnostics';
import T from '../../parsers/generated/JavaScriptParser';
import type { ExpressionContext, OperandContext } from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { ranksOf } from '../../syntax/precedence';
import { marksOf } from './dialects';

export const RANKS = ranksOf([
  '|| ??',
  '&&',
  '|',
  '^',
  '&',
  '== != === !==',
  '< > <= >= in instanceof',
  '<< >> >>>',
  '+ -',
  '* / %',
  '**',
  'u+ u- u! u~ utypeof uvoid udelete u++ u--',
]);

export const isOperator = ({ type }: Token): boolean =>
  type === T.SIGN || type === T.NOT || type === T.PREFIX || type === T.INCREMENT;

const CAST = RANKS.get('in')!;

export function checkOperators({ _first: first, _rest: rest }: ExpressionContext): void {
  let previous = first;
  /** The rank of the loosest operator in what a cast here would apply to. */
  let loosest = Infinity;
  const logical = new Set<boolean>();
  for (const { _operator: operator, _right: right } of rest) {
    const { text } = operator;
    const isSigned = (each: Token): boolean =>
      (isOperator(each) && each.type !== T.INCREMENT) || each.type === T.AWAIT;
    if (text === '**' && previous._prefixes.some(isSigned))
      refuse(
        'syntax',
        'JavaScript needs parentheses around a signed or awaited base of **',
        spanOf(previous),
      );
    if (/^(\?\?|&&|\|\|)$/.test(text) && logical.add(text === '??').size > 1)
      refuse('syntax', 'JavaScript needs parentheses to mix ?? with && or ||', operator);
    const rank = RANKS.get(text)!;
    // To TypeScript, `a + b as T * c` is `(a + b) * c`, which it no longer is without the cast.
    if (rank > loosest && marksOf(previous.stop).isCast)
      refuse('syntax', `a cast needs parentheses around it before ${text}`, operator);
    loosest = rank < CAST ? Infinity : Math.min(loosest, rank);
    previous = right;
  }
}

export function checkPrefixes({ _prefixes: prefixes, _body: body, _group: group }: OperandContext): void {
  prefixes.forEach((prefix, position) => {
    const next = prefixes[position + 1];
    const fits =
      prefix.type === T.ASYNC
        ? !next && (body ?? group)
        : prefix.type !== T.NEW || !next || next.type === T.NEW;
    if (!fits) refuse('syntax', `${excerpt(prefix.text)} cannot come before what follows it`, prefix);
  });
}
