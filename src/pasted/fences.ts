import { refuse } from '../ir/diagnostics';
import { lookUp } from '../ir/tables';
import type { Pasted } from '.';
import { blank, linesOf, outline } from './outline';

const FENCE = /^\s*(?:`{3,}|~{3,})(?![`~])[ \t]*(?![ \t])([\w+#-]*)(?![\w+#-])[^`]*$/;
/** Chat programs take code on the fence's own line. */
const TIGHT_FENCE = /^(\s*```)(?![\w+#-]*[ \t]*[\r\n])([^]+)(```\s*)$/;

const EXTENSIONS: Readonly<Record<string, string>> = {
  javascript: 'js',
  node: 'mjs',
  nodejs: 'mjs',
  typescript: 'ts',
  tsx: 'ts',
  mts: 'ts',
  cts: 'ts',
  python: 'py',
  python3: 'py',
  mongo: 'mongodb',
  csharp: 'cs',
  'c#': 'cs',
  golang: 'go',
};

/** The usual extension of the language that a fence or a file's name points to. */
export const extensionFor = (word: string): string =>
  lookUp(EXTENSIONS, word.toLowerCase()) ?? word.toLowerCase();

/** Keeps what Markdown's fenced blocks hold, and blanks the fences and the prose around them. */
export function withoutFences(text: string): Pasted {
  const tight = TIGHT_FENCE.exec(text);
  if (tight && !tight[2]!.includes('```')) return { text: blank(tight[1]!) + tight[2] + blank(tight[3]!) };

  let [inside, unfenced, closer] = ['', '', ''];
  let isInside = false;
  let extension: string | undefined;
  for (const line of linesOf(text)) {
    const fence = closer ? null : FENCE.exec(line);
    const tag = fence?.[1];
    if (tag) {
      const named = extensionFor(tag);
      if (named !== (extension ??= named)) {
        const at = { start: inside.length, end: inside.length + line.trimEnd().length };
        refuse('syntax', 'this code block is in another language than the first; paste one of them', at);
      }
    }
    if (fence) isInside = !isInside;
    else closer = outline(line, closer).closer;
    inside += isInside && !fence ? line : blank(line);
    unfenced += fence ? blank(line) : line;
  }
  // With nothing inside, there was no fence, or only the closing one was copied.
  return { text: inside.trim() ? inside : unfenced, extension };
}

/** A document, a list or a method's call. Any other text in backticks is JavaScript's string. */
const INLINE_CODE = /^(\s*)`(\s*(?:[{[]|(?:await )?[\w$]+[.[][^`(]*\()[^`]*)`(\s*)$/;

/** What single backticks around the whole text hold, as Markdown marks code within a line. */
export function withoutBackticks(text: string): string | undefined {
  const match = INLINE_CODE.exec(text);
  return match ? `${match[1]} ${match[2]} ${match[3]}` : undefined;
}
