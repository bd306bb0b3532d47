// A node of the syntax tree together with what stands around it.
import type { Span } from '../ir/node';
import { isValue } from '../syntax/literals';
import { isRepeatable } from '../syntax/nodes';
import type { Expression, FunctionNode, NamedArgument, Pattern, Spread, Statement } from '../syntax/tree';

export type Node = Statement | Pattern | Spread | NamedArgument;
export type NodeOf<K extends Node['kind']> = Extract<Node, { kind: K }>;

export interface Place<N extends Node = Node> {
  readonly node: N;
  readonly parent?: Place;
  /** The member of the parent under which it stands, such as `arguments`. */
  readonly slot?: string;
  /** The property, parameter, handler or class member that it belongs to, which is no node itself. */
  readonly holder?: object;
}

export const is = <K extends Node['kind']>(
  place: Place | undefined,
  ...kinds: K[]
): place is Place<NodeOf<K>> => kinds.includes(place?.node.kind as K);

export const inside = <N extends Node>(parent: Place, slot: string, node: N, holder?: object): Place<N> => ({
  node,
  parent,
  slot,
  holder,
});

export const firstOf = (place: Place<Extract<Node, { first: Expression }>>): Place<Expression> =>
  inside(place, 'first', place.node.first);

export const argumentsOf = (call: Place<NodeOf<'call'>>): Place[] =>
  call.node.arguments.map((node) => inside(call, 'arguments', node));

/** What a declaration or an assignment gives a value. */
export const targetOf = (place: Place<NodeOf<'declaration' | 'assignment'>>): Place =>
  inside(place, 'target', place.node.kind === 'declaration' ? place.node.pattern : place.node.target);

/** These members only point to a node that stands elsewhere too. */
const isAlias = ({ kind }: Node, slot: string): boolean =>
  (kind === 'declaration' && slot === 'member') || (kind === 'checked' && slot === 'call');

const isObject = (part: unknown): part is object => typeof part === 'object' && part !== null;

/** Visits the nodes that stand directly in this one. */
export function eachPart(place: Place, visit: (part: Place) => void): void {
  const { node } = place;
  if (isValue(node as Statement)) return;
  const descend = (part: object, slot: string, holder?: object): void => {
    if ('kind' in part) return visit(inside(place, slot, part as Node, holder));
    const own = Array.isArray(part) ? holder : (holder ?? part);
    for (const inner of Array.isArray(part) ? part : Object.values(part))
      if (isObject(inner)) descend(inner, slot, own);
  };
  for (const slot in node) {
    const part: unknown = node[slot as keyof Node];
    if (isObject(part) && !isAlias(node, slot)) descend(part, slot);
  }
}

/** A copy of the node, in which `replace` gives each node that stands directly in it. */
export function withParts<N extends Node>(place: Place<N>, replace: (part: Place) => Node): N {
  const copy = (part: unknown, slot: string, holder?: object): unknown => {
    if (!isObject(part) || ArrayBuffer.isView(part)) return part;
    if ('kind' in part) return replace(inside(place, slot, part as Node, holder));
    if (Array.isArray(part)) return part.map((inner) => copy(inner, slot, holder));
    return Object.fromEntries(
      Object.entries(part).map(([key, inner]) => [key, copy(inner, slot, holder ?? part)]),
    );
  };
  const { node } = place;
  const parts = Object.entries(node).filter(([slot]) => !isAlias(node, slot));
  return Object.fromEntries(parts.map(([slot, part]) => [slot, copy(part, slot)])) as unknown as N;
}

export const copyOf = <N extends Node>(place: Place<N>): N => withParts(place, copyOf);

/** Every place under this one, and itself. A chain may be of any length, so there is no recursion. */
export function placesIn(root: Place, isClosed?: (place: Place) => boolean): Place[] {
  const all = [root];
  const add = (part: Place): void => void all.push(part);
  for (const place of all) if (place === root || !isClosed?.(place)) eachPart(place, add);
  return all;
}

