// Finds the end and the holes of an f-string, whose braces may hold any code, strings with the same quotes included.
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';

/** Each level is read again by the one inside it, so this also bounds the time. */
const MAX_NESTING = 24;

const OPENING = /([a-z]*)("""|'''|"|')/iy;
const FORMATTED_PREFIX = /(?:^|\W)(fr?|rf)$/i;
const BEFORE_A_FORMAT = /(?:=(?:\s|#.*[\r\n])*)?(?:![rsa](?:\s|#.*[\r\n])*)?(?=[:}])/y;

/** A pair of braces. `inner` are the holes of its format. */
export interface Hole extends Span {
  readonly code: Span;
  readonly inner: readonly Hole[];
}

interface Quoting {
  readonly start: number;
  readonly quote: string;
  readonly isRaw: boolean;
}

const character = (start: number): Span => ({ start, end: start + 1 });

const neverClosed = (brace: number): never =>
  refuse('syntax', 'this { in an f-string is never closed; for a brace itself write {{', character(brace));

class FormatReader {
  private depth = 0;

  constructor(
    private readonly text: string,
    public offset: number,
    private readonly limit: number,
  ) {}

  private opening(): Quoting {
    const start = (OPENING.lastIndex = this.offset);
    const [whole, prefix, quote] = OPENING.exec(this.text)!;
    this.offset += whole.length;
    return { start, quote: quote!, isRaw: /r/i.test(prefix!) };
  }

  formatted(): Hole[] {
    const quoting = this.opening();
    const holes = this.holes(quoting);
    this.offset += quoting.quote.length;
    return holes;
  }

  /** Reads up to the closing quote or, in the format of the hole at `brace`, up to that hole's end. */
  private holes(quoting: Quoting, brace?: number): Hole[] {
    const { text } = this;
    const { quote, start } = quoting;
    const isFormat = brace !== undefined;
    const holes: Hole[] = [];
    while (this.offset < this.limit) {
      const next = text[this.offset];
      if (next === '\\') this.escape(quoting);
      else if (next === '{' || next === '}') {
        if (!isFormat && text[this.offset + 1] === next) this.offset += 2;
        else if (next === '{') holes.push(this.hole(quoting));
        else if (isFormat) return holes;
        else refuse('syntax', 'a lone } in an f-string must be written }}', character(this.offset));
      } else if (next === quote[0] && text.startsWith(quote, this.offset))
        return isFormat ? neverClosed(brace) : holes;
      else if ((next === '\n' || next === '\r') && quote.length === 1 && !isFormat) break;
      else this.offset++;
    }
    return refuse('syntax', 'this string is never closed', {
      start,
      end: text.indexOf(quote, start) + quote.length,
    });
  }

  /** A backslash does not escape a brace, but the braces of `\N{…}` are no hole. */
  private escape({ isRaw }: Quoting): void {
    const ahead = this.text.slice(this.offset + 1, this.offset + 100);
    this.offset += 1 + ((!isRaw && /^N\{[\w -]*\}/.exec(ahead)) || /^(?:\r\n|[^{}])?/.exec(ahead)!)[0].length;
  }

  private hole(quoting: Quoting): Hole {
    const start = this.offset++;
    if (++this.depth > MAX_NESTING)
      refuse(
        'limit-exceeded',
        `f-strings are nested deeper than the limit of ${MAX_NESTING} levels`,
        character(start),
      );
    this.code(start);
    const code = { start: start + 1, end: this.offset };
    BEFORE_A_FORMAT.lastIndex = this.offset;
    if (!BEFORE_A_FORMAT.test(this.text))
      refuse('syntax', 'an f-string converts only with !r, !s or !a', character(this.offset));
    this.offset = BEFORE_A_FORMAT.lastIndex;
    const inner = this.holes(quoting, start);
    this.depth--;
    return { start, end: ++this.offset, code, inner };
  }

  /** Goes to the end of a hole's expression. */
  private code(brace: number): void {
    const { text, limit } = this;
    for (let brackets = 0; this.offset < limit;) {
      const next = text[this.offset]!;
      if (next === '"' || next === "'") this.string(brace);
      else if (next === '#')
        while (this.offset < limit && !'\r\n'.includes(text[this.offset]!)) this.offset++;
      else if ('=!<>'.includes(next) && text[this.offset + 1] === '=') this.offset += 2;
      else if (!brackets && '}:!='.includes(next)) return;
      else {
        if ('([{'.includes(next)) brackets++;
        else if (brackets && ')]}'.includes(next)) brackets--;
        this.offset++;
      }
    }
    neverClosed(brace);
  }

  private string(brace: number): void {
    const { text } = this;
    const prefix = FORMATTED_PREFIX.exec(text.slice(this.offset - 3, this.offset))?.[1];
    if (prefix) {
      this.offset -= prefix.length;
      return void this.formatted();
    }
    const { quote } = this.opening();
    while (!text.startsWith(quote, this.offset)) {
      if (this.offset >= this.limit || (quote.length === 1 && text[this.offset] === '\n')) neverClosed(brace);
      this.offset += text[this.offset] === '\\' ? 2 : 1;
    }
    this.offset += quote.length;
  }
}

/** Reads the f-string whose prefix starts here. */
export function formattedAt(text: string, start: number, limit: number): { holes: Hole[]; end: number } {
  const reader = new FormatReader(text, start, limit);
  return { holes: reader.formatted(), end: reader.offset };
}
