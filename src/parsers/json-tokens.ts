import { excerpt, refuse } from '../ir/diagnostics';
import { AUTOMATON, MODES } from './generated/JsonLexer';
import T from './generated/JsonParser';
import { Scanner } from './scanner';
import { Token, TokenStream } from './token-stream';

let scanner: Scanner | undefined;

export class JsonTokens extends TokenStream {
  private readonly scanner = (scanner ??= new Scanner(AUTOMATON));

  protected next(): Token {
    while (this.offset < this.limit) {
      const start = this.offset;
      const type = this.scanner.scan(this.text, start, this.limit, MODES.DEFAULT_MODE);
      this.offset = this.scanner.end;
      if (type !== T.SPACE) return this.checked(new Token(type, start, this.offset, this.text));
    }
    return this.ended();
  }

  private checked(token: Token): Token {
    switch (token.type) {
      case T.OPEN_BRACE:
      case T.OPEN_BRACKET:
        this.opened(token);
        break;
      case T.CLOSE_BRACE:
      case T.CLOSE_BRACKET:
        this.closed(token, token.type - 1);
        break;
      case T.NAME:
        return refuse(
          'syntax',
          `JSON has no bare word such as ${excerpt(token.text)}; add double quotes, or use --from shell`,
          token,
        );
      case T.MALFORMED_NUMBER:
        return this.malformedNumber(token);
      case T.UNEXPECTED:
        if (token.text === "'")
          refuse('syntax', 'JSON strings take double quotes; for single ones use --from shell', token);
        if (token.text === '/')
          refuse('syntax', 'JSON has no comments or regexes; for those use --from shell', token);
        return this.unexpected(token);
    }
    return token;
  }
}
