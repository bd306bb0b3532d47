import type { Warn } from '../ir/diagnostics';
import type { Read } from './source';

/** Reads one input language into the IR, or throws a `Refusal`. */
export interface Visitor {
  (text: string, warn: Warn): Read;
  /** Set where it finds its own input among prompts, fences and other text. */
  skipsOtherText?: true;
}
