import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { ExpressionOf, Statement } from '../syntax/tree';
import type { Walker } from './containers';
import { printable } from './driver/printing';
import { describe, placed } from './terms';
import { underCondition } from './uncertain';
import type { Evaluation, Term } from './vocabulary';

export interface BranchWalker extends Walker {
  readonly text: string;
  /** Takes note of code that never runs. */
  skip(dead: Statement): void;
}

function unfolded(operator: string, operands: readonly Term[], at: Span, evaluation: Evaluation): Term {
  const what = `using ${operator} on ${operands.map((operand) => describe(evaluation.constant(operand))).join(' and ')}`;
  return { ...printable(operands, at, evaluation), what };
}

export function applyUnary(node: ExpressionOf<'unary'>, operand: Term, evaluation: Evaluation): Term {
  const folded = evaluation.rules.operators.unary(
    node.operator,
    evaluation.constant(operand),
    node,
    evaluation,
  );
  return folded ?? unfolded(node.operator, [operand], node, evaluation);
}

/** Whether the first operand is the result, so that the second never runs. Undefined where only a run would tell. */
function settles(operator: string, first: Term, { rules }: Evaluation): boolean | undefined {
  const holds = rules.operators.truth(first);
  if (holds === undefined) return undefined;
  return operator === '??' ? first.kind !== 'null' : holds === (operator === '||' || operator === 'or');
}

function applyLogical(node: ExpressionOf<'operator'>, first: Term, walker: BranchWalker): Term {
  const { evaluation } = walker;
  const isSettled = settles(node.operator, evaluation.constant(first), evaluation);
  if (isSettled === undefined) {
    const second = underCondition(() => walker.evaluate(node.second), evaluation);
    return unfolded(node.operator, [first, second], node, evaluation);
  }
  if (isSettled) walker.skip(node.second);
  return placed(isSettled ? first : walker.evaluate(node.second), node);
}

/** In `db.user-events.drop()` the dash is a minus, and the operation would go to `events`. */
function refuseDashedName({ first, operator, second }: ExpressionOf<'operator'>, text: string): never {
  const start = first.kind === 'member' ? first.end - first.name.length : first.start;
  const name = /^[^.(;\n]*/.exec(text.slice(start, start + 120))![0].replace(/\s/g, '');
  const message = `the ${operator} here is an operator, and not part of a name; write getCollection("${name}") or ["${name}"]`;
  return refuse('syntax', message, { start, end: second.end });
}

export function applyOperator(node: ExpressionOf<'operator'>, first: Term, walker: BranchWalker): Term {
  const { evaluation } = walker;
  const { operator } = node;
  if (/^(&&|\|\||\?\?|and|or)$/.test(operator)) return applyLogical(node, first, walker);
  if (first.kind === 'handle' && operator === '-') refuseDashedName(node, walker.text);
  const { operations } = evaluation.recording;
  const second = walker.evaluate(node.second);
  const mayBeName = first.kind === 'unknown' || first.kind === 'builtin' || first.kind === 'handle';
  const isJoined = first.kind === 'handle' || node.second.start === node.first.end + 1;
  if (mayBeName && isJoined && evaluation.recording.operations > operations)
    refuseDashedName(node, walker.text);
  const [left, right] = [evaluation.constant(first), evaluation.constant(second)];
  return (
    evaluation.rules.operators.binary(operator, left, right, node, evaluation) ??
    unfolded(operator, [first, second], node, evaluation)
  );
}

export function choose(node: ExpressionOf<'conditional'>, walker: BranchWalker): Term {
  const { evaluation } = walker;
  const test = walker.evaluate(node.test);
  const holds = evaluation.rules.operators.truth(evaluation.constant(test));
  if (holds !== undefined) {
    walker.skip(holds ? node.whenFalse : node.whenTrue);
    return placed(walker.evaluate(holds ? node.whenTrue : node.whenFalse), node);
  }
  const branches = [node.whenTrue, node.whenFalse].map((branch) =>
    underCondition(() => walker.evaluate(branch), evaluation),
  );
  return { ...printable([test, ...branches], node, evaluation), what: 'a choice that is made at run time' };
}
