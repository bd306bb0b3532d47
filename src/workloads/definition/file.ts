import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Document, Node, Scalar } from 'yaml';
import type { z } from 'zod';
import { Refusal } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { WorkloadError } from '../problems';
import type { Problem } from '../problems';
import { definitionSchema } from './schema';
import type { Definition } from './schema';

export type Path = readonly PropertyKey[];

/** Each spelling of one character that is not white space. Folding and indentation change only white space. */
const VISIBLE: Partial<Record<Scalar.Type, RegExp>> = {
  QUOTE_SINGLE: /''|\S/g,
  QUOTE_DOUBLE: /(?<blank>\\[\snrtvf_LP])|\\(?:x..|u....|U.{8}|.)|\S/g,
};

/** A definition's YAML, which knows where each part of it was written. */
export class DefinitionFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(
    private readonly file: string,
    private readonly text: string,
  ) {
    this.document = parseDocument(text, {
      lineCounter: this.lines,
      prettyErrors: false,
      merge: true,
      logLevel: 'error',
    });
  }

  read(): Definition {
    const [error] = this.document.errors;
    const start = this.text.search(/\u00a0(?<=^[ -]*(?:\w+:)?.)/m);
    if (error && start >= 0) {
      throw new WorkloadError([
        this.problem('this is a no-break space; type a plain one', { start, end: start + 1 }),
      ]);
    }
    if (error)
      throw new WorkloadError([this.problem(error.message, { start: error.pos[0], end: error.pos[1] })]);
    const { data, error: invalid } = definitionSchema.safeParse(this.plainValue(), { reportInput: true });
    if (data) return data;
    const version = invalid.issues.filter(
      ({ path, input }) => path[0] === 'formatVersion' && input !== undefined,
    );
    const problems = (version.length ? version : invalid.issues).flatMap((issue) => this.problemsOf(issue));
    throw new WorkloadError(problems.sort((a, b) => a.line - b.line || a.column - b.column));
  }

  atKey(path: Path, message: string): Problem {
    return this.problem(message, this.spanOf(this.find(path).key));
  }

  /** `inside` counts from the start of the text that the scalar at `path` stands for. */
  atValue(path: Path, message: string, inside?: Span): Problem {
    const { value } = this.find(path);
    if (!inside || !isScalar(value)) return this.problem(message, this.spanOf(value));
    const places = this.placesIn(value);
    const before = (offset: number): number => String(value.value).slice(0, offset).replace(/\s/g, '').length;
    const start = places[before(inside.start)]?.start ?? places.at(-1)?.end ?? this.spanOf(value).start;
    return this.problem(message, { start, end: Math.max(start, places[before(inside.end) - 1]?.end ?? 0) });
  }

  /** Turns a refusal of the text at `path` into an error with its place in the file. */
  placing<T>(path: Path, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof Refusal
        ? new WorkloadError([this.atValue(path, error.message, error.at)])
        : error;
    }
  }

  /** A number keeps its spelling, which a double would round. */
  sourceAt(path: Path): string | undefined {
    const { value } = this.find(path);
    return isScalar(value) ? value.source : undefined;
  }

  private plainValue(): unknown {
    try {
      return this.document.toJS();
    } catch (error) {
      throw new WorkloadError([this.atValue([], (error as Error).message)]);
    }
  }

  private problemsOf(issue: z.core.$ZodIssue): Problem[] {
    const { path } = issue;
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => this.atKey([...path, key], `there is no setting named "${key}" here`));
    }
    if (issue.code === 'invalid_key') return [this.atKey(path, issue.issues[0]!.message)];
    if (!path.length)
      return [this.atValue(path, 'expected a workload, with formatVersion, name and operations')];
    const name = path.join('.');
    if (issue.input === undefined) return [this.atKey(path, `${name} is missing`)];
    return [this.atValue(path, `${name}: ${issue.message.replace(/^(Invalid \w+|Too \w+): /, '')}`)];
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

  private spanOf(node: Node | null | undefined): Span {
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

  private problem(message: string, { start, end }: Span): Problem {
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
