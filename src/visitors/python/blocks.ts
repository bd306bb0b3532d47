import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { applicationLogic } from '../../symbols/application-logic';

const MAX_BLOCKS = 32;

interface Block {
  readonly header: Span;
  readonly indent: number;
  /** The indentation of its statements, once the first is seen. */
  bodyIndent?: number;
  readonly close: (end: number) => void;
}

/** Follows indentation inside blocks. Outside them any is allowed: a pasted selection often loses its first line's. */
export class Blocks {
  private readonly open: Block[] = [];
  private indent = 0;
  private end = 0;

  constructor(private readonly text: string) {}

  /** Closes the blocks that the statement starting here is outside of. */
  enter(first: Span): void {
    const gap = this.text.slice(Math.max(this.end - 1, 0), first.start);
    const lineStart = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1;
    const innermost = this.open.at(-1);
    if (lineStart === 0 && this.end > 0) {
      // It shares a line with the statement or the header before it.
      if (innermost) innermost.bodyIndent ??= Infinity;
      return;
    }
    this.indent = gap.slice(lineStart).replace('\ufeff', '').replaceAll('\t', ' '.repeat(8)).length;
    this.closeTo(this.indent);
    const block = this.open.at(-1);
    if (block && (block.bodyIndent ??= this.indent) !== this.indent)
      refuse('syntax', 'this line is not indented like the others in its block', first);
  }

  leave(statement: Span): void {
    this.end = statement.end;
  }

  begin(header: Span, close: (end: number) => void = () => {}): void {
    if (this.open.push({ header, indent: this.indent, close }) > MAX_BLOCKS)
      applicationLogic(`nesting deeper than ${MAX_BLOCKS} blocks`, header);
  }

  closeTo(indent: number): void {
    while (this.open.length && this.open.at(-1)!.indent >= indent) {
      const block = this.open.pop()!;
      if (block.bodyIndent === undefined)
        refuse('syntax', 'this needs an indented block after it', block.header);
      block.close(this.end);
    }
  }
}
