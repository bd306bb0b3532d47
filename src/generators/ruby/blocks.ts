import type { Block } from '../../ir/flow';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { scoped } from '../families/scripting/facts';
import { chooser } from '../families/scripting/tests';
import { RANK, ranked } from '../flow-generator';

/** The rank of `value in pattern`, which needs parentheses anywhere but as a whole condition. */
export const LOOSEST = -1;

/** The rank of an `if` or a `case` that gives a value. After `return` or `puts`, an `if` would be a modifier. */
export const COMPOUND = RANK.choice / 2;

/** A line that opens something and the lines under it, of which there may be none. */
export const clause = (open: Doc, body: readonly Doc[]): Doc => (body.length ? block(open, body) : open);

export const ended = (...clauses: Doc[]): Doc => lines([...clauses, 'end']);

export const ternary = chooser((test, first, second) =>
  ranked(
    COMPOUND,
    ended(
      clause(code`if ${enclosed(test, LOOSEST)}`, [enclosed(first, 0)]),
      clause('else', [enclosed(second, 0)]),
    ),
  ),
);

/** A guard clause has a blank line after it. */
export function bodyOf(statements: Block, context: Context): Doc[] {
  const docs = scoped(context, () => context.block(statements));
  return docs.flatMap((doc, index) => {
    const next = docs[index + 1];
    return isGuardClause(doc) && next && !isGuardClause(next) ? [doc, ''] : [doc];
  });
}

/** Of a statement after its set-up, the last line counts. */
function isGuardClause(doc: Doc): boolean {
  if (typeof doc === 'string') return /^(next|break|return|raise)\b/.test(doc);
  if (doc.kind === 'lines') return isGuardClause(doc.lines.at(-1)!);
  return doc.kind === 'sequence'
    ? isGuardClause(doc.parts.find(Boolean) ?? '')
    : 'doc' in doc && isGuardClause(doc.doc);
}
