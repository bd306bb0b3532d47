import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { CFamilyTokens } from './c-family-tokens';
import { AUTOMATON, MODES } from './generated/JavaLexer';
import T from './generated/JavaParser';
import { Scanner } from './scanner';
import type { Findings, Token } from './token-stream';

/** After these a parenthesis holds arguments, or a statement's head. */
const BEFORE_ARGUMENTS = new Set([
  T.NAME,
  T.CONSTANT,
  T.SUPER,
  T.IF,
  T.WHILE,
  T.FOR,
  T.SWITCH,
  T.SWITCH_VALUE,
  T.CATCH,
  T.TRY,
  T.SYNCHRONIZED,
]);
const BEFORE_A_STATEMENT = new Set([
  0,
  T.SEMICOLON,
  T.OPEN_BRACE,
  T.CLOSE_BRACE,
  T.COLON,
  T.CLOSE_PAREN,
  T.ELSE,
]);

const PARAMETERS = /\([^()"']*\)\s*->/y;
const PRIMITIVE_CAST = /\(\s*(?:byte|char|short|int|long|float|double)\s*\)/y;
const CAST =
  /\(\s*[a-zA-Z_$][\w.$]*(?:<[\w\s.,?<>[\]$]*>)?(?:\[\])*(?:\s*&\s*Serializable)?\s*\)\s*(?!instanceof\b|!=)[\w$"'(!~]/y;
const RECORD = /record\s+[\w$]+\s*[(<]/y;
const YIELD = /yield\s+[^\s=.]/y;
const PERMITS = /permits\s+[\w$]/y;
const SEALED = /sealed\s+(?:abstract|class|interface)\b/y;
/** Java reads these escapes before it finds where a comment ends. */
const ENDS_A_COMMENT = /(?<!\\)(?:\\\\)*\\u+00(?:0[ad]|2[af])/i;

let scanner: Scanner | undefined;

/** Tells a cast and a lambda's parameters from other parentheses, type arguments from a comparison, and the words that are keywords only in places. */
export class JavaTokens extends CFamilyTokens {
  constructor(text: string, findings: Findings) {
    super(text, { start: 0, end: text.length }, findings, {
      scanner: (scanner ??= new Scanner(AUTOMATON)),
      mode: MODES.DEFAULT_MODE,
      types: T,
    });
  }

  protected override next(): Token {
    const before = this.last.type;
    const token = super.next();
    if (token.type === T.OPEN_PAREN && !BEFORE_ARGUMENTS.has(before)) return this.parenthesis(token);
    if (token.type === T.NAME && before !== T.DOT) return this.word(token, before);
    if (token.type === T.EXTENDS && token.text === 'permits' && !this.startsWith(PERMITS, token))
      token.type = T.NAME;
    if (token.type === T.LESS && this.opensTypes(token)) token.type = T.OPEN_TYPES;
    if (token.type === T.SWITCH && !BEFORE_A_STATEMENT.has(before)) token.type = T.SWITCH_VALUE;
    return this.withEnd(token, T.END);
  }

  protected override comment(span: Span): void {
    const text = this.text.slice(span.start, span.end);
    if (text.includes('\\u') && ENDS_A_COMMENT.test(text))
      refuse(
        'unsupported-syntax',
        'a \\u escape in this comment may end it; write the character itself',
        span,
      );
    super.comment(span);
  }

  private parenthesis(token: Token): Token {
    if (this.startsWith(PARAMETERS, token)) return this.retyped(token, T.OPEN_PARAMETERS);
    const isCast = this.startsWith(PRIMITIVE_CAST, token) || this.startsWith(CAST, token);
    return isCast ? this.retyped(token, T.OPEN_CAST) : token;
  }

  private word(token: Token, before: number): Token {
    if (this.startsWith(RECORD, token)) token.type = T.RECORD;
    else if (this.startsWith(SEALED, token)) token.type = T.MODIFIER;
    else if (BEFORE_A_STATEMENT.has(before) && this.startsWith(YIELD, token)) token.type = T.YIELD;
    return token;
  }
}
