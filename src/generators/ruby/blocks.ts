import type { Block } from '../../ir/flow';
import { block, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';

/** A line that opens something and the lines under it, of which there may be none. */
export const clause = (open: Doc, body: readonly Doc[]): Doc => (body.length ? block(open, body) : open);

export const ended = (...clauses: Doc[]): Doc => lines([...clauses, 'end']);

/** A guard clause has a blank line after it. */
export function bodyOf(statements: Block, context: Context): Doc[] {
  const docs = context.block(statements);
  return docs.flatMap((doc, index) => {
    const next = docs[index + 1];
    return isGuardClause(doc) && next && !isGuardClause(next) ? [doc, ''] : [doc];
  });
}

const isGuardClause = (doc: Doc): boolean =>
  typeof doc === 'string' && /^(next|break|return|raise)\b/.test(doc);
