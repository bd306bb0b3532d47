// `for (let i = 0; i < list.length; i++)`, where the body takes `list[i]`, is a loop over the list.
import { name as nameNode } from '../../syntax/nodes';
import type { Expression, Name, Statement } from '../../syntax/tree';

export interface IndexedBody {
  /** The body with `item` in place of each `list[i]`. */
  readonly body: Statement;
  readonly item: Name;
  readonly usesCounter: boolean;
}

/** The names and members that lead to a value, or undefined where more does. */
function pathOf(node: Expression): string | undefined {
  if (node.kind === 'name') return node.name;
  const above = node.kind === 'member' && !node.isOptional && pathOf(node.first);
  return above ? `${above}.${node.name}` : undefined;
}

/** The keys under which a node binds or assigns what it holds. */
const BINDS = /^(pattern|item|error|name)$/;

/** Undefined where the body has no such item, replaces one, or gives one of the names another meaning. */
export function indexedBody(list: Expression, counter: string, written: Statement): IndexedBody | undefined {
  const path = pathOf(list);
  if (!path) return undefined;
  const [root] = path.split('.');
  // No name of the input's has brackets.
  const item = nameNode(`${path}[${counter}]`, list);
  const found = { items: 0, counters: 0, obstacles: 0 };
  const rewrite = (part: unknown, key: string, isBound: boolean): unknown => {
    if (typeof part !== 'object' || part === null || ArrayBuffer.isView(part)) return part;
    if (Array.isArray(part)) return part.map((each) => rewrite(each, key, isBound));
    const node = part as Expression;
    const isTarget = isBound || key === 'target';
    if (node.kind === 'index' && pathOf(node.first) === path && pathOf(node.key) === counter) {
      found[isTarget ? 'obstacles' : 'items']++;
      return { ...item, start: node.start, end: node.end };
    }
    if (node.kind === 'name' && (node.name === counter || (isTarget && node.name === root)))
      found[isTarget ? 'obstacles' : 'counters']++;
    const fields = Object.entries(node).map(([each, value]) => [
      each,
      rewrite(value, each, isBound || BINDS.test(each)),
    ]);
    return { ...node, ...Object.fromEntries(fields) };
  };
  const body = rewrite(written, 'body', false) as Statement;
  return found.items && !found.obstacles ? { body, item, usesCounter: found.counters > 0 } : undefined;
}
