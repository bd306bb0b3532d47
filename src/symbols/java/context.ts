// What a text's imports and its client's settings say about all of it.
import type { Evaluation } from '../../evaluator/vocabulary';

interface Context {
  /** Whether its collections are those of the reactive driver. */
  isReactive?: boolean;
  uuidRepresentation?: string;
  /** The classes and packages of which all is imported, each by its last name. */
  readonly wildcards: Set<string>;
}

const contexts = new WeakMap<Evaluation, Context>();

export function contextOf(evaluation: Evaluation): Context {
  if (!contexts.has(evaluation)) contexts.set(evaluation, { wildcards: new Set() });
  return contexts.get(evaluation)!;
}
