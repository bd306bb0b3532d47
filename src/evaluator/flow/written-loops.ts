// The loops that the input writes as statements.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements, neverEnds, withSteps } from '../../ir/blocks';
import * as build from '../../ir/build';
import type { Block } from '../../ir/flow';
import type { Statement as Recorded } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Expression, StatementOf } from '../../syntax/tree';
import { resultTerm } from '../driver/results';
import type { Step } from '../driver/step';
import { evaluateTest, truthOf } from '../operators';
import { not } from '../run-time/conditions';
import { alike, asInt32, constantIn, isWhole } from '../run-time/numbers';
import { isOpen, operandOf } from '../run-time/types';
import { begun, runTimeValue } from '../terms';
import type { Term } from '../vocabulary';
import { indexedBody } from './indexed-loops';
import { eachOf, isSteady, loopBody, overRange } from './loops';
import type { Turn } from './loops';
import type { StatementWalker } from './statement-walker';
import { operandOfChange } from './written-changes';

type While = StatementOf<'while'>;

export function forLoop(node: StatementOf<'for'>, walker: StatementWalker): void {
  const { evaluation, expressions, declarations } = walker;
  const { recording, rules, names } = evaluation;
  let subject = expressions.evaluate(node.subject);
  if (node.isAsync) subject = begun(subject, subject, true);
  if (node.isOverKeys) subject = rules.runTime.keysOf!(subject, evaluation);
  names.assignments.pending = [];
  const { start, end } = node;
  eachOf(
    subject,
    (item) =>
      walker.scoped(node, () => {
        declarations.declareType(node.item, node.annotation);
        if (node.reach || node.item.kind !== 'name')
          declarations.bind(node.item, item, node.reach ?? 'function', node.item);
        else names.assign(node.item.name, item, node.item);
        walker.runInside(node.body);
      }),
    { start, end },
    evaluation,
  );
  if (node.isAsync && rules.promises === 'coroutines') recording.isAsync = true;
  if (node.isAsync || rules.promises === 'implicit') recording.tasks.wait();
}

/** `while (cursor.hasNext())`, whose body takes the next document once, before it could skip a turn. */
function cursorLoop(step: Step, node: While, walker: StatementWalker): void {
  const { evaluation } = walker;
  const { recording } = evaluation;
  eachOf(
    resultTerm(step, node.test),
    (item) => {
      const { frame } = recording;
      let isTaken = false;
      step.takeItem = (at) => {
        const value = { ...(item as Value), start: at.start, end: at.end };
        if (step.advances) return value;
        const before = allStatements([...frame.entries.keys()].filter((each) => each.kind !== 'step'));
        if (
          isTaken ||
          recording.frame.upTo(frame).some(({ kind }) => kind !== 'try') ||
          before.some(({ kind }) => kind === 'continue')
        )
          applicationLogic('taking the next document at this place', at);
        isTaken = true;
        return value;
      };
      walker.runInside(node.body);
      step.takeItem = undefined;
      if (!isTaken && !step.advances)
        applicationLogic('a loop that never takes the next document', node.test);
    },
    { start: node.start, end: node.end },
    evaluation,
  );
  recording.tasks.wait();
}

const asksForMore = (node: Expression): boolean =>
  node.kind === 'await'
    ? asksForMore(node.first)
    : node.kind === 'call' && node.first.kind === 'member' && /^(hasNext|Next)$/.test(node.first.name);

/** The parts of `for (let i = a; i < b; i += c)`. */
function counting({ setUp: [first, more] = [], steps: [step, extra] = [], test }: While) {
  const [target, from] =
    first?.kind === 'declaration'
      ? [first.pattern, first.value]
      : first?.kind === 'assignment'
        ? [first.target, first.value]
        : [];
  if (more || extra || target?.kind !== 'name' || !from) return undefined;
  const isCounter = (node: Expression): boolean => node.kind === 'name' && node.name === target.name;
  const move = step?.kind === 'assignment' && isCounter(step.target) ? step.value : undefined;
  if (move?.kind !== 'operator' || !isCounter(move.first) || !/^[+-]$/.test(move.operator)) return undefined;
  if (
    test.kind !== 'operator' ||
    !isCounter(test.first) ||
    !(move.operator === '+' ? /^<=?$/ : /^>=?$/).test(test.operator)
  )
    return undefined;
  const reach = first!.kind === 'declaration' ? first!.reach : undefined;
  return {
    target,
    reach,
    from,
    to: test.second,
    by: move.second,
    sign: move.operator === '+' ? 1 : -1,
    isInclusive: test.operator.length > 1,
  };
}

const isLiteral = (node: Expression, number: number): boolean =>
  (node.kind === 'int32' || node.kind === 'number') && node.value === number;

