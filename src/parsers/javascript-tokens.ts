import { refuse } from '../ir/diagnostics';
import { AUTOMATON, MODES } from './generated/JavaScriptLexer';
import T from './generated/JavaScriptParser';
import { Scanner } from './scanner';
import { EOF, Token, TokenStream } from './token-stream';

const ENDS_A_VALUE = new Set([
  T.NAME,
  T.STRING,
  T.NUMBER,
  T.REGEX,
  T.TEMPLATE,
  T.TEMPLATE_TAIL,
  T.CLOSE_BRACE,
  T.CLOSE_BRACKET,
  T.CLOSE_PAREN,
  T.BODY,
  T.SHELL_COMMAND,
]);
const isWord = (type: number): boolean => type >= T.ASYNC && type <= T.NAME;
const startsAStatement = (type: number): boolean =>
  (isWord(type) && type !== T.CATCH && type !== T.FINALLY) ||
  type === T.OPEN_BRACE ||
  type === T.STRING ||
  type === T.NUMBER ||
  type === T.NOT;
const comesBeforeABody = (type: number): boolean =>
  type === T.CLOSE_PAREN || type === T.TRY || type === T.CATCH || type === T.FINALLY;

let scanner: Scanner | undefined;

/** Decides what JavaScript leaves to context: regex or division, where a statement ends, and where a body does. */
export class JavaScriptTokens extends TokenStream {
  private readonly scanner = (scanner ??= new Scanner(AUTOMATON));
  /** The last token scanned, which inside a body the parser never sees. */
  private lastType = 0;
  private afterLineBreak = false;
  private inBody = false;
  /** A token held back while the NEWLINE before it is handed over. */
  private waiting: Token | undefined;

  protected next(): Token {
    const before = this.current.type;
    if (this.waiting) {
      const token = this.waiting;
      this.waiting = undefined;
      return token;
    }
    if (before === T.ARROW) return this.arrowBody();
    const isOutermost = this.open.length === 0;
    const token = this.scan();
    if (token.type === T.OPEN_BRACE && comesBeforeABody(before)) return this.blockBody(token);
    if (token.type === T.COMMA && before === T.COMMA) token.type = T.EXTRA_COMMA;
    return isOutermost ? this.outermost(token, before) : token;
  }

  private outermost(token: Token, before: number): Token {
    const startsLine =
      this.afterLineBreak || before === T.BODY || (before === T.CLOSE_BRACE && token.type === T.OPEN_BRACE);
    const isFrom = before === T.CLOSE_BRACE && token.text === 'from';
    const isArrayAlone =
      token.type === T.OPEN_BRACKET &&
      this.afterLineBreak &&
      (before === T.CLOSE_BRACE || before === T.SHELL_COMMAND);
    const endsStatement =
      token.type === EOF
        ? before !== T.NEWLINE && before !== EOF
        : startsLine &&
          !isFrom &&
          (ENDS_A_VALUE.has(before) || before === T.RETURN) &&
          (startsAStatement(token.type) || isArrayAlone);
    const first = endsStatement || before === 0 || before === T.SEMICOLON ? this.shellCommand(token) : token;
    if (!endsStatement) return first;
    this.waiting = first;
    return this.mark(T.NEWLINE);
  }

  private shellCommand(token: Token): Token {
    if (
      token.type !== T.NAME ||
      !this.scanner.scan(this.text, token.start, this.limit, MODES.WHERE_A_STATEMENT_STARTS)
    )
      return token;
    this.offset = this.scanner.end;
    return new Token(T.SHELL_COMMAND, token.start, this.offset, this.text);
  }

  private blockBody(brace: Token): Token {
    const depth = this.open.length;
    this.inBody = true;
    while (this.open.length >= depth) this.scan();
    this.inBody = false;
    return new Token(T.BODY, brace.start, this.offset, this.text);
  }

  /** An expression body runs to the first comma, closing bracket or end of statement that is not its own. */
  private arrowBody(): Token {
    const depth = this.open.length;
    this.inBody = true;
    const first = this.scan();
    if (first.type === T.OPEN_BRACE) return this.blockBody(first);
    if (first.type === EOF || first.type === T.COMMA || this.open.length < depth)
      refuse('syntax', 'this function has no body', this.current);
    for (;;) {
      const { offset, lastType } = this;
      const opener = this.open.at(-1);
      const isOwn = this.open.length > depth;
      const { type } = this.scan();
      if (isOwn) continue;
      const startsNext =
        depth === 0 && this.afterLineBreak && ENDS_A_VALUE.has(lastType) && startsAStatement(type);
      const isCloser = this.open.length < depth || type === T.TEMPLATE_MIDDLE;
      if (!(startsNext || isCloser || type === EOF || type === T.COMMA || type === T.SEMICOLON)) continue;
      this.open.length = depth;
      if (opener) this.open[depth - 1] = opener;
      this.offset = offset;
      this.inBody = false;
      return new Token(T.BODY, first.start, offset, this.text);
    }
  }

  private scan(): Token {
    const { scanner, text, limit } = this;
    this.afterLineBreak = false;
    while (this.offset < limit) {
      const start = this.offset;
      const type = scanner.scan(text, start, limit, MODES.DEFAULT_MODE);
      this.offset = scanner.end;
      if (type === T.SPACE) continue;
      if (type === T.LINE_BREAK) this.afterLineBreak = true;
      else if (type === T.LINE_COMMENT || type === T.BLOCK_COMMENT) this.comment(start);
      else {
        const token = this.inContext(new Token(type, start, this.offset, text));
        this.lastType = token.type;
        return token;
      }
    }
    return this.ended();
  }

  private comment(start: number): void {
    const text = this.text.slice(start, this.offset);
    if (text.startsWith('#!')) {
      if (start > 1) this.unexpected(new Token(T.UNEXPECTED, start, start + 1, this.text));
      return;
    }
    if (text.includes('\n')) this.afterLineBreak = true;
    if (!this.inBody) this.findings.comments.push({ start, end: this.offset });
  }

  private inContext(token: Token): Token {
    switch (token.type) {
      case T.OPEN_BRACE:
      case T.OPEN_BRACKET:
      case T.OPEN_PAREN:
      case T.TEMPLATE_HEAD:
        this.opened(token);
        return token;
      case T.CLOSE_BRACE:
        if (this.open.at(-1)?.type === T.TEMPLATE_HEAD) return this.restOfTemplate(token);
        this.closed(token, T.OPEN_BRACE);
        return token;
      case T.CLOSE_BRACKET:
      case T.CLOSE_PAREN:
        this.closed(token, token.type - 1);
        return token;
      case T.SLASH:
      case T.MUTATION:
        return this.text[token.start] === '/' &&
          !ENDS_A_VALUE.has(this.lastType) &&
          this.lastType !== T.MUTATION
          ? this.regex(token)
          : token;
      case T.UNCLOSED_COMMENT:
        return refuse('syntax', 'this comment is never closed', token);
      case T.MALFORMED_NUMBER:
        return this.malformedNumber(token);
      case T.UNEXPECTED:
        return this.unexpected(token);
      default:
        if (this.lastType === T.DOT && isWord(token.type)) token.type = T.NAME;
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
    if (token.type === T.TEMPLATE_TAIL) this.open.pop();
    return token;
  }
}
