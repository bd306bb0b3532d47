// The variables whose document or list is changed in place.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { WRITE_REQUESTS } from '../../ir/operations';
import type { HeldType } from '../../ir/operators';
import type { Value } from '../../ir/values';
import type { Variable, VariableType } from '../../ir/variables';
import { writeRequest } from '../driver/methods';
import { demand, isEmptyList, typeOfHeld } from '../run-time/types';
import { isUnordered, modelOf } from '../terms';
import type { Evaluation, Term } from '../vocabulary';

/** Whether it is `{ updateOne: { … } }` or the like, which only a bulkWrite takes. */
export function isWriteModel(term: Term, evaluation: Evaluation): boolean {
  const model = evaluation.constant(term);
  return (
    model.kind === 'document' &&
    model.entries.length === 1 &&
    Object.hasOwn(WRITE_REQUESTS, model.entries[0]!.key)
  );
}

export function addWrite(
  variable: Variable,
  model: Term,
  { start, end }: Span,
  evaluation: Evaluation,
): void {
  const request = writeRequest(model, evaluation);
  for (const value of request.arguments) evaluation.sharing.hold(variable, value, {});
  evaluation.recording.add({ kind: 'addWrite', variable, request, start, end });
}

/** Every path of a document that is written out, or undefined where it may have others. */
export function pathsOf(value: Value, above = '', onto = new Set<string>()): Set<string> | undefined {
  if (value.kind !== 'document') return above ? onto.add(`${above}*`) : undefined;
  for (const entry of value.entries)
    pathsOf(entry.value, `${above}${entry.key}\0`, onto.add(above + entry.key));
  return onto;
}

/** Adds the statement that gives a variable, which may be changed, its value. A list of writes is filled after that. */
export function giveValue(
  kind: 'value' | 'assign',
  variable: Variable,
  written: Value,
  at: Span,
  evaluation: Evaluation,
): void {
  const { recording, sharing, variables } = evaluation;
  const { start, end } = at;
  const isWrites = variable.type === 'writes';
  if (isWrites && written.kind !== 'array') applicationLogic('copying a list of writes', at);
  const value = isWrites ? build.array([], written) : written;
  sharing.release(variable);
  sharing.hold(variable, value);
  const holding = variables.of(variable);
  holding.paths = variable.isAssigned ? undefined : pathsOf(value);
  if (value.kind === 'variable') (holding.givers ??= new Set()).add(value.variable);
  holding.isUnordered = isUnordered(value);
  holding.model ??= modelOf(value, evaluation);
  holding.hasId = !variable.isAssigned && holding.paths?.has('_id');
  recording.add({ kind, variable, value, start, end });
  if (isWrites)
    for (const model of (written as Extract<Value, { kind: 'array' }>).elements)
      addWrite(variable, model, model, evaluation);
}

export function declareChanged(name: string, written: Value, at: Span, evaluation: Evaluation): Term {
  const { hindsight, variables } = evaluation;
  const own = typeOfHeld(written);
  if (!isEmptyList(written) && written.kind === 'array' && !hindsight.of(at.start).type)
    hindsight.note(at.start, { type: isWriteModel(written.elements[0]!, evaluation) ? 'writes' : own });
  const type: VariableType = hindsight.of(at.start).type ?? own;
  const variable: Variable = {
    name,
    type,
    origin: 'declared',
    isAssigned: hindsight.of(at.start).isAssigned,
  };
  variables.add(variable, at.start).startsEmpty = isEmptyList(written);
  giveValue(
    'value',
    variable,
    type === 'writes' ? written : demand(written, type as HeldType, evaluation),
    at,
    evaluation,
  );
  return build.reference(variable, at);
}
