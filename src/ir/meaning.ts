import { excerpt, refuse } from './diagnostics';
import type { Warn } from './diagnostics';
import { NOWHERE } from './node';
import type { Source } from './statements';

/** What a text sends. */
export interface Meaning {
  readonly source: Source;
  readonly hasVariables: boolean;
  /** Whether a flat reading of the same text would differ. */
  readonly hasStructure?: boolean;
  /** Set where the text uses a library that no other input language has, such as Mongoose. */
  readonly isUnmistakable?: boolean;
}

export function nothingToRead(text: string): never {
  return refuse(
    'syntax',
    text.trim() ? 'there is no value or operation here to translate' : 'the input is empty',
    NOWHERE,
  );
}

export interface ReaderOptions {
  /** The function that the text is run for. */
  readonly entry?: string;
  /** Replaces each call by what its function does, and leaves out the handlers that only report. */
  readonly isFlat?: boolean;
  /** Set for one query that is cut out of an application, whose other functions are not wanted. */
  readonly isExcerpt?: boolean;
}

/** For input that cannot hold a function, which `what` names. */
export function refuseEntry(what: string, { entry }: ReaderOptions = {}): void {
  if (entry === undefined) return;
  const message = `${what} has no functions, so ${excerpt(entry)} cannot be its entry`;
  refuse('invalid-argument', message, NOWHERE);
}

/** Reads one input language into the IR, or throws a `Refusal`. */
export interface InputReader {
  (text: string, warn: Warn, options?: ReaderOptions): Meaning;
  /** Set where it finds its own input among prompts, fences and other text. */
  skipsOtherText?: true;
}
