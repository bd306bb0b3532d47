// A variable that one `if` gives the only value that it ever has is a `val`, and the `if` is that value.
import { allStatements } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { reads } from '../families/jvm/reachability';

/** The assignments in which every way through the block ends, unless it fails. */
function endings(block: Block, variable: Variable): Statement[] | undefined {
  const last = block.at(-1);
  if (last?.kind === 'assign' && last.variable === variable) return [last];
  if (last?.kind !== 'if') return /^(throw|exit)$/.test(last?.kind ?? '') ? [] : undefined;
  const sides = [last.whenTrue, last.whenFalse].map((side) => endings(side, variable));
  return sides.every((side) => side !== undefined) ? sides.flat() : undefined;
}

/** The assignments that end the branches of the next statement, if they are all that `everything` has for the variable. */
export function choosing(
  { variable, comments }: StatementOf<'declare'>,
  next: Statement | undefined,
  everything: Block,
): Statement[] | undefined {
  const own = next?.kind === 'if' && !comments && !variable.isChanged && endings([next], variable);
  if (!own || allStatements([next]).some((each) => reads(each, variable))) return undefined;
  const all = everything.filter((each) => each.kind === 'assign' && each.variable === variable);
  return all.length === own.length ? own : undefined;
}
