// What a language whose errors are values says of its calls, and what is known of the errors so far.
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import type { Expression, ExpressionOf, FunctionNode } from '../../syntax/tree';
import type { Evaluation, Term } from '../vocabulary';

/**
 * A call that sends nothing. One that `tidies` closes or releases something, and one that `reports` makes or shows a
 * message. A `panic` and an `exit` end the program, and no check can stop them. An exit skips what is deferred.
 */
export type Effect = 'tidies' | 'reports' | 'panic' | 'exit';

export interface CheckTable {
  /** Undefined for a call that may send something. */
  effectOf(call: ExpressionOf<'call'>, evaluation: Evaluation): Effect | undefined;
  /** For a test of one error, that error, and whether the test is for a missing document or for something else. */
  questionIn(test: Expression): { error: Expression; isOfAbsence: boolean } | undefined;
  /** Whether the call's error says so itself where there is no document, as opposed to passing on such an error. */
  tellsAbsence(call: ExpressionOf<'call'>): boolean;
  /** The error that stands for a missing document. */
  absence(at: Span): Term;
}

/** A document whose absence the running action gives as an error. */
export interface Absence {
  readonly document: Value;
  /** The name that it has been given. */
  readonly name?: string;
}

interface Failures {
  absence?: Absence;
  /** The names in which an error may have gone on, and which another block may so not look at. */
  readonly unsettled: Set<string>;
  /** How often the output has been given an error that stands for the end of the program. */
  stops: number;
  /** The functions that hold one. */
  readonly stopping: Set<FunctionNode>;
  /** Each gives whether it has learnt that a failure must be survived. */
  readonly survivals: (() => boolean)[];
  /** The functions that the text calls, once the walk has ended. */
  called?: Set<FunctionNode>;
}

const all = new WeakMap<Evaluation, Failures>();

export function failuresOf(evaluation: Evaluation): Failures {
  if (!all.has(evaluation))
    all.set(evaluation, { unsettled: new Set(), stops: 0, stopping: new Set(), survivals: [] });
  return all.get(evaluation)!;
}
