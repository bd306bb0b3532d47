// What a text's imports and its client's settings say about all of it.
import type { Evaluation } from '../../evaluator/vocabulary';

interface Context {
  uuidRepresentation?: string;
  hasOptional?: boolean;
  /** The classes and packages of which all is imported, each by its last name. */
  readonly wildcards: Set<string>;
}

const contexts = new WeakMap<Evaluation, Context>();

export function contextOf(evaluation: Evaluation): Context {
  if (!contexts.has(evaluation)) contexts.set(evaluation, { wildcards: new Set() });
  return contexts.get(evaluation)!;
}

const REACTIVE = 'the driver is the reactive one';

/** Whether the text's collections are those of the reactive driver, as its imports or any of its publishers show. */
export const isReactiveText = ({ hindsight }: Evaluation): boolean =>
  Boolean(hindsight.of(REACTIVE).isChanged);

/** Starts the walk again where operations have been read as those of the sync driver. */
export function noteReactive({ hindsight, recording }: Evaluation): void {
  hindsight[recording.operations ? 'learn' : 'note'](REACTIVE, { isChanged: true });
}
