// The operators that change what they are applied to.
import type { Span } from '../../ir/node';
import { assigned, incremented } from '../../syntax/assignments';
import { isPart, opaque } from '../../syntax/nodes';
import { prefixed } from '../../syntax/precedence';
import type { Expression } from '../../syntax/tree';
import { contentsOf } from './functions';

export function applyPrefix(operator: string, target: Expression, at: Span): Expression {
  if (operator === '++' || operator === '--') return incremented(target, operator, at);
  if (operator !== 'delete') return prefixed(operator, target, at);
  return isPart(target)
    ? { kind: 'delete', target, ...at }
    : opaque('deleting anything but a member', at, [target]);
}

/** An assignment to a pattern is opaque, with the names that it assigns. It may yet turn out to be a pattern's default. */
export function assignedTo(target: Expression, operator: string, value: Expression, at: Span): Expression {
  const node = assigned(target, operator, value, at);
  if (node.kind !== 'opaque') return node;
  const { names, parts } = contentsOf(target);
  return { ...node, names, parts: [...parts, value] };
}
