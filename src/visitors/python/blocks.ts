import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/PythonParser';
import { EOF } from '../../parsers/token-stream';
import type { TokenStream } from '../../parsers/token-stream';

const MAX_BLOCKS = 32;

interface Block {
  readonly header: Span;
  readonly keyword: string;
  readonly indent: number;
  /** The indentation of its statements, once the first is seen. */
  bodyIndent?: number;
  readonly close: (end: number) => void;
}

/** The width of the last line of what stands before a statement. */
function indentIn(gap: string): number {
  const line = gap.slice(Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1);
  return line.replace('\ufeff', '').replaceAll('\t', ' '.repeat(8)).length;
}

/** Follows indentation. A pasted selection may start at any depth, and often loses its first line's. */
export class Blocks {
  private readonly open: Block[] = [];
  /** What no block holds. */
  private readonly outermost: Pick<Block, 'bodyIndent'> = {};
  private indent = 0;
  private end = 0;
  private startsLine = true;
  /** The block that the current statement comes straight after. */
  private follows: Block | undefined;

  constructor(private readonly text: string) {}

  /** Closes the blocks that the statement starting here is outside of. */
  enter(first: Span & { text: string }): void {
    const gap = this.text.slice(Math.max(this.end - 1, 0), first.start);
    const innermost = this.open.at(-1);
    this.startsLine = /[\r\n]/.test(gap) || this.end === 0;
    if (!this.startsLine) {
      // It shares a line with the statement or the header before it.
      if (innermost) innermost.bodyIndent ??= Infinity;
      return;
    }
    this.indent = indentIn(gap);
    this.closeTo(this.indent);
    this.checkSequel(first);
    const block = this.open.at(-1) ?? this.outermost;
    if (this.end > 0 && (block.bodyIndent ??= this.indent) !== this.indent)
      refuse('syntax', 'this line is not indented like the others in its block', first);
  }

  leave(statement: Span): void {
    this.end = statement.end;
  }

  begin(header: Span, close: (end: number) => void = () => {}): void {
    this.checkHeader(header);
    const keyword = /^\w+/.exec(this.text.slice(header.start, header.end))![0];
    if (this.open.push({ header, keyword, indent: this.indent, close }) > MAX_BLOCKS)
      applicationLogic(`nesting deeper than ${MAX_BLOCKS} blocks`, header);
  }

  /** Passes over the block after a header, and gives its span. */
  skip(header: Span, tokens: TokenStream): Span {
    this.checkHeader(header);
    let end = header.end;
    do {
      while (tokens.LA() !== T.NEWLINE) tokens.consume();
      end = Math.max(end, tokens.current.end);
      tokens.consume();
    } while (tokens.LA() !== EOF && indentIn(this.text.slice(end, tokens.current.start)) > this.indent);
    if (end === header.end) refuse('syntax', 'this needs an indented block after it', header);
    return { start: header.end, end };
  }

  finish(): void {
    this.closeTo(0);
    this.checkSequel(undefined);
  }

  private checkHeader(header: Span): void {
    if (!this.startsLine) refuse('syntax', 'a block must start on a line of its own', header);
  }

  private checkSequel(next: (Span & { text: string }) | undefined): void {
    const { follows } = this;
    const isHandler = next?.text === 'except' || next?.text === 'finally';
    if (follows?.keyword === 'try' && !isHandler)
      refuse('syntax', 'try needs an except or a finally', follows.header);
    if (isHandler && follows?.keyword !== 'try' && follows?.keyword !== 'except')
      refuse('syntax', `${next.text} needs a try before it`, next);
    this.follows = undefined;
  }

  private closeTo(indent: number): void {
    while (this.open.length && this.open.at(-1)!.indent >= indent) {
      this.checkSequel(undefined);
      const block = this.open.pop()!;
      this.follows = block;
      if (block.bodyIndent === undefined)
        refuse('syntax', 'this needs an indented block after it', block.header);
      block.close(this.end);
    }
  }
}
