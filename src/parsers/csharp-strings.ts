// Where the text of a raw or an interpolated string of C# ends, which depends on how the string starts.
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';

export interface StringStyle {
  /** The dollar signs, the `@` and the quotes that start it. */
  readonly opener: string;
  /** How many braces open a hole. With none it has no holes. */
  readonly braces: number;
  readonly quotes: number;
  readonly isVerbatim: boolean;
}

export function styleOf(text: string): StringStyle {
  const [opener, signs, quotes] = /^([$@]*)("{3,}|")/.exec(text) as unknown as [string, string, string];
  const isVerbatim = signs.includes('@');
  const count = isVerbatim ? 1 : quotes.length;
  return {
    opener: opener.slice(0, signs.length + count),
    braces: signs.replace('@', '').length,
    quotes: count,
    isVerbatim,
  };
}

/** The offset after the closing quotes, or after the braces that open the next hole. */
export function endOfText(
  text: string,
  from: number,
  { braces, quotes, isVerbatim }: StringStyle,
  opening: Span,
): { end: number; isHole: boolean } {
  const isPlain = quotes === 1 && !isVerbatim;
  for (let offset = from; offset < text.length;) {
    const character = text[offset++];
    if (isPlain && character === '\n') break;
    if (isPlain && character === '\\') offset++;
    if (character !== '"' && character !== '{') continue;
    const start = offset - 1;
    while (text[offset] === character && !(isPlain && character === '"')) offset++;
    // In a string of one quote, a doubled character stands for itself.
    const count = quotes === 1 ? (offset - start) % 2 : offset - start;
    if (character === '"' && count >= quotes) return { end: offset, isHole: false };
    if (character === '{' && braces && count >= braces) return { end: offset, isHole: true };
  }
  return refuse('syntax', 'this string is never closed', opening);
}
