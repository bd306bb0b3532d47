// A parameter list is parsed as the expressions that it looks like, and a pattern as an object or an array.
import type { Span } from '../../ir/node';
import { opaque } from '../../syntax/nodes';
import type {
  Body,
  Expression,
  FunctionNode,
  Name,
  Parameter,
  Pattern,
  Property,
  Spread,
  Statement,
} from '../../syntax/tree';

/** `{ a = 1 }`, which only a pattern may hold. Its `value` is the refusal for anywhere else. */
export interface PropertyWithFallback extends Property {
  readonly binds: { readonly name: Name; readonly fallback: Expression };
}

function memberOf(
  entry: Property | PropertyWithFallback | Spread,
): { key: string; name: Name; fallback?: Expression } | [] {
  if (!('key' in entry) || typeof entry.key !== 'string') return [];
  const { key, value } = entry;
  if ('binds' in entry) return { key, ...entry.binds };
  if (value.kind === 'assignment') return { key, name: value.target, fallback: value.value };
  return value.kind === 'name' ? { key, name: value } : [];
}

interface Contents {
  readonly names: Name[];
  readonly parts: Statement[];
}

/** The names that a pattern binds, and the code in its defaults and keys. */
export function contentsOf(node: Expression | Spread, found: Contents = { names: [], parts: [] }): Contents {
  const { names, parts } = found;
  if (node.kind === 'name') names.push(node);
  else if (node.kind === 'spread') contentsOf(node.value, found);
  else if (node.kind === 'list') for (const element of node.elements) contentsOf(element, found);
  else if (node.kind === 'assignment') {
    names.push(node.target);
    parts.push(node.value);
  } else if (node.kind === 'opaque') {
    for (const name of node.names ?? []) names.push(name);
    for (const part of node.parts ?? []) parts.push(part);
  } else if (node.kind !== 'object') parts.push(node);
  else
    for (const entry of node.entries as readonly (Property | PropertyWithFallback | Spread)[]) {
      if ('key' in entry && typeof entry.key !== 'string') parts.push(entry.key);
      if ('binds' in entry) parts.push(entry.binds.fallback);
      contentsOf('binds' in entry ? entry.binds.name : entry.value, found);
    }
  return found;
}

export function patternOf(node: Expression | Spread): Pattern {
  if (node.kind === 'name') return node;
  const { start, end } = node;
  if (node.kind === 'list' && node.elements.every((element) => element.kind === 'name'))
    return { kind: 'elements', elements: node.elements, start, end };
  const entries =
    node.kind === 'object' || node.kind === 'document'
      ? (node.entries as readonly (Property | Spread)[])
      : undefined;
  const members = entries?.flatMap(memberOf);
  const last = entries?.at(-1);
  const rest = last && !('key' in last) && last.value.kind === 'name' ? last.value : undefined;
  return members && members.length + (rest ? 1 : 0) === entries!.length
    ? { kind: 'members', members, rest, start, end }
    : { ...opaque('taking a value apart in this way', node), ...contentsOf(node) };
}

export function functionOf(
  parameters: readonly Parameter[],
  body: Body,
  isAsync: boolean,
  { start, end }: Span,
  returns?: string,
): FunctionNode {
  return { kind: 'function', parameters, body, isAsync, returns, start, end };
}
