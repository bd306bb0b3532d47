import { Refusal, refuse } from '../ir/diagnostics';
import type { Notice } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';
import { locator } from './diagnostics';
import type { Position } from './diagnostics';
import type { Interpretation } from './interpretation';

export type FieldReader = (text: string, field?: string) => Interpretation;

/** Gives the one variable that a name stands for in every field. An operand stands inside a run-time expression. */
export type Sharing = (variable: Variable, isOperand: boolean) => Variable;

/** A function or a change in place may only be a way to write a value, and the flat reading has that value. */
export const asValues = (meaning: Interpretation): Interpretation => meaning.flattened?.() ?? meaning;

/** The value of a text that may hold nothing else. */
export function onlyValue({ source }: Interpretation): Value {
  if (source.kind === 'script')
    return refuse('unsupported-syntax', 'expected a value here, not a statement', source.statements[0]!);
  const [value, second] = source.values;
  return second ? refuse('syntax', 'expected one value here, and this is a second', second) : value!;
}

/**
 * A query's fields, each parsed on its own. Their spans are then moved apart, as if the fields stood one below
 * another in `text`, so that a place that any later step names leads back to its field.
 */
export class QueryForm<Field extends string> {
  /** The first line belongs to no field: it is where errors without a place point. */
  readonly text: string = '';
  readonly notices: Notice[] = [];
  private readonly spans = new Map<Field, Span>();

  constructor(texts: ReadonlyMap<Field, string>) {
    for (const [field, text] of texts) {
      // The space keeps a field's closing CR from pairing with the LF.
      const start = this.text.length + 2;
      this.text += ` \n${text}`;
      this.spans.set(field, { start, end: this.text.length });
    }
  }

  spanOf(field: Field): Span {
    return this.spans.get(field)!;
  }

  textOf(field: Field): string {
    const { start, end } = this.spanOf(field);
    return this.text.slice(start, end);
  }

  read(field: Field, reader: FieldReader, shared: Sharing): Value {
    const offset = this.spanOf(field).start;
    const move = ({ start, end }: Span): Span => ({ start: start + offset, end: end + offset });
    const moved = <N extends Span>(node: N, isOperand = false): N => {
      const copy: Record<string, unknown> = { ...(node as Span), ...move(node) };
      const inner = (part: Span): Span => moved(part, isOperand || copy.kind === 'computed');
      for (const key of ['entries', 'elements', 'operands'])
        if (key in copy) copy[key] = (copy[key] as Span[]).map(inner);
      if ('key' in copy) copy.value = inner(copy.value as Span);
      for (const key of ['scope', 'native']) if (copy[key]) copy[key] = inner(copy[key] as Span);
      const variable = copy.variable as Variable | undefined;
      if (variable?.origin === 'free') copy.variable = shared(variable, isOperand);
      return copy as unknown as N;
    };
    try {
      const meaning = asValues(reader(this.textOf(field), field));
      for (const notice of meaning.notices) this.notices.push({ ...notice, at: move(notice.at) });
      return moved(onlyValue(meaning));
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.code, error.message, move(error.at)) : error;
    }
  }

  /** Turns positions in `text` into positions in their fields. */
  locator(): (position: Position) => (Position & { field: Field }) | undefined {
    const locate = locator(this.text);
    const starts = [...this.spans].map(([field, span]) => ({ field, above: locate(span).line - 1 }));
    return ({ line, column, endLine, endColumn }) => {
      const found = starts.findLast(({ above }) => above < line);
      if (!found) return undefined;
      const { field, above } = found;
      return { field, line: line - above, column, endLine: endLine - above, endColumn };
    };
  }
}
