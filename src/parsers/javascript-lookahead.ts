import { AUTOMATON, MODES } from './generated/JavaScriptLexer';
import T from './generated/JavaScriptParser';
import { Scanner } from './scanner';
import { EOF } from './token-stream';

export const LINE_BREAK = /[\r\n\u2028\u2029]/;

let shared: Scanner | undefined;

export const javaScriptScanner = (): Scanner => (shared ??= new Scanner(AUTOMATON));

/** Looks at the lexer's tokens further on in the text, without making any. It cannot tell a regex from a division. */
export class Lookahead {
  type = 0;
  start = 0;
  end = 0;
  isOnNewLine = false;
  readonly scanner = javaScriptScanner();

  constructor(protected readonly source: string) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  /** Goes to the first token from an offset on. */
  from(offset: number): this {
    const { scanner, source } = this;
    this.isOnNewLine = false;
    for (this.start = offset; this.start < source.length; this.start = this.end) {
      const type = (this.type = scanner.scan(source, this.start, source.length, MODES.DEFAULT_MODE));
      this.end = scanner.end;
      if (type === T.LINE_BREAK || (type === T.BLOCK_COMMENT && LINE_BREAK.test(this.text)))
        this.isOnNewLine = true;
      else if (type !== T.SPACE && type !== T.LINE_COMMENT && type !== T.BLOCK_COMMENT) return this;
    }
    this.type = EOF;
    this.end = this.start;
    return this;
  }

  next(): this {
    return this.from(this.end);
  }

  /** Whether the token is of that type, with no line break before it. */
  continuesWith(type: number): boolean {
    return this.type === type && !this.isOnNewLine;
  }
}
