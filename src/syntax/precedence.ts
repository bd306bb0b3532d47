import * as build from '../ir/build';
import type { Span } from '../ir/node';
import type { Expression } from './tree';

export interface Operator extends Span {
  readonly text: string;
  /** Its name among the ranks, where that is not its text. */
  readonly rankedAs?: string;
}

export interface Operand {
  /** The binary operator before it. The first has none. */
  readonly operator?: Operator;
  readonly prefixes: readonly Operator[];
  readonly value: Expression;
}

export type Ranks = ReadonlyMap<string, number>;

/** The levels go from the loosest to the tightest. A prefix operator is written with "u" before it. */
export function ranksOf(levels: readonly string[]): Ranks {
  return new Map(levels.flatMap((level, rank) => level.split(' ').map((text) => [text, rank] as const)));
}

/** A minus sign becomes part of a number's literal, unless languages could differ on the result. */
export function prefixed(operator: string, first: Expression, at: Span): Expression {
  if (operator === '-' && first.kind === 'int32' && first.value > 0) return build.int32(-first.value, at);
  if (operator === '-' && first.kind === 'double') return build.double(-first.value, at);
  if (operator === '-' && first.kind === 'number' && first.value > 0)
    return { kind: 'number', value: -first.value, text: first.text && `-${first.text}`, ...at };
  return { kind: 'unary', first, operator, ...at };
}

/** Builds the tree of a flat chain, with stacks rather than recursion, so that its length is no danger. */
export function byPrecedence(chain: Iterable<Operand>, ranks: Ranks, applyPrefix = prefixed): Expression {
  const operands: Expression[] = [];
  const waiting: { text: string; start: number; rank: number; isPrefix: boolean }[] = [];

  const reduce = (): void => {
    const { text: operator, start, isPrefix } = waiting.pop()!;
    const second = operands.pop()!;
    const { end } = second;
    if (isPrefix) return void operands.push(applyPrefix(operator, second, { start, end }));
    const first = operands.pop()!;
    operands.push({ kind: 'operator', first, operator, second, start: first.start, end });
  };

  for (const { operator, prefixes, value } of chain) {
    if (operator) {
      const { text, start } = operator;
      const rank = ranks.get(operator.rankedAs ?? text)!;
      while (waiting.length && waiting.at(-1)!.rank >= rank + Number(text === '**')) reduce();
      waiting.push({ text, start, rank, isPrefix: false });
    }
    for (const { text, start } of prefixes)
      waiting.push({ text, start, rank: ranks.get(`u${text}`)!, isPrefix: true });
    operands.push(value);
  }
  while (waiting.length) reduce();
  return operands[0]!;
}
