// What differs for code that is cut out of an application.
import type { ExpressionOf } from '../syntax/tree';
import { freeCollection } from './driver/assumed-handles';
import { freeClient } from './driver/handles';
import { isStream } from './driver/step';
import { inferType } from './run-time/types';
import { unknown } from './terms';
import type { Evaluation, Term, TermOf } from './vocabulary';

export function suppliedTerm(node: ExpressionOf<'supplied'>, evaluation: Evaluation): Term {
  const { types, runTime } = evaluation.rules;
  const { name, annotation, handle } = node;
  const free = unknown([name], node);
  if (handle === 'client') return freeClient(free, node);
  if (handle === 'database') return evaluation.freeDatabase(free);
  const term = handle ? freeCollection(free, evaluation) : free;
  if (!annotation) return term;
  if (types) return types.converted(term, annotation, evaluation);
  const type = !handle && runTime.typeNamed(annotation);
  if (type) inferType((evaluation.freeValue(free) as TermOf<'variable'>).variable, type, evaluation);
  return term;
}

/** The application reads the cursor that its query gives, or subscribes to the publisher. */
export function takeAsSent(term: Term, { recording }: Evaluation): void {
  if (term.kind !== 'result') return;
  term.step.isCold = false;
  if (term.step.variable && isStream(term.step)) recording.consume(term.step);
}
