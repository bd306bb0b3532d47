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

/** After these an annotation is a type's. */
const BEFORE_A_TYPE = new Set([
  T.DOT,
  T.NEW,
  T.EXTENDS,
  T.INSTANCEOF,
  T.OPEN_CAST,
  T.GREATER,
  T.PRIMITIVE,
  T.DIMENSION,
]);

export const ANNOTATION = /@[\w.$]+(?:\([^()]{0,500}\))?/;
const WHOLE_ANNOTATION = new RegExp(ANNOTATION, 'y');
const ANNOTATES_AN_ARRAY = new RegExp(String.raw`${ANNOTATION.source}\s*(?:\[|\.\.\.)`, 'y');
const PARAMETERS = /\([^()"']*\)\s*->/y;
const PRIMITIVE_CAST = /\(\s*(?:byte|char|short|int|long|float|double)\s*\)/y;
const TYPE = String.raw`(?:@[\w.]+\s+)*[a-zA-Z_$][\w.$]*(?:<[\w\s.,?<>[\]$@]{0,500}>(?:\.[\w$]+)?)?(?:\s*\[\])*`;
const CAST = new RegExp(
  String.raw`\(\s*${TYPE}(?:\s*&\s*${TYPE}){0,4}\s*\)(?:\s|//.*\n)*(?!instanceof\b|!=)[\w$"'(!~]`,
  'y',
);
const MODULE = /(?:open\s+)?module\s+[\w.]+\s*[{;]/y;
const RECORD = /record\s+[\w$]+\s*[(<]/y;
const YIELD = /yield\s+[^\s=.]/y;
const PERMITS = /permits\s+[\w$]/y;
const SEALED = /sealed\s+(?:abstract|class|interface|static|public|protected|private)\b/y;
/** Java reads these escapes before it finds where a comment ends. */
const ENDS_A_COMMENT = /(?<!\\)(?:\\\\)*\\u+00(?:0[ad]|2[af])/i;

let scanner: Scanner | undefined;

/** Tells a cast and a lambda's parameters from other parentheses, type arguments from a comparison, and the words that are keywords only in places. */
export class JavaTokens extends CFamilyTokens {
  private typeDepth = 0;
  /** Where the operand of the last cast starts. */
  private afterCast = -1;
  /** Set from a `case` to its colon or its arrow, where a parenthesis starts no lambda. */
  private labelDepth = -1;

  constructor(text: string, findings: Findings) {
    super(text, { start: 0, end: text.length }, findings, {
      scanner: (scanner ??= new Scanner(AUTOMATON)),
      mode: MODES.DEFAULT_MODE,
      types: T,
    });
  }

  protected override next(): Token {
    const before = this.last.type;
    let token = super.next();
    while (token.type === T.AT && this.annotatesType(token, before)) token = super.next();
    if (token.type === T.GREATER && this.typeDepth) this.typeDepth--;
    else if (token.type === T.SEMICOLON) this.typeDepth = 0;
    else if (token.type === T.CASE) this.labelDepth = this.depth;
    else if ((token.type === T.ARROW || token.type === T.COLON) && this.depth === this.labelDepth)
      this.labelDepth = -1;
    if (token.type === T.OPEN_PAREN && !BEFORE_ARGUMENTS.has(before)) return this.parenthesis(token);
    if (token.type === T.NAME && before !== T.DOT) return this.word(token, before);
    if (token.type === T.EXTENDS && token.text === 'permits' && !this.startsWith(PERMITS, token))
      token.type = T.NAME;
    if (token.type === T.LESS && (this.typeDepth || this.opensTypes(token))) {
      token.type = T.OPEN_TYPES;
      this.typeDepth++;
    }
    if (token.type === T.SWITCH && (!BEFORE_A_STATEMENT.has(before) || token.start === this.afterCast))
      token.type = T.SWITCH_VALUE;
    return this.withEnd(token, T.END);
  }

  /** Passes over the annotation of a type, which changes nothing that is sent. */
  private annotatesType(token: Token, before: number): boolean {
    const isOfType =
      this.typeDepth > 0 || BEFORE_A_TYPE.has(before) || this.startsWith(ANNOTATES_AN_ARRAY, token);
    if (!isOfType || !this.startsWith(WHOLE_ANNOTATION, token)) return false;
    this.offset = WHOLE_ANNOTATION.lastIndex;
    return true;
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
    if (this.labelDepth < 0 && this.startsWith(PARAMETERS, token))
      return this.retyped(token, T.OPEN_PARAMETERS);
    if (this.startsWith(CAST, token)) this.afterCast = CAST.lastIndex - 1;
    else if (!this.startsWith(PRIMITIVE_CAST, token)) return token;
    return this.retyped(token, T.OPEN_CAST);
  }

  private word(token: Token, before: number): Token {
    if (this.startsWith(RECORD, token)) token.type = T.RECORD;
    else if (!this.depth && this.startsWith(MODULE, token)) {
      token.type = T.MODULE;
      this.offset = this.text.indexOf('module', token.start) + 'module'.length;
    } else if (this.startsWith(SEALED, token)) token.type = T.MODIFIER;
    else if (BEFORE_A_STATEMENT.has(before) && this.startsWith(YIELD, token)) token.type = T.YIELD;
    return token;
  }
}
