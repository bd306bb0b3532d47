import { applicationLogic } from '../ir/application-logic';
import { refuse } from '../ir/diagnostics';
import { AUTOMATON, MODES } from './generated/PythonLexer';
import T from './generated/PythonParser';
import { formattedAt } from './python-strings';
import { Scanner } from './scanner';
import { EOF, Findings, Token, TokenStream } from './token-stream';

const MAX_BLOCKS = 100;

const NUMBERS = new Set([T.INTEGER, T.FLOAT, T.IMAGINARY]);
const STARTS_A_STATEMENT = new Set([0, T.NEWLINE, T.SEMICOLON, T.COLON]);

let scanner: Scanner | undefined;

/** The width of the last line of what stands before a statement. */
function indentIn(gap: string): number {
  const line = gap.slice(Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r'), gap.lastIndexOf('\f')) + 1);
  return line.replace('\ufeff', '').replaceAll('\t', ' '.repeat(8)).length;
}

/** Ends a statement at each line break outside brackets, and marks where indentation starts and ends a block. */
export class PythonTokens extends TokenStream {
  private readonly scanner = (scanner ??= new Scanner(AUTOMATON));
  /** The tokens made but not yet handed over, the next one last. */
  private readonly waiting: Token[] = [];
  /** That of each open block, after that of the lines outside any. */
  private readonly indents: number[] = [];
  /** A pasted selection often loses its first line's indentation, so a later line says where the outermost stand. */
  private isOutermostKnown = false;
  private opensBlock = false;
  /** For each open `match`, how many indents its cases have. */
  private readonly matches: number[] = [];

  /** Set for the code in an f-string's braces, whose lines are one. */
  isHole = false;

  /** How many blocks are open, as of the newest token handed over. */
  blocks = 0;

  protected next(): Token {
    const token = this.waiting.pop() ?? this.made();
    if (token.type === T.INDENT) this.blocks++;
    else if (token.type === T.DEDENT) this.blocks--;
    return token;
  }

  private made(): Token {
    const before = this.last.type;
    const token = this.scan(before);
    if (token.type === T.NEWLINE) this.opensBlock = before === T.COLON;
    else if (before === T.NEWLINE || before === 0) return this.indented(token);
    return token;
  }

  /** The first of the tokens that a line starts with. */
  private indented(first: Token): Token {
    const { indents, waiting } = this;
    const indent = first.type === EOF ? -1 : indentIn(this.text.slice(this.last.end, first.start));
    waiting.push(first);
    if (!indents.length) {
      indents.push(indent);
      // What is indented under a one-line `if` could be taken for a part of it.
      this.isOutermostKnown = first.type === T.IF && indent === 0;
    } else if (this.opensBlock && indent > indents.at(-1)!) {
      if (indents.push(indent) > MAX_BLOCKS)
        applicationLogic(`nesting deeper than ${MAX_BLOCKS} blocks`, first);
      waiting.push(this.implied(T.INDENT));
    } else {
      for (; indents.length > 1 && indents.at(-1)! > indent; indents.pop())
        waiting.push(this.implied(T.DEDENT));
      const isBetween = waiting.length > 1 && indent > indents[0]!;
      if (indents.length === 1 && !this.isOutermostKnown && !isBetween) indents[0] = indent;
      this.isOutermostKnown ||= indents.length === 1;
      if (first.type !== EOF && indent !== indents.at(-1))
        refuse('syntax', 'this line is not indented like the others in its block', first);
    }
    while (this.matches.length && this.matches.at(-1)! > indents.length) this.matches.pop();
    if (first.type === T.NAME) this.markKeyword(first);
    return waiting.pop()!;
  }

  /** `match` and `case` are names, except where they start the line before a block. */
  private markKeyword(first: Token): void {
    const { matches, indents } = this;
    if (matches.at(-1) === indents.length && first.text === 'case') first.type = T.CASE;
    else if (first.text === 'match' && this.endsInColon(first)) {
      first.type = T.MATCH;
      matches.push(indents.length + 1);
    }
  }

  private after({ end }: Token): PythonTokens {
    return new PythonTokens(this.text, { start: end, end: this.limit }, new Findings());
  }

  private endsInColon(first: Token): boolean {
    const rest = this.after(first);
    let last = first.type;
    for (let type: number; (type = rest.scan(T.NAME).type) !== T.NEWLINE;) last = type;
    return last === T.COLON;
  }

  /** Python lets a keyword touch the number before it, as in `1if a else 2`. */
  private numberBeforeKeyword(token: Token): Token {
    const { scanner, text } = this;
    const end = token.end - (/(?:if|else|or|and|in|is|not)$/.exec(token.text)?.[0].length ?? 0);
    const type = scanner.scan(text, token.start, end, MODES.DEFAULT_MODE);
    if (!NUMBERS.has(type) || scanner.end !== end) return this.malformedNumber(token);
    this.offset = end;
    return new Token(type, token.start, end, text);
  }

  private scan(before: number): Token {
    const { scanner, text, limit } = this;
    while (this.offset < limit) {
      const start = this.offset;
      const type = scanner.scan(text, start, limit, MODES.DEFAULT_MODE);
      this.offset = scanner.end;
      if (type === T.LINE_COMMENT) {
        if (!text.slice(start, this.offset).isWellFormed())
          refuse('syntax', 'this comment has half of a surrogate pair', { start, end: this.offset });
        if (!(start < 2 && text[start + 1] === '!') && !this.isHole)
          this.findings.comments.push({ start, end: this.offset });
      } else if (type === T.LINE_BREAK) {
        if (this.open.length === 0 && !this.isHole && before !== T.NEWLINE && before !== 0)
          return this.implied(T.NEWLINE);
      } else if (type !== T.SPACE) return this.inContext(new Token(type, start, this.offset, text), before);
    }
    const end = this.ended();
    return before === T.NEWLINE || before === EOF || before === 0 ? end : this.implied(T.NEWLINE);
  }

  private inContext(token: Token, before: number): Token {
    switch (token.type) {
      case T.OPEN_BRACE:
      case T.OPEN_BRACKET:
      case T.OPEN_PAREN:
        this.opened(token);
        break;
      case T.CLOSE_BRACE:
      case T.CLOSE_BRACKET:
      case T.CLOSE_PAREN:
        this.closed(token, token.type - 1);
        break;
      case T.COMMA:
        if (before === T.COMMA) token.type = T.EXTRA_COMMA;
        break;
      case T.SEMICOLON:
        if (before === T.SEMICOLON) refuse('syntax', 'there is nothing before this semicolon', token);
        break;
      case T.NAME:
        if (STARTS_A_STATEMENT.has(before) && this.text.startsWith('type ', token.start) && !this.open.length)
          if (this.after(token).scan(T.NAME).type === T.NAME) token.type = T.TYPE;
        break;
      case T.FORMAT_START:
        this.offset = formattedAt(this.text, token.start, this.limit).end;
        return new Token(T.STRING, token.start, this.offset, this.text);
      case T.UNCLOSED_STRING:
        return refuse('syntax', 'this string is never closed', token);
      case T.MALFORMED_NUMBER:
        return this.numberBeforeKeyword(token);
      case T.UNEXPECTED:
        if (token.text === '$')
          refuse('syntax', 'in Python a name that starts with $ needs quotes around it', token);
        return this.unexpected(token);
    }
    return token;
  }
}
