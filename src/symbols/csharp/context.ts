// What a text registers with the driver, and what has been assumed of it so far.
import type { Evaluation } from '../../evaluator/vocabulary';
import type { Span } from '../../ir/node';
import type { Variable } from '../../ir/variables';

/** A predicate or a LINQ query that may yet be sent. */
export interface Capture {
  readonly at: Span;
  /** What it reads, and has changed since. */
  readonly changed: () => string | undefined;
  /** Whether a variable that changes may hold it. */
  readonly isIn: (variable: Variable) => boolean;
}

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
  /** By the start of its lambda. */
  readonly captures: Map<number, Capture>;
}

const contexts = new WeakMap<Evaluation, Context>();

export function contextOf(evaluation: Evaluation): Context {
  if (!contexts.has(evaluation)) contexts.set(evaluation, { guesses: [], captures: new Map() });
  return contexts.get(evaluation)!;
}
