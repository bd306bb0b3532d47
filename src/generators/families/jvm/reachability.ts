// What the compilers can tell of the ways through a block.
import { allStatements, breaksOut, changedBy } from '../../../ir/blocks';
import type { Block } from '../../../ir/flow';
import { eachOwnUse } from '../../../ir/statements';
import type { Statement, StatementOf } from '../../../ir/statements';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';

/** Whether the block's end counts as reachable. To Java, `System.exit` is a call like any other. */
export function seemsToEnd(block: Block): boolean {
  const last = block.at(-1);
  switch (last?.kind) {
    case undefined:
      return true;
    case 'if':
      return seemsToEnd(last.whenTrue) || seemsToEnd(last.whenFalse);
    case 'try':
      return seemsToEnd(last.cleanUp) && [last, ...last.handlers].some(({ body }) => seemsToEnd(body));
    case 'session':
      return seemsToEnd(last.body);
    case 'while':
      return last.test.kind !== 'boolean' || breaksOut(last.body);
    default:
      return !/^(break|continue|return|throw|rethrow)$/.test(last!.kind);
  }
}

export function reads(statement: Statement, variable: Variable): boolean {
  let isRead = false;
  eachOwnUse(statement, (used) => (isRead ||= used === variable));
  return isRead;
}

export const mentions = (block: Block, variable: Variable): boolean =>
  allStatements(block).some((statement) => changedBy(statement) === variable || reads(statement, variable));

type AssignsItself = (statement: Statement) => boolean;

function assignsFirst(block: Block, variable: Variable, assignsItself: AssignsItself): boolean {
  const first = block.find((statement) => mentions([statement], variable));
  if (!first) return !seemsToEnd(block);
  if (reads(first, variable)) return false;
  const all = (...blocks: Block[]): boolean =>
    blocks.every((each) => assignsFirst(each, variable, assignsItself));
  switch (first.kind) {
    case 'if':
      return all(first.whenTrue, first.whenFalse);
    case 'try':
      return !mentions(first.cleanUp, variable) && all(first.body, ...first.handlers.map(({ body }) => body));
    case 'session':
      return all(first.body);
    default:
      return first.kind === 'assign' || assignsItself(first);
  }
}

/** Whether the compiler is sure to see an assignment before each use, so that the variable needs no first value. */
export function isSurelyAssigned(
  statement: StatementOf<'declare'>,
  context: Context,
  assignsItself: AssignsItself = () => false,
): boolean {
  const index = context.script.indexOf(statement);
  // One that is not in the script belongs to a choice that is written as an `if` and an `else`.
  return index < 0 || assignsFirst(context.script.slice(index + 1), statement.variable, assignsItself);
}
