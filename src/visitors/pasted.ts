import { Refusal } from '../ir/diagnostics';
import { withoutFences } from './pasted-fences';
import { checkPrintedWhole } from './pasted-output';
import { withoutPrompts } from './pasted-prompts';
import { blank, outline } from './pasted-strings';
import type { Read } from './source';

/** Text in which what is not code has been blanked, so that every offset is still that of the input. */
export interface Pasted {
  readonly text: string;
  /** That of a file in the language which a fence or a prompt points to. */
  readonly extension?: string;
}

const MORE = /^Type "it" for more/gm;

function withoutPaging(text: string): string {
  let code: string | undefined;
  return text.replace(MORE, (line, offset: number) =>
    (code ??= outline(text).code)[offset] === 'T' ? blank(line) : line,
  );
}

function codeIn(text: string): Pasted {
  const fenced = /```|~~~/.test(text) ? withoutFences(text) : { text };
  const typed = />|In \[/.test(fenced.text) ? withoutPrompts(fenced.text) : fenced;
  return { text: withoutPaging(typed.text), extension: typed.extension ?? fenced.extension };
}

/** Reads the text as it is and, only if that is refused, without what was copied along with the code. */
export function readPasted<R extends Read>(text: string, read: (pasted: Pasted) => R): R {
  let result: R;
  try {
    result = read({ text });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'limit-exceeded') throw error;
    const code = codeIn(text);
    checkPrintedWhole(code.text);
    if (code.text === text) throw error;
    return read(code);
  }
  // A grammar takes [Array] for a list that holds a variable.
  if (result.hasVariables) checkPrintedWhole(text);
  return result;
}
