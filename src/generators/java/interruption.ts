// `Thread.sleep` throws a checked exception, which a method must declare and a transaction's lambda cannot.
import { blocksIn } from '../../ir/blocks';
import type { Block, Routine } from '../../ir/flow';

export function mayBeInterrupted(block: Block, seen = new Set<Routine>()): boolean {
  return block.some((statement) => {
    const { kind } = statement;
    if (kind === 'invoke')
      return (
        !seen.has(statement.routine) && mayBeInterrupted(statement.routine.body, seen.add(statement.routine))
      );
    if (kind === 'function' || kind === 'transaction') return false;
    return kind === 'sleep' || blocksIn(statement).some((inner) => mayBeInterrupted(inner, seen));
  });
}

export const throwsClause = (body: Block): string =>
  mayBeInterrupted(body) ? ' throws InterruptedException' : '';
