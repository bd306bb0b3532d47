import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Document, Node, Scalar } from 'yaml';
import type { Span } from '../../ir/node';
import type { Problem } from '../problems';

export type Path = readonly PropertyKey[];

/** Each spelling of one character that is not white space. Folding and indentation change only white space. */
const VISIBLE: Partial<Record<Scalar.Type, RegExp>> = {
  QUOTE_SINGLE: /''|\S/g,
  QUOTE_DOUBLE: /(?<blank>\\[\snrtvf_LP])|\\(?:x..|u....|U.{8}|.)|\S/g,
};

/** A definition's YAML, which knows where each part of it was written. */
export class DefinitionFile {
  private readonly lines = new LineCounter();
  readonly document: Document;

  constructor(
    private readonly file: string,
    readonly text: string,
  ) {
    this.document = parseDocument(text, {
      lineCounter: this.lines,
      prettyErrors: false,
      merge: true,
      logLevel: 'error',
    });
  }

  atKey(path: Path, message: string): Problem {
    return this.atSpan(message, this.spanOf(this.find(path).key));
  }

  /** `inside` counts from the start of the text that the scalar at `path` stands for. */
  atValue(path: Path, message: string, inside?: Span): Problem {
    const { value } = this.find(path);
    if (!inside || !isScalar(value)) return this.atSpan(message, this.spanOf(value));
    const places = this.placesIn(value);
    const before = (offset: number): number => String(value.value).slice(0, offset).replace(/\s/g, '').length;
    const start = places[before(inside.start)]?.start ?? places.at(-1)?.end ?? this.spanOf(value).start;
    return this.atSpan(message, { start, end: Math.max(start, places[before(inside.end) - 1]?.end ?? 0) });
  }

  /** A number keeps its spelling, which a double would round. */
  sourceAt(path: Path): string | undefined {
    const { value } = this.find(path);
    return isScalar(value) ? value.source : undefined;
  }

  /** The deepest node on the path that was written. */
  private find(path: Path): { key?: Node | null; value?: Node | null } {
    let found: { key?: Node | null; value?: Node | null } = { value: this.document.contents };
    for (const step of path) {
      const parent = found.value;
      const pair = isMap(parent) && parent.items.find(({ key }) => String(key) === String(step));
      const child = pair ? pair.value : isSeq(parent) && parent.items[step as number];
      if (!isNode(child)) break;
      found = {
        key: pair ? (pair.key as Node) : child,
        value: isAlias(child) ? child.resolve(this.document) : child,
      };
    }
    return found;
  }

  spanOf(node: Node | null | undefined): Span {
    const [start, end] = node?.range ?? [0, 0];
    return { start, end };
  }

  private placesIn(scalar: Scalar): Span[] {
    const { start, end } = this.spanOf(scalar);
    const isQuoted = scalar.type!.startsWith('QUOTE');
    const from = scalar.type!.startsWith('BLOCK') ? this.text.indexOf('\n', start) : start + Number(isQuoted);
    const written = this.text.slice(from, end - Number(isQuoted));
    return [...written.matchAll(VISIBLE[scalar.type!] ?? /\S/g)]
      .filter(({ groups }) => !groups?.blank)
      .map((match) => ({ start: from + match.index, end: from + match.index + match[0].length }));
  }

  atSpan(message: string, { start, end }: Span): Problem {
    const [from, to] = [this.lines.linePos(start), this.lines.linePos(end)];
    return {
      file: this.file,
      line: from.line,
      column: from.col,
      endLine: to.line,
      endColumn: to.col,
      message,
    };
  }
}
