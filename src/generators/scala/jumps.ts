// Scala has no `continue`, and shuns `return`. Most of either go away when what they skip becomes an `else`.
import { allStatements, blocksIn, breaksOut, isLoop, neverEnds } from '../../ir/blocks';
import { string } from '../../ir/build';
import type { Block } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import type { Doc } from '../../layout';

type Jump = 'continue' | 'return';

const FINAL = new WeakSet<Statement>();

/** Whether nothing would run between the statement and the place that it jumps to. */
export const isFinal = (statement: Statement): boolean => FINAL.has(statement);

/** A jump that needs no word is there only for its comment. */
export const jump = (statement: Statement, word: Doc): Doc => (isFinal(statement) ? '()' : word);

/** Whether the block has a `return` that must be spelled out, which should not stand in a function literal. */
export const returnsEarly = (block: Block): boolean =>
  allStatements(block).some((each) => each.kind === 'return' && !isFinal(each));

const endsIn = (block: Block, kind: Jump): boolean =>
  neverEnds(block) && (kind === 'return' ? returnsEarly(block) : breaksOut(block, kind));

function withRestAsElse(block: Block, kind: Jump): Block {
  const index = block.findIndex(
    (each) => each.kind === 'if' && [each.whenTrue, each.whenFalse].some((branch) => endsIn(branch, kind)),
  );
  if (index < 0 || index === block.length - 1) return block;
  const guard = block[index] as StatementOf<'if'>;
  const other = endsIn(guard.whenTrue, kind) ? 'whenFalse' : 'whenTrue';
  return [...block.slice(0, index), { ...guard, [other]: [...guard[other], ...block.slice(index + 1)] }];
}

function ending(last: Statement, kind: Jump, givesValue: boolean): Block {
  const inner = (block: Block): Block => withFinalJumps(block, kind, givesValue);
  switch (last.kind) {
    case 'if':
      return [{ ...last, whenTrue: inner(last.whenTrue), whenFalse: inner(last.whenFalse) }];
    case 'try': {
      const handlers = last.handlers.map((handler) => ({ ...handler, body: inner(handler.body) }));
      return [{ ...last, body: inner(last.body), handlers }];
    }
    case 'session':
      return [{ ...last, body: inner(last.body) }];
    // Even a loop that never ends has the type Unit.
    case 'while': {
      const { start, end } = last;
      return givesValue
        ? [last, { kind: 'throw', message: string('unreachable', last), start, end }]
        : [last];
    }
    default: {
      if (last.kind !== kind) return [last];
      const final = { ...last };
      FINAL.add(final);
      return givesValue || last.comments ? [final] : [];
    }
  }
}

/** The body of a loop or of a function, with as many of its jumps as can be at its end, where they need no word. */
export function withFinalJumps(written: Block, kind: Jump, givesValue = false): Block {
  const block = withRestAsElse(written, kind);
  return block.length ? [...block.slice(0, -1), ...ending(block.at(-1)!, kind, givesValue)] : block;
}

/** Whether a `continue` of the loop around this body must be spelled out. */
export function continuesEarly(body: Block): boolean {
  return body.some((each) => {
    if (each.kind === 'continue') return !isFinal(each);
    return !isLoop(each) && blocksIn(each).some(continuesEarly);
  });
}
