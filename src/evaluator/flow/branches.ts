// Code that runs only in some cases.
import { neverEnds } from '../../ir/blocks';
import * as build from '../../ir/build';
import type { Block } from '../../ir/flow';
import type { Span } from '../../ir/node';
import type { Statement } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import type { FrameKind } from '../driver/frame';
import { noteAbsence } from '../run-time/absence';
import { not } from '../run-time/conditions';
import { boundOf, isWhole } from '../run-time/numbers';
import { fit, typeOfAll, valueOf } from '../run-time/types';
import { runTimeValue } from '../terms';
import type { Evaluation, Term } from '../vocabulary';

/** Records ways of which one is taken. After them a variable has a value if each way that goes on gave it one. */
export function alternativeBlocks(
  ways: readonly (readonly [FrameKind, () => void])[],
  evaluation: Evaluation,
): Block[] {
  const { recording } = evaluation;
  const { assigned: before, hasSurvivedFailure } = recording;
  let after: Set<Variable> | undefined;
  const blocks = ways.map(([kind, run]) => {
    recording.assigned = new Set(before);
    const block = evaluation.block(kind, run);
    const { assigned } = recording;
    if (!neverEnds(block))
      after = after ? new Set([...after].filter((each) => assigned.has(each))) : assigned;
    return block;
  });
  recording.assigned = after ?? before;
  recording.hasSurvivedFailure ||= hasSurvivedFailure;
  return blocks;
}

export function ifStatement(
  test: Value,
  whenTrue: Block,
  whenFalse: Block,
  { start, end }: Span,
): Statement[] {
  if (!whenTrue.length && !whenFalse.length) return [];
  return whenTrue.length
    ? [{ kind: 'if', test, whenTrue, whenFalse, start, end }]
    : [{ kind: 'if', test: not(test), whenTrue: whenFalse, whenFalse: [], start, end }];
}

export function branch(
  test: Value,
  whenTrue: () => void,
  whenFalse: () => void,
  at: Span,
  evaluation: Evaluation,
): void {
  const [first, second] = alternativeBlocks(
    [
      ['branch', whenTrue],
      ['branch', whenFalse],
    ],
    evaluation,
  );
  for (const statement of ifStatement(test, first!, second!, at)) evaluation.recording.addFlow(statement);
}

/**
 * A choice between two expressions. Where neither has an effect, `combine` makes one expression of them. Otherwise it
 * becomes an `if`, whose branches leave their values in a variable, if anything uses that.
 */
export function chosen(
  test: Value,
  sides: readonly [() => Term, () => Term],
  combine: (whenTrue: Term, whenFalse: Term) => Term,
  at: Span,
  evaluation: Evaluation,
): Term {
  const { recording, hindsight, variables } = evaluation;
  const key = `choice ${at.start} ${at.end}`;
  const isWanted = hindsight.of(key).isAssigned;
  const terms: Term[] = [];
  const values: (Value | undefined)[] = [];
  const ways = sides.map((side): [FrameKind, () => void] => [
    'branch',
    () => {
      const term = side();
      terms.push(term);
      if (!recording.frame.hasEnded && isWanted) values[terms.length - 1] = valueOf(term, evaluation);
    },
  ]);
  const blocks = alternativeBlocks(ways, evaluation);
  if (blocks.every((block) => !block.length)) return combine(terms[0]!, terms[1]!);

  const type =
    isWanted &&
    typeOfAll(
      values.filter((value) => value !== undefined),
      evaluation,
    );
  const variable: Variable | undefined = type
    ? { name: 'chosen', type, origin: 'generated', isAssigned: true }
    : undefined;
  const [whenTrue, whenFalse] = blocks.map((block, index): Block => {
    const value = values[index];
    if (!variable || !value) return block;
    return [
      ...block,
      {
        kind: 'assign',
        variable,
        value: fit(value, variable.type, evaluation),
        start: value.start,
        end: value.end,
      },
    ];
  });
  if (variable) {
    Object.assign(variables.add(variable, key), { isNameless: true });
    const held = values.filter((value) => value !== undefined);
    noteAbsence(variable, held, evaluation);
    if (held.every(isWhole))
      variables.of(variable).bound = Math.max(...held.map((value) => boundOf(value, evaluation)));
    for (const value of held) evaluation.sharing.hold(variable, value);
    recording.add({ kind: 'declare', variable, start: at.start, end: at.start });
  }
  for (const statement of ifStatement(test, whenTrue!, whenFalse!, at)) recording.addFlow(statement);
  if (variable) return build.reference(variable, at);
  return runTimeValue('a choice between these two', at, {
    wanted: isWanted ? undefined : key,
    isIncidental: true,
  });
}
