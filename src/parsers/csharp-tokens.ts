import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { CFamilyTokens } from './c-family-tokens';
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
  ...[T.THIS, T.NEW, T.TYPEOF, T.DEFAULT, T.CHECKED, T.DELEGATE, T.IS, T.CASE, T.NEGATION, T.COMBINATOR],
  ...[T.IF, T.WHILE, T.FOR, T.FOREACH, T.SWITCH, T.CATCH, T.WHEN, T.USING, T.LOCK],
]);
const BEFORE_A_STATEMENT = new Set([0, T.SEMICOLON, T.OPEN_BRACE, T.CLOSE_BRACE]);
const BEFORE_ATTRIBUTES = new Set([...BEFORE_A_STATEMENT, T.OPEN_PAREN, T.OPEN_PARAMETERS, T.COMMA]);
const BEFORE_A_VALUE = new Set([T.ASSIGN, T.RETURN, T.ARROW, T.OPEN_PAREN]);
const BEFORE_A_THROWN_VALUE = new Set([T.ARROW, T.QUESTION, T.COLON, T.OPERATOR]);

const NO_OPERATOR = String.raw`(?!(?:is|as|switch|with|when|and|or)\b)`;
const sticky = (source: string): RegExp => new RegExp(source, 'y');

const TYPES = /[\w\s.,?<>[\]()@\x80-\uffff]{2,500}/y;
const PARAMETERS = /\((?:[^()"']|\([^()"']{0,500}\)){0,2000}\)\s*=>/y;
const NUMBER_CAST = /\(\s*(?:s?byte|char|u?(?:short|int|long)|float|double|decimal|object)\??\s*\)/y;
const CAST = sticky(
  String.raw`\(\s*[a-zA-Z_][\w.]*(?:<[\w\s.,?<>[\]]*>)?(?:\?|\[\])*\s*\)\s*${NO_OPERATOR}(?:[\w"'(~$@]|![\w(])`,
);
const TUPLE = sticky(
  String.raw`\([\w\s.?<>[\]]{1,200},[\w\s.,?<>[\]]{1,500}\)(?:\?|\[\])*\s*${NO_OPERATOR}[a-zA-Z_]`,
);
const ATTRIBUTES =
  /\[\s*[a-zA-Z](?:[^[\]"]|"(?:[^"\\]|\\.){0,2000}"|\[[^[\]]{0,500}\]){0,2000}\]\s*(?:[\w@/#]|\[\s*[a-zA-Z])/y;
const NULLABLE = /\?\s*(?:[,)>;={]|\?\?|\[\]\s*[\w{[)?]|@?\w+\s*(?:[;,){]|=(?!=)|in\b))/y;
const NULLABLE_RESULT = /\?\s+[\w.]+\s*[(<[]/y;
const NOT_NULL = /!(?![\w(!])/y;
const OPEN_RANGE = /\.\.\s*[\],)]/y;
const END_OF_HOLE = /\s*[}:,]/y;
const LAMBDA_MODIFIER =
  /(?:async|static)\s*(?:async\s*)?(?:\([^()]{0,500}\)\s*=>|\s\w+\s*=>|\sdelegate\s*[({])/y;
const DEFAULT_LABEL = /default\s*:/y;
const THROWN_VALUE = /throw\s*[^\s;]/y;
/** What changes nothing that is sent. */
const SKIPPED = /await\s+(?:using|foreach)\b|global(?:::|\s+using\b)/y;

const MODIFIER = sticky(String.raw`\w+\s+${NO_OPERATOR}(?!in\b)[\w@]`);
const BEFORE_A_PATTERN = /\w+\b\s*(?!in\b)[\w({"'[<>-]/y;
/** The words that are keywords only where their pattern matches. */
const KEYWORDS = new Map<string, readonly [RegExp, number]>([
  ...['async', 'partial', 'required', 'file', 'scoped'].map(
    (word) => [word, [MODIFIER, T.MODIFIER]] as const,
  ),
  ['record', [MODIFIER, T.RECORD]],
  ['yield', [/yield\s+(?:return|break)\b/y, T.YIELD]],
  ['when', [sticky(String.raw`when(?:\s*[(!]|\s+${NO_OPERATOR}(?!in\b)\w)`), T.WHEN]],
  ['where', [/where\s+\w+\s*:/y, T.WHERE]],
  ['with', [/with\s*\{/y, T.WITH]],
  ['not', [BEFORE_A_PATTERN, T.NEGATION]],
  ['and', [BEFORE_A_PATTERN, T.COMBINATOR]],
  ['or', [BEFORE_A_PATTERN, T.COMBINATOR]],
  ['from', [/from\s+(?:[\w.<>]+\s+)?\w+\s+in\b/y, T.QUERY]],
]);
const END_OF_QUERY = /\s*(?:[;)\]}]|$)/y;
const COMMA = /\s*,/y;

const NEVER = /^\s*#\s*(?:el)?if\s+false\s*(?:\/\/.*)?$/;
const ALWAYS = /^\s*#\s*(?:el)?if\s+true\s*(?:\/\/.*)?$/;

let scanner: Scanner | undefined;

/** Tells apart the uses of each bracket and of `?`, finds the words that are keywords only in places, and reads strings with holes. */
export class CSharpTokens extends CFamilyTokens {
  /** Each `#if` so far that depends on a symbol. Which of its branches is compiled is not known, and the first is read. */
  readonly conditions: Span[] = [];
  /** The interpolated strings that are open, each with the number of brackets around it. */
  private readonly holes: { style: StringStyle; depth: number; opening: Span }[] = [];
  private typeDepth = 0;
  /** Whether the statement so far may be the start of a declaration. */
  private isHead = true;
  /** The number of brackets around the attributes that are being read. */
  private attributeDepth = -1;
  private isAfterAttributes = false;

  constructor(text: string, findings: Findings) {
    super(text, { start: 0, end: text.length }, findings, {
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

  private significant(): Token {
    for (;;) {
      if (this.holes.at(-1)?.depth === this.depth && this.follows(END_OF_HOLE)) return this.afterHole();
      const token = super.next();
      const { type } = token;
      if (type === T.OPEN_STRING) return this.string(token);
      if (type === T.DIRECTIVE) this.directive(token);
      else if (!this.isSkipped(token)) return token;
    }
  }

  private isSkipped(token: Token): boolean {
    const { type } = token;
    if (type === T.NOT) return ENDS_A_VALUE.has(this.last.type) && this.startsWith(NOT_NULL, token);
    return (type === T.AWAIT || type === T.GLOBAL || type === T.NAME) && this.startsWith(SKIPPED, token);
  }

  private inContext(token: Token, before: number): Token {
    switch (token.type) {
      case T.NAME:
        return before === T.DOT ? token : this.word(token);
      case T.OPEN_PAREN:
        return this.parenthesis(token, before);
      case T.OPEN_BRACKET:
        if (!(BEFORE_ATTRIBUTES.has(before) || this.isAfterAttributes) || !this.startsWith(ATTRIBUTES, token))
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
        if (before !== T.NAME || !(this.typeDepth || this.opensTypes(token, TYPES))) return false;
        this.typeDepth++;
        return T.OPEN_TYPES;
      case T.GREATER:
        if (!this.typeDepth) return false;
        this.typeDepth--;
        return T.CLOSE_TYPES;
      case T.QUESTION:
        return this.question(token, before);
      case T.RANGE:
        return this.startsWith(OPEN_RANGE, token) && T.OPEN_RANGE;
      case T.MODIFIER:
        return this.startsWith(LAMBDA_MODIFIER, token) && T.LAMBDA_MODIFIER;
      case T.NEW:
        return before === T.MODIFIER && T.MODIFIER;
      case T.DEFAULT:
        return before !== T.QUESTION && this.startsWith(DEFAULT_LABEL, token) && T.DEFAULT_LABEL;
      case T.THROW:
        return BEFORE_A_THROWN_VALUE.has(before) && this.startsWith(THROWN_VALUE, token) && T.THROW_VALUE;
      default:
        return false;
    }
  }

  private question(token: Token, before: number): number | false {
    if (this.typeDepth) return T.NULLABLE;
    if (this.last.end !== token.start || !ENDS_A_VALUE.has(before)) return false;
    if (this.startsWith(NULLABLE, token) || (this.isHead && this.startsWith(NULLABLE_RESULT, token)))
      return T.NULLABLE;
    return this.text[token.end] === '[' && T.OPTIONAL;
  }

  private parenthesis(token: Token, before: number): Token {
    if (this.typeDepth) return this.retyped(token, T.OPEN_TUPLE);
    if (BEFORE_ARGUMENTS.has(before)) return token;
    if (this.startsWith(PARAMETERS, token)) return this.retyped(token, T.OPEN_PARAMETERS);
    if (this.startsWith(NUMBER_CAST, token) || this.startsWith(CAST, token))
      return this.retyped(token, T.OPEN_CAST);
    return this.startsWith(TUPLE, token) ? this.retyped(token, T.OPEN_TUPLE) : token;
  }

  private word(token: Token): Token {
    const keyword = KEYWORDS.get(token.text);
    if (!keyword) return token;
    if (this.startsWith(LAMBDA_MODIFIER, token)) return this.retyped(token, T.LAMBDA_MODIFIER);
    if (!this.startsWith(keyword[0], token)) return token;
    return keyword[1] === T.QUERY ? this.query(token) : this.retyped(token, keyword[1]);
  }

  /** A comma ends it only after its `select`, as `orderby` has commas of its own. */
  private query({ start }: Token): Token {
    const { depth } = this;
    const holes = this.holes.length;
    let isSelected = false;
    for (;;) {
      const isOuter = this.depth === depth && this.holes.length === holes;
      if (isOuter && (this.follows(END_OF_QUERY) || (isSelected && this.follows(COMMA)))) break;
      const token = this.significant();
      if (token.type === EOF) break;
      isSelected ||= isOuter && token.text === 'select';
    }
    return new Token(T.QUERY, start, this.offset, this.text);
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

  private directive(token: Token): void {
    const [, word] =
      /^#\s*(if|elif|else|endif|(?:end)?region|pragma|nullable|define|undef|warning|line|r|[:!])(?![a-z])/.exec(
        token.text,
      ) ?? [];
    if (!word) refuse('syntax', 'a comment in C# starts with //', token);
    const isBranch = word === 'else' || word === 'elif';
    if (word !== 'if' && !isBranch) return;
    let line = isBranch ? this.skipBranches(token, /^endif$/) : token.text;
    while (NEVER.test(line)) line = this.skipBranches(token, /^(elif|else|endif)$/);
    if (/^\s*#\s*(el)?if\b/.test(line) && !ALWAYS.test(line))
      this.conditions.push({ start: token.start, end: token.end });
  }

  /** Passes over text that is not compiled, and gives the directive that ends it. */
  private skipBranches(opening: Token, ending: RegExp): string {
    const directives = /^[ \t]*#\s*(if|elif|else|endif)\b.*/gm;
    directives.lastIndex = this.offset;
    for (let depth = 0; ;) {
      const [line, word] = directives.exec(this.text) ?? refuse('syntax', 'this has no #endif', opening);
      this.offset = directives.lastIndex;
      if (!depth && ending.test(word!)) return line;
      depth += Number(word === 'if') - Number(word === 'endif');
    }
  }
}