/** The places around this one, innermost first. */
export function* around(place: Place): Generator<Place> {
  for (let outer = place.parent; outer; outer = outer.parent) yield outer;
}

/** The whole file counts as a function too. */
export function functionAround(place: Place): Place<FunctionNode> {
  let outer = place.parent ?? place;
  while (!is(outer, 'function')) outer = outer.parent!;
  return outer;
}

export const spanOf = ({ start, end }: Span): Span => ({ start, end });

export const covers = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

export function encloses({ node }: Place, inner: Place): boolean {
  for (let place: Place | undefined = inner; place; place = place.parent)
    if (place.node === node) return true;
  return false;
}

/** Whether it stands where a statement does, so that nothing uses its value. */
export const isStatement = ({ parent, slot }: Place): boolean =>
  /^(statements|body|action|checks)$/.test(slot!) || (is(parent, 'if') && slot !== 'test');

/** The call in which this is the receiver, as `a` is in `a.b()`. */
export function callOn(place: Place): Place<NodeOf<'call'>> | undefined {
  const { parent: member, slot } = place;
  const call =
    slot === 'first' && is(member, 'member') && member.slot === 'first' ? member.parent : undefined;
  return is(call, 'call') ? call : undefined;
}

/** The name of the method, the function or the intrinsic that is called. */
export function calledName({ first }: NodeOf<'call'>): string {
  return 'name' in first && first.name ? first.name.replace(/(?<=\w)\(\)$/, '') : '';
}

/** What the method of this call belongs to. */
export function receiverOf(call: Place<NodeOf<'call'>>): Place<Expression> | undefined {
  const callee = firstOf(call);
  return is(callee, 'member') ? firstOf(callee) : undefined;
}

/** The name with which a chain of members and calls starts. */
export function rootName(node: Node): string {
  let link = node;
  while ('first' in link) {
    const isGeneric = link.kind === 'call' && calledName(link) === '(generic)';
    link = isGeneric ? (link as NodeOf<'call'>).arguments[0]! : link.first;
  }
  return link.kind === 'name' || link.kind === 'intrinsic' ? link.name : '';
}

const WRAPPERS = /^\((&|\*|pick|outcome|discard|assert)\)$/;

/** What a pointer, an `await` or the like leads to. Undefined for anything else. */
export function unwrapped(place: Place): Place | undefined {
  if (is(place, 'await')) return firstOf(place);
  if (!is(place, 'call')) return undefined;
  const name = calledName(place.node);
  // A cast before a dot only names the class whose member is meant.
  const isOfReceiver = name === '(cast)' && place.slot === 'first' && is(place.parent, 'member');
  return isOfReceiver || WRAPPERS.test(name) ? argumentsOf(place)[0] : undefined;
}

/** The outermost of the wrappers around it, or itself. */
export function wrapped(place: Place): Place {
  let outer = place;
  while (outer.parent && unwrapped(outer.parent)?.node === outer.node) outer = outer.parent;
  return outer;
}

/** The last name in a receiver, as `users` is in `this.users`, and `getUsers` in `(await getUsers())`. */
export function lastNameIn(node: Node): string {
  if (node.kind === 'name' || node.kind === 'member') return node.name.replace(/\(\)$/, '');
  if (node.kind === 'index') return node.key.kind === 'string' ? node.key.value : '';
  const isWrapper = node.kind === 'call' && node.first.kind === 'intrinsic';
  const inner = isWrapper ? node.arguments[0] : 'first' in node && node.first;
  return inner ? lastNameIn(inner) : '';
}

/** Whether working it out twice gives the same, as a path of members and getters does. */
export function givesTheSame(node: Node): boolean {
  if (node.kind === 'member') return givesTheSame(node.first);
  if (node.kind !== 'call') return isRepeatable(node as Expression);
  return !node.arguments.length && /^(get|is)[A-Z]/.test(calledName(node)) && givesTheSame(node.first);
}

/** Whether it stands for the `b.a` that `const { a } = b` means, and so has no text of its own. */
export const isTakenApart = (node: Node): boolean => node.kind === 'member' && node.start < node.first.start;
