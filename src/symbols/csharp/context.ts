// What a text registers with the driver, and what has been assumed of it so far.
import type { Evaluation } from '../../evaluator/vocabulary';

interface Context {
  isCamelCase?: boolean;
  ignoresNull?: boolean;
  /** The name of the BSON type in which enums are stored. */
  enumRepresentation?: string;
  guidRepresentation?: string;
  /** Whether a class has been mapped, after which the driver keeps that mapping. */
  hasMapped?: boolean;
  /** The keys of the fields whose conditions rest on a guess at their types. */
  readonly guesses: string[];
}

const contexts = new WeakMap<Evaluation, Context>();

export function contextOf(evaluation: Evaluation): Context {
  if (!contexts.has(evaluation)) contexts.set(evaluation, { guesses: [] });
  return contexts.get(evaluation)!;
}
