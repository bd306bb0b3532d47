import { excerpt, refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import T from './generated/JavaScriptParser';
import { isWord } from './javascript-frames';
import { JavaScriptTokens } from './javascript-tokens';
import type { Token } from './token-stream';
import { TypeScanner, typeText } from './typescript-types';

/** What the types that were taken out leave on the tokens beside them. */
export interface TypeMarks {
  /** On the last token of a name, a pattern, a key or a list of parameters. */
  annotation?: string;
  /** On the same token, the `?` or `!` before the annotation. */
  mark?: string;
  /** On the parenthesis that opens a call. */
  types?: readonly string[];
  /** On the last token before `as` or `satisfies`. */
  isCast?: boolean;
}

const ENDS_A_BINDING = new Set([T.NAME, T.KEY, T.STRING, T.NUMBER, T.CLOSE_BRACE, T.CLOSE_BRACKET]);
const STARTS_A_CALL = new Set([T.OPEN_PAREN, T.TEMPLATE, T.TEMPLATE_HEAD]);
const AFTER_INSTANTIATION = /^(?:[,;:)\]}?=]|\?\.|\?\?|&&|\|\||[=!]==?|as|satisfies|instanceof|)$/;

/** Takes out the types that follow a name or a value, so that the parser sees only JavaScript. */
export abstract class TypeErasure extends JavaScriptTokens {
  protected readonly types = new TypeScanner(this.text);
  /** Whether the class whose head is being read is past its `extends`. */
  protected hasBase = false;
  private typeArguments: string[] | undefined;

  private readonly erasures: Span[] = [];

  /** The text with spaces in place of its types, as a function must be when it is sent to the server. */
  override get plainText(): string {
    const { text } = this;
    let plain = '';
    for (const { start, end } of this.erasures)
      plain += text.slice(plain.length, start) + ' '.repeat(Math.max(end - Math.max(start, plain.length), 0));
    return plain + text.slice(plain.length);
  }

  protected erase(start: number, end: number): void {
    this.erasures.push({ start, end });
    this.offset = end;
  }

  private get marks(): TypeMarks {
    return this.last as TypeMarks;
  }

