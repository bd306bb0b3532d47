import T from './generated/JavaScriptParser';
import { ENDS_A_VALUE, isWord } from './javascript-frames';
import type { Holding } from './javascript-frames';
import { Lookahead } from './javascript-lookahead';
import { JavaScriptScanning } from './javascript-scanning';
import { endOfUsing, isName, modifies } from './javascript-words';
import { EOF } from './token-stream';
import type { Token } from './token-stream';

const BEFORE_A_BLOCK = new Set([T.TRY, T.CATCH, T.FINALLY, T.ELSE, T.DO, T.LABEL, T.NAMESPACE]);
const BEFORE_A_STATEMENT = new Set([
  0,
  T.SEMICOLON,
  T.NEWLINE,
  T.OPEN_BLOCK,
  T.ELSE,
  T.DO,
  T.LABEL,
  T.ERASED,
]);
const STARTS_A_STATEMENT = new Set([T.OPEN_BRACE, T.STRING, T.NUMBER, T.NOT, T.INCREMENT, T.DECORATOR]);
const STARTS_A_SUFFIX = new Set([T.OPEN_PAREN, T.OPEN_BRACKET, T.TEMPLATE, T.TEMPLATE_HEAD]);
const MODIFIERS = { object: /^(?:async|get|set)$/, class: /^(?:async|get|set|static|accessor)$/ };

/** Decides what JavaScript leaves to context: block or object, keyword or name, and where a statement ends. */
export abstract class JavaScriptTokens extends JavaScriptScanning {
  protected readonly lookahead = new Lookahead(this.text);
  /** A token held back while one of no width before it is handed over. */
  protected waiting: Token | undefined;
  /** The newest token after which no call or index can go on. */
  protected unsuffixed: Token | undefined;

  /** Where the newest `this` stands. */
  lastThis = -1;

  /** The token for a name that starts a statement, if it starts no expression. */
  protected abstract statementFrom(name: Token): Token | undefined;

  /** Whether braces that start a statement are a block, and not a pasted document. */
  protected abstract isBareBlock(brace: Token, before: number): boolean;

  /** The text as JavaScript, with every offset in its place. */
  get plainText(): string {
    return this.text;
  }

  /** Reads the text as what an object's braces hold. */
  expectFields(): void {
    this.frame.holds = 'object';
  }

  protected next(): Token {
    const before = this.last.type;
    const { afterHead, waiting, frame } = this;
    const isAmongStatements = frame.holds === 'statements' || frame.holds === 'class';
    const isAtStart = isAmongStatements && (afterHead || BEFORE_A_STATEMENT.has(before));
    this.waiting = undefined;
    const token = waiting ?? this.scan();
    if (isAmongStatements && !isAtStart && this.endsStatement(token, before)) {
      this.waiting = token;
      frame.endStatement();
      return this.implied(T.NEWLINE);
    }
    this.afterHead = false;
    return this.placed(token, before, afterHead, isAtStart);
  }

  protected endsStatement({ type, end, text }: Token, before: number): boolean {
    const { frame } = this;
    if (type === EOF) return before !== EOF;
    if (type === T.CLOSE_BRACE) return this.open.length > 0;
    if (frame.classHeads || frame.awaited) return false;
    if (before === T.CLOSE_BRACE && type === T.OPEN_BRACE) return true;
    if (!this.afterLineBreak) return false;
    if (before === T.RETURN || before === T.JUMP || before === T.SHELL_COMMAND) return true;
    if (!ENDS_A_VALUE.has(before)) return false;
    if (frame.isInModuleClause) {
      if (before === T.STRING) return type !== T.SEMICOLON;
      if (text === 'from') return this.lookahead.from(end).type !== T.STRING;
      return before === T.CLOSE_BRACE && type !== T.SEMICOLON;
    }
    if (frame.isAtKey) return type !== T.OPEN_PAREN && type !== T.ASSIGN;
    if (before === T.CLOSE_PAREN && type === T.OPEN_BRACE) return this.closedFrame.holds !== 'parameters';
    if (STARTS_A_SUFFIX.has(type))
      return this.last === this.unsuffixed || (frame.isDeclaring && !frame.isInValue);
    return isWord(type) ? type !== T.RELATION : STARTS_A_STATEMENT.has(type);
  }

