// Dropping a session aborts its transaction only in the background, which later writes or the process's end may overtake.
// So where a session can end with one open, the code aborts it first.
import { blocksIn, isLoop, neverEnds, reaches } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';

/** The ways out of some code on which the transaction may be open, as bits. */
const [AT_END, BY_ERROR, BY_JUMP, BY_RETURN] = [1, 2, 4, 8];

function afterTry({ body, handlers, cleanUp }: StatementOf<'try'>, session: Variable, open: number): number {
  const tried = openAfter(body, session, open);
  let ways = handlers.some(({ catches }) => catches === 'any') ? tried & ~BY_ERROR : tried;
  for (const handler of handlers) ways |= openAfter(handler.body, session, tried & BY_ERROR ? AT_END : 0);
  const cleaned = openAfter(cleanUp, session, ways ? AT_END : 0);
  return (cleaned & AT_END ? ways || AT_END : 0) | (cleaned & ~AT_END);
}

function afterStatement(statement: Statement, session: Variable, open: number): number {
  const failing = open ? AT_END | BY_ERROR : 0;
  switch (statement.kind) {
    case 'startTransaction':
      return statement.session === session ? failing | AT_END : failing;
    case 'commitTransaction':
    case 'abortTransaction':
      return statement.session === session ? 0 : failing;
    case 'break':
    case 'continue':
      return open && BY_JUMP;
    case 'return':
      return open && BY_RETURN;
    case 'printText':
      return open;
    case 'try':
      return afterTry(statement, session, open);
    case 'invoke':
      return reaches([statement], ({ kind }) => kind === 'startTransaction') ? AT_END | BY_ERROR : failing;
  }
  const blocks = blocksIn(statement);
  if (!blocks.length) return failing;
  const through = (start: number): number =>
    blocks.reduce((ways, block) => ways | openAfter(block, session, start), 0);
  const once = through(open) | (failing & BY_ERROR);
  if (!isLoop(statement)) return once;
  const repeats = open || once & (AT_END | BY_JUMP);
  return repeats ? (once | through(AT_END) | AT_END | BY_ERROR) & ~BY_JUMP : once;
}

function openAfter(block: Block, session: Variable, open: number): number {
  let ways = open;
  for (const statement of block) ways = (ways & ~AT_END) | afterStatement(statement, session, ways & AT_END);
  return neverEnds(block) ? ways & ~AT_END : ways;
}

/** The aborts that are ours. There may be no transaction for one to abort. */
export const lastAborts = new WeakSet<Statement>();

const bodies = new WeakMap<Statement, Block>();

/** The session's body, inside a `try` that ends in an abort where it needs one. */
export function bodyOfSession(statement: StatementOf<'session'>): Block {
  const { variable, body, start, end } = statement;
  if (!bodies.has(statement)) {
    const abort: Statement = { kind: 'abortTransaction', session: variable, start, end };
    lastAborts.add(abort);
    const guarded: Statement = { kind: 'try', body, handlers: [], cleanUp: [abort], start, end };
    bodies.set(statement, openAfter(body, variable, 0) ? [guarded] : body);
  }
  return bodies.get(statement)!;
}
