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
    : opaque('taking a value apart in this way', node);
}

export function functionOf(
  parameters: readonly Parameter[],
  body: Body,
  isAsync: boolean,
  { start, end }: Span,
): FunctionNode {
  return { kind: 'function', parameters, body, isAsync, start, end };
}
