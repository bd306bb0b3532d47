// Parses a file past its syntax errors: the statement that holds one is blanked, and the file is parsed again.
import { Refusal } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { Outline } from './outline';
import { covers } from './places';
import type { SiteRules } from './rules';

/** All the parses of one file may read so many characters between them, and there may be so many. */
export const MAX_READING = 30_000_000;
const MAX_PARSES = 200;

export interface Damage extends Span {
  readonly refusal: Refusal;
}

const CONTINUES = /^([)\]}.{?:+&|]|(else|elif|except|catch|finally)\b)/;

/** Finds statements by their indentation, since their brackets may be what is wrong. */
export class Lines {
  private readonly starts = [0];

  constructor(private readonly text: string) {
    for (const { index, 0: end } of text.matchAll(/\r\n?|\n/g)) this.starts.push(index + end.length);
  }

  private textOf(line: number): string {
    return this.text.slice(this.starts[line], this.starts[line + 1]).trimEnd();
  }

  /** An empty line or a comment has none. */
  private indentOf(line: number): number {
    const text = this.textOf(line);
    return /^\s*($|\/\/|#|\/?\*)/.test(text) ? Infinity : text.search(/\S/);
  }

  /** The statement in which the offset stands. With `within`, the first one around it that is indented less. */
  statementAt(offset: number, within = Infinity): Span & { readonly indent: number } {
    let first = this.starts.findLastIndex((start) => start <= offset);
    let limit = within - 1;
    for (; first > 0; first--) {
      const own = this.indentOf(first);
      if (own > limit || own === Infinity) continue;
      if (!CONTINUES.test(this.textOf(first).trim())) break;
      limit = own;
    }
    const indent = this.indentOf(first) === Infinity ? 0 : this.indentOf(first);
    let last = first;
    for (let line = first + 1; line < this.starts.length; line++) {
      const own = this.indentOf(line);
      if (own < indent || (own === indent && !CONTINUES.test(this.textOf(line).trim()))) break;
      if (own !== Infinity) last = line;
    }
    return {
      start: this.starts[first]! + indent,
      end: this.starts[last]! + this.textOf(last).length,
      indent,
    };
  }
}

const leavesOpen = (text: string): boolean => {
  const code = text.replace(/"[^"\n]*"|'[^'\n]*'/g, '');
  return (code.match(/[([{]/g)?.length ?? 0) > (code.match(/[)\]}]/g)?.length ?? 0);
};

const blanked = (text: string): string => text.replace(/[^\r\n]/g, ' ');

function withoutDamage(text: string, damage: readonly Damage[], filler: string): string {
  let [result, from] = ['', 0];
  for (const { start, end } of damage.toSorted((a, b) => a.start - b.start)) {
    result +=
      text.slice(from, start) +
      filler.slice(0, end - start) +
      blanked(text.slice(start + filler.length, end));
    from = end;
  }
  return result + text.slice(from);
}

/** The outline of all that parses, and the statements that do not. */
export function parseTolerantly(
  text: string,
  rules: SiteRules,
  isWanted: (method: string) => boolean,
): { outline: Outline; damage: readonly Damage[] } {
  let damage: (Damage & { indent: number })[] = [];
  let lines: Lines | undefined;
  for (let parses = 1; ; parses++) {
    let faults: Refusal[];
    const readable = withoutDamage(text, damage, rules.filler);
    try {
      const outline = new Outline(text, rules.visit(readable), isWanted);
      faults = outline.faults.map((node) => new Refusal(node.code, node.message, node));
      if (!faults.length) return (outline.hidden.push(...damage), { outline, damage });
    } catch (error) {
      if (!(error instanceof Refusal) || !error.at.end) throw error;
      faults = [error.cause instanceof Refusal ? error.cause : error];
    }
    if (parses >= MAX_PARSES || parses * text.length > MAX_READING) throw damage[0]?.refusal ?? faults[0];
    lines ??= new Lines(text);
    const before = damage;
    for (const refusal of faults) {
      const offset = Math.min(refusal.at.start, text.length - 1);
      // A fault in what has been blanked shows that it was only a part of a statement.
      const part = before.find(({ start, end }) => start <= offset && offset <= end);
      if (part && !part.indent && !part.start) throw part.refusal;
      const own = lines.statementAt(
        part ? part.start - (part.indent ? 0 : 1) : offset,
        part?.indent || Infinity,
      );
      const previous =
        !part && own.start > 0 ? lines.statementAt(readable.slice(0, own.start).trimEnd().length - 1) : own;
      const isUnfinished =
        previous.end <= own.start && leavesOpen(readable.slice(previous.start, previous.end));
      const blamed = isUnfinished ? previous : own;
      const overlapping = damage.filter(({ start, end }) => start <= blamed.end && blamed.start <= end);
      const start = Math.min(blamed.start, ...overlapping.map((each) => each.start));
      const end = Math.max(blamed.end, ...overlapping.map((each) => each.end));
      const whole = { start, end, indent: blamed.indent, refusal: part?.refusal ?? refusal };
      damage = [...damage.filter((each) => !covers(whole, each)), whole];
    }
  }
}
