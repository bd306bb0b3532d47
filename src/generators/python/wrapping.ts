// Where long lines break. These are the places that Ruff and Black choose, so that both leave the code alone.
import { code, isTall, joined, list, pair, parenthesized, widthOf } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { oneLine } from '../families/dynamic/checks';
import { isRanked, RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';

const ONE_ARGUMENT: ListStyle = { open: '(', close: ')' };
export const ARGUMENTS: ListStyle = { ...ONE_ARGUMENT, trailing: true };
const SHORT_ARGUMENTS: ListStyle = { ...ARGUMENTS, together: true };
export const COMPREHENSION: ListStyle = { open: '[', close: ']', separator: '', together: true };
const OPERATION: ListStyle = { open: '(', close: ')', separator: '', optional: true, together: true };

const caller =
  (style: ListStyle) =>
  (callee: Doc, args: readonly Doc[] = []): Doc => {
    if (args.length !== 1) return pair(callee, list(style, args));
    return pair(callee, partsOf(args[0]!) ? parenthesized(args[0]!) : list(ONE_ARGUMENT, args));
  };

export const call = caller(ARGUMENTS);

/** For small arguments that belong together, and so take a line each only if they must. */
export const shortCall = caller(SHORT_ARGUMENTS);

function partsOf(doc: Doc): readonly Doc[] | undefined {
  return typeof doc === 'object' && doc.kind === 'list' && doc.style === OPERATION ? doc.items : undefined;
}

/** An operand that needs no parentheses at this rank, whose own operators then break with those around it. */
function continuing(operand: Expression, rank: number): readonly Doc[] {
  const isSameRank = isRanked(operand) && operand.rank === rank;
  return (isSameRank && partsOf(operand.code)) || [enclosed(operand, rank)];
}

function operation(rank: number, left: readonly Doc[], sign: string, right: readonly Doc[]): Expression {
  return ranked(rank, list(OPERATION, [...left, code`${sign} ${right[0]!}`, ...right.slice(1)]));
}

export const between = (left: Expression, sign: string, right: Expression, rank: number): Expression =>
  operation(rank, continuing(left, rank), sign, [enclosed(right, rank + 1)]);

export const compared = (left: Expression, sign: string, right: Expression): Expression =>
  operation(RANK.comparison, [enclosed(left, RANK.sum)], sign, [enclosed(right, RANK.sum)]);

export const both = (left: Expression, right: Expression): Expression =>
  operation(RANK.and, continuing(left, RANK.and), 'and', continuing(right, RANK.and));

/** An `and` among the operands is put in parentheses, for the reader. */
export function either(left: Expression, right: Expression): Expression {
  const side = (each: Expression): readonly Doc[] =>
    isRanked(each) && each.rank === RANK.and ? [enclosed(each, RANK.not)] : continuing(each, RANK.or);
  return operation(RANK.or, side(left), 'or', side(right));
}

export function choice(whenTrue: Expression, test: Expression, whenFalse: Expression): Expression {
  const start = [enclosed(whenTrue, RANK.or), code`if ${enclosed(test, RANK.or)}`];
  return operation(RANK.choice, start, 'else', continuing(whenFalse, RANK.choice));
}

/** All that follows `=`, `if` or `return`. With one operator, and brackets at its end, it breaks inside those. */
export function outermost(doc: Doc): Doc {
  const parts = partsOf(doc);
  if (parts?.length !== 2 || !isTall(parts[1]!, 0)) return doc;
  return /[^(][)}]$|[^\w\])]\[.*\]$/.test(oneLine(parts[1]!).text) ? joined(parts, ' ') : doc;
}

/** Whether it leaves too little of a line for an indented assignment. */
export const isLong = (doc: Doc): boolean => widthOf(doc) > 60;

/** Gives the value a name before the statement, where writing it in place would nest or chain too much. */
export function named(base: string, value: Doc, context: Context): string {
  const name = context.fresh(base);
  context.setUp(code`${name} = ${value}`);
  return name;
}
