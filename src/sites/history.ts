// The statements that make a variable what it is at one place.
import { someNode } from '../syntax/search';
import type { Statement } from '../syntax/tree';
import type { Binding } from './bindings';
import type { SourceFile } from './file';
import { around, covers, encloses, functionAround, is, rootName } from './places';
import type { Place } from './places';
import type { Use } from './uses';

export interface History {
  /** The last write that is sure to have run. Without one, the variable starts empty. */
  readonly first?: Use;
  /** The writes and changes after it, each of which may stand under conditions or in a loop. */
  readonly steps: readonly Use[];
}

function leaves(node: Statement | undefined): boolean {
  if (node?.kind === 'block') return leaves(node.statements.at(-1));
  if (node?.kind === 'checked') return leaves(node.checks.at(-1));
  if (node?.kind === 'if') return leaves(node.whenTrue) && leaves(node.whenFalse);
  if (node?.kind === 'call')
    return (
      /^(panic|abort|exit|log|os|sys|process)$/.test(rootName(node)) &&
      !/^(Print|info|debug|warn|error)/.test((node.first as { name?: string }).name ?? '')
    );
  return /^(return|throw|break|continue)$/.test(node?.kind ?? '');
}

const jumps = (loop: Statement): boolean =>
  someNode(
    [loop],
    ({ kind }) => kind === 'break' || kind === 'continue',
    ({ kind }) => kind === 'function',
  );

/** What must hold for a statement to have run before the place is reached. */
type Reach = 'always' | 'maybe' | 'never' | 'unknown';

function reachThrough(inner: Place, outer: Place): Reach {
  const { node } = outer;
  switch (node.kind) {
    case 'block':
      return leaves(node) ? 'never' : 'always';
    case 'with':
      return 'always';
    case 'if':
      return 'maybe';
    case 'for':
      return jumps(node) ? 'unknown' : 'maybe';
    case 'try':
      return inner.slot !== 'handlers' && node.handlers.every(({ body }) => leaves(body))
        ? 'always'
        : 'unknown';
    case 'checked': {
      // Where Go goes on after an error, the value is not the one that the call would give.
      const [check] = node.checks;
      return inner.slot !== 'action' || !check || (check.kind === 'if' && leaves(check.whenTrue))
        ? 'always'
        : 'unknown';
    }
    default:
      return 'unknown';
  }
}

function reachOf(statement: Place, read: Place): Reach {
  let reach: Reach = 'always';
  let inner = statement;
  for (; !encloses(inner.parent!, read); inner = inner.parent!) {
    const own = reachThrough(inner, inner.parent!);
    if (own === 'never') return reach === 'unknown' || !leavesLoop(inner.parent!, read) ? own : 'unknown';
    if (own !== 'always' && reach !== 'unknown') reach = own;
  }
  const common = inner.parent!;
  const side = [read, ...around(read)].find(({ parent }) => parent?.node === common.node)?.slot;
  if (is(common, 'if') && side !== inner.slot && inner.slot !== 'test') return 'never';
  return is(common, 'try') && side !== inner.slot && side !== 'otherwise' ? 'unknown' : reach;
}

/** Whether the block may end by a jump in a loop that is over when the place is reached. */
function leavesLoop(block: Place, read: Place): boolean {
  const loop = [...around(block)].find((outer) => is(outer, 'for', 'while'));
  return loop !== undefined && !encloses(loop, read) && jumps(block.node as Statement);
}

const isLoop = (place: Place): boolean => is(place, 'for', 'while');

/** Whether a later turn of a loop around the place may see what this use did. */
function isCarried({ place }: Use, read: Place, start: Place): boolean {
  return [...around(read)].some((loop) => isLoop(loop) && encloses(loop, place) && !encloses(loop, start));
}

function historyFrom(
  first: Use | undefined,
  binding: Binding,
  read: Place,
  goal: Place,
  file: SourceFile,
): History | undefined {
  const owner = is(binding.scope, 'function') ? binding.scope : functionAround(binding.scope);
  const isInClosure = functionAround(read).node !== owner.node;
  const start = first?.place ?? binding.scope;
  const mayChange = !first?.value || isMutable(first.value, binding, file);
  const steps: Use[] = [];
  for (const use of file.uses.of(binding)) {
    const { effect, place } = use;
    if (use === first || effect === 'read') continue;
    const isOwn = place.node === read.node || (effect === 'escape' && encloses(goal, place));
    if (isOwn || (effect === 'escape' && !mayChange)) continue;
    if (functionAround(place).node !== owner.node || isCarried(use, read, start)) return undefined;
    if (first && place.node.start < first.place.node.start) continue;
    if (place.node.end > read.node.start) {
      if (isInClosure) return undefined;
      continue;
    }
    const reach = reachOf(place, read);
    if (reach === 'never') continue;
    if (reach === 'unknown' || effect === 'escape' || effect === 'unknown') return undefined;
    steps.push(use);
  }
  return first || steps.length ? { first, steps } : undefined;
}

/** A name in capitals says that nothing changes what it holds. */
function isMutable(value: Place, { name }: Binding, file: SourceFile): boolean {
  if (/^[A-Z][A-Z\d_]+$/.test(name) || file.rules.immutable?.test(rootName(value.node))) return false;
  if (file.isStructure(value) || is(value, 'name', 'conditional')) return true;
  return is(value, 'call') && (Boolean(file.calleeOf(value)) || rootName(value.node) === '(zero)');
}

/**
 * Undefined where the variable may hold something that the statements of its own function do not show. `goal` is the
 * query, which may pass the variable on.
 */
export function historyOf(
  binding: Binding,
  mention: Place,
  goal: Place,
  file: SourceFile,
): History | undefined {
  // A loop that is kept is kept whole, so a read in it needs all that its turns do.
  const loop = [...around(mention)].findLast(
    (outer) =>
      isLoop(outer) &&
      !encloses(outer, goal) &&
      covers(binding.scope.node, outer.node) &&
      binding.scope.node !== outer.node,
  );
  const read: Place = loop
    ? { ...loop, node: { kind: 'null', start: loop.node.end, end: loop.node.end } }
    : mention;
  const owner = is(binding.scope, 'function') ? binding.scope : functionAround(binding.scope);
  const writes = file.uses.of(binding).filter(({ effect }) => effect === 'write');
  const isDeferred = functionAround(read).node !== owner.node;
  const sure = writes.filter(
    ({ place }) =>
      (place.node.end <= read.node.start || (isDeferred && writes.length === 1 && !encloses(place, read))) &&
      functionAround(place).node === owner.node &&
      reachOf(place, read) === 'always',
  );
  const usesItself = ({ value }: Use): boolean =>
    Boolean(value) &&
    someNode([value!.node as Statement], (node) => node.kind === 'name' && node.name === binding.name);
  const fresh = sure.findLast((use) => !usesItself(use));
  const whole =
    (fresh ?? binding.form === 'local') ? historyFrom(fresh, binding, read, goal, file) : undefined;
  const last = sure.at(-1);
  return whole ?? (last && last !== fresh ? historyFrom(last, binding, read, goal, file) : undefined);
}
