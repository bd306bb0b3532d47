// mongosh rewrites a script so that it can wait for operations, and two forms of JavaScript do not survive that.
import { allStatements, blocksIn } from '../../ir/blocks';
import { resultOf } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Block } from '../../ir/flow';
import type { Statement } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { aboutScript } from '../families/dynamic/outermost';

/** The subjects of loops inside other loops. `for … of` throws for a cursor there. */
export const innerSubjects = aboutScript((statements): Set<Value> => {
  const inner = statements.flatMap((each) => (each.kind === 'forEach' ? allStatements(each.body) : []));
  return new Set(inner.flatMap((each) => (each.kind === 'forEach' ? each.subject : [])));
});

const waits = (statement: Statement): boolean =>
  statement.kind === 'call'
    ? statement.collect || resultOf(statement.call) !== 'cursor'
    : /^(collect|transaction)$/.test(statement.kind);

/** A function that first waits in a `finally` loses what it has returned. */
export function checkReturns(block: Block, hasCleanUp = false): void {
  for (const statement of block) {
    if (waits(statement)) return;
    if (statement.kind === 'return' && statement.value && hasCleanUp)
      refuse(
        'unsupported-operation',
        'mongosh would lose this result in the "finally" after it; return after the "try"',
        statement,
      );
    const cleansUp =
      statement.kind === 'session' || (statement.kind === 'try' && statement.cleanUp.length > 0);
    for (const inner of blocksIn(statement)) checkReturns(inner, hasCleanUp || cleansUp);
  }
}
