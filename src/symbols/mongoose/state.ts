// What one walk knows of Mongoose, and whether the text has shown a sign of it.
import type { Builtin, Evaluation, Handle, Term } from '../../evaluator/vocabulary';
import type { Model } from './vocabulary';

interface State {
  /** Set once a receiver that is named like a model has been read as a driver's collection. */
  hasPassedOver?: boolean;
  /** What `mongoose.connect` has opened. */
  connected?: Handle;
  /** The models that `mongoose.model` has declared, by name. */
  readonly declared: Map<string, Builtin>;
  /** The models whose documents have been found, by the text that marks those. */
  readonly found: Map<string, Model>;
  /** What `mongoose.set` was given. */
  readonly settings: Map<string, Term>;
  keepsNames?: boolean;
  hasPlugins?: boolean;
}

const states = new WeakMap<Evaluation, State>();

export function stateOf(evaluation: Evaluation): State {
  if (!states.has(evaluation))
    states.set(evaluation, { declared: new Map(), found: new Map(), settings: new Map() });
  return states.get(evaluation)!;
}

const SIGN = 'mongoose';

export const hasSign = ({ recording, hindsight }: Evaluation): boolean =>
  recording.isUnmistakable || Boolean(hindsight.of(SIGN).isHandle);

/** Starts the walk again, if a model has been taken for a collection before this. */
export function noteSign(evaluation: Evaluation): void {
  if (stateOf(evaluation).hasPassedOver) evaluation.hindsight.learn(SIGN, { isHandle: true });
  evaluation.recording.isUnmistakable = true;
}

/** For what is a sign only where it follows a call on something that is named like a model. */
export function noteSignInChain(evaluation: Evaluation): void {
  if (stateOf(evaluation).hasPassedOver) noteSign(evaluation);
}
