import { applicationLogic } from '../ir/application-logic';
import type { Span } from '../ir/node';
import { printable } from './driver/printing';
import type { Evaluation } from './evaluation';
import { describe, placed } from './terms';
import type { Operators, Term } from './vocabulary';

export interface Operator extends Span {
  readonly text: string;
}

export interface Link {
  /** The binary operator before the operand; the first link has none. */
  readonly operator?: Operator;
  readonly prefixes: readonly Operator[];
  operand(): Term;
}

function unfolded(operator: string, operands: readonly Term[], at: Span, evaluation: Evaluation): Term {
  const what = `using ${operator} on ${operands.map((operand) => describe(evaluation.constant(operand))).join(' and ')}`;
  return { ...printable(operands, at, evaluation), what };
}

/** Reads an operand that may never run, and so must do nothing. */
function conditional(operand: () => Term, evaluation: Evaluation): Term {
  const { effects } = evaluation.recording;
  const term = operand();
  return evaluation.recording.effects === effects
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
export function fold(links: Iterable<Link>, operators: Operators, evaluation: Evaluation): Term {
  const rankOf = ranksOf(operators);
  const operands: Term[] = [];
  const waiting: { text: string; start: number; rank: number; isPrefix: boolean }[] = [];

  const reduce = (): void => {
    const { text, start, isPrefix } = waiting.pop()!;
    const right = operands.pop()!;
    const left = isPrefix ? undefined : operands.pop()!;
    const at = { start: left?.start ?? start, end: right.end };
    const folded = left
      ? operators.binary(text, evaluation.constant(left), evaluation.constant(right), at, evaluation)
      : operators.unary(text, evaluation.constant(right), at, evaluation);
    operands.push(folded ?? unfolded(text, left ? [left, right] : [right], at, evaluation));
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
    operands.push(isConditional ? conditional(operand, evaluation) : operand());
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
  evaluation: Evaluation,
): Term {
  const [whenTrue, whenFalse] = [conditional(branches[0], evaluation), conditional(branches[1], evaluation)];
  const holds = operators.truth(evaluation.constant(test));
  if (holds === undefined)
    return {
      ...printable([test, whenTrue, whenFalse], at, evaluation),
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
