import { refuse } from '../ir/diagnostics';
import { AUTOMATON, MODES } from './generated/PythonLexer';
import T from './generated/PythonParser';
import { Scanner } from './scanner';
import { EOF, Token, TokenStream } from './token-stream';

let scanner: Scanner | undefined;

/** Ends a statement at each line break outside brackets. */
export class PythonTokens extends TokenStream {
  private readonly scanner = (scanner ??= new Scanner(AUTOMATON));

  protected next(): Token {
    const { scanner, text, limit } = this;
    const before = this.current.type;
    while (this.offset < limit) {
      const start = this.offset;
      const type = scanner.scan(text, start, limit, MODES.DEFAULT_MODE);
      this.offset = scanner.end;
      if (type === T.LINE_COMMENT) {
        if (!text.slice(start, this.offset).isWellFormed())
          refuse('syntax', 'this comment has half of a surrogate pair', { start, end: this.offset });
        if (!(start < 2 && text[start + 1] === '!')) this.findings.comments.push({ start, end: this.offset });
      } else if (type === T.LINE_BREAK) {
        if (this.open.length === 0 && before !== T.NEWLINE && before !== 0) return this.mark(T.NEWLINE);
      } else if (type !== T.SPACE) return this.inContext(new Token(type, start, this.offset, text), before);
    }
    const end = this.ended();
    return before === T.NEWLINE || before === EOF ? end : this.mark(T.NEWLINE);
  }

  private inContext(token: Token, before: number): Token {
    switch (token.type) {
      case T.OPEN_BRACE:
      case T.OPEN_BRACKET:
      case T.OPEN_PAREN:
        this.opened(token);
        break;
      case T.CLOSE_BRACE:
      case T.CLOSE_BRACKET:
      case T.CLOSE_PAREN:
        this.closed(token, token.type - 1);
        break;
      case T.COMMA:
        if (before === T.COMMA) token.type = T.EXTRA_COMMA;
        break;
      case T.UNCLOSED_STRING:
        return refuse('syntax', 'this string is never closed', token);
      case T.MALFORMED_NUMBER:
        return this.malformedNumber(token);
      case T.UNEXPECTED:
        if (token.text === '$')
          refuse('syntax', 'in Python a name that starts with $ needs quotes around it', token);
        return this.unexpected(token);
    }
    return token;
  }
}
