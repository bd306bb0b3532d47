// How a variable or a function is written depends on what the input does with it later. The walk therefore starts
// with the simplest reading of everything, and starts again whenever it learns that one of those was too simple.
import { Refusal } from '../ir/diagnostics';
import type { VariableType } from '../ir/variables';

export interface Facts {
  /** A name that needs one variable for all its values, as it is assigned in a branch or a loop. */
  readonly isAssigned?: boolean;
  /** That variable is needed outside the block that first assigns it. */
  readonly outlivesBlock?: boolean;
  /** A loop reads it before it first assigns it. */
  readonly wasRead?: boolean;
  /** It is given an empty list, which fits a list of any type. */
  readonly holdsList?: boolean;
  /** It may be read before it is assigned, and is null then. */
  readonly startsNull?: boolean;
  /** A document or a list that is changed in place. */
  readonly isChanged?: boolean;
  /** A list to which operations are added, to be awaited together. */
  readonly holdsPromises?: boolean;
  /** A loop's item that is changed, and whose list is used afterwards. */
  readonly isWrittenBack?: boolean;
  /** A field whose length has been taken as that of a text or a list. */
  readonly mayBeText?: boolean;
  /** A session that is asked whether its transaction is open. */
  readonly tracksState?: boolean;
  /** Its changes are made on the literal, as an operation needs that written out. */
  readonly isFolded?: boolean;
  /** A document that is looked at again after a driver gave it an `_id`. */
  readonly showsId?: boolean;
  readonly type?: VariableType;
  /** The type comes from a use or a default, and not from a value or an annotation. */
  readonly isInferred?: boolean;
  /** Which of JavaScript's two empty values it may hold. */
  readonly mayBeNull?: boolean;
  readonly mayBeUndefined?: boolean;
  /** A parameter that is a client, a database or a collection, or leads to one. */
  readonly isHandle?: boolean;
  /** A function that is replaced by what it does, a loop that is written out, or a `try` that has nothing to do. */
  readonly isDissolved?: boolean;
  /** A function that returns from inside a branch. */
  readonly leavesEarly?: boolean;
  /** A function that nothing calls and that cannot be translated. */
  readonly isLeftOut?: boolean;
}

/** A place in the text, or a name in a scope. */
export type Key = number | string;

/** Ends a walk that has learnt something. */
export class Rethink extends Error {}

const NO_FACTS: Facts = {};

export class Hindsight {
  private readonly facts = new Map<Key, Facts>();
  /** Whether a walk has done anything that a flat one would not. */
  hasStructure = false;
  hasRandom = false;

  /** A flat walk replaces every call by what it does, and leaves out handlers that only report. `cause` is why no other would do. */
  constructor(
    readonly isFlat = false,
    readonly cause?: Refusal,
  ) {}

  get isEmpty(): boolean {
    return this.facts.size === 0;
  }

  of(key: Key): Facts {
    return this.facts.get(key) ?? NO_FACTS;
  }

  /** For a fact on which nothing has depended yet. */
  note(key: Key, facts: Facts): void {
    this.facts.set(key, { ...this.of(key), ...facts });
  }

  /** Starts the walk again, unless all of this was known. */
  learn(key: Key, facts: Facts): void {
    const known = this.of(key);
    if (Object.entries(facts).every(([name, value]) => known[name as keyof Facts] === value)) return;
    this.note(key, facts);
    this.hasStructure = true;
    throw new Rethink();
  }

  /** Runs something that has a plainer form to fall back on. */
  attempt<T>(key: Key, fallback: Facts, run: () => T): T {
    try {
      return run();
    } catch (error) {
      if (error instanceof Refusal && error.code !== 'limit-exceeded') this.learn(key, fallback);
      throw error;
    }
  }
}
