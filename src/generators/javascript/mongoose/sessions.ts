// `connection.transaction` starts a session of its own, and stands for one that serves a single transaction.
import { isLoop, withBlocks } from '../../../ir/blocks';
import type { Block } from '../../../ir/flow';
import { rewriting } from '../../../ir/rewriting';
import type { Statement, StatementOf } from '../../../ir/statements';
import { countUses, withoutStatements } from '../../../ir/uses';

type Session = StatementOf<'session'>;

export function onlyTransaction({
  variable,
  causalConsistency,
  body,
}: Session): StatementOf<'transaction'> | undefined {
  const [only, other] = body;
  const isOwn = only?.kind === 'transaction' && only.session === variable;
  return isOwn && !other && causalConsistency === undefined ? only : undefined;
}

/** The block with the session around just its transaction, where nothing else uses it and that runs at most once. */
function sunk(block: Block, session: Session, uses: number): Block | undefined {
  const holder = block.find((each) => countUses([each]).get(session.variable) === uses);
  if (!holder || isLoop(holder)) return undefined;
  const around = { ...session, body: [holder], comments: holder.comments };
  let inner: Statement | undefined = onlyTransaction(around) && around;
  if (!inner && holder.kind !== 'transaction') {
    let isFound = false;
    const changed = withBlocks(holder, (each) => {
      const result = sunk(each, session, uses);
      isFound ||= Boolean(result);
      return result ?? each;
    });
    if (isFound) inner = changed;
  }
  return inner && block.map((each) => (each === holder ? inner : each));
}

function narrowed(session: Session): Block {
  const uses = countUses(session.body).get(session.variable);
  const body = uses === undefined ? undefined : sunk(session.body, session, uses);
  if (!body) return [session];
  // The statement that follows one which is left out takes its comments.
  return withoutStatements([session, ...body], (each) => each === session);
}

export const withSessionsNarrowed = (statements: Block): Block =>
  rewriting((block) => block.flatMap((each) => (each.kind === 'session' ? narrowed(each) : each)))(
    statements,
  );
