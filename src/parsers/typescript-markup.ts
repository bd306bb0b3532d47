// JSX. Only its holes are code, so the tags and the text between two holes are one token.
import { excerpt, refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { TypeScanner } from './typescript-types';

const NAME = String.raw`[\w$\x80-\uffff][\w$\x80-\uffff.:-]*`;
const SPACE = String.raw`\s+|//.*|/\*[^]*?\*/`;
const TAG = new RegExp(String.raw`<\s*(${NAME})?`, 'y');
const CLOSING_TAG = String.raw`<\s*/\s*(?:(${NAME})\s*)?>`;
const CLOSING = new RegExp(CLOSING_TAG, 'y');
const IN_A_TAG = new RegExp(String.raw`${SPACE}|${NAME}|=|"[^"]*"|'[^']*'|/\s*>|[<>{]`, 'y');
const TEXT = /[^<{]*/y;

/** Where the last closing tag of each name stands. */
export function lastClosingTags(text: string): Map<string, number> {
  return new Map(Array.from(text.matchAll(new RegExp(CLOSING_TAG, 'g')), (tag) => [tag[1] ?? '', tag.index]));
}

interface Element extends Span {
  readonly name: string;
  isInTag: boolean;
}

/** One outermost element, as far as it has been read. */
export class Markup {
  private readonly open: Element[] = [];
  private offset = 0;

  constructor(private readonly types: TypeScanner) {}

  get isClosed(): boolean {
    return !this.open.length;
  }

  /** Reads from the first `<` or from the end of a hole. Gives the end of the element, or of the next hole's brace. */
  readFrom(offset: number): number {
    this.offset = offset;
    if (this.isClosed) this.openTag();
    while (!this.isClosed) {
      const element = this.open.at(-1)!;
      if (element.isInTag ? this.attribute(element) : this.child(element)) break;
    }
    return this.offset;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.types.source);
    if (match) this.offset = pattern.lastIndex;
    return match;
  }

  private openTag(): void {
    const { types, offset: start } = this;
    const name = this.take(TAG)![1] ?? '';
    this.open.push({ name, isInTag: true, start, end: this.offset });
    if (types.source[this.offset] !== '<') return;
    types.from(this.offset).typeArguments();
    if (!types.failure) this.offset = types.passed;
  }

  /** Gives whether a hole starts. */
  private attribute(element: Element): boolean {
    const [part] = this.take(IN_A_TAG) ?? refuse('syntax', 'this tag is never closed', element);
    if (part === '>') element.isInTag = false;
    else if (/^\/\s*>$/.test(part)) this.open.pop();
    else if (part === '<') {
      this.offset--;
      this.openTag();
    }
    return part === '{';
  }

  /** Gives whether a hole starts. */
  private child(element: Element): boolean {
    this.take(TEXT);
    const start = this.offset;
    const next = this.types.source[start];
    if (!next) refuse('syntax', `${excerpt(`<${element.name}>`)} is never closed`, element);
    if (next === '{') {
      this.offset++;
      return true;
    }
    const closing = this.take(CLOSING);
    if (!closing) this.openTag();
    else if ((closing[1] ?? '') === element.name) this.open.pop();
    else refuse('syntax', `expected ${excerpt(`</${element.name}>`)} here`, { start, end: this.offset });
    return false;
  }
}
