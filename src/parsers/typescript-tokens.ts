import { excerpt, refuse } from '../ir/diagnostics';
import T from './generated/JavaScriptParser';
import { ENDS_A_VALUE, isWord } from './javascript-frames';
import { isAwaitAName } from './javascript-words';
import type { Token } from './token-stream';
import { passDeclaration } from './typescript-declarations';
import { TypeErasure } from './typescript-erasure';
import { lastClosingTags, Markup } from './typescript-markup';

const MEMBER_MODIFIER = /^(?:public|private|protected|readonly|override|abstract|declare)$/;
const PARAMETER_MODIFIER = /^(?:public|private|protected|readonly|override)$/;
const MAY_DECLARE = /^(?:type|interface|declare|import|export|abstract|namespace|module|enum|const)$/;
const BEFORE_A_PARAMETER = new Set([T.OPEN_PAREN, T.COMMA, T.MODIFIER, T.DECORATOR]);
const STARTS_A_STATEMENT = /^(?:for|while|do|switch|if|try)$/;

/** The tokens of a source file: JavaScript, with any types and JSX. */
export class TypeScriptTokens extends TypeErasure {
  private readonly elements: Markup[] = [];
  private closingTags: ReadonlyMap<string, number> | undefined;
  /** Whether the decorators that are being read are those of a class that is a value. */
  private isValueDecorated = false;

  protected statementFrom(name: Token): Token | undefined {
    const { type, end } = this.lookahead.from(name.end);
    return type === T.COLON ? this.stretched(T.LABEL, name, end) : undefined;
  }

  /** Outside any block, braces are a pasted document if they start as no useful block does. */
  protected isBareBlock(brace: Token): boolean {
    if (this.open.length > 0) return true;
    const first = this.lookahead.from(brace.end);
    const { type } = first;
    if (type === T.CLOSE_BRACE) return this.last.type !== 0;
    if (type === T.SPREAD) return false;
    if (!isWord(type) && type !== T.STRING && type !== T.NUMBER) return true;
    if (first.next().type === T.COLON) return STARTS_A_STATEMENT.test(first.next().text);
    return type !== T.NAME || (first.type !== T.COMMA && first.type !== T.CLOSE_BRACE);
  }

  protected override isModifier(word: string): boolean {
    return super.isModifier(word) || (this.frame.holds === 'class' && MEMBER_MODIFIER.test(word));
  }

  protected override keyword(token: Token, before: number, isAtStart: boolean): Token {
    if (token.type === T.AWAIT && isAwaitAName(token, this.lookahead)) token.type = T.NAME;
    if (token.type === T.CLASS || token.type === T.EXTENDS) this.hasBase = token.type === T.EXTENDS;
    if (token.type === T.CLASS) this.isValueDecorated = false;
    return super.keyword(token, before, isAtStart);
  }

  protected override placed(token: Token, before: number, afterHead: boolean, isAtStart: boolean): Token {
    const { holds } = this.frame;
    const own = isWord(token.type)
      ? holds === 'parameters'
        ? this.parameterModifier(token, before, afterHead)
        : holds === 'statements' && this.declaration(token, before, isAtStart)
      : this.punctuation(token, before, afterHead, isAtStart);
    return own || super.placed(token, before, afterHead, isAtStart);
  }

  private punctuation(
    token: Token,
    before: number,
    afterHead: boolean,
    isAtStart: boolean,
  ): Token | undefined {
    switch (token.type) {
      case T.OPERATOR:
        return token.text === '<' && (afterHead || !ENDS_A_VALUE.has(before))
          ? this.opening(token)
          : undefined;
      case T.CLOSE_BRACE:
        return this.frame.holds === 'markup' ? this.restOfMarkup(token) : undefined;
      case T.DECORATOR:
        return this.decorator(token, before, isAtStart);
      case T.OPEN_BRACKET:
        return this.frame.holds === 'class' && this.frame.isAtKey ? this.indexSignature(token) : undefined;
      case T.ASSIGN:
        return before === T.EXPORT ? this.stretched(T.DEFAULT, token, token.end) : undefined;
      default:
        return undefined;
    }
  }

  private parameterModifier(word: Token, before: number, afterHead: boolean): Token | undefined {
    if (!(afterHead || BEFORE_A_PARAMETER.has(before)) || !PARAMETER_MODIFIER.test(word.text))
      return undefined;
    return isWord(this.lookahead.from(word.end).type)
      ? this.stretched(T.MODIFIER, word, word.end)
      : undefined;
  }

  private indexSignature(bracket: Token): Token | undefined {
    if (this.lookahead.from(bracket.end).next().type !== T.COLON) return undefined;
    this.types.from(bracket.start).member();
    return this.stretched(T.ERASED, bracket, this.passedType());
  }

