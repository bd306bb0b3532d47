// What must still happen, and what must not, once a function has been cancelled.
import { allStatements, blocksIn } from '../../ir/blocks';
import type { Block, Handler, Routine } from '../../ir/flow';
import type { Context } from '../context';

/** Whether the handler only tidies up, and then fails with the same error. */
export const passesOn = ({ body }: Handler): boolean => body.at(-1)?.kind === 'rethrow';

const UNDOING = new WeakMap<Routine, ReadonlySet<Block>>();

function undoingBlocks({ body }: Routine): Set<Block> {
  const outermost = allStatements(body).flatMap((statement) =>
    statement.kind === 'try'
      ? [statement.cleanUp, ...statement.handlers.filter(passesOn).map((handler) => handler.body)]
      : [],
  );
  return new Set(outermost.flatMap((block) => [block, ...allStatements(block).flatMap(blocksIn)]));
}

/** Whether the statement being written tidies up, as by releasing a lock. A cancelled token would keep it from that. */
export function isUndoing({ routine, script }: Context): boolean {
  if (!routine) return false;
  if (!UNDOING.has(routine)) UNDOING.set(routine, undoingBlocks(routine));
  return UNDOING.get(routine)!.has(script);
}
