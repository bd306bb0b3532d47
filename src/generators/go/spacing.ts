// gofmt takes the spaces out of arithmetic by how deep it stands in other operators and in lists of arguments.
// An expression is written for the outermost depth, and written again when it turns out to stand deeper.
import { code, joined, needs, sequence } from '../../layout';
import type { Doc } from '../../layout';
import { enclosed } from '../expressions';
import { isRanked, RANK, ranked } from '../flow-generator';
import type { Expression, Ranked } from '../flow-generator';

interface Spaced {
  at(depth: number): Doc;
  /** The ranks of the operators that no parenthesis parts from the outermost. */
  readonly ranks: readonly number[];
}

const SPACED = new WeakMap<object, Spaced>();

function spaced(at: Spaced['at'], ranks: readonly number[] = []): Doc {
  const doc = sequence([at(1)]);
  SPACED.set(doc as object, { at, ranks });
  return doc;
}

/** A composite literal starts at the outermost depth again, so lists are left as they are. */
export function atDepth(doc: Doc, depth: number): Doc {
  if (typeof doc === 'string' || depth === 1) return doc;
  const own = SPACED.get(doc);
  if (own) return own.at(depth);
  if (doc.kind === 'needs') return needs(doc.name, atDepth(doc.doc, depth));
  return doc.kind === 'sequence' ? sequence(doc.parts.map((part) => atDepth(part, depth))) : doc;
}

/** For a function literal, or a field of a composite literal, which start at the outermost depth wherever they stand. */
export const atAnyDepth = (doc: Doc): Doc => spaced(() => doc);

/** The expression, in parentheses if it binds less tightly than `rank`. */
export function within(expression: Expression, rank: number): Doc {
  const doc = bare(expression);
  if (!isRanked(expression) || expression.rank >= rank) return doc;
  return spaced((depth) => code`(${atDepth(doc, Math.max(depth - 1, 1))})`);
}

export const bare = (expression: Expression): Doc => enclosed(expression, 0);

/** A call on one line. */
export function applied(callee: Doc, ...expressions: Expression[]): Doc {
  const args = expressions.map(bare);
  if (args.length < 2) return code`${callee}(${args[0] ?? ''})`;
  return spaced((depth) => atDepth(code`${callee}(${joined(args)})`, depth + 1));
}

export const prefixed = (sign: string, operand: Expression): Ranked =>
  ranked(RANK.prefix, code`${sign}${within(operand, RANK.atom)}`);

const RANKS: Record<string, number> = {
  '||': RANK.or,
  '&&': RANK.and,
  '+': RANK.sum,
  '-': RANK.sum,
  '*': RANK.product,
  '/': RANK.product,
  '%': RANK.product,
};

const ranksIn = (doc: Doc): readonly number[] => (typeof doc === 'object' && SPACED.get(doc)?.ranks) || [];

export function binary(first: Expression, sign: string, second: Expression): Ranked {
  const rank = RANKS[sign] ?? RANK.comparison;
  const left = within(first, rank === RANK.comparison ? rank + 1 : rank);
  // Without its spaces, a minus before a minus would be a decrement.
  const isDoubled =
    sign === '-' && isRanked(second) && second.rank !== RANK.atom && startsWithMinus(second.code);
  const right = within(second, isDoubled ? RANK.atom : rank + 1);
  const ranks = [...new Set([rank, ...ranksIn(left), ...ranksIn(right)])];
  const isMixed = ranks.includes(RANK.sum) && ranks.includes(RANK.product);
  const at = (depth: number): Doc => {
    const isTight = depth > 1 ? rank >= RANK.sum : isMixed && rank === RANK.product;
    const leftDepth = ranksIn(left)[0] === rank ? depth : depth + 1;
    return code`${atDepth(left, leftDepth)}${isTight ? sign : ` ${sign} `}${atDepth(right, depth + 1)}`;
  };
  return ranked(rank, spaced(at, ranks));
}

function startsWithMinus(doc: Doc): boolean {
  if (typeof doc === 'string') return doc.startsWith('-');
  return doc.kind === 'sequence' && startsWithMinus(doc.parts.find((part) => part !== '') ?? '');
}