  private decorator(token: Token, before: number, isAtStart: boolean): Token {
    const { frame } = this;
    const isOfMember = frame.isAtKey || (frame.holds === 'parameters' && !frame.isInValue);
    const isOfValue = !isOfMember && !isAtStart && before !== T.EXPORT && before !== T.DEFAULT;
    if (isOfValue && !this.isValueDecorated) {
      this.isValueDecorated = true;
      this.waiting = token;
      return this.implied(T.DECORATED_VALUE);
    }
    if (/^[(<]$/.test(this.lookahead.from(token.end).text)) {
      token.type = T.CALLED_DECORATOR;
      frame.awaits('decorator', !isOfValue);
    } else if (token.text === '@') this.unexpected(token);
    else this.afterHead = !isOfValue;
    return token;
  }

  /** The token for a word that starts one of TypeScript's own declarations. */
  private declaration(word: Token, before: number, isAtStart: boolean): Token | undefined {
    if (!isAtStart && before !== T.EXPORT && before !== T.DEFAULT) return undefined;
    const { text } = word;
    if (!MAY_DECLARE.test(text)) return undefined;
    if (isAtStart && passDeclaration(this.types.from(word.start))) return this.erased(word);
    const next = this.lookahead.from(word.end);
    switch (text) {
      case 'abstract':
        return next.continuesWith(T.CLASS) ? this.placed(this.scan(), before, false, isAtStart) : undefined;
      case 'import':
        // `import a = require("a")` declares a constant.
        if (next.type === T.NAME && next.next().type === T.ASSIGN) word.type = T.DECLARE;
        return undefined;
      case 'namespace':
      case 'module':
        return this.namespace(word);
      case 'enum':
        return next.type === T.NAME ? this.enumeration(word, word.end) : undefined;
      default:
        if (text === 'declare' && next.text === 'const') next.next();
        return text !== 'export' && next.text === 'enum' ? this.enumeration(word, next.end) : undefined;
    }
  }

  private erased(first: Token): Token {
    const end = this.passedType();
    const next = this.types.token;
    if (this.text[end - 1] !== '}' && !next.isOnNewLine && !/^[;}]?$/.test(next.text))
      refuse('syntax', `${excerpt(next.text)} cannot follow a type`, next);
    const { comments } = this.findings;
    const comment = comments.at(-1);
    // It would pass for that of the next statement.
    if (comment && comment.start >= this.last.end && this.text.startsWith('/**', comment.start))
      comments.pop();
    if (this.open.length) this.erase(first.start, end);
    return this.stretched(T.ERASED, first, end);
  }

  private enumeration(first: Token, end: number): Token {
    this.frame.awaits('object');
    return this.stretched(T.ENUM, first, end);
  }

  private namespace(word: Token): Token | undefined {
    const next = this.lookahead;
    if (!next.continuesWith(T.NAME)) return undefined;
    let { end } = next;
    while (next.next().type === T.DOT) ({ end } = next.next());
    return next.type === T.OPEN_BRACE ? this.stretched(T.NAMESPACE, word, end) : undefined;
  }

  /** A `<` that starts a value starts a cast, an arrow's type parameters or JSX. */
  private opening(first: Token): Token {
    const { types } = this;
    let token = first;
    for (; token.text === '<'; token = this.scan()) {
      types.from(token.start).typeArguments();
      if (types.failure) types.from(token.start).typeParameters();
      if (types.failure || this.isClosedLater(token)) return this.markup(token);
      this.erase(token.start, types.passed);
    }
    // What follows is an operand, as after a sign.
    return this.placed(token, T.SIGN, false, false);
  }

  /** `<a>` may be a type or a tag. It is a tag if the text goes on to close one of that name. */
  private isClosedLater(bracket: Token): boolean {
    const [name] = /^[^\s<>,]*/.exec(this.text.slice(bracket.end, this.types.passed).trimStart())!;
    this.closingTags ??= lastClosingTags(this.text);
    return (this.closingTags.get(name) ?? -1) > bracket.start;
  }

  private markup(bracket: Token): Token {
    const element = new Markup(this.types);
    const end = element.readFrom(bracket.start);
    const token = this.stretched(element.isClosed ? T.MARKUP : T.MARKUP_HEAD, bracket, end);
    if (element.isClosed) return token;
    this.elements.push(element);
    this.enter(this.stretched(T.MARKUP_HEAD, { start: end - 1, end }, end), 'markup');
    return token;
  }

  private restOfMarkup(brace: Token): Token {
    const element = this.elements.at(-1)!;
    const end = element.readFrom(brace.end);
    if (!element.isClosed) return this.stretched(T.MARKUP_MIDDLE, brace, end);
    this.elements.pop();
    this.leave(brace, T.MARKUP_HEAD);
    return this.stretched(T.MARKUP_TAIL, brace, end);
  }
}
