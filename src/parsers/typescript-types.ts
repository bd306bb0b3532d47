// Finds where a type ends. It builds nothing, since a type is kept only as its text.
import type { Span } from '../ir/node';
import T from './generated/JavaScriptParser';
import { isWord } from './javascript-frames';
import { modifies } from './javascript-words';
import { TypeCursor } from './typescript-cursor';

/** Guards the stack. */
const MAX_DEPTH = 200;

const LITERALS = new Set([T.STRING, T.NUMBER, T.TEMPLATE]);
const OPERATORS = /^(?:keyof|readonly|unique|infer|asserts)$/;
const KEYWORD_TYPES = /^(?:void|const|async|await|yield)$/;

export class TypeScanner extends TypeCursor {
  private depth = 0;
  /** The offsets of the `<` that are known to start no type arguments. */
  private readonly comparisons = new Set<number>();

  /** A type that stands after `extends` leaves the `?` to the conditional type around it. */
  type(mayBeConditional = true): void {
    if (++this.depth > MAX_DEPTH) this.fail();
    while (!this.failure) {
      const isInferred = this.text === 'infer';
      this.union(mayBeConditional);
      if (!(mayBeConditional || isInferred) || !this.acceptOnLine('extends')) break;
      this.type(false);
      if (isInferred && (!mayBeConditional || this.text !== '?')) break;
      this.expect('?');
      this.type();
      this.expect(':');
    }
    this.depth--;
  }

  types(): void {
    do this.type();
    while (this.accept(','));
  }

  annotation(): void {
    if (this.accept(':')) this.type();
  }

  /** Gives where each argument stands. */
  typeArguments(): Span[] {
    const { start } = this.token;
    const found: Span[] = [];
    if (this.comparisons.has(start)) this.fail();
    this.expectAngle('<');
    do {
      const from = this.token.start;
      this.type();
      found.push({ start: from, end: this.passed });
    } while (this.accept(','));
    this.expectAngle('>');
    if (this.failure && this.depth) this.comparisons.add(start);
    return found;
  }

  typeParameters(): void {
    if (!this.accept('<')) return;
    do {
      while (
        /^(?:const|in|out)$/.test(this.text) &&
        isWord(this.peek().type) &&
        this.peek().text !== 'extends'
      )
        this.advance();
      this.word();
      if (this.accept('extends')) this.type();
      if (this.accept('=')) this.type();
    } while (this.accept(',') && this.text[0] !== '>');
    this.expectAngle('>');
  }

  /** Type parameters and parameters. */
  signature(): void {
    this.typeParameters();
    this.list('(', ')', () => {
      this.accept('...');
      this.binding();
      this.accept('?');
      this.annotation();
    });
  }

  binding(): void {
    if (this.text === '{' || this.text === '[') this.brackets();
    else this.word();
  }

  members(): void {
    this.expect('{');
    while (!this.failure && !this.accept('}')) {
      this.member();
      if (!this.accept(';') && !this.accept(',') && !this.token.isOnNewLine && this.text !== '}') this.fail();
    }
  }

  member(): void {
    if (this.token.type === T.SIGN) this.advance();
    while (/^(?:readonly|get|set)$/.test(this.text) && modifies(this.text, this.peek())) this.advance();
    if (this.text === '[') this.computedKey();
    else if (LITERALS.has(this.token.type)) this.advance();
    else if (this.text !== '(' && this.text !== '<') this.word();
    if (this.token.type === T.SIGN && !this.token.isOnNewLine) this.advance();
    this.accept('?');
    if (this.text === '(' || this.text === '<') this.signature();
    this.annotation();
  }

  private computedKey(): void {
    if (!/^(?::|in)$/.test(this.peek().next().text)) return this.brackets();
    this.advance();
    this.word();
    this.advance();
    this.type();
    if (this.accept('as')) this.type();
    this.expect(']');
  }

  private list(opener: string, closer: string, item: () => void): void {
    this.expect(opener);
    while (!this.failure && this.text !== closer) {
      item();
      if (!this.accept(',')) break;
    }
    this.expect(closer);
  }

  private union(mayBeConditional: boolean): void {
    if (!this.accept('|')) this.accept('&');
    do this.operand(mayBeConditional);
    while (this.accept('|') || this.accept('&'));
  }

  private operand(mayBeConditional: boolean): void {
    while (OPERATORS.test(this.text) && this.startsOperand()) this.advance();
    if (this.text === 'abstract' && this.peek().type === T.NEW) this.advance();
    if (this.accept('new') || this.text === '<' || (this.text === '(' && this.startsParameters())) {
      this.signature();
      this.expect('=>');
      return this.type();
    }
    this.primary();
    while (this.acceptOnLine('[')) {
      if (this.text !== ']') this.type();
      this.expect(']');
    }
    if (this.acceptOnLine('is')) this.type(mayBeConditional);
  }

  private startsOperand(): boolean {
    const { type, text, isOnNewLine } = this.peek();
    if (this.text === 'asserts' || this.text === 'infer')
      return type === T.NAME && text !== 'is' && !isOnNewLine;
    return isWord(type) || LITERALS.has(type) || /^[[({]$/.test(text);
  }

  private startsParameters(): boolean {
    const { passed } = this;
    this.advance();
    let starts = this.text === ')' || this.text === '...';
    if (!starts && (isWord(this.token.type) || this.text === '{' || this.text === '[')) {
      this.binding();
      starts = /^[:,?]$/.test(this.text) || (this.accept(')') && this.text === '=>');
    }
    this.from(passed);
    return starts;
  }

  private primary(): void {
    const { type } = this.token;
    if (LITERALS.has(type) || (this.text === '-' && this.peek().type === T.NUMBER && this.accept('-')))
      this.advance();
    else if (type === T.OPEN_BRACE) this.members();
    else if (type === T.OPEN_BRACKET) this.list('[', ']', () => this.element());
    else if (type === T.TEMPLATE_HEAD) {
      this.advance();
      do this.type();
      while (this.resumeTemplate());
    } else if (this.accept('(')) {
      this.type();
      this.expect(')');
    } else this.reference();
  }

  private element(): void {
    this.accept('...');
    const next = this.peek();
    if (isWord(this.token.type) && (next.text === '?' ? next.next() : next).text === ':') {
      this.advance();
      this.accept('?');
      this.advance();
      this.accept('...');
    }
    this.type();
    this.accept('?');
  }

  private reference(): void {
    this.accept('typeof');
    if (this.accept('import')) this.brackets();
    else if (this.token.type === T.NAME || KEYWORD_TYPES.test(this.text)) this.advance();
    else this.fail();
    while (this.accept('.')) this.word();
    if (/^<<?$/.test(this.text) && !this.token.isOnNewLine) this.typeArguments();
  }
}

const UNSPOKEN = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`)|\/\/.*|\/\*[^]*?(?:\*\/|$)|\s+/g;

/** A type as the tree keeps it, without spaces and comments. */
export const typeText = (source: string, { start, end }: Span): string =>
  source.slice(start, end).replace(UNSPOKEN, '$1').replace(/^[|&]/, '');
