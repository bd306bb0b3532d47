// Assignments and increments, whose node depends on what they are applied to.
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { isPart, opaque } from './nodes';
import type { Expression } from './tree';

/** `operator` is what stands before the "=", if anything does. */
export function assigned(target: Expression, operator: string, second: Expression, at: Span): Expression {
  if (isPart(target) && !target.isOptional)
    return { kind: 'change', target, operator: operator || undefined, value: second, ...at };
  if (target.kind !== 'name')
    return opaque('assigning to anything but a name or a member', at, [target, second]);
  const value: Expression = operator ? { kind: 'operator', first: target, operator, second, ...at } : second;
  return { kind: 'assignment', target, value, ...at };
}

export function incremented(target: Expression, operator: string, at: Span): Expression {
  if (target.kind !== 'name' && target.kind !== 'await' && !isPart(target))
    refuse('syntax', `${operator} needs a variable or a member to change`, at);
  return assigned(target, operator[0]!, build.int32(1, at), at);
}

/** `x++` where its value is used. */
export function incrementedAfter(target: Expression, operator: string, at: Span): Expression {
  const node = incremented(target, operator, at);
  if (node.kind === 'change') return opaque(`using the value of a member's ${operator}`, at, [node]);
  return node.kind === 'assignment' ? { ...node, givesOld: true } : node;
}
