import { Notices } from '../ir/diagnostics';
import type { Notice } from '../ir/diagnostics';
import { checkSize } from '../ir/limits';
import type { InputReader, Meaning, ReaderOptions } from '../ir/meaning';
import { NOWHERE } from '../ir/node';
import { readPasted } from '../pasted';

/** What a visitor read, with the warnings that it gave. */
export interface Interpretation extends Meaning {
  readonly notices: readonly Notice[];
  /** The same text without its functions, for an output that cannot say them. Absent where it has none. */
  readonly flattened?: () => Interpretation;
}

export function readExactly(reader: InputReader, text: string, options?: ReaderOptions): Interpretation {
  checkSize(text.length, 'the input', NOWHERE);
  const notices = new Notices();
  const { source, hasVariables, hasStructure, isUnmistakable } = reader(text, notices.warn, options);
  const flattened = hasStructure ? () => readExactly(reader, text, { ...options, isFlat: true }) : undefined;
  return { source, hasVariables, isUnmistakable, notices: notices.all, flattened };
}

export function readWith(reader: InputReader, text: string, options?: ReaderOptions): Interpretation {
  return reader.skipsOtherText
    ? readExactly(reader, text, options)
    : readPasted(text, (pasted) => readExactly(reader, pasted.text, options));
}
