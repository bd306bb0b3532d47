// Valid code that cannot be translated costs only its own node, which keeps the code inside it.
import { Refusal } from '../ir/diagnostics';
import type { ErrorCode } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { someNode } from './search';
import type { Expression, Name, NamedArgument, Opaque, Spread, Statement } from './tree';

/** An opaque node that is not application logic, and so has a code and words of its own. */
export function refusing(
  code: ErrorCode,
  message: string,
  { start, end }: Span,
  parts?: readonly Statement[],
): Opaque {
  return { kind: 'opaque', code, message, parts, start, end };
}

export const binding = (node: Opaque, names: readonly Name[]): Opaque =>
  names.length ? { ...node, names } : node;

/** Builds a literal. One that the language takes and BSON does not is refused only if it is reached. */
export function deferring<Node>(make: () => Node, at: Span, parts?: readonly Statement[]): Node | Opaque {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'syntax') throw error;
    return refusing(error.code, error.message, at, parts);
  }
}

/** The code in arguments or elements, without their names and stars. */
export const valuesIn = (items: readonly (Expression | Spread | NamedArgument)[]): Expression[] =>
  items.map((item) => (item.kind === 'spread' || item.kind === 'named' ? item.value : item));

/** Whether leaving this code out could leave out an operation. */
export const callsMethod = (code: readonly Statement[]): boolean =>
  someNode(code, (node) => node.kind === 'call' && node.first.kind === 'member');
