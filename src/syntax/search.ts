// Looks through a part of the tree without evaluating it.
import type { Statement } from './tree';

/** Every node under these, outermost first. Those inside a node that `isClosed` are left out. */
export function* nodesIn(
  roots: readonly Statement[],
  isClosed?: (node: Statement) => boolean,
): Generator<Statement> {
  // A chain may be of any length, so it is followed without recursion.
  const waiting: object[] = [roots];
  while (waiting.length) {
    const part = waiting.pop()!;
    if ('kind' in part) {
      yield part as Statement;
      if (isClosed?.(part as Statement)) continue;
    }
    for (const inner of Object.values(part)) if (typeof inner === 'object' && inner) waiting.push(inner);
  }
}

export function someNode(
  roots: readonly Statement[],
  holds: (node: Statement) => unknown,
  isClosed?: (node: Statement) => boolean,
): boolean {
  for (const node of nodesIn(roots, isClosed)) if (holds(node)) return true;
  return false;
}

/** Whether the statements look at an error of that name that they do not give a value themselves. */
export const looksAt = (statements: readonly Statement[], error: string): boolean =>
  someNode(
    statements,
    (node) =>
      (node.kind === 'name' && node.name === error) ||
      (node.kind === 'checked' && !node.action && node.error === error),
    (node) => node.kind === 'function' || (node.kind === 'checked' && node.error === error),
  );
