// The queries in statements that have a syntax error. Each is parsed again with nothing around it.
import type { Refusal } from '../ir/diagnostics';
import { Lines, MAX_READING } from './damage';
import type { Damage } from './damage';
import type { Outline } from './outline';

/** A name, and the members, calls and indexes after it, up to the end of the text. */
const RECEIVER = /[\w$]+(?:\s*\??\.\s*[\w$]+|\([^()]*\)|\[[^[\]]*\]|<[\w\s,.]*>)*\s*$/;
const MAX_RECEIVER = 300;

export interface Island {
  readonly outline: Outline;
  /** Set where only the receiver and the method could be parsed. */
  readonly refusal?: Refusal;
}

/** `calls` matches the dot and the name of an operation, and `parse` gives undefined for what has a syntax error. */
export function islandsIn(
  text: string,
  damage: readonly Damage[],
  calls: RegExp,
  parse: (text: string) => Outline | undefined,
): Island[] {
  if (!damage.length) return [];
  const lines = new Lines(text);
  const alone = (start: number, code: string): Outline | undefined => parse('\n'.repeat(start) + code);
  const all = damage.flatMap(({ start, end, refusal }) =>
    [...text.slice(start, end).matchAll(calls)].map(({ index, 1: method }) => ({
      dot: start + index,
      method,
      refusal,
    })),
  );
  if (all.length * text.length > MAX_READING) throw damage[0]!.refusal;
  return all.flatMap(({ dot, method, refusal }): Island | [] => {
    const statement = lines.statementAt(dot);
    const before = text.slice(Math.max(dot - MAX_RECEIVER, statement.start), dot);
    const receiver = RECEIVER.exec(before)?.[0];
    if (!receiver) return [];
    const start = dot - receiver.length;
    const rest = text.slice(start, statement.end);
    const outline =
      alone(statement.start, text.slice(statement.start, statement.end)) ??
      alone(start, rest.replace(/;[^]*/, ''));
    if (outline) return { outline };
    const bare = alone(start, `${receiver}.${method}(ctx)`);
    return bare ? { outline: bare, refusal } : [];
  });
}
