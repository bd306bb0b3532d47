// What one mention of a variable does to it.
import type { Expression } from '../syntax/tree';
import {
  calledName,
  callOn,
  inside,
  is,
  isStatement,
  lastNameIn,
  receiverOf,
  rootName,
  targetOf,
  wrapped,
} from './places';
import type { NodeOf, Place } from './places';
import type { SiteRules } from './rules';

/**
 * A `write` assigns it, and a `change` alters what it holds, each as a statement. After an `escape`, code that we do not
 * see may have changed what it holds, if that can be changed. After an `unknown` use it may hold anything.
 */
export interface Use {
  readonly effect: 'read' | 'write' | 'change' | 'escape' | 'unknown';
  /** The statement of a write or a change, and else where the name stands. */
  readonly place: Place;
  /** What a write gives it. A declaration without a value has none. */
  readonly value?: Place;
}

export interface Surroundings {
  readonly rules: SiteRules;
  isOperation(method: string): boolean;
  /** The uses of the local variable that this names. Undefined for anything else. */
  usesOfLocal(place: Place): readonly Use[] | undefined;
}

const LEAVES_RECEIVER =
  /^(get\w*|is[A-Z_]\w*|has\w*|to[A-Z_]\w*|contains\w*|includes|indexOf|size|count|length|keys|values|items|entries|entrySet|keySet|copy|clone|slice|concat|join|map|filter|some|every|any|find|stream|forEach|equals|hex|string|close|dispose)$/i;
/** These only show or measure their arguments. */
const ONLY_LOOKS =
  /^(print\w*|str|repr|len|list|dict|bool|sorted|isinstance|String|expect|stringify|inspect|dumps|keys|values|entries|isArray|isEmpty|json|send|of|asList)$/;
const REPORTER = /^_?(console|log|logger|logging|debug|fmt|out|err|slog|JSON)$/i;
const ADDS_ITEM = /^(\(append\)|push|append|add|addAll|addRange|put|extend|addCriteria|and|or)$/i;
/** An insert gives its document an `_id`. */
const IS_INSERT = /^(insert|save|create$)/i;

const use = (effect: Use['effect'], place: Place): Use => ({ effect, place });

/** `const { a } = b` gives `a` the value `b.a`. */
function takenApart(place: Place): Use {
  const declaration = place.parent!.parent;
  if (!is(declaration, 'declaration')) return use('read', place);
  const { key, fallback } = (place.holder ?? {}) as { key?: string; fallback?: Expression };
  const first = declaration.node.value;
  if (key === undefined || fallback || !first) return use('unknown', place);
  const { start, end } = place.node;
  const value = inside(declaration, 'value', { kind: 'member', first, name: key, start, end });
  return { effect: 'write', place: declaration, value };
}

function asReceiver(call: Place<NodeOf<'call'>>, place: Place): Use {
  let last = call;
  for (let next = callOn(last); next; next = callOn(last)) last = next;
  const method = calledName(call.node);
  if (isStatement(last) && !LEAVES_RECEIVER.test(calledName(last.node))) return use('change', last);
  if (LEAVES_RECEIVER.test(method)) return use('read', place);
  const { parent } = last;
  // In `query = query.limit(1)` the write is all that counts.
  if (is(parent, 'declaration', 'assignment') && rootName(targetOf(parent).node) === rootName(place.node))
    return use('read', place);
  return use(/^set[A-Z]/.test(method) ? 'unknown' : 'escape', place);
}

/** What happens to the variable that holds it happens to it. It is `isNested` where that holds more besides. */
function asHeld(holder: readonly Use[] | undefined, isNested: boolean, place: Place): Use {
  if (!holder) return use('escape', place);
  const reachesIn = ({ node }: Place): boolean => {
    const part = node.kind === 'call' ? node.first : (node as NodeOf<'change'>).target;
    return 'first' in part && part.first.kind !== 'name';
  };
  if (holder.some((each) => each.effect === 'change' && (!isNested || reachesIn(each.place))))
    return use('unknown', place);
  return use(
    holder.some(({ effect }) => effect === 'escape' || effect === 'unknown') ? 'escape' : 'read',
    place,
  );
}

