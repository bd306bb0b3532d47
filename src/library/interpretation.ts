import { Notices } from '../ir/diagnostics';
import type { Notice } from '../ir/diagnostics';
import { checkSize } from '../ir/limits';
import type { InputReader, Meaning, ReaderOptions } from '../ir/meaning';
import { NOWHERE } from '../ir/node';
import { readPasted } from '../pasted';

/** What a visitor read, with the warnings that it gave. */
export interface Interpretation extends Meaning {
  readonly notices: readonly Notice[];
}

export function readExactly(reader: InputReader, text: string, options?: ReaderOptions): Interpretation {
  checkSize(text.length, 'the input', NOWHERE);
  const notices = new Notices();
  const { source, hasVariables } = reader(text, notices.warn, options);
  return { source, hasVariables, notices: notices.all };
}

export function readWith(reader: InputReader, text: string, options?: ReaderOptions): Interpretation {
  return reader.skipsOtherText
    ? readExactly(reader, text, options)
    : readPasted(text, (pasted) => readExactly(reader, pasted.text, options));
}
