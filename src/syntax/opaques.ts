// Valid code that cannot be translated costs only its own node, which keeps the code inside it.
import * as build from '../ir/build';
import { Refusal } from '../ir/diagnostics';
import type { ErrorCode } from '../ir/diagnostics';
import { MAX_DEPTH } from '../ir/limits';
import type { Span } from '../ir/node';
import { block, opaque } from './nodes';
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

/** What stands for a chain that would be too deep as a tree, whose links are then its parts. */
export const tooDeep = (at: Span, parts: readonly Statement[]): Opaque =>
  refusing('limit-exceeded', `this is nested deeper than the limit of ${MAX_DEPTH} levels`, at, parts);

/** A case of a switch that is opaque, as a branch that may or may not run. `head` is the code that decides that. */
export function possibly(
  head: readonly Statement[],
  statements: readonly Statement[],
  { start, end }: Span,
): Statement {
  return {
    kind: 'if',
    test: opaque('this case', { start, end: start }, head),
    whenTrue: block(statements, { start, end }),
    start,
    end,
  };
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

/** Keeps code that a reading leaves out, as a branch that never runs, if a query may be in it. */
export function unreached(code: readonly Statement[], { start, end }: Span): Statement[] {
  const at = { start, end };
  return callsMethod(code)
    ? [{ kind: 'if', test: build.boolean(false, at), whenTrue: block(code, at), ...at }]
    : [];
}
