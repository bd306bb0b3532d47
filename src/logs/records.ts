import { MAX_SIZE } from '../ir/limits';
import { bracketBalance, outline } from '../pasted/outline';

export type Format = 'mongod' | 'old mongod' | 'mongoose' | 'spring' | 'document';

/** One line of a log, or one document that was printed over several. */
export interface LogRecord {
  /** Undefined for a line that holds no query. */
  readonly format: Format | undefined;
  readonly text: string;
  readonly offset: number;
  readonly line: number;
}

export const MONGOD_LINE = /\{"t":\{"\$date":"[^"]*"\},\s*"s":/;
const OLD_MONGOD_LINE = /\[conn\d+\] (?:command|query|getmore|update|remove) \S+\.\S/;
export const MONGOOSE_CALL = /Mongoose: +(\S{1,255})\.(\w+)\(/;
export const SPRING_MESSAGE =
  /\b(?:(find|findOne|findAnd(?:Modify|Remove|Replace)|Calling update|replace one|Remove|Executing findDistinct) using query:?|(Executing (?:query|count|aggregation)|Streaming aggregation):) (?=[[{])/;

const OPENS_A_DOCUMENT = /^\s*(?:\{|\[\s*(?:\{|$))/;
const IS_EMPTY = /^\s*(?:(?:```|~~~).*\s*)?$/;

export const withoutColours = (text: string): string =>
  text.replace(/\x1b\[[\d;]*m/g, (code) => ' '.repeat(code.length));

/** The logger that wrote the line. Words in a string or a comment do not count. */
export function loggerOf(line: string): Format | undefined {
  const plain = withoutColours(line);
  const isIn = (marker: RegExp): boolean => {
    const offset = plain.search(marker);
    return offset >= 0 && outline(plain.slice(0, offset + 1)).code[offset] !== ' ';
  };
  if (isIn(MONGOD_LINE)) return 'mongod';
  if (isIn(OLD_MONGOD_LINE)) return 'old mongod';
  if (isIn(MONGOOSE_CALL)) return 'mongoose';
  return isIn(SPRING_MESSAGE) ? 'spring' : undefined;
}

/** Cuts a log into records as its lines arrive. */
export class Records {
  private open: { text: string; offset: number; line: number } | undefined;
  private depth = 0;
  private expectsMore = false;
  private offset = 0;
  private line = 0;

  *push(text: string): Generator<LogRecord> {
    const here = { text, offset: this.offset, line: ++this.line };
    this.offset += text.length;
    const logger = loggerOf(text);
    // A document that was cut short must not swallow the records after it.
    if (logger || (text.startsWith('{') && !this.expectsMore)) yield* this.end();

    if (this.open) this.open.text += text;
    else if (!logger && OPENS_A_DOCUMENT.test(text)) this.open = here;
    else {
      const isQuery = logger !== 'mongod' || text.includes('"Slow query"');
      if (!IS_EMPTY.test(text)) yield { ...here, format: isQuery ? logger : undefined };
      return;
    }
    const { code } = outline(text);
    this.depth += bracketBalance(code);
    this.expectsMore = /[[,:]$/.test(code.trimEnd());
    if (this.depth <= 0 || this.open.text.length > MAX_SIZE) yield* this.end();
  }

  *end(): Generator<LogRecord> {
    if (this.open) yield { ...this.open, format: 'document' };
    this.open = undefined;
    this.depth = 0;
  }
}

export const NO_QUERY =
  'this holds no command, no slow-query, profiler or currentOp entry, and no query from Mongoose or Spring Data';
