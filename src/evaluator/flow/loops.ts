// Loops over cursors, lists, documents and ranges.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements, changedBy } from '../../ir/blocks';
import * as build from '../../ir/build';
import type { Block } from '../../ir/flow';
import type { Span } from '../../ir/node';
import { ITEM_TYPES } from '../../ir/operators';
import { eachVariableIn } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable, VariableType } from '../../ir/variables';
import { isStream } from '../driver/step';
import { absenceOfItems } from '../run-time/absence';
import { asList, fieldIn } from '../run-time/documents';
import { arithmetic, boundOf, constantIn } from '../run-time/numbers';
import { compute, demand, isOperator, operandOf, typeOfHeld } from '../run-time/types';
import { describe, placed } from '../terms';
import type { Evaluation, Sequence, Term } from '../vocabulary';
import { withItemsWrittenBack } from './changed-items';
import type { ItemLoop } from './changed-items';

/** The most turns of a loop that are written out one by one. */
const MAX_UNROLLED = 500;

/** What a turn gives its body: the item, and where asked for, its position or its key's value. */
export type Turn = (item: Term, second: () => Term) => void;

export interface LoopSite extends Span {
  /** Whether the body asks for each item's position. */
  readonly isNumbered?: boolean;
}

/** Records a body that may run never or many times. */
export function loopBody(run: () => void, at: Span, evaluation: Evaluation): Block {
  const { recording } = evaluation;
  const { assigned } = recording;
  recording.assigned = new Set(assigned);
  const body = evaluation.block('loop', () => recording.tasks.repeating(run, at));
  recording.assigned = assigned;
  return body;
}

function withoutLastContinue(body: Block): Block {
  return body.at(-1)?.kind === 'continue' ? body.slice(0, -1) : body;
}

export function jump(kind: 'break' | 'continue', { start, end }: Span, { recording }: Evaluation): void {
  const frame = recording.frame.nearest('loop', 'transaction', 'clean-up', 'function');
  if (kind === 'break') frame?.atBreaks.push(new Set(recording.assigned));
  if (frame?.kind !== 'loop' || recording.frame.upTo(frame.parent).some(({ isUnrolling }) => isUnrolling))
    applicationLogic(`"${kind}" in this place`, { start, end });
  recording.addFlow({ kind, start, end });
}

const itemKey = ({ start, end }: Span): string => `item ${start} ${end}`;

function itemVariable(name: string, type: VariableType, at: Span, { variables }: Evaluation): Variable {
  const variable: Variable = { name, type, origin: 'generated', isLoopItem: true };
  variables.add(variable, itemKey(at)).isNameless = true;
  return variable;
}

/** Whether a loop's body leaves alone what its head reads only once. */
export function isSteady(head: readonly Value[], body: Block): boolean {
  const changed = new Set(allStatements(body).map(changedBy));
  let steady = true;
  for (const value of head) eachVariableIn(value, (variable) => (steady &&= !changed.has(variable)));
  return steady;
}

/** A loop that only prints each document is the printing of the whole result. */
function asPrint(
  item: Variable,
  subject: Value,
  [only, second]: Block,
  { start, end }: Span,
): Statement | undefined {
  const printsItem =
    only?.kind === 'printValue' && only.value.kind === 'variable' && only.value.variable === item;
  const isResult =
    subject.kind === 'variable' &&
    !subject.variable.value &&
    /^(cursor|changeStream|documents)$/.test(subject.variable.type);
  return printsItem && !second && isResult
    ? { kind: 'printResult', result: subject.variable, start, end }
    : undefined;
}