  /** Gives a token the type that it has in its place, and notes what it means for those after it. */
  protected placed(token: Token, before: number, afterHead: boolean, isAtStart: boolean): Token {
    const { frame } = this;
    const { type } = token;
    if (isWord(type)) return this.word(token, before, isAtStart);
    switch (type) {
      case T.OPEN_BRACE:
        this.brace(token, before, afterHead, isAtStart);
        break;
      case T.OPEN_PAREN:
        this.parenthesis(token, before, afterHead);
        break;
      case T.OPEN_BRACKET:
      case T.TEMPLATE_HEAD:
        this.enter(token, 'values');
        break;
      case T.CLOSE_BRACE:
      case T.CLOSE_BRACKET:
      case T.CLOSE_PAREN:
        if (type === T.CLOSE_BRACE && this.open.at(-1)?.type === T.OPEN_BLOCK) token.type = T.CLOSE_BLOCK;
        this.leave(token, token.type - 1);
        this.afterHead = frame.isHead;
        if (frame.isArrowBody) this.unsuffixed = token;
        break;
      case T.COMMA:
        if (before === T.COMMA || before === T.EXTRA_COMMA || before === T.OPEN_BRACKET)
          token.type = T.EXTRA_COMMA;
        frame.isInValue = false;
        break;
      case T.QUESTION:
        frame.choices++;
        break;
      case T.COLON:
        if (frame.choices) frame.choices--;
        else if (!frame.isInCase) frame.isInValue = true;
        else [this.afterHead, frame.isInCase] = [true, false];
        break;
      case T.ASSIGN:
        frame.isInValue = true;
        break;
      case T.SPREAD:
        if (frame.holds === 'object') frame.isInValue = true;
        break;
      case T.STAR:
        if (frame.isAtKey && !ENDS_A_VALUE.has(afterHead ? 0 : before)) token.type = T.MODIFIER;
        else if (before === T.EXPORT) frame.isInModuleClause = true;
        break;
      case T.SEMICOLON:
        frame.endStatement();
        if (frame.holds === 'loop') frame.holds = 'values';
        break;
      case T.DOT:
        if (token.end - token.start > 1 && /^[[(<]$/.test(this.lookahead.from(token.end).text))
          token.type = T.OPTIONAL;
        break;
      case T.INCREMENT:
        if (ENDS_A_VALUE.has(before) && !afterHead && !this.afterLineBreak)
          (this.unsuffixed = token).type = T.POSTFIX;
        break;
      case T.DECORATOR:
        this.unexpected(token);
    }
    return token;
  }

  private parenthesis(token: Token, before: number, afterHead: boolean): void {
    const { frame } = this;
    const { awaited, awaitsHead } = frame;
    frame.awaits(undefined);
    if (awaited) this.enter(token, awaited, awaitsHead);
    else if (frame.isAtKey) this.enter(token, 'parameters', frame.holds === 'class');
    else this.enter(token, ENDS_A_VALUE.has(before) && !afterHead ? 'values' : 'group');
  }

  private brace(token: Token, before: number, afterHead: boolean, isAtStart: boolean): void {
    const { frame, closedFrame } = this;
    const { awaited } = frame;
    frame.awaits(undefined);
    const isBody = before === T.CLOSE_PAREN && closedFrame.holds !== 'decorator';
    if (awaited === 'object') return this.enter(token, 'object', true);
    if (frame.classHeads && before !== T.EXTENDS && !(isBody && closedFrame.holds === 'parameters'))
      return this.block(token, 'class', --frame.classHeads === 0 && frame.isClassDeclared);
    const isStatement =
      BEFORE_A_BLOCK.has(before) ||
      (isBody && afterHead) ||
      (before === T.MODIFIER && frame.holds === 'class') ||
      (isAtStart && this.isBareBlock(token, before));
    if (before === T.EXPORT) frame.isInModuleClause = true;
    if (isStatement || isBody || before === T.ARROW) this.block(token, 'statements', isStatement);
    else this.enter(token, frame.isInModuleClause ? 'bindings' : 'object');
    this.frame.isArrowBody = before === T.ARROW;
  }

  private block(brace: Token, holding: Holding, isHead: boolean): void {
    brace.type = T.OPEN_BLOCK;
    this.enter(brace, holding, isHead);
  }

  protected isModifier(word: string): boolean {
    return MODIFIERS[this.frame.holds as keyof typeof MODIFIERS].test(word);
  }

  private key(token: Token): void {
    if (token.type === T.NAME && this.text[token.end] === ':') return;
    const { text } = token;
    if (this.isModifier(text) && modifies(text, this.lookahead.from(token.end))) token.type = T.MODIFIER;
    else if (token.type !== T.NAME) token.type = text === 'async' || text === 'let' ? T.NAME : T.KEY;
  }

  private word(token: Token, before: number, isAtStart: boolean): Token {
    const { frame } = this;
    const { type } = token;
    if (before === T.DOT || frame.holds === 'bindings') token.type = T.NAME;
    else if (frame.isAtKey) this.key(token);
    else if (frame.isInModuleClause)
      token.type = before === T.STRING && /^(with|assert)$/.test(token.text) ? T.ATTRIBUTES : T.NAME;
    else if (frame.holds === 'loop' && ENDS_A_VALUE.has(before) && (type === T.NAME || token.text === 'in')) {
      token.type = T.PREPOSITION;
      frame.holds = 'values';
      frame.endStatement();
    } else {
      const mayDeclare = (isAtStart || frame.holds === 'loop') && (type === T.NAME || type === T.AWAIT);
      const end = mayDeclare && endOfUsing(token, this.lookahead);
      if (end) return this.keyword(this.stretched(T.DECLARE, token, end), before, isAtStart);
      if (type !== T.NAME) return this.keyword(token, before, isAtStart);
      if (token.end - token.start === 4 && token.text === 'this') this.lastThis = token.start;
      if (isAtStart) return this.statementFrom(token) ?? token;
    }
    return token;
  }

  protected keyword(token: Token, before: number, isAtStart: boolean): Token {
    const { frame, lookahead } = this;
    const namesFunction = frame.awaited === 'parameters' && /^(async|await|yield|let)$/.test(token.text);
    if (namesFunction || isName(token, lookahead)) token.type = T.NAME;
    else if (isAtStart && token.type === T.KEYWORD && token.text === 'with') token.type = T.WHILE;
    const mayDeclare = isAtStart || before === T.EXPORT || before === T.DEFAULT;
    switch (token.type) {
      case T.IF:
      case T.WHILE:
      case T.SWITCH:
        frame.awaits('values', true);
        break;
      case T.FOR:
        frame.awaits('loop', true);
        break;
      case T.CATCH:
        frame.awaits('parameters', true);
        break;
      case T.CASE:
      case T.DEFAULT:
        frame.isInCase = isAtStart;
        break;
      case T.DECLARE:
        frame.isDeclaring = true;
        frame.isInValue = false;
        break;
      case T.IMPORT:
        frame.isInModuleClause = isAtStart;
        break;
      case T.ASYNC:
      case T.FUNCTION:
        if (before !== T.DECLARES_FUNCTION) this.startFunction(token, mayDeclare, before === T.DEFAULT);
        break;
      case T.CLASS: {
        const isNamed = lookahead.from(token.end).type === T.NAME;
        if (mayDeclare && (isNamed || before === T.DEFAULT)) token.type = T.DECLARES_CLASS;
        if (frame.classHeads++ === 0) frame.isClassDeclared = token.type === T.DECLARES_CLASS;
      }
    }
    return token;
  }

  /** A function without a name is a value even at a statement's start, as it is when pasted alone. */
  private startFunction(token: Token, mayDeclare: boolean, isDefault: boolean): void {
    const ahead = this.lookahead.from(token.start);
    if (token.type === T.ASYNC && (!mayDeclare || ahead.next().type !== T.FUNCTION)) return;
    if (ahead.next().type === T.STAR) ahead.next();
    if (mayDeclare && (isDefault || isWord(ahead.type))) token.type = T.DECLARES_FUNCTION;
    this.frame.awaits('parameters', token.type === T.DECLARES_FUNCTION);
  }
}
