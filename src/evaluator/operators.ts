import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { Value } from '../ir/values';
import type { Expression, ExpressionOf, Statement } from '../syntax/tree';
import { printable } from './driver/printing';
import { chosen } from './flow/branches';
import { and, choice, isNull, not, or, orElse } from './run-time/conditions';
import { convertNumber, isRunTime, isSendable, operandOf, typeOfHeld, valueOf } from './run-time/types';
import { describe, placed, undefinedValue } from './terms';
import type { Evaluation, Term, Walker } from './vocabulary';

export interface BranchWalker extends Walker {
  readonly text: string;
  /** Takes note of code that never runs. */
  skip(dead: Statement): void;
}

function unfolded(operator: string, operands: readonly Term[], at: Span, evaluation: Evaluation): Term {
  const [opaque] = operands.flatMap((operand) => (operand.kind === 'printable' && operand.what) || []);
  const what =
    opaque ??
    `using ${operator} on ${operands.map((operand) => describe(evaluation.constant(operand))).join(' and ')}`;
  return { ...printable(operands, at, evaluation), what };
}

/** Whether the term counts as true: a constant where that is known, and else the test. */
export function truthOf(term: Term, evaluation: Evaluation): Value {
  const { operators, runTime } = evaluation.rules;
  const holds = operators.truth(evaluation.constant(term));
  if (holds !== undefined) return build.boolean(holds, term);
  // A database or a collection that has a name of its own is no flag that was taken for one.
  if (
    term.kind === 'object' ||
    (term.kind === 'handle' && term.target.kind !== 'client' && term.target.variable && !runTime.hasIntegers)
  )
    return build.boolean(true, term);
  return runTime.truth(valueOf(term, evaluation), evaluation);
}

export function applyUnary(node: ExpressionOf<'unary'>, operand: Term, evaluation: Evaluation): Term {
  const { operator } = node;
  const { operators, runTime } = evaluation.rules;
  const folded = operators.unary(operator, evaluation.constant(operand), node, evaluation);
  if (folded) return folded;
  if ((operator === '!' || operator === 'not') && (operand.kind !== 'printable' || operand.wanted))
    return not(truthOf(operand, evaluation), node);
  const value = operandOf(operand, evaluation);
  return (
    (value && runTime.unary(operator, value, node, evaluation)) ??
    unfolded(operator, [operand], node, evaluation)
  );
}

/** A choice between two terms, of which neither has an effect. */
export function either(test: Value, whenTrue: Term, whenFalse: Term, at: Span, evaluation: Evaluation): Term {
  const sides = [whenTrue, whenFalse].map((term) => operandOf(term, evaluation));
  if (sides.every((side) => side && isSendable(typeOfHeld(side))))
    return choice(test, sides[0]!, sides[1]!, at, evaluation);
  return {
    ...printable([whenTrue, whenFalse], at, evaluation),
    what: 'a choice between these two at run time',
    isIncidental: true,
  };
}

const IS_OR = /^(\|\||or)$/;
const IS_LOGICAL = /^(&&|\|\||and|or)$/;

function applyLogical(node: ExpressionOf<'operator'>, first: Term, walker: BranchWalker): Term {
  const { evaluation } = walker;
  const { operator } = node;
  const value =
    isRunTime(evaluation.constant(first)) || (first.kind === 'printable' && first.wanted)
      ? operandOf(first, evaluation)
      : undefined;
  if (first.kind === 'printable' && !value) return unfolded(operator, [first], node, evaluation);
  const isOr = IS_OR.test(operator);
  const holds =
    operator === '??'
      ? value
        ? not(isNull(value, node, evaluation))
        : build.boolean(evaluation.constant(first).kind !== 'null', node)
      : truthOf(value ?? first, evaluation);
  const keepsFirst = isOr || operator === '??' ? holds : not(holds);
  if (keepsFirst.kind === 'boolean') {
    if (keepsFirst.value) walker.skip(node.second);
    return placed(keepsFirst.value ? first : walker.evaluate(node.second), node);
  }
  const combine = (_: Term, term: Term): Term => {
    const second = operandOf(term, evaluation);
    if (!second || !isSendable(typeOfHeld(second))) return either(keepsFirst, value!, term, node, evaluation);
    const special = evaluation.rules.runTime.fallback?.(operator, value!, second, node, evaluation);
    if (special) return special;
    if (operator === '??') return orElse(value!, second, node, evaluation);
    if (typeOfHeld(value!) === 'boolean' && typeOfHeld(second) === 'boolean')
      return (isOr ? or : and)(value!, second, node);
    return isOr
      ? choice(holds, value!, second, node, evaluation)
      : choice(holds, second, value!, node, evaluation);
  };
  return chosen(keepsFirst, [() => value!, () => walker.evaluate(node.second)], combine, node, evaluation);
}

/** An expression of which only the truth matters. */
export function evaluateTest(node: Expression, walker: BranchWalker): Value {
  const { evaluation } = walker;
  if (
    node.kind === 'unary' &&
    (node.operator === '!' || node.operator === 'not') &&
    node.first.kind !== 'unary'
  )
    return not(evaluateTest(node.first, walker), node);
  if (node.kind !== 'operator' || !IS_LOGICAL.test(node.operator))
    return truthOf(walker.evaluate(node), evaluation);
  const links = [];
  let head: Expression = node;
  for (; head.kind === 'operator' && IS_LOGICAL.test(head.operator); head = head.first) links.push(head);
  return links.reduceRight(
    (first: Value, link) => {
      const isOr = IS_OR.test(link.operator);
      const second = (): Value => evaluateTest(link.second, walker);
      if (first.kind === 'boolean')
        return first.value === isOr ? (walker.skip(link.second), first) : second();
      const combine = (_: Term, other: Term): Term => (isOr ? or : and)(first, other as Value, link);
      return truthOf(
        chosen(
          isOr ? first : not(first),
          [() => build.boolean(isOr, link), second],
          combine,
          link,
          evaluation,
        ),
        evaluation,
      );
    },
    evaluateTest(head, walker),
  );
}

