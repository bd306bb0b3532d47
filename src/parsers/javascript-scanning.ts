import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { MODES } from './generated/JavaScriptLexer';
import T from './generated/JavaScriptParser';
import { ENDS_A_VALUE, Frame } from './javascript-frames';
import type { Holding } from './javascript-frames';
import { javaScriptScanner, LINE_BREAK } from './javascript-lookahead';
import { Token, TokenStream } from './token-stream';

/** Cuts JavaScript into tokens, which takes knowing where a regex may start and which brace goes on with a template. */
export abstract class JavaScriptScanning extends TokenStream {
  protected readonly scanner = javaScriptScanner();
  protected afterLineBreak = false;
  protected afterHead = false;
  protected frame = new Frame('statements', false);
  /** That of the bracket which closed last. */
  protected closedFrame = this.frame;
  private openClasses = 0;

  protected get isAfterValue(): boolean {
    return ENDS_A_VALUE.has(this.last.type) && !this.afterHead;
  }

  protected enter(bracket: Token, holding: Holding, isHead = false): void {
    this.opened(bracket);
    this.frame = new Frame(holding, isHead, this.frame);
    if (holding === 'class') this.openClasses++;
  }

  protected leave(bracket: Token, openerType: number): void {
    const { frame } = this;
    this.closed(bracket, openerType);
    if (frame.holds === 'class') this.openClasses--;
    this.closedFrame = frame;
    this.frame = frame.outer!;
  }

  /** One token of all the text from another's start, after which scanning goes on. */
  protected stretched(type: number, { start }: Span, end: number): Token {
    this.offset = end;
    return new Token(type, start, end, this.text);
  }

  protected scan(): Token {
    const { scanner, text, limit } = this;
    this.afterLineBreak = false;
    while (this.offset < limit) {
      const start = this.offset;
      const type = scanner.scan(text, start, limit, MODES.DEFAULT_MODE);
      this.offset = scanner.end;
      if (type === T.SPACE) continue;
      if (type === T.LINE_BREAK) this.afterLineBreak = true;
      else if (type === T.LINE_COMMENT || type === T.BLOCK_COMMENT) this.comment(start);
      else if (type !== T.INCREMENT || !this.closesHtmlComment(start))
        return this.checked(new Token(type, start, this.offset, text));
    }
    return this.ended();
  }

  private comment(start: number): void {
    const text = this.text.slice(start, this.offset);
    if (text.startsWith('#!')) {
      if (start > 1) this.unexpected(new Token(T.UNEXPECTED, start, start + 1, this.text));
      return;
    }
    if (LINE_BREAK.test(text)) this.afterLineBreak = true;
    this.findings.comments.push({ start, end: this.offset });
  }

  /** In a script, a line that starts with `-->` is a comment. */
  private closesHtmlComment(start: number): boolean {
    const startsLine = this.afterLineBreak || this.last.type === 0;
    if (!startsLine || !this.scanner.scan(this.text, start, this.limit, MODES.WHERE_A_LINE_STARTS))
      return false;
    this.offset = this.scanner.end;
    this.comment(start);
    return true;
  }

  private checked(token: Token): Token {
    switch (token.type) {
      case T.CLOSE_BRACE:
        return this.open.at(-1)?.type === T.TEMPLATE_HEAD ? this.restOfTemplate(token) : token;
      case T.SLASH:
      case T.COMPOUND_ASSIGN:
        return this.text[token.start] === '/' && !this.isAfterValue ? this.regex(token) : token;
      case T.DOT:
        // In `a?.5:1` the dot is the number's.
        return token.end - token.start > 1 && /\d/.test(this.text.charAt(token.end))
          ? this.stretched(T.QUESTION, token, token.start + 1)
          : token;
      case T.PRIVATE_NAME:
        // Outside a class it is most likely another language's comment.
        return this.openClasses ? this.stretched(T.NAME, token, token.end) : this.unexpected(token);
      case T.UNCLOSED_COMMENT:
        return refuse('syntax', 'this comment is never closed', token);
      case T.MALFORMED_NUMBER:
        return this.malformedNumber(token);
      case T.UNEXPECTED:
        return this.unexpected(token);
      default:
        return token;
    }
  }

  private rescan({ start }: Token, mode: number): Token {
    const type = this.scanner.scan(this.text, start, this.limit, mode);
    this.offset = this.scanner.end;
    return new Token(type, start, this.offset, this.text);
  }

  private regex(slash: Token): Token {
    const token = this.rescan(slash, MODES.WHERE_A_VALUE_STARTS);
    return token.type ? token : refuse('syntax', 'this regular expression is never closed', slash);
  }

  private restOfTemplate(brace: Token): Token {
    const token = this.rescan(brace, MODES.AFTER_TEMPLATE_HOLE);
    if (!token.type) refuse('syntax', 'this string is never closed', this.open.at(-1)!);
    if (token.type === T.TEMPLATE_TAIL) this.leave(token, T.TEMPLATE_HEAD);
    return token;
  }
}
