// The `_id` that a driver writes into a document which is not written out where it is inserted.
import * as build from '../../ir/build';
import { isListType } from '../../ir/operators';
import { fieldOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { isOperator } from '../run-time/types';
import type { Evaluation } from '../vocabulary';
import type { Step } from './step';

const rootOf = (value: Value): Value =>
  isOperator(value, 'as', 'get', 'require', 'at') ? rootOf(value.operands[0]!) : value;

/** Takes note of an inserted variable whose `_id` cannot simply be written into its literal. False for any other value. */
export function stampAtRunTime(written: Value, step: Step, evaluation: Evaluation): boolean {
  const { variables, recording, sharing } = evaluation;
  const value = isOperator(written, 'as') ? written.operands[0]! : written;
  if (isOperator(value, 'get', 'require', 'at') || value.kind === 'field') {
    const holder = value.kind === 'field' ? value : rootOf(value);
    if ('variable' in holder && isListType(holder.variable.type)) sharing.stampItems(holder.variable);
    else if ('variable' in holder)
      sharing.spoil(holder.variable, holder.kind === 'field' ? holder.path[0] : undefined);
    return true;
  }
  if (value.kind !== 'variable') return false;
  const content = resolved(value);
  const variable = content.kind === 'variable' ? content.variable : value.variable;
  const holding = variables.of(variable);
  // A failure earlier in a `try` skips the insert, which itself counts as one thing that can fail.
  const isSure = recording.frame
    .upTo(holding.frame)
    .every(({ kind, fallibleBefore }) => kind === 'try' && recording.fallible <= fallibleBefore + 1);
  const isLiteral = isSure && (variable.value || variable.origin === 'free');
  const documents = content.kind === 'array' ? content.elements.map(resolved) : [holding.known ?? content];
  const hasIds = documents.every((each) => each.kind === 'document' && fieldOf(each, '_id'));
  if (isLiteral && !hasIds) sharing.stampChangedHolders(variable);
  if (isLiteral) return false;
  if (hasIds || holding.hasId || (holding.isFound && !holding.hasLostId)) return true;

  const isOne = step.operation === 'insertOne';
  if (!isOne || !variables.factsOf(variable).showsId) {
    const result = (): ReturnType<Evaluation['resultOf']> | undefined =>
      isOne && evaluation.recording.frameOf(step).isOpen ? evaluation.resultOf(step) : undefined;
    sharing.stamp(variable, result, written);
    return true;
  }
  const { start, end } = step;
  const id: Value = { kind: 'insertedId', variable: evaluation.resultOf(step), start, end };
  if (recording.frame.repeatsIn(holding.frame)) sharing.stamp(variable, undefined, written);
  sharing.change(variable, undefined, step);
  recording.add({
    kind: 'set',
    variable,
    path: [build.string('_id', step)],
    value: id,
    isNew: false,
    start,
    end,
  });
  holding.hasId = isSure;
  holding.version++;
  return true;
}

/** Where the input's driver changes no document, one that outlives this insert must be copied for those that do. */
export function noteReuse(written: Value, { variables, recording }: Evaluation): void {
  const value = isOperator(written, 'as') ? written.operands[0]! : written;
  if (value.kind !== 'variable' && value.kind !== 'field') return;
  const { variable } = value;
  const { frame, isFound, hasLostId, isLent } = variables.of(variable);
  if (isFound && !hasLostId && value.kind === 'variable') return;
  const isBorrowed = variable.isParameter || variable.isAssigned || isLent;
  const source = resolved(value);
  const home = source.kind === 'variable' ? variables.of(source.variable).frame : frame;
  if (isBorrowed || recording.frame.repeatsIn(home) || recording.frame.repeatsIn(frame))
    variable.isReused = true;
}
