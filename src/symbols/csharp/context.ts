// What a text registers with the driver, and what has been assumed of it so far.
import type { Evaluation } from '../../evaluator/vocabulary';
import type { Span } from '../../ir/node';

interface Context {
  isCamelCase?: boolean;
  ignoresNull?: boolean;
  /** The name of the BSON type in which enums are stored. */
  enumRepresentation?: string;
  guidRepresentation?: string;
  /** Whether a class has been mapped, after which the driver keeps that mapping. */
  hasMapped?: boolean;
  /** The fields whose meaning rests on a guess at their types, each with what is not known of it. */
  readonly guesses: { key: string; question: string }[];
  /** The predicates that may yet be sent, by their starts, each with the captured name that has changed since. */
  readonly captures: Map<number, { at: Span; changed: () => string | undefined }>;
}

const contexts = new WeakMap<Evaluation, Context>();

export function contextOf(evaluation: Evaluation): Context {
  if (!contexts.has(evaluation)) contexts.set(evaluation, { guesses: [], captures: new Map() });
  return contexts.get(evaluation)!;
}
