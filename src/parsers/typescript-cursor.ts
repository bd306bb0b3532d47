import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { MODES } from './generated/JavaScriptLexer';
import T from './generated/JavaScriptParser';
import { isWord } from './javascript-frames';
import { Lookahead } from './javascript-lookahead';
import { EOF } from './token-stream';

/** What turns out to be no type is read again as code, so the rereading is limited to keep the time linear. */
const [READINGS, SPARE] = [12, 1_000_000];

const OPENERS = new Set([T.OPEN_BRACE, T.OPEN_BRACKET, T.OPEN_PAREN, T.TEMPLATE_HEAD]);
const CLOSERS = new Set([T.CLOSE_BRACE, T.CLOSE_BRACKET, T.CLOSE_PAREN]);

/** Steps over tokens. After a failure it stands at the end of the text, so that every rule and loop ends by itself. */
export class TypeCursor {
  readonly token: Lookahead;
  /** The current token's text. */
  text = '';
  /** Where the last token that was taken ends. */
  passed = 0;
  failure: Span | undefined;
  private readonly further: Lookahead;
  private allowance: number;

  constructor(readonly source: string) {
    this.token = new Lookahead(source);
    this.further = new Lookahead(source);
    this.allowance = READINGS * source.length + SPARE;
  }

  /** Forgets any failure, and goes to the first token from an offset on. */
  from(offset: number): this {
    this.failure = undefined;
    this.moveTo(offset);
    return this;
  }

  private moveTo(offset: number): void {
    if (this.failure) return;
    this.passed = offset;
    this.text = this.token.from(offset).text;
    if ((this.allowance -= this.token.end - offset) < 0)
      refuse('limit-exceeded', 'too much of this text could be either types or code', this.token);
    if (this.token.type === T.UNCLOSED_COMMENT) this.fail();
  }

  advance(): void {
    this.moveTo(this.token.end);
  }

  peek(): Lookahead {
    return this.further.from(this.token.end);
  }

  fail(): void {
    const { start, end } = this.token;
    this.failure ??= { start, end };
    this.token.from(this.source.length);
    this.text = '';
  }

  accept(text: string): boolean {
    if (this.text !== text) return false;
    this.advance();
    return true;
  }

  acceptOnLine(text: string): boolean {
    return !this.token.isOnNewLine && this.accept(text);
  }

  expect(text: string): void {
    if (!this.accept(text)) this.fail();
  }

  /** Takes only the bracket, as the lexer joins it with what follows in `>>` and `>=`. */
  expectAngle(bracket: '<' | '>'): void {
    if (this.text[0] === bracket) this.moveTo(this.token.start + 1);
    else this.fail();
  }

  word(): void {
    if (isWord(this.token.type) || this.token.type === T.PRIVATE_NAME) this.advance();
    else this.fail();
  }

  /** At the brace that ends a template's hole, takes the text after it. Gives whether another hole follows. */
  resumeTemplate(): boolean {
    const { scanner } = this.token;
    const type = scanner.scan(this.source, this.token.start, this.source.length, MODES.AFTER_TEMPLATE_HOLE);
    if (type) this.moveTo(scanner.end);
    else this.fail();
    return type === T.TEMPLATE_MIDDLE;
  }

  /** Takes a bracket and all up to its end. */
  brackets(): void {
    const open: number[] = [];
    do {
      const { type } = this.token;
      if (type === EOF || type === T.UNEXPECTED || (!open.length && !OPENERS.has(type))) return this.fail();
      if (type === T.CLOSE_BRACE && open.at(-1) === T.TEMPLATE_HEAD) {
        if (!this.resumeTemplate()) open.pop();
        continue;
      }
      if (OPENERS.has(type)) open.push(type);
      else if (CLOSERS.has(type) && open.pop() !== type - 1) return this.fail();
      this.advance();
    } while (open.length);
  }
}
