import { refuse } from './diagnostics';
import type { Warn } from './diagnostics';
import type { Source } from './statements';

/** What a text sends. */
export interface Meaning {
  readonly source: Source;
  readonly hasVariables: boolean;
}

export function nothingToRead(text: string): never {
  return refuse(
    'syntax',
    text.trim() ? 'there is no value or operation here to translate' : 'the input is empty',
    { start: 0, end: 0 },
  );
}

/** Reads one input language into the IR, or throws a `Refusal`. */
export interface InputReader {
  (text: string, warn: Warn): Meaning;
  /** Set where it finds its own input among prompts, fences and other text. */
  skipsOtherText?: true;
}
