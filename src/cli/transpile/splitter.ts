import { TranspileError } from '../../core';
import { MAX_SIZE } from '../../ir/limits';
import type { Piece } from './report';

type State = 'code' | 'string' | 'regex' | 'class' | 'slash' | 'line comment' | 'block comment';

const BEFORE_A_REGEX = ':,[({=';

/**
 * Cuts a stream into its documents, or an array into its elements, holding one at a time. It knows only brackets,
 * strings and comments: each piece is then parsed in full, so a wrong cut is an error and never a wrong result.
 */
export class Splitter {
  private state: State = 'code';
  private quote = '';
  private isEscaped = false;
  private previous = '';
  /** The last character of code that is not a space. */
  private significant = ',';
  private depth = 0;
  private phase: 'before' | 'inside' | 'after';
  private pending = '';
  private hasContent = false;
  private start = { line: 1, column: 1 };
  private line = 1;
  private column = 1;

  constructor(
    private readonly name: string,
    private readonly isArray: boolean,
  ) {
    this.phase = isArray ? 'before' : 'inside';
  }

  *push(text: string): Generator<Piece> {
    let from = 0;
    for (let offset = 0; offset < text.length; offset++) {
      const character = text[offset]!;
      const cut = this.state === 'code' || !this.skips(character) ? this.code(character) : undefined;
      this.previous = character;
      this.column++;
      if (character === '\n') {
        this.line++;
        this.column = 1;
      }
      if (cut === undefined) continue;
      if (this.hasContent) yield this.piece(text.slice(from, offset + cut));
      from = offset + 1;
      this.pending = '';
      this.hasContent = false;
      this.start = { line: this.line, column: this.column };
    }
    this.pending += text.slice(from);
    if (this.pending.length > MAX_SIZE)
      this.fail('limit-exceeded', 'one value is larger than the limit of 16 MiB', this.start);
  }

  *end(): Generator<Piece> {
    if (this.hasContent) yield this.piece('');
    if (this.isArray && this.phase !== 'after') this.fail('syntax', 'the array is never closed');
  }

  private piece(rest: string): Piece {
    return { name: this.name, text: this.pending + rest, ...this.start };
  }

  private fail(
    code: 'syntax' | 'limit-exceeded',
    message: string,
    { line, column } = { line: this.line, column: this.column },
  ): never {
    throw new TranspileError(code, message, { line, column, endLine: line, endColumn: column });
  }

  /** Whether the character belongs to a string, a regex or a comment. */
  private skips(character: string): boolean {
    if (this.state === 'slash') {
      const isRegex = BEFORE_A_REGEX.includes(this.significant);
      this.state =
        character === '/' ? 'line comment' : character === '*' ? 'block comment' : isRegex ? 'regex' : 'code';
      if (this.state !== 'regex') return this.state !== 'code';
      this.hasContent = true;
      this.significant = '/';
    }
    if (this.state === 'line comment' || this.state === 'block comment') {
      if (this.state === 'line comment' ? character === '\n' : this.previous === '*' && character === '/')
        this.state = 'code';
    } else if (this.isEscaped || character === '\\') this.isEscaped = !this.isEscaped;
    else if (this.state === 'class') this.state = character === ']' ? 'regex' : 'class';
    else if (this.state === 'regex' && character === '[') this.state = 'class';
    else if (character === (this.state === 'regex' ? '/' : this.quote)) this.state = 'code';
    return true;
  }

  /** Where a piece ends here, how much of this character belongs to it. */
  private code(character: string): 0 | 1 | undefined {
    if (character <= ' ' || (character > '~' && /\s/.test(character))) return undefined;
    if (character === '/' || character === '#') {
      this.state = character === '/' ? 'slash' : 'line comment';
      return undefined;
    }
    this.significant = character;
    if (this.phase !== 'inside') return this.outsideArray(character);
    if (this.depth === 0 && (character === ',' || (character === ']' && this.isArray))) {
      if (this.isArray && character === ',' && !this.hasContent)
        this.fail('syntax', 'there is nothing before this comma');
      if (character === ']') this.phase = 'after';
      return 0;
    }
    this.hasContent = true;
    if (character === '"' || character === "'" || character === '`')
      [this.state, this.quote] = ['string', character];
    else if (character === '{' || character === '[' || character === '(') this.depth++;
    else if (character === '}' || character === ']' || character === ')') {
      if (--this.depth < 0 || (this.depth === 0 && !this.isArray)) return 1;
    }
    return undefined;
  }

  private outsideArray(character: string): 0 | undefined {
    if (this.phase === 'after' && character === ';') return undefined;
    if (this.phase === 'after' || character !== '[')
      this.fail('syntax', '--each needs the input to be one array');
    this.phase = 'inside';
    return 0;
  }
}