function overList(
  subject: Value,
  type: VariableType,
  turn: Turn,
  at: LoopSite,
  evaluation: Evaluation,
  first = 0,
  finish: (body: Block, item: Variable) => Block = (body) => body,
): void {
  const { recording, variables, sharing } = evaluation;
  const { start, end } = at;
  const position = at.isNumbered
    ? variables.generate('position', 'int32', `position ${start}`, { isAssigned: true })
    : undefined;
  if (position)
    recording.add({
      kind: 'value',
      variable: position,
      value: build.int32(first - 1, at),
      start,
      end: start,
    });
  let item!: Variable;
  const whole = loopBody(
    () => {
      item = itemVariable(type === 'document' ? 'doc' : 'item', type, at, evaluation);
      const isCursor = subject.kind === 'variable' && /^(cursor|changeStream)$/.test(subject.variable.type);
      variables.of(item).isFound = subject.kind === 'variable' && variables.of(subject.variable).isFound;
      if (subject.kind === 'variable') variables.of(item).model = variables.of(subject.variable).model;
      if (subject.kind === 'variable') variables.of(item).list = subject.variable;
      if (type === 'any') variables.of(item).absence = absenceOfItems(subject, evaluation);
      if (!isCursor) sharing.holdItem(item, subject);
      const list = isOperator(subject, 'as') ? subject.operands[0]! : subject;
      variables.of(item).isLent = !isCursor && list.kind !== 'array';
      if (item.isChanged && !isCursor && (list.kind === 'variable' || list.kind === 'field'))
        sharing.remedies.set(list.variable, [...(sharing.remedies.get(list.variable) ?? []), item]);
      const current = position && build.reference(position, at);
      if (position)
        recording.add({
          kind: 'assign',
          variable: position,
          value: arithmetic('add', [current!, build.int32(1, at)], at, evaluation),
          start,
          end: start,
        });
      turn(build.reference(item, at), () => current!);
    },
    at,
    evaluation,
  );
  const body = finish(withoutLastContinue(whole), item);
  if (!isSteady([subject], body)) applicationLogic('changing a list inside a loop over it', at);
  if (sharing.isStamped(item))
    eachVariableIn(subject, (list) => list.type === 'cursor' || sharing.stampItems(list));
  recording.add(asPrint(item, subject, body, at) ?? { kind: 'forEach', item, subject, body, start, end });
}

export function overRange(
  { from, to, step }: Extract<Sequence, { kind: 'range' }>,
  isInclusive: boolean,
  turn: (counter: Term) => void,
  at: LoopSite,
  evaluation: Evaluation,
): Statement {
  let counter!: Variable;
  const body = loopBody(
    () => {
      counter = itemVariable('i', typeOfHeld(from), at, evaluation);
      evaluation.variables.of(counter).bound = Math.min(
        Math.max(boundOf(from, evaluation), boundOf(to, evaluation)),
        counter.type === 'int32' && constantIn(to) === undefined ? 2 ** 30 : Infinity,
      );
      turn(build.reference(counter, at));
    },
    at,
    evaluation,
  );
  return {
    kind: 'count',
    counter,
    from,
    to,
    isInclusive,
    step,
    body: withoutLastContinue(body),
    start: at.start,
    end: at.end,
  };
}

/** A value that a loop's head reads once, under a name of its own if it may differ when it is read again. */
function settled(value: Value, name: string, evaluation: Evaluation): Value {
  const { variables, recording } = evaluation;
  const isPlain =
    value.kind !== 'computed' ||
    (isOperator(value, 'length', 'convert', 'add', 'subtract') &&
      value.operands.every(({ kind }) => kind !== 'computed'));
  if (isPlain && !variables.mutableIn(value)) return value;
  const variable = variables.generate(name, typeOfHeld(value), `head ${value.start}`);
  variables.of(variable).bound = /^int/.test(variable.type) ? boundOf(value, evaluation) : undefined;
  evaluation.sharing.hold(variable, value);
  recording.add({ kind: 'value', variable, value, start: value.start, end: value.start });
  return build.reference(variable, value);
}

/** Writes a loop over constants out turn by turn, where its body needs each of them written out. */
function unrolled(
  key: string,
  turns: readonly (readonly [Term, Term])[] | undefined,
  turn: Turn,
  whole: () => void,
  evaluation: Evaluation,
): void {
  const { hindsight, recording } = evaluation;
  if (!turns || turns.length > MAX_UNROLLED) return whole();
  if (!hindsight.of(key).isDissolved) return hindsight.attempt(key, { isDissolved: true }, whole);
  for (const [item, second] of turns) {
    const { frame } = recording;
    if (frame.hasEnded) return;
    frame.isUnrolling++;
    turn(item, () => second);
    frame.isUnrolling--;
  }
}

