import { breaksBraces, hugs, leadOf, openingOf, widthToBreak } from './breaks';
import { BROKEN, sequence, widthOf } from './doc';
import type { Chain, Commented, Doc, Draft, List } from './doc';
import { flat } from './flat';

export interface Page {
  readonly width: number;
  /** One level of indentation. A tab counts as four columns. */
  readonly indent: string;
}

export interface Printed {
  readonly text: string;
  readonly needed: ReadonlySet<string>;
}

/** Is shown each piece of a long text, and may throw to stop the printing. */
type Watch = (piece: string) => void;

const PIECE_LENGTH = 1 << 16;

class Printer {
  readonly needed = new Set<string>();
  private readonly pieces: string[] = [];
  private text = '';
  private column = 0;
  /** The indentation owed to the current line: paid by its first text, so that blank lines stay empty. */
  private owed: number | undefined;
  private readonly indents = [''];
  private readonly levelWidth: number;
  private width: number;
  private beside: string | undefined;
  private below: [comment: string, level: number][] = [];

  constructor(
    private readonly page: Page,
    private readonly watch?: Watch,
  ) {
    this.levelWidth = page.indent === '\t' ? 4 : page.indent.length;
    this.width = page.width;
    this.owed = 0;
  }

  /** The text in pieces, each but the last ending in a line break. */
  finish(): string[] {
    this.flushComments();
    if (this.text.length > PIECE_LENGTH) this.watch?.(this.text);
    this.pieces.push(this.text);
    return this.pieces;
  }

  /** `rest` is the width of the text that must follow on the doc's last line. */
  print(doc: Doc, level: number, rest: number): void {
    if (typeof doc === 'string') return this.write(doc);
    if (this.column + doc.width + rest <= this.width) return this.write(flat(doc, this.needed));
    switch (doc.kind) {
      case 'sequence':
        return this.sequence(doc.parts, level, rest);
      case 'list':
        return this.list(doc, level, rest);
      case 'chain':
        return this.chain(doc, level, rest);
      case 'lines':
        return doc.lines.forEach((line, index) => {
          if (index) this.newline(level);
          this.print(line, level, index === doc.lines.length - 1 ? rest : 0);
        });
      case 'indented':
        this.newline(level + 1);
        return this.print(doc.doc, level + 1, rest);
      case 'nested':
        return this.print(doc.doc, level + 1, rest);
      case 'label':
        this.owed = Math.max(level - 1, 0);
        return this.write(doc.text);
      case 'needs':
        this.needed.add(doc.name);
        return this.print(doc.doc, level, rest);
      case 'commented':
        return this.commented(doc, level, rest);
      case 'placed': {
        const margin = level * this.levelWidth;
        return this.print(
          doc.broken({ width: this.width - margin, used: this.column - margin, rest }),
          level,
          rest,
        );
      }
      case 'draft':
        return this.draft(doc, level);
    }
  }

