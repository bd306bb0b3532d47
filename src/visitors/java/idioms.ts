// Two ways of writing whose meaning is plainer in the tree than in any one call.
import { intrinsicCall } from '../../syntax/nodes';
import type { Operand } from '../../syntax/precedence';
import type { Expression } from '../../syntax/tree';

/** The name in `name.isEmpty()`. */
function askedIfEmpty(node: Expression): (Expression & { kind: 'name' }) | undefined {
  if (node.kind !== 'call' || node.arguments.length || node.first.kind !== 'member') return undefined;
  const { first: receiver, name } = node.first;
  return name === 'isEmpty' && receiver.kind === 'name' ? receiver : undefined;
}

/** In `a != null && !a.isEmpty()` and in `a == null || a.isEmpty()`, the call becomes one of `(empty)`. */
export function afterNullTest(operand: Operand, place: number, all: readonly Operand[]): Operand {
  const { operator, value } = operand;
  const [tested, other] = [all[place - 2], all[place - 1]];
  if (other?.value.kind !== 'null' || tested?.value.kind !== 'name') return operand;
  const signs = [tested.operator, other.operator, operator].map((each) => each?.text ?? '').join(' ');
  if (!/^(&&|\|\|)? != &&$|^(\|\|)? == \|\|$/.test(signs)) return operand;
  const asking = value.kind === 'unary' ? value.first : value;
  const receiver = askedIfEmpty(asking);
  if (receiver?.name !== tested.value.name) return operand;
  const call = intrinsicCall('(empty)', [receiver], asking);
  return { ...operand, value: value.kind === 'unary' ? { ...value, first: call } : call };
}

/** The lambda of `orElseThrow`, which then throws what it would give. */
export function throwing(node: Expression): Expression {
  if (node.kind !== 'function') return node;
  const statements = node.body.statements.map((each) =>
    each.kind === 'return' && each.value ? { ...each, kind: 'throw' as const } : each,
  );
  return { ...node, body: { ...node.body, statements } };
}