function overSequence(sequence: Sequence, turn: Turn, at: LoopSite, evaluation: Evaluation): void {
  const { recording } = evaluation;
  const pair = (first: Term, second: () => Term): void =>
    turn(
      {
        kind: 'printable',
        results: [],
        exact: false,
        pair: [first, second()],
        what: 'using a pair as one value',
        start: at.start,
        end: at.end,
      },
      second,
    );
  if (sequence.kind === 'numbered')
    return eachOf(
      sequence.list,
      (item, position) => pair(position(), () => item),
      { ...at, isNumbered: true },
      evaluation,
      sequence.start,
    );
  if (sequence.kind === 'range') {
    const range = {
      ...sequence,
      from: settled(sequence.from, 'first', evaluation),
      to: settled(sequence.to, 'end', evaluation),
    };
    return recording.add(overRange(range, false, (counter) => turn(counter, () => counter), at, evaluation));
  }
  const each = (key: Term, value: () => Term): void =>
    sequence.kind === 'keys'
      ? turn(key, value)
      : sequence.kind === 'values'
        ? turn(value(), value)
        : pair(key, value);
  const known = evaluation.constant(sequence.document);
  const turns =
    known.kind === 'document'
      ? known.entries.map(({ key, value }) => [build.string(key, value), value] as const)
      : undefined;
  unrolled(
    `loop ${at.start}`,
    turns,
    each,
    () => {
      const document =
        sequence.document.kind === 'variable'
          ? sequence.document
          : settled(sequence.document, 'fields', evaluation);
      const keys = settled(compute('keys', [document], 'strings', document), 'keys', evaluation);
      overList(
        keys,
        'string',
        (key) => each(key, () => fieldIn(document, key as Value, 'error', at, evaluation)),
        { ...at, isNumbered: false },
        evaluation,
      );
    },
    evaluation,
  );
}

export function eachOf(subject: Term, turn: Turn, at: LoopSite, evaluation: Evaluation, first = 0): void {
  if (subject.kind === 'printable' && subject.sequence)
    return overSequence(subject.sequence, turn, at, evaluation);
  const value = operandOf(subject, evaluation);
  if (!value)
    return applicationLogic(
      subject.kind === 'printable' && subject.what ? subject.what : `a loop over ${describe(subject)}`,
      subject,
    );
  const type = typeOfHeld(value);
  if (type === 'cursor' || type === 'changeStream' || (subject.kind === 'result' && isStream(subject.step)))
    return overList(value, 'document', turn, at, evaluation, first);
  if (/ocument$/.test(type) && evaluation.rules.runTime.hasIntegers)
    return overSequence({ kind: 'keys', document: value }, turn, at, evaluation);
  const known = evaluation.constant(subject);
  const turns =
    known.kind === 'array'
      ? known.elements.map((item, index) => [placed(item, item), build.int32(first + index, at)] as const)
      : undefined;
  if (turns && !turns.length) return;
  unrolled(
    `loop ${at.start}`,
    turns,
    turn,
    () => {
      const { type: itemType, isWrittenBack } = evaluation.hindsight.of(itemKey(at));
      const loop: ItemLoop = (list, finish) =>
        overList(list, 'document', turn, at, evaluation, first, finish);
      if (isWrittenBack) return withItemsWrittenBack(value, loop, at, evaluation);
      const changesItems = itemType === 'document' && typeOfHeld(value) !== 'documents';
      const [list, listType] = asList(
        changesItems ? demand(value, 'documents', evaluation) : value,
        evaluation,
      );
      if (list.kind === 'variable') evaluation.variables.of(list.variable).isUsedUntyped = true;
      const declared =
        list.kind === 'variable' && list.variable.value?.kind === 'array'
          ? typeOfHeld(list.variable.value)
          : listType;
      if (declared !== listType && list.kind === 'variable') list.variable.type = declared;
      overList(list, ITEM_TYPES[declared as typeof listType], turn, at, evaluation, first);
    },
    evaluation,
  );
}