  private sequence(parts: readonly Doc[], level: number, rest: number): void {
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index]!;
      if (typeof part === 'string') this.write(part);
      else this.print(part, level, widthToBreak(parts, index + 1, rest));
    }
  }

  private list(doc: List, level: number, rest: number): void {
    if (hugs(doc) && this.hug(doc, level, rest)) return;
    const { style, items } = doc;
    const separator = style.separator ?? ',';
    const bracket = style.openBelow ? style.open.lastIndexOf(' ') : -1;
    if (bracket >= 0) {
      this.write(style.open.slice(0, bracket));
      this.newline(level);
    }
    this.write(style.open.slice(bracket + 1).trimEnd());

    const last = items.length - 1;
    const inside = doc.width - (style.optional ? 0 : style.open.length + style.close.length);
    const isTogether = style.together && (level + 1) * this.levelWidth + inside <= this.width;
    for (let index = 0; index <= last; index++) {
      const item = items[index]!;
      const after = index < last || (style.trailing && !isTogether) ? separator : '';
      const follows = after.length + (index === last && style.closeInline ? style.close.length + rest : 0);
      const sharesLine =
        (style.fill || isTogether) && index > 0 && this.column + 1 + widthOf(item) + follows <= this.width;
      if (sharesLine && !this.hasComments()) this.write(' ');
      else this.newline(level + 1);
      this.print(item, level + 1, follows);
      this.write(after);
    }
    if (!style.closeInline) this.newline(level);
    this.write(style.close);
  }

  private hug({ style, items }: List, level: number, rest: number): boolean {
    const last = items.at(-1)!;
    const separator = `${style.separator ?? ','} `;
    const padding = style.padded ? ' ' : '';
    if (items.some((item) => item !== last && widthOf(item) > this.width)) return false;
    const leading = items.slice(0, -1).map((item) => flat(item, this.needed) + separator);
    const open = style.open + padding + leading.join('');
    if (this.column + open.length + (leadOf(last) ?? 0) > this.width) return false;
    this.write(open);
    this.print(last, level, padding.length + style.close.length + rest);
    this.write(padding + style.close);
    return true;
  }

  private chain(doc: Chain, level: number, rest: number): void {
    const { head, links, dot, style } = doc;
    if (style?.hug && this.hugLink(doc, level, rest)) return;
    const end = dot.trimEnd();
    const inner = style?.flush ? level : level + 1;
    this.print(head, level, end.length);
    links.forEach((link, index) => {
      const follows = index === links.length - 1 ? rest : end.length;
      const sharesLine = style?.fill && this.column + dot.length + widthOf(link) + follows <= this.width;
      this.write(sharesLine ? dot : end);
      if (!sharesLine) this.newline(inner);
      this.print(link, inner, follows);
    });
  }

  private hugLink({ head, links }: Chain, level: number, rest: number): boolean {
    const { width, levelWidth } = this;
    const last = links.at(-1)!;
    const leading = sequence([head, ...links.slice(0, -1)]);
    const start = this.column + widthOf(leading);
    const margin = level * levelWidth;
    if (start + openingOf(last) > width) return false;
    if (!breaksBraces(last, width - margin - levelWidth, rest, levelWidth)) return false;
    this.write(flat(leading, this.needed));
    // Braces that fit only for the level that this saves break all the same, as a formatter would else undo the hug.
    if (!breaksBraces(last, width - margin, start - margin + rest, levelWidth)) this.width -= levelWidth;
    this.print(last, level, rest);
    this.width = width;
    return true;
  }

  private commented({ above, beside, below, doc }: Commented, level: number, rest: number): void {
    for (const comment of above) {
      this.write(comment);
      this.newline(level);
    }
    this.print(doc, level, rest);
    if (beside && this.hasComments()) this.below.push([beside, level]);
    else if (beside) this.beside = beside;
    for (const comment of below) this.below.push([comment, level]);
  }

  private draft({ pieces, needed }: Draft, level: number): void {
    for (const name of needed) this.needed.add(name);
    while (pieces.length) {
      pieces
        .shift()!
        .split('\n')
        .forEach((line, index) => {
          if (index) this.newline(level);
          this.write(line);
        });
    }
  }

  private hasComments(): boolean {
    return this.beside !== undefined || this.below.length > 0;
  }

  private write(text: string): void {
    if (!text) return;
    if (this.owed !== undefined) {
      this.text += this.indents[this.owed] ??= this.page.indent.repeat(this.owed);
      this.owed = undefined;
    }
    this.text += text;
    this.column += text.length;
  }

  newline(level: number): void {
    if (this.hasComments()) this.flushComments();
    this.text += '\n';
    if (this.text.length > PIECE_LENGTH) this.setAside();
    this.owed = level;
    this.column = level * this.levelWidth;
  }

  /** The engine keeps a concatenation as a tree several times the text's size until the text is read. */
  private setAside(): void {
    this.watch?.(this.text);
    this.text.charCodeAt(0);
    this.pieces.push(this.text);
    this.text = '';
  }

  private flushComments(): void {
    const { beside, below } = this;
    this.beside = undefined;
    this.below = [];
    if (beside) this.write(beside);
    for (const [comment, level] of below) {
      this.newline(level);
      this.write(comment.trimStart());
    }
  }
}

export function print(doc: Doc, page: Page, watch?: Watch): Printed {
  const printer = new Printer(page, watch);
  printer.print(doc, 0, 0);
  // Unlike a join, a concatenation copies nothing until it is read, when the docs are gone.
  return { text: printer.finish().reduce((text, piece) => text + piece), needed: printer.needed };
}

/** The docs one below the other, each laid out as it arrives and then let go. The result can be printed once. */
export function draft(docs: Iterable<Doc>, page: Page, watch?: Watch): Doc {
  const printer = new Printer(page, watch);
  let isFirst = true;
  for (const doc of docs) {
    if (!isFirst) printer.newline(0);
    isFirst = false;
    printer.print(doc, 0, 0);
  }
  return { kind: 'draft', width: BROKEN, pieces: printer.finish(), needed: printer.needed };
}
