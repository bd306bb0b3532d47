import type { Span } from '../ir/node';
import { applicationLogic } from './application-logic';
import { printable } from './driver/printing';
import type { Reading } from './reading';
import { describe, placed } from './terms';
import type { Term } from './terms';

export interface Operator extends Span {
  readonly text: string;
}

/** One language's operators. Each gives undefined for operands that it cannot fold. */
export interface Operators {
  /** From the loosest to the tightest. A prefix operator is written with "u" before it. */
  readonly levels: readonly string[];
  unary(operator: string, operand: Term, at: Span, reading: Reading): Term | undefined;
  binary(operator: string, left: Term, right: Term, at: Span, reading: Reading): Term | undefined;
  /** Undefined where the term's truth is known only at run time. */
  truth(term: Term): boolean | undefined;
}

export interface Link {
  /** The binary operator before the operand; the first link has none. */
  readonly operator?: Operator;
  readonly prefixes: readonly Operator[];
  operand(): Term;
}

function unfolded(operator: string, operands: readonly Term[], at: Span, reading: Reading): Term {
  const what = `using ${operator} on ${operands.map((operand) => describe(reading.constant(operand))).join(' and ')}`;
  return { ...printable(operands, at, reading), what };
}

/** Reads an operand that may never run, and so must do nothing. */
function conditional(operand: () => Term, reading: Reading): Term {
  const { effects } = reading.recording;
  const term = operand();
  return reading.recording.effects === effects
    ? term
    : applicationLogic('doing this only under a condition', term);
}

const ranks = new WeakMap<Operators, Map<string, number>>();

function ranksOf(operators: Operators): Map<string, number> {
  let found = ranks.get(operators);
  if (!found) {
    found = new Map(
      operators.levels.flatMap((level, rank) => level.split(' ').map((text) => [text, rank] as const)),
    );
    ranks.set(operators, found);
  }
  return found;
}

/** Folds a flat chain by precedence, with stacks rather than recursion, so that its length is no danger. */
export function fold(links: Iterable<Link>, operators: Operators, reading: Reading): Term {
  const rankOf = ranksOf(operators);
  const operands: Term[] = [];
  const waiting: { text: string; start: number; rank: number; isPrefix: boolean }[] = [];

  const reduce = (): void => {
    const { text, start, isPrefix } = waiting.pop()!;
    const right = operands.pop()!;
    const left = isPrefix ? undefined : operands.pop()!;
    const at = { start: left?.start ?? start, end: right.end };
    const folded = left
      ? operators.binary(text, reading.constant(left), reading.constant(right), at, reading)
      : operators.unary(text, reading.constant(right), at, reading);
    operands.push(folded ?? unfolded(text, left ? [left, right] : [right], at, reading));
  };

  let isConditional = false;
  for (const { operator, prefixes, operand } of links) {
    if (operator) {
      const { text, start } = operator;
      isConditional ||= /^(&&|\|\||\?\?|and|or)$/.test(text);
      const rank = rankOf.get(text)!;
      while (waiting.length && waiting.at(-1)!.rank >= rank + Number(text === '**')) reduce();
      waiting.push({ text, start, rank, isPrefix: false });
    }
    for (const { text, start } of prefixes)
      waiting.push({ text, start, rank: rankOf.get(`u${text}`)!, isPrefix: true });
    operands.push(isConditional ? conditional(operand, reading) : operand());
  }
  while (waiting.length) reduce();
  return operands[0]!;
}

/** A conditional expression, which is folded when its test is constant. */
export function choose(
  test: Term,
  branches: readonly [whenTrue: () => Term, whenFalse: () => Term],
  at: Span,
  operators: Operators,
  reading: Reading,
): Term {
  const [whenTrue, whenFalse] = [conditional(branches[0], reading), conditional(branches[1], reading)];
  const holds = operators.truth(reading.constant(test));
  if (holds === undefined)
    return {
      ...printable([test, whenTrue, whenFalse], at, reading),
      what: 'a choice that is made at run time',
    };
  return placed(holds ? whenTrue : whenFalse, at);
}

export function compare(
  operator: string,
  left: number | bigint | string,
  right: number | bigint | string,
): boolean | undefined {
  switch (operator) {
    case '<':
      return left < right;
    case '>':
      return left > right;
    case '<=':
      return left <= right;
    case '>=':
      return left >= right;
    case '==':
    case '===':
      return left <= right && left >= right;
    case '!=':
    case '!==':
      return !(left <= right && left >= right);
    default:
      return undefined;
  }
}
