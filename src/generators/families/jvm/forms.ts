// The shapes of expressions and blocks that Java and Kotlin lay out alike.
import type { Block } from '../../../ir/flow';
import { block, chain, code, lines, list, pair, sequence } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { enclosed } from '../../expressions';
import { isRanked, RANK, ranked } from '../../flow-generator';
import type { Expression, Ranked } from '../../flow-generator';
import { everyStatement } from './survey';

/** A condition that knows how its opposite is best written. */
interface Condition extends Ranked {
  readonly opposite: Expression;
}

export function withOpposite(expression: Expression, opposite: Expression): Condition {
  return { ...(isRanked(expression) ? expression : ranked(RANK.atom, expression)), opposite };
}

export const hasOpposite = (expression: Ranked): boolean => 'opposite' in expression;

export function negated(expression: Expression): Expression {
  const known = isRanked(expression) && (expression as Partial<Condition>).opposite;
  return withOpposite(known || ranked(RANK.prefix, code`!${enclosed(expression, RANK.atom)}`), expression);
}

export const compared = (left: Doc, sign: string, right: Doc): Ranked =>
  ranked(RANK.comparison, code`${left} ${sign} ${right}`);

/** A comparison whose opposite has a sign of its own. */
export const reversible = (left: Doc, [sign, opposite]: readonly [string, string], right: Doc): Expression =>
  withOpposite(compared(left, sign, right), compared(left, opposite, right));

export const EQUALS = ['==', '!='] as const;

/** Parts with a space between them. Where they do not fit on a line, each later one takes its own. */
export const continued = (first: Doc, ...rest: Doc[]): Doc =>
  pair(first, rest.length ? list({ open: ' ', close: '', separator: '', closeInline: true }, rest) : '');

interface Series extends Ranked {
  readonly parts: readonly Doc[];
  /** The same, with the sign before each but the first. */
  readonly signed: readonly Doc[];
}

const partsAt = (rank: number, operand: Expression): readonly Doc[] | undefined =>
  isRanked(operand) && operand.rank === rank ? (operand as Partial<Series>).parts : undefined;

/** Operands with the same sign between each two. */
export function series(sign: string, rank: number, operands: readonly Expression[]): Expression {
  if (operands.length === 1) return operands[0]!;
  const whole = joinedBy(sign, rank, operands);
  if (!operands.every((operand) => !isRanked(operand) || hasOpposite(operand))) return whole;
  const opposites = operands.map(negated);
  return withOpposite(
    whole,
    sign === '&&' ? joinedBy('||', RANK.or, opposites) : joinedBy('&&', RANK.and, opposites),
  );
}

function joinedBy(sign: string, rank: number, operands: readonly Expression[]): Series {
  // Few readers are sure that && binds more tightly than ||.
  const parts = operands.flatMap((operand) => partsAt(rank, operand) ?? [enclosed(operand, RANK.not)]);
  const signed = parts.map((part, index) => (index ? code`${sign} ${part}` : part));
  return { rank, code: continued(signed[0]!, ...signed.slice(1)), parts, signed };
}

/** The test of an `if` or a `while`. Where it breaks, its lines must not run into those of the body. */
export function headed(keyword: string, test: Expression): Doc {
  const parts = (isRanked(test) && (test as Partial<Series>).signed) || [enclosed(test, 0)];
  return pair(`${keyword} `, list({ open: '(', close: ')', separator: '' }, parts));
}

/** More calls after an expression, which take lines of their own where its own calls do. */
export const linked = (doc: Doc, ...links: Doc[]): Doc =>
  typeof doc !== 'string' && doc.kind === 'chain'
    ? chain(doc.head, [...doc.links, ...links])
    : sequence([doc, ...links]);

export const allOf = (...operands: Expression[]): Expression => series('&&', RANK.and, operands);

export type Clause = readonly [head: Doc, body: readonly Doc[]];

/** Blocks that follow each other's closing brace, as those of an `if` or a `try` do. */
export function clauses(all: readonly Clause[], close: Doc = '}'): Doc {
  const opened = all.map(([head, body], index) => {
    const open = code`${index ? '} ' : ''}${head} {`;
    return body.length ? block(open, body) : open;
  });
  return lines([...opened, close]);
}

export const braced = (head: Doc, body: readonly Doc[]): Doc => clauses([[head, body]]);

export function linesOf(body: Block, context: Context): Doc[] {
  // Inside the block, the context shows only the block's own statements.
  everyStatement(context);
  return context.block(body);
}
