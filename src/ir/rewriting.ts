import { withBlocks } from './blocks';
import type { Block, Routine } from './flow';
import type { Script } from './statements';

/**
 * Gives what applies `change` to a block and to every block inside it, the innermost first. A function is rewritten
 * once, so that its definition and its calls still refer to one routine.
 */
export function rewriting(change: (block: Block) => Block): (block: Block) => Block {
  const routines = new Map<Routine, Routine>();
  const routineOf = (written: Routine): Routine => {
    if (!routines.has(written)) routines.set(written, { ...written, body: rewrite(written.body) });
    return routines.get(written)!;
  };
  const rewrite = (block: Block): Block =>
    change(
      block.map((statement) =>
        'routine' in statement
          ? { ...statement, routine: routineOf(statement.routine) }
          : withBlocks(statement, rewrite),
      ),
    );
  return rewrite;
}

/** The script with `change` applied to each of its blocks, its entry among them. */
export function rewritten(script: Script, change: (block: Block) => Block): Script {
  const rewrite = rewriting(change);
  return { ...script, statements: rewrite(script.statements), entry: script.entry && rewrite(script.entry) };
}
