// The prefix operators that change what they are applied to.
import type { Span } from '../../ir/node';
import { incremented } from '../../syntax/assignments';
import { isPart, opaque } from '../../syntax/nodes';
import { prefixed } from '../../syntax/precedence';
import type { Expression } from '../../syntax/tree';

export function applyPrefix(operator: string, target: Expression, at: Span): Expression {
  if (operator === '++' || operator === '--') return incremented(target, operator, at);
  if (operator !== 'delete') return prefixed(operator, target, at);
  return isPart(target) ? { kind: 'delete', target, ...at } : opaque('deleting anything but a member', at);
}
