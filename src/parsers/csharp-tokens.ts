import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { CFamilyTokens } from './c-family-tokens';
import * as ahead from './csharp-lookahead';
import { Conditions } from './csharp-conditions';
import { Query } from './csharp-queries';
import { endOfText, styleOf } from './csharp-strings';
import type { StringStyle } from './csharp-strings';
import { AUTOMATON, MODES } from './generated/CSharpLexer';
import T from './generated/CSharpParser';
import { Scanner } from './scanner';
import { EOF, Token } from './token-stream';
import type { Findings } from './token-stream';

const ENDS_A_TYPE = [T.NAME, T.PRIMITIVE, T.CLOSE_TYPES, T.DIMENSION];
const ENDS_A_VALUE = new Set([...ENDS_A_TYPE, T.CLOSE_PAREN, T.CLOSE_BRACKET, T.CONSTANT, T.DEFAULT]);
/** After these a parenthesis holds arguments, a statement's head or a pattern. */
const BEFORE_ARGUMENTS = new Set([
  ...ENDS_A_TYPE,
  ...[
    T.THIS,
    T.OPERATOR_WORD,
    T.NULLABLE,
    T.NEW,
    T.TYPEOF,
    T.DEFAULT,
    T.CHECKED,
    T.DELEGATE,
    T.IS,
    T.CASE,
    T.NEGATION,
    T.COMBINATOR,
  ],
  ...[T.IF, T.WHILE, T.FOR, T.FOREACH, T.SWITCH, T.CATCH, T.WHEN, T.USING, T.LOCK],
]);
const BEFORE_A_STATEMENT = new Set([0, T.SEMICOLON, T.OPEN_BRACE, T.CLOSE_BRACE]);
const BEFORE_ATTRIBUTES = new Set([...BEFORE_A_STATEMENT, T.OPEN_PAREN, T.OPEN_PARAMETERS, T.COMMA]);
const BEFORE_A_VALUE = new Set([T.ASSIGN, T.RETURN, T.ARROW, T.OPEN_PAREN]);
const BEFORE_A_REFERENCE = new Set([T.ASSIGN, T.RETURN, T.ARROW, T.QUESTION]);
const BEFORE_A_LAMBDA = new Set([T.ASSIGN, T.COMMA, T.OPEN_PAREN]);
const BEFORE_A_THROWN_VALUE = new Set([T.ARROW, T.QUESTION, T.COLON, T.OPERATOR]);

let scanner: Scanner | undefined;

/** Tells apart the uses of each bracket and of `?`, finds the words that are keywords only in places, and reads strings with holes. */
export class CSharpTokens extends CFamilyTokens {
  readonly conditions = new Conditions(this.text);
  /** The interpolated strings that are open, each with the number of brackets around it. */
  private readonly holes: { style: StringStyle; depth: number; opening: Span }[] = [];
  private typeDepth = 0;
  /** Whether the statement so far may be the start of a declaration. */
  private isHead = true;
  /** The number of brackets around the attributes that are being read. */
  private attributeDepth = -1;
  private isAfterAttributes = false;

  constructor(text: string, findings: Findings, start = 0) {
    super(text, { start, end: text.length }, findings, {
      scanner: (scanner ??= new Scanner(AUTOMATON)),
      mode: MODES.DEFAULT_MODE,
      types: T,
    });
  }

  protected override next(): Token {
    const token = this.inContext(this.significant(), this.last.type);
    const { type } = token;
    if (BEFORE_A_STATEMENT.has(type) || type === T.MODIFIER) this.isHead = true;
    else if (BEFORE_A_VALUE.has(type)) this.isHead = false;
    this.isAfterAttributes = type === T.CLOSE_BRACKET && this.depth === this.attributeDepth;
    if (this.isAfterAttributes) this.attributeDepth = -1;
    return this.withEnd(token, T.END);
  }

  private follows(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    return pattern.test(this.text);
  }

  /** Passes over what the pattern matches, if it does. */
  private skips(pattern: RegExp): boolean {
    const isThere = this.follows(pattern);
    if (isThere) this.offset = pattern.lastIndex;
    return isThere;
  }

