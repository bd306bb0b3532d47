// Assignments to a member or an element, and `delete`.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { isNumberType } from '../../ir/operators';
import type { Variable } from '../../ir/variables';
import type { Expression, ExpressionOf, Part } from '../../syntax/tree';
import { numberIn } from '../params';
import { typeOfHeld, valueOf } from '../run-time/types';
import { inert } from '../terms';
import type { Evaluation, Term, TermOf, Walker } from '../vocabulary';
import { changedVariable, clear, setKey, unsetKey } from './changes';

const isPart = (node: Expression): node is Part => node.kind === 'member' || node.kind === 'index';

/** Where a change is made: in a variable under keys, or as one member of an object. */
export type Place = { variable: Variable; keys: Term[] } | { object: TermOf<'object'>; name: string };

/** With `isInside`, the change is made inside what the expression names, and not to its last key. */
export function placeOf(node: Expression, isInside: boolean, walker: Walker): Place {
  const { evaluation } = walker;
  const { assignments } = evaluation.names;
  const parts: Part[] = [];
  let head = node;
  for (; isPart(head); head = head.first) parts.unshift(head);
  const { length } = assignments.pending;
  let holder = walker.evaluate(head);
  const keyOf = (part: Part): Term =>
    part.kind === 'member' ? build.string(part.name, part) : walker.evaluate(part.key);
  while (holder.kind === 'object' && parts[0]?.kind === 'member') {
    const { name } = parts.shift() as ExpressionOf<'member'>;
    if (!parts.length && !isInside) return { object: holder, name };
    holder =
      evaluation.names.memberOf(holder.members, name, node) ??
      applicationLogic(`changing ${name}, which is not defined here,`, node);
  }
  assignments.pending.length = length;
  const variable = changedVariable(holder, node, evaluation);
  const { fields, types } = evaluation.rules;
  const keys = parts.map(keyOf);
  if (parts[0]?.kind === 'member' && types?.keyOfField)
    keys[0] = build.string(types.keyOfField(variable, parts[0].name, node, evaluation), parts.shift()!);
  const stray = !fields.followDots && parts.find(({ kind }) => kind === 'member');
  if (stray) applicationLogic('changing this part of a value', node);
  // Only in what is known to be a document is a number a key, and not a position.
  const isNumber = (key: Term): boolean =>
    key.kind === 'number' || isNumberType(typeOfHeld(valueOf(key, evaluation)));
  if (keys.slice(/ocument$/.test(variable.type) ? 1 : 0).some(isNumber))
    applicationLogic('changing an item of a list', node);
  return { variable, keys };
}

/** Evaluates something whose reads of changing variables are written out by the change that it is for. */
export function operandOfChange<T>(run: () => T, { evaluation }: Walker): T {
  const { assignments } = evaluation.names;
  const { length } = assignments.pending;
  const result = run();
  assignments.pending.length = length;
  return result;
}

function isIgnored(target: Part, { names }: Evaluation): boolean {
  const path: string[] = [];
  let head: Expression = target;
  for (; isPart(head); head = head.first) path.unshift(head.kind === 'member' ? head.name : '');
  const root = head.kind === 'name' && names.scope.find(head.name)?.content;
  return Boolean(root && root.kind === 'builtin' && root.builtin.ignoresChange?.(path));
}

export function evaluateChange(node: ExpressionOf<'change'>, walker: Walker): Term {
  const { evaluation } = walker;
  if (isIgnored(node.target, evaluation)) return inert(node);
  const { target, operator, start, end } = node;
  const name = target.kind === 'member' ? target.name : target.key.kind === 'int32' && `${target.key.value}`;
  const owner =
    name &&
    target.first.kind === 'name' &&
    !operator &&
    operandOfChange(() => walker.evaluate(target.first), walker);
  if (
    owner &&
    owner.kind === 'builtin' &&
    owner.builtin.assign?.(name, walker.evaluate(node.value), { name, evaluation, start, end })
  )
    return inert(node);
  const written: Expression = operator
    ? { kind: 'operator', first: target, operator, second: node.value, start, end }
    : node.value;
  const [value, place] = operandOfChange(
    () => [walker.evaluate(written), placeOf(target, false, walker)] as const,
    walker,
  );
  if ('object' in place) {
    if (value.kind === 'function') walker.declareMethod(place.name, value, () => place.object);
    evaluation.names.assignMember(place.object.members, place.name, value, node);
  } else if (
    target.kind === 'member' &&
    target.name === 'length' &&
    numberIn(value) === 0 &&
    !/ocument$/.test(place.variable.type)
  )
    clear(place.variable, place.keys.slice(0, -1), node, evaluation);
  else {
    const part = evaluation.rules.types?.asPart?.(place.variable, place.keys[0]!, value, evaluation);
    setKey(place.variable, place.keys, part ?? value, node, evaluation);
  }
  return inert(node);
}

export function evaluateDelete(node: ExpressionOf<'delete'>, walker: Walker): Term {
  const { evaluation } = walker;
  // Python raises an error where the key is missing.
  const check = (at: Span): void =>
    void (
      evaluation.rules.fields.ifMissing === 'error' && evaluation.require(walker.evaluate(node.target), at)
    );
  const place = operandOfChange(() => (check(node), placeOf(node.target, false, walker)), walker);
  if ('object' in place) return applicationLogic("deleting an object's member", node);
  unsetKey(place.variable, place.keys, node, evaluation);
  return inert(node);
}
