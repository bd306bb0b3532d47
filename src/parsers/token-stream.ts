import type { TokenStream as AntlrStream } from 'antlr4';
import { excerpt, refuse } from '../ir/diagnostics';
import { checkDepth } from '../ir/limits';
import type { Span } from '../ir/node';
import { UNSEEN } from '../ir/text';

export const EOF = -1;

/** Guards the stack. A value's own depth is checked apart, as one level of it may take three brackets to write. */
const MAX_BRACKETS = 800;

export class Token implements Span {
  constructor(
    public type: number,
    readonly start: number,
    readonly end: number,
    private readonly source: string,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }
}

/** What reading one text finds besides its statements. */
export class Findings {
  readonly comments: Span[] = [];
  readonly functions: Span[] = [];
  depth = 0;
}

const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '[': ']', '(': ')' };

/** Hands the parser one token at a time. It keeps none behind it but during a prediction, so memory stays flat. */
export abstract class TokenStream {
  current: Token;
  previous: Token;
  /** How many tokens have been consumed. */
  index = 0;
  /** Set by a fault in the text itself, after which no more tokens can be made. */
  isBroken = false;
  /** The newest token made, which is past the current one only after a prediction. */
  protected last: Token;
  private readonly ahead: Token[] = [];
  private behind: Token[] | undefined;
  /** The brackets still open, innermost last. */
  protected readonly open: Token[] = [];
  protected offset: number;
  protected readonly limit: number;

  constructor(
    readonly text: string,
    range: Span,
    protected readonly findings: Findings,
  ) {
    this.offset = range.start;
    this.limit = range.end;
    this.current = this.previous = this.last = new Token(0, range.start, range.start, text);
  }

  protected abstract next(): Token;

  LA(): number {
    return this.current.type;
  }

  LT(): Token {
    return this.current;
  }

  consume(): void {
    this.index++;
    this.previous = this.current;
    this.behind?.push(this.current);
    this.isBroken = true;
    this.current = this.ahead.length ? this.ahead.pop()! : (this.last = this.next());
    this.isBroken = false;
  }

  // ANTLR's prediction reads ahead with these, and then goes back.

  mark(): void {
    this.behind = [this.previous];
  }

  release(): void {
    this.behind = undefined;
  }

  seek(index: number): void {
    for (; this.index > index; this.index--) {
      this.ahead.push(this.current);
      this.current = this.behind!.pop()!;
      this.previous = this.behind!.at(-1)!;
    }
  }

  get(): Token {
    return this.behind?.[1] ?? this.current;
  }

  /** It has all that ANTLR's parser asks of a stream, though not all that the runtime's class declares. */
  get forAntlr(): AntlrStream {
    return this as unknown as AntlrStream;
  }

  get depth(): number {
    return this.open.length;
  }

  protected opened(bracket: Token): void {
    const depth = this.open.push(bracket);
    if (depth <= this.findings.depth) return;
    this.findings.depth = depth;
    if (depth > MAX_BRACKETS) checkDepth(depth, bracket);
  }

  protected closed(bracket: Token, openerType: number): void {
    const opener = this.open.pop();
    if (opener?.type === openerType) return;
    const closer = bracket.text[0];
    if (!opener) refuse('syntax', `this ${closer} has nothing to close`, bracket);
    refuse(
      'syntax',
      `expected ${CLOSERS[opener.text] ?? '}'} to close the ${opener.text.slice(-2)} before it, but found ${closer}`,
      bracket,
    );
  }

  protected ended(): Token {
    const opener = this.open.at(-1);
    if (opener) refuse('syntax', `this ${opener.text[0]} is never closed`, opener);
    return this.implied(EOF);
  }

  /** A token of no width, placed after the last real one. */
  protected implied(type: number): Token {
    return new Token(type, this.last.end, this.last.end, this.text);
  }

  protected unexpected(token: Token): never {
    const character = String.fromCodePoint(this.text.codePointAt(token.start)!);
    if (/["'`]/.test(character)) return refuse('syntax', 'this string is never closed', token);
    if (/[\u2018-\u201f]/.test(character)) {
      return refuse(
        'syntax',
        `${character} is a curly quote, as word processors make; use a straight " or '`,
        token,
      );
    }
    const shown = !new RegExp(`[${UNSEEN}\ud800-\udfff]`, 'u').test(character)
      ? character
      : `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
    return refuse('syntax', `the character ${shown} has no meaning here`, token);
  }

  protected malformedNumber(token: Token): never {
    return refuse(
      'syntax',
      `${excerpt(token.text)} is not a number; if it is text, put quotes around it`,
      token,
    );
  }
}
