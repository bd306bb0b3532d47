// Tells code from strings and comments, in text that no grammar has accepted yet.

const QUOTED = /("""|'''|`|\/\*)|"[^"\n]*"?|'[^'\n]*'?|\/\/.*|(?<!\S)#.*|(?<=[:,([] ?)\/[^/\n]+\//g;

export const blank = (text: string): string => text.replace(/[^\r\n]+/g, (run) => ' '.repeat(run.length));

export interface Outline {
  /** The text with its strings, regexes and comments blanked. */
  readonly code: string;
  /** What would close the string or comment that goes on past the end, if one does. */
  readonly closer: string;
}

/** `closer` is that of the text before, when this text is its next line. */
export function outline(text: string, closer = ''): Outline {
  const plain = text.replace(/\\./g, '__');
  let code = '';
  for (;;) {
    if (closer) {
      const end = plain.indexOf(closer, code.length);
      if (end < 0) return { code: code + blank(plain.slice(code.length)), closer };
      code += blank(plain.slice(code.length, end + closer.length));
    }
    QUOTED.lastIndex = code.length;
    const found = QUOTED.exec(plain);
    if (!found) return { code: code + plain.slice(code.length), closer: '' };
    code += plain.slice(code.length, found.index) + blank(found[0]);
    closer = found[1] === '/*' ? '*/' : (found[1] ?? '');
  }
}

/** How many more brackets the code opens than it closes. */
export function bracketBalance(code: string): number {
  let balance = 0;
  for (const character of code) {
    if ('{[('.includes(character)) balance++;
    else if ('}])'.includes(character)) balance--;
  }
  return balance;
}

/** Each line with its ending. */
export const linesOf = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/);