  private significant(): Token {
    for (;;) {
      if (this.holes.at(-1)?.depth === this.depth && this.follows(ahead.END_OF_HOLE)) return this.afterHole();
      const token = super.next();
      const { type } = token;
      if (type === T.OPEN_STRING) return this.string(token);
      if (type === T.DIRECTIVE) this.offset = this.conditions.after(token);
      else if (!this.isSkipped(token)) return token;
    }
  }

  private isSkipped(token: Token): boolean {
    const { type } = token;
    if (
      type === T.OPEN_BRACKET &&
      BEFORE_A_LAMBDA.has(this.last.type) &&
      this.startsWith(ahead.LAMBDA_ATTRIBUTE, token)
    ) {
      this.offset = ahead.LAMBDA_ATTRIBUTE.lastIndex;
      this.open.pop();
      return true;
    }
    if (type === T.NOT) return ENDS_A_VALUE.has(this.last.type) && this.startsWith(ahead.NOT_NULL, token);
    return (
      (type === T.AWAIT || type === T.GLOBAL || type === T.NAME) && this.startsWith(ahead.SKIPPED, token)
    );
  }

  private inContext(token: Token, before: number): Token {
    switch (token.type) {
      case T.NAME:
        return before === T.DOT ? token : this.word(token);
      case T.OPEN_PAREN:
        return this.parenthesis(token, before);
      case T.OPERATOR_WORD:
        this.skips(ahead.OPERATOR_NAME);
        return token;
      case T.OPEN_BRACKET:
        if (this.depth === 1 && this.startsWith(ahead.GLOBAL_ATTRIBUTES, token))
          return this.retyped(token, T.OPEN_GLOBAL);
        if (
          !(BEFORE_ATTRIBUTES.has(before) || this.isAfterAttributes) ||
          !this.startsWith(ahead.ATTRIBUTES, token)
        )
          return token;
        this.attributeDepth = this.depth - 1;
        return this.retyped(token, T.OPEN_ATTRIBUTES);
      default:
        token.type = this.typeOf(token, before) || token.type;
        return token;
    }
  }

  /** False for a token that keeps its type. */
  private typeOf(token: Token, before: number): number | false {
    switch (token.type) {
      case T.LESS:
        if (before !== T.NAME || !(this.typeDepth || this.opensTypes(token, ahead.TYPES))) return false;
        this.typeDepth++;
        return T.OPEN_TYPES;
      case T.GREATER:
        if (!this.typeDepth) return false;
        this.typeDepth--;
        return T.CLOSE_TYPES;
      case T.QUESTION:
        return this.question(token, before);
      case T.RANGE:
        return this.startsWith(ahead.OPEN_RANGE, token) && T.OPEN_RANGE;
      case T.MODIFIER:
        if (this.startsWith(ahead.UNSAFE_BLOCK, token)) return T.CHECKED;
        return this.startsWith(ahead.LAMBDA_MODIFIER, token) && T.LAMBDA_MODIFIER;
      case T.NEW:
        return (
          (before === T.MODIFIER || (this.startsAMember(before) && this.startsWith(ahead.HIDING, token))) &&
          T.MODIFIER
        );
      case T.PASSING:
        if (BEFORE_A_REFERENCE.has(before)) return T.REFERENCE;
        return (
          (this.startsAMember(before) || before === T.MODIFIER) &&
          this.open.at(-1)?.type !== T.OPEN_PAREN &&
          this.open.at(-1)?.type !== T.OPEN_BRACKET &&
          T.MODIFIER
        );
      case T.OPERATOR:
        return this.pointer(token, before);
      case T.DEFAULT:
        return (
          (BEFORE_A_STATEMENT.has(before) || before === T.COLON) &&
          this.startsWith(ahead.DEFAULT_LABEL, token) &&
          T.DEFAULT_LABEL
        );
      case T.THROW:
        return (
          BEFORE_A_THROWN_VALUE.has(before) && this.startsWith(ahead.THROWN_VALUE, token) && T.THROW_VALUE
        );
      default:
        return false;
    }
  }

  private startsAMember(before: number): boolean {
    return BEFORE_A_STATEMENT.has(before) || this.isAfterAttributes;
  }

