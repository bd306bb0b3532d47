// Whether a statement has run by the time that a later place is reached, going by the text alone.
import { someNode } from '../syntax/search';
import type { Statement, StatementOf } from '../syntax/tree';
import { around, calledName, encloses, is, rootName } from './places';
import type { Place } from './places';

/** One that has `maybe` run stands under conditions or in loops that can be written out. */
export type Reach = 'always' | 'maybe' | 'never' | 'unknown';

const STOPS = /^(panic|abort|exit|Exit|Fatal\w*|Panic\w*)$/;

/** Whether nothing after it in its block runs. */
function leaves(node: Statement | undefined): boolean {
  switch (node?.kind) {
    case 'block':
      return leaves(node.statements.at(-1));
    case 'checked':
      return leaves(node.checks.at(-1));
    case 'if':
      return leaves(node.whenTrue) && leaves(node.whenFalse);
    case 'call':
      return STOPS.test(calledName(node)) && /^(panic|abort|exit|log|os|sys|process)$/.test(rootName(node));
    default:
      return /^(return|throw|break|continue)$/.test(node?.kind ?? '');
  }
}

const isOddJump = (node: Statement): boolean => node.kind === 'opaque' && /\b(label|goto)/.test(node.message);

const jumps = (node: Statement): boolean =>
  someNode(
    [node],
    (each) => each.kind === 'break' || each.kind === 'continue' || isOddJump(each),
    ({ kind }) => kind === 'function',
  );

export const isLoop = (place: Place): boolean => is(place, 'for', 'while');

/** Where Go goes on after an error, a result is not the one that the call would give. */
function stopsAtError({ checks: [check] }: StatementOf<'checked'>): boolean {
  if (!check) return true;
  return (
    check.kind === 'if' &&
    check.test.kind === 'operator' &&
    check.test.operator === '!=' &&
    leaves(check.whenTrue)
  );
}

/** For a place after `outer`. */
function reachThrough({ slot }: Place, { node }: Place): Reach {
  switch (node.kind) {
    case 'block':
      if (someNode([node], isOddJump, ({ kind }) => kind === 'function')) return 'unknown';
      return leaves(node) ? 'never' : 'always';
    case 'with':
      return 'always';
    case 'if':
      return 'maybe';
    case 'for':
      return jumps(node) ? 'unknown' : 'maybe';
    case 'try':
      return slot !== 'handlers' && node.handlers.every(({ body }) => leaves(body)) ? 'always' : 'unknown';
    case 'checked':
      return slot !== 'action' || stopsAtError(node) ? 'always' : 'unknown';
    default:
      return 'unknown';
  }
}

/** For a place in the same statement as `inner`, in the part that is named `side`. */
function reachBeside({ slot, parent }: Place, side: string | undefined): Reach {
  if (side === slot) return 'always';
  if (is(parent, 'if')) return slot === 'test' ? 'always' : 'never';
  if (is(parent, 'checked')) return stopsAtError(parent.node) ? 'always' : 'unknown';
  return is(parent, 'try') && side !== 'otherwise' ? 'unknown' : 'always';
}

/** Whether the block may end by a jump out of a loop or a switch that is over when the place is reached. */
function leavesLoop(block: Place, read: Place): boolean {
  const loop = [...around(block)].find((outer) => isLoop(outer) || is(outer, 'opaque'));
  return loop !== undefined && !encloses(loop, read) && jumps(block.node as Statement);
}

export function reachOf(statement: Place, read: Place): Reach {
  const sides = new Map([read, ...around(read)].map(({ parent, slot }) => [parent?.node, slot]));
  const all = new Set<Reach>();
  let inner = statement;
  for (; !sides.has(inner.parent!.node); inner = inner.parent!) {
    const own = reachThrough(inner, inner.parent!);
    if (own === 'never') return leavesLoop(inner.parent!, read) ? 'unknown' : 'never';
    all.add(own);
  }
  all.add(reachBeside(inner, sides.get(inner.parent!.node)));
  return (['never', 'unknown', 'maybe'] as const).find((reach) => all.has(reach)) ?? 'always';
}