function asArgument(call: Place<NodeOf<'call'>>, argument: Place, place: Place, around: Surroundings): Use {
  const { rules } = around;
  const [method, root, receiver] = [calledName(call.node), rootName(call.node), receiverOf(call)];
  if (method === 'assign' && root === 'Object') {
    if (call.node.arguments[0] !== argument.node) return use('read', place);
    return argument.node === place.node && isStatement(call) ? use('change', call) : use('escape', place);
  }
  if (receiver && ADDS_ITEM.test(method) && !rules.builders.test(root))
    return asHeld(around.usesOfLocal(receiver), true, place);
  const isDrivers = around.isOperation(method)
    ? !IS_INSERT.test(method)
    : Boolean(receiver) && rules.goesOn(method, 'collection');
  const reports = receiver && REPORTER.test(lastNameIn(receiver.node));
  if (isDrivers || reports || ONLY_LOOKS.test(method) || rules.builders.test(root)) return use('read', place);
  return use(is(argument, 'call') && calledName(argument.node) === '(&)' ? 'unknown' : 'escape', place);
}

/** Whether it is a literal, a builder or a choice, and so holds what stands in it. */
function holdsItsParts(place: Place | undefined, { builders }: SiteRules): boolean {
  if (is(place, 'object', 'list', 'named', 'conditional')) return true;
  return is(place, 'call') && (place.node.first.kind === 'intrinsic' || builders.test(rootName(place.node)));
}

/** `part` is the variable or a member of it. */
function asValue(part: Place, place: Place, around: Surroundings): Use {
  let outer = wrapped(part);
  let isNested = false;
  while (outer.slot !== 'test' && outer.slot !== 'first' && holdsItsParts(outer.parent, around.rules)) {
    isNested ||=
      !is(outer.parent, 'conditional') &&
      !(is(outer.parent, 'call') && /^\((index|cast|as)/.test(calledName(outer.parent.node)));
    outer = wrapped(outer.parent!);
  }
  const { parent, slot } = outer;
  if (is(parent, 'call') && slot === 'arguments') return asArgument(parent, outer, place, around);
  if (is(parent, 'for') && slot === 'subject')
    return asHeld(around.usesOfLocal(inside(parent, 'item', parent.node.item)) ?? [], false, place);
  if (is(parent, 'declaration', 'assignment')) {
    const holder = targetOf(parent);
    return asHeld(around.usesOfLocal(holder) ?? (is(holder, 'name') ? undefined : []), isNested, place);
  }
  if (!is(parent, 'change') || slot !== 'value') return use('read', place);
  let owner: Place = inside(parent, 'target', parent.node.target);
  while (is(owner, 'member', 'index')) owner = inside(owner, 'first', owner.node.first);
  return asHeld(around.usesOfLocal(owner), true, place);
}

function ofContent(place: Place, around: Surroundings): Use {
  let part = place;
  while (part.slot === 'first' && is(part.parent, 'member', 'index') && !callOn(part)) part = part.parent;
  const { parent } = part;
  if (part.slot === 'target') return use(isStatement(parent!) ? 'change' : 'unknown', parent!);
  const call = callOn(part);
  return call ? asReceiver(call, place) : asValue(part, place, around);
}

export function useAt(place: Place, around: Surroundings): Use {
  const { parent, slot } = place;
  if (is(place, 'call') || (is(parent, 'opaque') && !isStatement(place))) return use('unknown', place);
  if (is(parent, 'members', 'elements')) return takenApart(place);
  if (slot === 'parameters' || slot === 'item' || is(parent, 'import', 'export')) return use('read', place);
  if (slot !== 'pattern' && slot !== 'target') return ofContent(place, around);
  const isPlain = is(parent, 'declaration', 'assignment') || (is(parent, 'change') && !parent.node.operator);
  if (!isPlain || !isStatement(parent)) return use('unknown', place);
  const { value } = parent.node;
  return { effect: 'write', place: parent, value: value && inside(parent, 'value', value) };
}