  /** The `*` of a pointer's type stands where the `?` of another would. */
  private pointer(token: Token, before: number): number | false {
    if (token.end - token.start > 1 || !'*&'.includes(this.text[token.start]!)) return false;
    const isAfterCast = before === T.CLOSE_PAREN && this.text[this.last.start - 1] === '*';
    if (isAfterCast || BEFORE_A_VALUE.has(before) || before === T.COMMA || this.startsAMember(before))
      return T.REFERENCE;
    const isType =
      before === T.PRIMITIVE ||
      before === T.NULLABLE ||
      this.startsWith(ahead.POINTER, token) ||
      (this.isHead && this.last.end === token.start && this.startsWith(ahead.POINTER_NAME, token));
    return isType && this.text[token.start] === '*' && T.NULLABLE;
  }

  private question(token: Token, before: number): number | false {
    if (this.typeDepth) return T.NULLABLE;
    if (this.skips(ahead.DOT_AHEAD)) return T.OPTIONAL_DOT;
    if (this.last.end !== token.start || !ENDS_A_VALUE.has(before)) return false;
    if (
      this.startsWith(ahead.NULLABLE, token) ||
      this.startsWith(ahead.NEW_NULLABLE, token) ||
      (this.isHead && this.startsWith(ahead.NULLABLE_RESULT, token))
    )
      return T.NULLABLE;
    return this.text[token.end] === '[' && T.OPTIONAL;
  }

  private parenthesis(token: Token, before: number): Token {
    if (this.typeDepth || before === T.OPEN_CAST) return this.retyped(token, T.OPEN_TUPLE);
    if (before === T.NEW && this.startsWith(ahead.TUPLE_ARRAY, token))
      return this.retyped(token, T.OPEN_TUPLE);
    if (BEFORE_ARGUMENTS.has(before)) return token;
    if (before !== T.OPERATOR && before !== T.NOT && this.startsWith(ahead.PARAMETERS, token))
      return this.retyped(token, T.OPEN_PARAMETERS);
    if (this.startsWith(ahead.NUMBER_CAST, token) || this.startsWith(ahead.CAST, token))
      return this.retyped(token, T.OPEN_CAST);
    const isTuple =
      this.startsWith(ahead.TUPLE, token) ||
      (BEFORE_A_STATEMENT.has(before) && this.startsWith(ahead.DECLARES_PARTS, token));
    return isTuple ? this.retyped(token, T.OPEN_TUPLE) : token;
  }

  private word(token: Token): Token {
    const keyword = ahead.KEYWORDS.get(token.text);
    if (!keyword) return token;
    if (
      this.startsWith(ahead.LAMBDA_MODIFIER, token) ||
      (token.text === 'async' && this.skips(ahead.LAMBDA_RESULT))
    )
      return this.retyped(token, T.LAMBDA_MODIFIER);
    if (!this.startsWith(keyword[0], token)) return token;
    return keyword[1] === T.QUERY ? this.query(token) : this.retyped(token, keyword[1]);
  }

  private query(first: Token): Token {
    const { depth } = this;
    const holes = this.holes.length;
    const query = new Query(this.text, first);
    for (;;) {
      const isOuter = this.depth === depth && this.holes.length === holes;
      if (isOuter && query.endsAt(this.offset)) break;
      const token = this.significant();
      if (token.type === EOF) break;
      if (isOuter) query.add(token, token.type === T.LESS && this.opensTypes(token, ahead.TYPES));
    }
    return query.ended(this.offset);
  }

  private string(opening: Token): Token {
    const style = styleOf(opening.text);
    const { end, isHole } = endOfText(this.text, opening.end, style, opening);
    if (isHole) this.holes.push({ style, depth: this.depth, opening });
    this.offset = end;
    const type = isHole ? T.TEMPLATE_HEAD : style.braces ? T.TEMPLATE : T.RAW_STRING;
    return new Token(type, opening.start, end, this.text);
  }

  /** It starts with the hole's format, if that has one. */
  private afterHole(): Token {
    const { style, opening } = this.holes.at(-1)!;
    const start = this.offset;
    const brace = this.text.indexOf('}', start);
    if (brace < 0) refuse('syntax', 'this string is never closed', opening);
    const { end, isHole } = endOfText(this.text, brace + style.braces, style, opening);
    if (!isHole) this.holes.pop();
    this.offset = end;
    return new Token(isHole ? T.TEMPLATE_MIDDLE : T.TEMPLATE_TAIL, start, end, this.text);
  }
}
