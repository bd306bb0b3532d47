// The directives of C#. Which branch of an `#if` is compiled is not known, so the first is read in place.
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { Token } from './token-stream';

const DIRECTIVE =
  /^#\s*(if|elif|else|endif|(?:end)?region|pragma|nullable|define|undef|warning|error|line|r|[:!])(?![a-z])/;
const NEVER = /^\s*#\s*(?:el)?if\s+false\s*(?:\/\/.*)?$/;
const ALWAYS = /^\s*#\s*(?:el)?if\s+true\s*(?:\/\/.*)?$/;

/** An `#if` that depends on a symbol, with its later branches. */
export interface Condition extends Span {
  readonly skipped: Span[];
}

type Line = Span & { readonly text: string };

const isLast = ({ text }: Line): boolean => /^\s*#\s*endif/.test(text);

export class Conditions {
  private readonly found: Condition[] = [];
  /** For each `#if` that is open, its condition if it has one. */
  private readonly open: (Condition | undefined)[] = [];

  constructor(private readonly text: string) {}

  /** Gives those that start in a stretch of the text, and forgets them. */
  take(start: number, end: number): Condition[] {
    const from = this.found.findLastIndex((each) => each.start < start) + 1;
    const to = this.found.findLastIndex((each) => each.start < end) + 1;
    return this.found.splice(from, to - from);
  }

  /** Where the code goes on after a directive. */
  after(token: Token): number {
    const word = DIRECTIVE.exec(token.text)?.[1];
    if (!word || (word === 'error' && !this.open.at(-1)))
      refuse('syntax', 'a comment in C# starts with //', token);
    if (word === 'endif') this.open.pop();
    if (word === 'if') return this.opened(token);
    if (word !== 'else' && word !== 'elif') return token.end;
    const condition = this.open.pop();
    for (let line: Line = token; ;) {
      const next = this.endOfBranch(line, token);
      if (!NEVER.test(line.text)) condition?.skipped.push({ start: line.end, end: next.start });
      if (isLast(next)) return next.end;
      line = next;
    }
  }

  private opened(token: Token): number {
    let line: Line = token;
    while (NEVER.test(line.text)) line = this.endOfBranch(line, token);
    if (isLast(line)) return line.end;
    const isOpen = /^\s*#\s*(el)?if\b/.test(line.text) && !ALWAYS.test(line.text);
    const condition = isOpen ? { start: token.start, end: token.end, skipped: [] } : undefined;
    if (condition) this.found.push(condition);
    this.open.push(condition);
    return line.end;
  }

  /** The directive that ends the branch which starts after this one. */
  private endOfBranch({ end }: Span, opening: Span): Line {
    const directives = /^[ \t]*#\s*(if|elif|else|endif)(\w*).*/gm;
    directives.lastIndex = end;
    for (let depth = 0; ;) {
      const {
        0: text,
        1: word,
        2: rest,
        index,
      } = directives.exec(this.text) ?? refuse('syntax', 'this has no #endif', opening);
      if (rest) refuse('syntax', 'C# has no such directive', { start: index, end: directives.lastIndex });
      if (!depth && word !== 'if') return { text, start: index, end: directives.lastIndex };
      depth += Number(word === 'if') - Number(word === 'endif');
    }
  }
}
