import { block, code, joined, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { from } from './imports';
import { quote } from './literals';
import { scopeOf } from './scope';
import type { Cause } from './scope';

export const FAILED = 'err != nil';

/** What the blocks from this depth inwards must close, for a jump that skips their ends. */
export const closings = (depth: number, context: Context): Doc[] =>
  [...context.enclosingDeferred.slice(depth), context.deferred].flat().reverse();

/** Closes something when the function ends, or in a loop, where deferred calls would pile up, when the block does. */
export function closeLater(call: Doc, context: Context): Doc[] {
  if (!scopeOf(context).frame.loops.length) return [code`defer ${call}`];
  context.defer(call);
  return [];
}

/** The lines that return an error. */
export function fail(error: Doc, cause: Cause, context: Context): Doc[] {
  const { frame, failures } = scopeOf(context);
  failures?.causes.push(cause);
  const results = frame.zeros.length ? joined([...frame.zeros, error]) : error;
  return [...closings(frame.depth, context), code`return ${results}`];
}

export const returnIf = (condition: Doc, cause: Cause, context: Context): Doc =>
  block(code`if ${condition} {`, fail('err', cause, context), '}');

/** Fails with a message of our own. */
export const failWith = (message: string, context: Context): Doc[] =>
  fail(from('errors', `New(${quote(message)})`), 'own', context);

export const failIf = (condition: Doc, message: string, context: Context): Doc =>
  block(code`if ${condition} {`, failWith(message, context), '}');

/** Declares `names` and `err`, which from here on hides the error of a handler around it. */
export function assignWithError(names: string, call: Doc, context: Context): Doc {
  const { failures } = scopeOf(context);
  if (failures) failures.declaresErr = true;
  return code`${names}, err := ${call}`;
}

/** Declares `names` from a call that also returns an error. */
export function assignChecked(names: string, call: Doc, cause: Cause, context: Context): Doc {
  return lines([assignWithError(names, call, context), returnIf(FAILED, cause, context)]);
}

/** Runs a call that returns only an error. */
export const runChecked = (call: Doc, cause: Cause, context: Context): Doc =>
  returnIf(code`err := ${call}; err != nil`, cause, context);

/** The same, directly in a function that returns only an error. */
export const checked = (call: Doc): Doc => block(code`if err := ${call}; err != nil {`, ['return err'], '}');

/** A call whose error is yet to be tested, either by a plain check or by the handlers of a `try`. */
export interface Outcome {
  readonly before: readonly Doc[];
  /** The statement that declares `err` in the head of the `if`. */
  readonly head?: Doc;
  readonly failed: Doc;
  /** What follows where it has not failed. */
  after?(): Doc[];
}

export function checkedOutcome(
  { before, head, failed, after }: Outcome,
  causes: readonly Cause[],
  context: Context,
): Doc {
  const check = returnIf(head ? code`${head}; ${failed}` : failed, worstOf(causes), context);
  return lines([...before, check, ...(after?.() ?? [])]);
}

/** The cause to report for an error that may have any of these. */
export const worstOf = (causes: readonly Cause[]): Cause => (causes.includes('own') ? 'own' : 'driver');