  protected override scan(): Token {
    let token = super.scan();
    for (let end; (end = this.endOfType(token)); token = super.scan()) this.erase(token.start, end);
    if (this.typeArguments) {
      (token as TypeMarks).types = this.typeArguments;
      this.typeArguments = undefined;
    }
    const { last, closedFrame } = this;
    const isSuffix = STARTS_A_CALL.has(token.type) || token.type === T.DOT;
    if (this.marks.isCast && isSuffix && !this.afterLineBreak)
      refuse('syntax', `a cast needs parentheses around it before ${excerpt(token.text)}`, token);
    if (last.type !== T.CLOSE_PAREN) return token;
    if (closedFrame.holds === 'group' && closedFrame.isTyped && token.type !== T.ARROW)
      refuse('syntax', 'only parameters have types, and fields need braces around them', last);
    const lacksBody = closedFrame.holds === 'parameters' && closedFrame.isHead && token.type !== T.OPEN_BRACE;
    if (!lacksBody) return token;
    if (!this.afterLineBreak && !/^[;}]?$/.test(token.text)) return token;
    this.waiting = token;
    return this.implied(T.ERASED);
  }

  /** Where the scanner has come to, for a type that must be there. */
  protected passedType(): number {
    const { failure, passed } = this.types;
    if (!failure) return passed;
    const found = this.text.slice(failure.start, failure.end);
    return found
      ? refuse('syntax', `${excerpt(found)} cannot stand here in a type`, failure)
      : refuse('syntax', 'this type is never finished', { start: passed - 1, end: passed });
  }

  /** Gives 0 where the token starts nothing to take out. */
  private endOfType(token: Token): number {
    switch (token.type) {
      case T.COLON:
        return this.marks.annotation === undefined ? this.annotation(token) : 0;
      case T.QUESTION:
        return this.optional(token);
      case T.NOT:
        if (token.text !== '!' || !this.isAfterValue || this.afterLineBreak) return 0;
        if (this.last.type === T.POSTFIX) return 0;
        if (this.frame.isAtKey) this.marks.mark = '!';
        return token.end;
      case T.OPERATOR:
        return this.text[token.start] === '<' && /^<<?$/.test(token.text) ? this.angles(token) : 0;
      case T.NAME:
        return this.frame.classHeads ? this.implemented(token) : this.cast(token);
      default:
        return 0;
    }
  }

  /** Whether the last token ends a variable, a parameter or a field that is being declared. */
  private get isAfterBinding(): boolean {
    const { holds, isInValue, isDeclaring, choices } = this.frame;
    if (isInValue || choices || !ENDS_A_BINDING.has(this.last.type)) return false;
    return isDeclaring || holds === 'parameters' || holds === 'group' || holds === 'class';
  }

  private optional(question: Token): number {
    if (!this.isAfterBinding || this.frame.isDeclaring) return 0;
    if (this.frame.holds !== 'class' && !/^[:,)=]$/.test(this.lookahead.from(question.end).text)) return 0;
    this.frame.isTyped = true;
    this.marks.mark = '?';
    return question.end;
  }

  private annotation(colon: Token): number {
    const { types, marks } = this;
    const holds = this.last.type === T.CLOSE_PAREN && this.closedFrame.holds;
    if (holds === 'group' ? !this.mayBeResultType(colon) : holds !== 'parameters' && !this.isAfterBinding)
      return 0;
    types.from(colon.end).type();
    if (holds === 'group' && types.text !== '=>') return 0;
    if (!holds) this.frame.isTyped = true;
    const end = this.passedType();
    if (this.last.text === 'this' && this.frame.holds === 'parameters') {
      this.erasures.push({ start: this.last.start, end: types.text === ',' ? types.token.end : end });
    }
    marks.annotation =
      typeText(this.text, { start: colon.end, end }) + (marks.mark === '?' ? '|undefined' : '');
    return end;
  }

  /** `a ? (b) : c => d` is JavaScript. There a colon starts a type only where it is written as an annotation's is. */
  private mayBeResultType(colon: Token): boolean {
    const { frame, last, text } = this;
    if (this.closedFrame.isTyped || !(frame.choices || frame.isInCase)) return true;
    return (
      !frame.isInCase &&
      (text[last.start - 1] === '(' || (colon.start === last.end && text[colon.end] === ' '))
    );
  }

  private cast(word: Token): number {
    if (!this.isAfterValue || this.afterLineBreak || this.frame.holds === 'bindings') return 0;
    if (this.frame.isAtKey || this.frame.isInModuleClause || !/^(?:as|satisfies)$/.test(word.text)) return 0;
    this.types.from(word.end).type();
    this.marks.isCast = true;
    this.unsuffixed = this.last;
    return this.passedType();
  }

  private implemented(word: Token): number {
    if (word.text !== 'implements' || !isWord(this.lookahead.from(word.end).type)) return 0;
    this.types.from(word.end).types();
    return this.passedType();
  }

  private angles(bracket: Token): number {
    const { frame, types, last } = this;
    const isCallee = last.type === T.OPTIONAL || last.type === T.CALLED_DECORATOR;
    if (
      !isCallee &&
      (frame.awaited === 'parameters' || frame.isAtKey || (frame.classHeads && !this.hasBase))
    ) {
      types.from(bracket.start).typeParameters();
      return this.passedType();
    }
    if (!isCallee && !this.isAfterValue) return 0;
    const found = types.from(bracket.start).typeArguments();
    if (isCallee || frame.classHeads) return this.passedType();
    if (types.failure || !this.endsTypeArguments()) return 0;
    const texts = found.map((each) => typeText(this.text, each));
    // `f(a < b, c > (d))` and `a < b | c > (d)` are JavaScript, and nobody spaces type arguments so.
    const isSpaced = bracket.start > last.end && this.text[bracket.end] === ' ';
    if (isSpaced && (texts.length > 1 || /[|&]/.test(texts[0]!))) return 0;
    this.typeArguments = texts;
    return types.passed;
  }

  private endsTypeArguments(): boolean {
    const { token, text, passed } = this.types;
    if (token.start === passed && /^[>=]/.test(text)) return false;
    return STARTS_A_CALL.has(token.type) || AFTER_INSTANTIATION.test(text) || this.startsStatement();
  }

  /** After a line break, what is no operand shows that the `>` compares nothing. */
  private startsStatement(): boolean {
    const { token, text } = this.types;
    return (
      token.isOnNewLine && /^(?:const|let|var|export|import|return|if|for|while|function|class)$/.test(text)
    );
  }
}
