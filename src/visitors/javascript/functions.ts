// A parameter list is parsed as the expressions that it looks like, and a pattern as an object.
import type { Span } from '../../ir/node';
import { opaque } from '../../syntax/nodes';
import type { Body, Expression, FunctionNode, Parameter, Pattern, Spread } from '../../syntax/tree';

export function patternOf(node: Expression | Spread): Pattern {
  if (node.kind === 'name') return node;
  const entries = node.kind === 'object' || node.kind === 'document' ? node.entries : undefined;
  const members = entries?.flatMap((entry) =>
    'key' in entry && typeof entry.key === 'string' && entry.value.kind === 'name'
      ? { key: entry.key, name: entry.value }
      : [],
  );
  return members && members.length === entries!.length
    ? { kind: 'members', members, start: node.start, end: node.end }
    : opaque('taking a value apart in this way', node);
}

const parameterOf = (node: Expression | Spread): Parameter =>
  node.kind === 'assignment' ? { pattern: node.target, fallback: node.value } : { pattern: patternOf(node) };

export function functionOf(
  parameters: readonly (Expression | Spread)[],
  body: Body,
  isAsync: boolean,
  { start, end }: Span,
): FunctionNode {
  return { kind: 'function', parameters: parameters.map(parameterOf), body, isAsync, start, end };
}
