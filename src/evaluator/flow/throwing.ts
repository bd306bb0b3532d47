import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { fieldOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { partsOf } from '../driver/printing';
import { concat } from '../run-time/text';
import type { Evaluation, Term } from '../vocabulary';

/** The message of an error that the input makes, as a string. */
export function messageOf(term: Term | undefined, at: Span, evaluation: Evaluation): Value {
  const parts = (term && partsOf(term, evaluation)) ?? [];
  const spelled = parts.map((part) => concat([part], at, evaluation) ?? build.string('…', part));
  const message = concat(spelled, at, evaluation)!;
  // A message is only shown, and so may spell a value in the target's own way.
  return message.kind === 'computed' ? { ...message, assumption: undefined } : message;
}

export function raise(term: Term | undefined, at: Span, evaluation: Evaluation): void {
  const { recording } = evaluation;
  const { start, end } = at;
  if (recording.frame.hasEnded) return;
  const error = recording.frame.nearest('handler', 'function')?.error;
  recording.fallible++;
  if (!term || (term.kind === 'variable' && term.variable.type === 'error')) {
    if (!error || (term && term.variable !== error))
      applicationLogic('throwing an error again outside its handler', at);
    return recording.addFlow({ kind: 'rethrow', error, start, end });
  }
  const thrown = evaluation.constant(term);
  if (thrown.kind === 'document' || thrown.kind === 'object') {
    const text = thrown.kind === 'document' && !fieldOf(thrown, 'code') && fieldOf(thrown, 'message');
    return raise(
      text || applicationLogic('throwing anything but an error or a message', term),
      at,
      evaluation,
    );
  }
  const message = term.kind === 'printable' && term.message ? term.message : messageOf(term, at, evaluation);
  recording.addFlow({ kind: 'throw', message, start, end });
}
