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
  T.CLOSE_BLOCK,
  T.CLOSE_BRACKET,
  T.CLOSE_PAREN,
  T.SHELL_COMMAND,
  T.POSTFIX,
]);
const BEFORE_A_STATEMENT = new Set([0, T.SEMICOLON, T.NEWLINE, T.OPEN_BLOCK, T.ELSE, T.DO, T.LABEL]);
const BEFORE_A_BLOCK = new Set([T.TRY, T.CATCH, T.FINALLY, T.ELSE, T.DO]);
const BEFORE_A_HEAD = new Set([T.IF, T.FOR, T.WHILE, T.CATCH, T.SWITCH]);

const isWord = (type: number): boolean => type >= T.ASYNC && type <= T.NAME;
const startsAStatement = (type: number): boolean =>
  isWord(type)
    ? type !== T.RELATION
    : type === T.OPEN_BRACE ||
      type === T.STRING ||
      type === T.NUMBER ||
      type === T.NOT ||
      type === T.INCREMENT;

const NAMED_FUNCTION = /(?:async\s+)?function(?![\w$])[\s*]*[^\s(*]/y;
const NAMED_CLASS = /class\s+(?!extends\s)[\w$\x80-\uffff]/y;
const LABEL = /[\w$]+\s*:(?=\s*(?:(?:for|while)\s*\(|do\s*\{))/y;
const BEFORE_A_BRACKET = /\?\.\s*[[(]/y;
const NONE = -1;
const AFTER_BRACE = String.raw`\{(?:\s*(?://.*[\r\n]|/\*[^*]*\*+(?:[^/*][^*]*\*+)*/)){0,1000}\s*`;
const STATEMENT = String.raw`(?:(?:const|let|var|await|function)\s+[\w$[{]|(?:if|for|while)\s*\(|try\s*\{|db\.[\w.]+\()`;
/** The end of the braces, or a key, a spread or a method. */
const ENTRY = String.raw`(?:[}["']|\.\.\.|[\w$\x80-\uffff.-]+\s*(?:[:,}]|\([^()]{0,200}\)\s*\{))`;
const HOLDS_A_STATEMENT = new RegExp(AFTER_BRACE + STATEMENT, 'y');
const HOLDS_AN_ENTRY = new RegExp(AFTER_BRACE + ENTRY, 'y');

let scanner: Scanner | undefined;

/** Decides what JavaScript leaves to context: regex or division, block or object, and where a statement ends. */
export class JavaScriptTokens extends TokenStream {
  private readonly scanner = (scanner ??= new Scanner(AUTOMATON));
  private afterLineBreak = false;
  /** A token held back while the NEWLINE before it is handed over. */
  private waiting: Token | undefined;
  /** The depths of the open brackets that end no value: a statement's head, as in `if (…)`, and its block. */
  private readonly heads: number[] = [];
  private expectsHead = false;
  private afterHead = false;
  private isInPastedValue = false;
  /** The depths at which the next `in` is a loop's, the next brace is a class's, and the next colon ends a `case`. */
  private loopDepth = NONE;
  private classDepth = NONE;
  private caseDepth = NONE;
  private isClassDeclared = false;

  /** Where the newest `this` stands. */
  lastThis = NONE;

  protected next(): Token {
    const before = this.last.type;
    const { afterHead, waiting } = this;
    const innermost = this.open.at(-1);
    const isAmongStatements = !innermost || innermost.type === T.OPEN_BLOCK;
    const isAtStart = isAmongStatements && (afterHead || BEFORE_A_STATEMENT.has(before));
    const token = waiting ?? this.scan();
    this.waiting = undefined;
    if (isAmongStatements && !isAtStart && this.endsStatement(token, before)) {
      this.waiting = token;
      return this.implied(T.NEWLINE);
    }
    this.afterHead = false;
    if (isAtStart) this.isInPastedValue = token.type === T.OPEN_BRACE && !innermost;
    if (token.type === T.NAME && before !== T.DOT && token.end - token.start === 4 && token.text === 'this')
      this.lastThis = token.start;
    if (isAtStart && token.type === T.NAME) return this.label(token) ?? this.shellCommand(token);
    if (isAtStart && innermost && (token.type === T.CASE || token.type === T.DEFAULT))
      this.caseDepth = this.open.length;
    if (isAtStart || before === T.EXPORT || before === T.DEFAULT) this.declaration(token);
    if (token.type === T.OPEN_BRACE) this.brace(token, before, afterHead, isAtStart);
    else this.inContext(token, before, afterHead);
    return token;
  }

  private startsWith(pattern: RegExp, { start }: Token): boolean {
    pattern.lastIndex = start;
    return pattern.test(this.text);
  }

  private declaration(token: Token): void {
    if (this.startsWith(NAMED_FUNCTION, token)) {
      token.type = T.DECLARES_FUNCTION;
      this.expectsHead = true;
    } else if (token.type === T.CLASS && this.startsWith(NAMED_CLASS, token)) token.type = T.DECLARES_CLASS;
  }

  private label(token: Token): Token | undefined {
    if (!this.startsWith(LABEL, token)) return undefined;
    this.offset = LABEL.lastIndex;
    return new Token(T.LABEL, token.start, this.offset, this.text);
  }

  private endsStatement({ type, text }: Token, before: number): boolean {
    if (type === EOF) return before !== EOF;
    if (type === T.CLOSE_BRACE) return this.open.length > 0;
    if (before === T.CLOSE_BRACE && type === T.OPEN_BRACE) return true;
    if (!this.afterLineBreak || (before === T.CLOSE_PAREN && type === T.OPEN_BRACE)) return false;
    if (this.classDepth === this.open.length) return false;
    if (before === T.RETURN || before === T.JUMP || before === T.SHELL_COMMAND) return true;
    if (!ENDS_A_VALUE.has(before) || (before === T.CLOSE_BRACE && text === 'from')) return false;
    // A pasted array may stand on the line after a document.
    const isArrayAlone = type === T.OPEN_BRACKET && this.isInPastedValue && before === T.CLOSE_BRACE;
    return startsAStatement(type) || isArrayAlone;
  }

  private shellCommand(token: Token): Token {
    if (!this.scanner.scan(this.text, token.start, this.limit, MODES.WHERE_A_STATEMENT_STARTS)) return token;
    this.offset = this.scanner.end;
    return new Token(T.SHELL_COMMAND, token.start, this.offset, this.text);
  }

  /** Outside any block, braces that start a statement may be a pasted document, and at the very start most likely are. */
  private isBareBlock(brace: Token, before: number): boolean {
    if (this.open.length > 0 || this.startsWith(HOLDS_A_STATEMENT, brace)) return true;
    return before !== 0 && !this.startsWith(HOLDS_AN_ENTRY, brace);
  }

  private brace(token: Token, before: number, afterHead: boolean, isAtStart: boolean): void {
    const isClass = this.classDepth === this.open.length;
    const isStatement = isClass
      ? this.isClassDeclared
      : BEFORE_A_BLOCK.has(before) ||
        (afterHead && before === T.CLOSE_PAREN) ||
        (isAtStart && this.isBareBlock(token, before));
    if (isStatement || isClass || before === T.CLOSE_PAREN || before === T.ARROW) token.type = T.OPEN_BLOCK;
    if (isClass) this.classDepth = NONE;
    this.opened(token);
    if (isStatement) this.heads.push(this.open.length);
    this.expectsHead = false;
  }

  private inContext(token: Token, before: number, afterHead: boolean): void {
    switch (token.type) {
      case T.OPEN_PAREN:
        if (this.expectsHead) this.heads.push(this.open.length + 1);
        if (this.expectsHead && (before === T.FOR || before === T.AWAIT))
          this.loopDepth = this.open.length + 1;
        this.expectsHead = false;
        return this.opened(token);
      case T.OPEN_BRACKET:
      case T.TEMPLATE_HEAD:
        return this.opened(token);
      case T.CLOSE_BRACE:
      case T.CLOSE_BRACKET:
      case T.CLOSE_PAREN:
        if (token.type === T.CLOSE_BRACE && this.open.at(-1)?.type === T.OPEN_BLOCK)
          token.type = T.CLOSE_BLOCK;
        this.afterHead = this.heads.length > 0 && this.heads.at(-1) === this.open.length;
        if (this.afterHead) this.heads.pop();
        if (this.loopDepth === this.open.length) this.loopDepth = NONE;
        return this.closed(token, token.type - 1);
      case T.COMMA:
        if (before === T.COMMA) token.type = T.EXTRA_COMMA;
        return;
      case T.COLON:
        // What came before was a key, such as `if`.
        this.expectsHead = false;
        if (before === T.CLASS) this.classDepth = NONE;
        this.afterHead = this.caseDepth === this.open.length;
        if (this.afterHead) this.caseDepth = NONE;
        return;
      case T.SEMICOLON:
        this.loopDepth = NONE;
        return;
      case T.DOT:
        if (token.end - token.start > 1 && this.startsWith(BEFORE_A_BRACKET, token)) token.type = T.OPTIONAL;
        return;
      case T.INCREMENT:
        if (ENDS_A_VALUE.has(before) && !afterHead && !this.afterLineBreak) token.type = T.POSTFIX;
        return;
      default:
        if (token.type !== T.NAME && (isWord(token.type) || token.type === T.DECLARES_CLASS))
          this.keyword(token, before);
    }
  }

  private keyword(token: Token, before: number): void {
    const { type } = token;
    if (before === T.DOT) token.type = T.NAME;
    else if (BEFORE_A_HEAD.has(type)) this.expectsHead = true;
    else if (type === T.CLASS || type === T.DECLARES_CLASS) {
      this.classDepth = this.open.length;
      this.isClassDeclared = type === T.DECLARES_CLASS;
    } else if (
      type === T.RELATION &&
      this.loopDepth === this.open.length &&
      token.text === 'in' &&
      ENDS_A_VALUE.has(before)
    ) {
      token.type = T.NAME;
      this.loopDepth = NONE;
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
    if (/[\r\n\u2028\u2029]/.test(text)) this.afterLineBreak = true;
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
      case T.COMPOUND_ASSIGN: {
        const isAfterValue = ENDS_A_VALUE.has(this.last.type) && !this.afterHead;
        return this.text[token.start] === '/' && !isAfterValue ? this.regex(token) : token;
      }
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
    if (token.type === T.TEMPLATE_TAIL) this.open.pop();
    return token;
  }
}
