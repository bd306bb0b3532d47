import { Refusal } from '../ir/diagnostics';
import type { Meaning } from '../ir/meaning';
import { withoutBackticks, withoutFences } from './fences';
import { checkPrintedWhole } from './omissions';
import { blank, outline } from './outline';
import { withoutPrompts } from './prompts';

/** Text in which what is not code has been blanked, so that every offset is still that of the input. */
export interface Pasted {
  readonly text: string;
  /** That of a file in the language which a fence or a prompt points to. */
  readonly extension?: string;
}

/** What a grammar may accept as a use of variables: a prompt as a comparison or an annotation, [Array] as a list. */
const MISREAD = /^[ \t\ufeff]*(?:(?!-->)[\w.-]*>|In \[)|\[(?:Array|Object)\]/m;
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

/** Reads the text as it is and, only if that fails, without what was copied along with the code. */
export function readPasted<R extends Meaning>(text: string, read: (pasted: Pasted) => R): R {
  const inline = withoutBackticks(text);
  try {
    if (inline) return read({ text: inline });
  } catch (error) {
    // It was a string after all, such as `[draft] notes`.
    if (!(error instanceof Refusal) || error.code !== 'syntax') throw error;
  }
  let asItIs: () => R;
  try {
    const result = read({ text });
    if (!result.hasVariables || !MISREAD.test(text)) return result;
    asItIs = () => result;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'limit-exceeded') throw error;
    asItIs = () => {
      throw error;
    };
  }
  const code = codeIn(text);
  checkPrintedWhole(code.text);
  return code.text === text ? asItIs() : read(code);
}