/** In `db.user-events.drop()` the dash is a minus, and the operation would go to `events`. */
function refuseDashedName({ first, operator, second }: ExpressionOf<'operator'>, text: string): never {
  const start = first.kind === 'member' ? first.end - first.name.length : first.start;
  const name = /^[^.(;\n]*/.exec(text.slice(start, start + 120))![0].replace(/\s/g, '');
  const message = `the ${operator} here is an operator, and not part of a name; write getCollection("${name}") or ["${name}"]`;
  return refuse('syntax', message, { start, end: second.end });
}

export function applyBinary(
  operator: string,
  first: Term,
  second: Term,
  at: Span,
  evaluation: Evaluation,
): Term {
  const { operators, runTime } = evaluation.rules;
  const [left, right] = [evaluation.constant(first), evaluation.constant(second)];
  const isKnown = !isRunTime(left) && !isRunTime(right);
  const folded =
    isKnown || left.kind === 'builtin' || right.kind === 'builtin'
      ? operators.binary(operator, left, right, at, evaluation)
      : undefined;
  return (
    folded ??
    runTime.binary(operator, first, second, at, evaluation) ??
    unfolded(operator, [first, second], at, evaluation)
  );
}

export function applyOperator(node: ExpressionOf<'operator'>, first: Term, walker: BranchWalker): Term {
  const { evaluation } = walker;
  const { operator } = node;
  if (IS_LOGICAL.test(operator) || operator === '??') return applyLogical(node, first, walker);
  if (first.kind === 'handle' && operator === '-') refuseDashedName(node, walker.text);
  const { operations } = evaluation.recording;
  const second = walker.evaluate(node.second);
  const mayBeName = first.kind === 'unknown' || first.kind === 'builtin' || first.kind === 'handle';
  const isJoined = first.kind === 'handle' || node.second.start === node.first.end + 1;
  if (mayBeName && isJoined && evaluation.recording.operations > operations)
    refuseDashedName(node, walker.text);
  return applyBinary(operator, first, second, node, evaluation);
}

/** With declared types, a choice between two numbers has the wider type, whichever side is taken. */
function widenedTo({ kind }: Expression, term: Term, evaluation: Evaluation): Term {
  const known = evaluation.constant(term);
  const isWider =
    (kind === 'int64' && known.kind === 'int32') || (kind === 'double' && /^int(32|64)$/.test(known.kind));
  return evaluation.rules.types && isWider ? convertNumber(known as Value, kind) : term;
}

export function choose(node: ExpressionOf<'conditional'>, walker: BranchWalker): Term {
  const { evaluation } = walker;
  const test = evaluateTest(node.test, walker);
  if (test.kind === 'boolean') {
    const [taken, dead] = test.value ? [node.whenTrue, node.whenFalse] : [node.whenFalse, node.whenTrue];
    walker.skip(dead);
    return placed(widenedTo(dead, walker.evaluate(taken), evaluation), node);
  }
  const sides = [() => walker.evaluate(node.whenTrue), () => walker.evaluate(node.whenFalse)] as const;
  return chosen(
    test,
    sides,
    (first, second) => either(test, first, second, node, evaluation),
    node,
    evaluation,
  );
}

/** The term, or what a default gives where JavaScript's would be undefined. */
export function withFallback(term: Term, fallback: () => Term, at: Span, evaluation: Evaluation): Term {
  const value =
    isRunTime(evaluation.constant(term)) && term.kind !== 'unknown' ? operandOf(term, evaluation) : undefined;
  const { runTime } = evaluation.rules;
  const isAbsent =
    value?.kind === 'variable' && value.variable.isParameter
      ? isNull(value, at, evaluation)
      : value && runTime.isMissing?.(value, evaluation);
  if (!isAbsent || (isAbsent.kind === 'boolean' && !isAbsent.value)) return term;
  return chosen(
    isAbsent,
    [fallback, () => term],
    (first, second) => either(isAbsent, first, second, at, evaluation),
    at,
    evaluation,
  );
}

/** `?.`: what `goOn` gives, or undefined where the receiver is empty. */
export function unlessAbsent(receiver: Term, goOn: () => Term, at: Span, evaluation: Evaluation): Term {
  const known = evaluation.constant(receiver);
  if (known.kind === 'null') return undefinedValue(at);
  const isStreamed = known.kind === 'result' && /^(cursor|changeStream)$/.test(known.step.shape);
  const value =
    isRunTime(known) && known.kind !== 'unknown' && !isStreamed ? operandOf(receiver, evaluation) : undefined;
  const isAbsent = value && isNull(value, at, evaluation);
  if (!isAbsent || isAbsent.kind === 'boolean') return goOn();
  const combine = (empty: Term, found: Term): Term => either(isAbsent, empty, found, at, evaluation);
  return chosen(isAbsent, [() => undefinedValue(at), goOn], combine, at, evaluation);
}
