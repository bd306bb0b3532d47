import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { Scanner } from './scanner';
import { EOF, Token, TokenStream } from './token-stream';
import type { Findings } from './token-stream';

type Shared =
  'SPACE' | 'COMMENT' | 'UNCLOSED_COMMENT' | 'OPEN_BRACE' | 'CLOSE_PAREN' | 'MALFORMED_NUMBER' | 'UNEXPECTED';

/** What the stream needs of a grammar. Its lexer lists the six brackets in a row, from `{` and `}` to `(` and `)`. */
export interface Lexicon {
  readonly scanner: Scanner;
  readonly mode: number;
  readonly types: Readonly<Record<Shared, number>>;
}

const TYPES = /(?:@[\w.]+\([^()<>]{0,200}\)|[\w\s.,?<>[\]$@&\x80-\uffff]){2,500}/y;
/** As in `a < b && c > d`, or in the arguments `a < b, c > d`. */
const COMPARISONS = /&&|^<\s+[a-z\d]/;

/** The tokens of a language with C's comments and brackets. A language adds what depends on context in `next`. */
export class CFamilyTokens extends TokenStream {
  constructor(
    text: string,
    range: Span,
    findings: Findings,
    private readonly lexicon: Lexicon,
  ) {
    super(text, range, findings);
  }

  protected next(): Token {
    const { scanner, mode, types } = this.lexicon;
    while (this.offset < this.limit) {
      const start = this.offset;
      const type = scanner.scan(this.text, start, this.limit, mode);
      const end = (this.offset = scanner.end);
      if (type === types.COMMENT) this.comment({ start, end });
      else if (type !== types.SPACE) return this.checked(new Token(type, start, end, this.text));
    }
    return this.ended();
  }

  protected comment(span: Span): void {
    this.findings.comments.push(span);
  }

  /** The same token with another type. A bracket keeps its own for the one that closes it. */
  protected retyped({ start, end }: Token, type: number): Token {
    return new Token(type, start, end, this.text);
  }

  /** Whether a sticky pattern matches where the token starts. */
  protected startsWith(pattern: RegExp, { start }: Token): boolean {
    pattern.lastIndex = start;
    return pattern.test(this.text);
  }

  /** Whether a `<` is closed again by a `>`, with nothing but types between them. */
  protected opensTypes({ start }: Token, types = TYPES): boolean {
    types.lastIndex = start;
    const [text = ''] = types.exec(this.text) ?? [];
    let [depth, parentheses] = [0, 0];
    for (let offset = 0; offset < text.length; offset++) {
      if (text[offset] === '(') parentheses++;
      else if (text[offset] === ')' && --parentheses < 0) return false;
      else if (text[offset] === '<') depth++;
      else if (text[offset] === '>' && --depth === 0) return !COMPARISONS.test(text.slice(0, offset));
    }
    return false;
  }

  /** Puts a token of this type before the end, which stands for the semicolon that a pasted value lacks. */
  protected withEnd(token: Token, type: number): Token {
    const before = this.last.type;
    return token.type === EOF && before !== type && before !== EOF ? this.implied(type) : token;
  }

  private checked(token: Token): Token {
    const { type } = token;
    const { types } = this.lexicon;
    if (type >= types.OPEN_BRACE && type <= types.CLOSE_PAREN) {
      if ((type - types.OPEN_BRACE) % 2) this.closed(token, type - 1);
      else this.opened(token);
    } else if (type === types.UNEXPECTED) this.unexpected(token);
    else if (type === types.MALFORMED_NUMBER) this.malformedNumber(token);
    else if (type === types.UNCLOSED_COMMENT) refuse('syntax', 'this comment is never closed', token);
    return token;
  }
}