/** False where the loop does more than go through a list. */
function indexedLoop(node: While, walker: StatementWalker): boolean {
  const { evaluation, expressions, declarations } = walker;
  const { hindsight, names } = evaluation;
  const key = `indexed ${node.start}`;
  const parts = hindsight.of(key).isDissolved ? undefined : counting(node);
  if (!parts || parts.isInclusive || parts.sign < 0 || !isLiteral(parts.from, 0) || !isLiteral(parts.by, 1))
    return false;
  const { target, reach, to } = parts;
  const list = to.kind === 'member' && to.name === 'length' ? to.first : undefined;
  const indexed = list && indexedBody(list, target.name, node.body);
  if (!indexed) return false;
  const setCounter = (term: Term): unknown =>
    reach ? declarations.bind(target, term, reach, target) : names.assign(target.name, term, target);
  const turn: Turn = (item, position) =>
    walker.scoped(node, () => {
      names.bind(indexed.item.name, item);
      if (indexed.usesCounter) setCounter(position());
      walker.runInside(indexed.body);
    });
  const site = { start: node.start, end: node.end, isNumbered: indexed.usesCounter };
  hindsight.attempt(key, { isDissolved: true }, () =>
    eachOf(
      operandOfChange(() => expressions.evaluate(list), expressions),
      turn,
      site,
      evaluation,
    ),
  );
  if (reach !== 'block') setCounter(runTimeValue('using a counter after its loop', node));
  return true;
}

/** False where the loop does more than count. */
function countedLoop(node: While, walker: StatementWalker): boolean {
  const { evaluation, expressions, declarations } = walker;
  const { hindsight, recording, names } = evaluation;
  const key = `count ${node.start}`;
  const parts = hindsight.of(key).isDissolved ? undefined : counting(node);
  if (!parts) return false;
  const giveUp = (): never => (
    hindsight.learn(key, { isDissolved: true }),
    applicationLogic('this loop', node)
  );
  const { size } = recording;
  const [from, to, by] = [parts.from, parts.to, parts.by].map((each) => {
    const value = operandOf(expressions.evaluate(each), evaluation) ?? giveUp();
    return isOpen(value, evaluation) ? asInt32(value, evaluation) : isWhole(value) ? value : giveUp();
  }) as [Value, Value, Value];
  const step = constantIn(by);
  if (!step || step < 0 || recording.size > size) return giveUp();
  names.assignments.pending = [];
  const [first, last] = alike(from, to);
  const { target, reach } = parts;
  const loop = overRange(
    { kind: 'range', from: first, to: last, step: step * parts.sign },
    parts.isInclusive,
    (counter) =>
      walker.scoped(node, () => {
        if (reach) declarations.bind(target, counter, reach, target);
        else names.assign(target.name, counter, target);
        walker.runInside(node.body);
        const now = names.lookUp(target.name, target);
        if (now.kind !== 'variable' || counter.kind !== 'variable' || now.variable !== counter.variable)
          giveUp();
      }),
    { start: node.start, end: node.end },
    evaluation,
  );
  if (!isSteady([last], (loop as Extract<Recorded, { kind: 'count' }>).body)) giveUp();
  recording.add(loop);
  return true;
}

function openLoop(node: While, walker: StatementWalker): void {
  const { evaluation, expressions } = walker;
  const { recording, names } = evaluation;
  const { start, end } = node;
  for (const statement of node.setUp ?? []) walker.runInside(statement);
  let check: Recorded | undefined;
  const stopUnlessTrue = (): void => {
    const test = evaluateTest(node.test, expressions);
    names.assignments.pending = [];
    const stop: Recorded = { kind: 'break', start: test.start, end: test.end };
    if (test.kind === 'boolean' && test.value) return;
    recording.frame.nearest('loop')!.atBreaks.push(new Set(recording.assigned));
    check =
      test.kind === 'boolean'
        ? stop
        : { kind: 'if', test: not(test), whenTrue: [stop], whenFalse: [], start: test.start, end: test.end };
    recording.addFlow(check);
  };
  let steps: Block = [];
  let atBreaks: ReadonlySet<unknown>[] = [];
  const turn = loopBody(
    () => {
      ({ atBreaks } = recording.frame);
      if (!node.testsLast) stopUnlessTrue();
      if (!recording.frame.hasEnded) walker.runInside(node.body);
      steps = evaluation.block('call', () => {
        for (const step of node.steps ?? []) walker.runInside(step);
        if (node.testsLast) stopUnlessTrue();
      });
    },
    node,
    evaluation,
  );
  const [first, ...rest] = [...withSteps(turn, steps), ...(neverEnds(turn) ? [] : steps)];
  if (first?.kind === 'break') return;
  const isTestedFirst =
    first?.kind === 'if' &&
    first.start === check?.start &&
    !node.testsLast &&
    first.whenTrue[0]?.kind === 'break';
  const test = isTestedFirst ? not(first.test) : build.boolean(true, node.test);
  // A loop that is left only by `break` has run up to one.
  if (!isTestedFirst)
    for (const variable of recording.needsValue)
      if (atBreaks.every((each) => each.has(variable))) recording.assigned.add(variable);
  recording.addFlow({
    kind: 'while',
    test,
    body: isTestedFirst || !first ? rest : [first, ...rest],
    start,
    end,
  });
}

export function whileLoop(node: While, walker: StatementWalker): void {
  if (asksForMore(node.test) && !node.setUp && !node.testsLast) {
    const head: Term = walker.expressions.evaluate(node.test);
    if (head.kind === 'printable' && head.loopsOver) return cursorLoop(head.loopsOver, node, walker);
    truthOf(head, walker.evaluation);
  }
  if (!indexedLoop(node, walker) && !countedLoop(node, walker))
    walker.scoped(node, () => openLoop(node, walker));
}
