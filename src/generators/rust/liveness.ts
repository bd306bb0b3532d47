// Whether a variable's value can still be read. One that cannot may move, and rustc warns of its assignment.
import { allStatements, blocksIn, changedBy, isLoop, neverEnds } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import { eachOwnUse } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import type { Context } from '../context';
import { asCompound } from '../conventions/conditions';
import { bodyOfSession } from './open-transactions';
import { scopesSince } from './scopes';

/** The ways that code can go while the variable keeps its value, as bits. */
const [READS, ENDS, BREAKS, CONTINUES, LEAVES] = [1, 2, 4, 8, 16];

export function ownUses(statement: Statement, variable: Variable): number {
  let uses = 0;
  eachOwnUse(statement, (used) => (uses += Number(used === variable)));
  return uses;
}

/** A closure or an async block takes the variables that it assigns, too. */
const captures = (block: Block, variable: Variable): boolean =>
  allStatements(block).some((each) => changedBy(each) === variable || ownUses(each, variable) > 0);

const writtenBlocks = (statement: Statement): readonly Block[] =>
  statement.kind === 'session' ? [bodyOfSession(statement)] : blocksIn(statement);

function waysThrough(statement: Statement, variable: Variable, isStrict: boolean): number {
  if (statement.kind === 'function') return ENDS;
  if (isStrict && statement.kind === 'assign' && statement.variable === variable && asCompound(statement))
    return ENDS;
  if (ownUses(statement, variable)) return READS;
  const inner = writtenBlocks(statement);
  const through = (blocks: readonly Block[]): number =>
    blocks.reduce((ways, block) => ways | waysFrom(block, 0, variable, isStrict), 0);
  switch (statement.kind) {
    case 'assign':
      return statement.variable === variable ? 0 : ENDS;
    case 'break':
      return BREAKS;
    case 'continue':
      return CONTINUES;
    case 'transaction':
      return captures(statement.body, variable) ? READS : ENDS;
    case 'try': {
      const tried = inner.slice(0, -1);
      if (captures(statement.cleanUp.length ? tried.flat() : statement.body, variable)) return READS;
      const after = through([statement.cleanUp]);
      return (after & ~ENDS) | (after & ENDS ? through(tried) : 0);
    }
    default:
      if (isLoop(statement)) return (through(inner) & READS) | ENDS;
      if (inner.length) return through(inner);
      return neverEnds([statement]) ? LEAVES : ENDS;
  }
}

function waysFrom(block: Block, start: number, variable: Variable, isStrict: boolean): number {
  let ways = ENDS;
  for (let index = start; index < block.length && ways & ENDS && !(ways & READS); index++)
    ways = (ways & ~ENDS) | waysThrough(block[index]!, variable, isStrict);
  return ways;
}

type Place = Pick<Context, 'script' | 'next'>;

const indexAfter = ({ script, next }: Place): number => (next ? script.indexOf(next) : script.length);

export const currentStatement = (place: Place): Statement | undefined => place.script[indexAfter(place) - 1];

/**
 * Whether anything after the statement being written may read what the variable then holds. With `isStrict` it answers
 * as rustc's warning does, for which neither a `+=` nor being inside a closure is enough.
 */
export function isReadLater(variable: Variable, context: Context, isStrict = false): boolean {
  let ways = waysFrom(context.script, indexAfter(context), variable, isStrict);
  for (const scope of scopesSince(variable, context).reverse()) {
    if (ways & READS) return true;
    if (scope.kind === 'closure') return !isStrict || ways !== 0;
    if (scope.loop) {
      const isTested = scope.loop.kind === 'while' && ownUses(scope.loop, variable) > 0;
      const again = isTested ? READS : waysFrom(blocksIn(scope.loop)[0]!, 0, variable, isStrict) & READS;
      ways = (ways & (ENDS | CONTINUES) ? again : 0) | (ways & ~LEAVES ? ENDS : 0) | (ways & LEAVES);
    }
    if (ways & ENDS) ways = (ways & ~ENDS) | waysFrom(scope.script, indexAfter(scope), variable, isStrict);
  }
  return Boolean(ways & READS);
}

/** The most assignments on one way through the block: of those that reach its end, and of all. */
function assignments(block: Block, variable: Variable): { atEnd: number; most: number } {
  let [atEnd, most] = [0, 0];
  for (const statement of block) {
    const inner = writtenBlocks(statement).map((each) => assignments(each, variable));
    const own = Number(statement.kind === 'assign' && statement.variable === variable);
    // Code that repeats, or that captures the variable, needs it to be mutable.
    const factor = statement.kind === 'if' || statement.kind === 'session' ? 1 : 2;
    most = Math.max(most, atEnd + own, ...inner.map((each) => atEnd + each.most * factor));
    atEnd += Math.max(own, ...inner.map((each) => each.atEnd));
  }
  return { atEnd: neverEnds(block) ? 0 : atEnd, most };
}

export const isAssignedTwice = (variable: Variable, { script }: Context): boolean =>
  assignments(script, variable).most > 1;
