// A function that is replaced by what it does has no `return`, so what follows one moves into the other branch.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements, neverEnds } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { Statement } from '../../ir/statements';
import { ifStatement } from '../flow/branches';

/** `isOwn` tells this function's returns from those of a function around it. */
export function withoutReturns(block: Block, isOwn: (statement: Statement) => boolean): Block {
  const index = block.findIndex((statement) => allStatements([statement]).some(isOwn));
  if (index < 0) return block;
  const [before, statement, rest] = [block.slice(0, index), block[index]!, block.slice(index + 1)];
  const inner = (each: Block): Block => withoutReturns(each, isOwn);
  if (isOwn(statement)) return before;
  if (statement.kind === 'if') {
    const { test, whenTrue, whenFalse } = statement;
    const goOn = [whenTrue, whenFalse].filter((each) => !neverEnds(each));
    const followed = (each: Block): Block => inner(neverEnds(each) ? each : [...each, ...rest]);
    if (goOn.length < 2 || !rest.length)
      return [
        ...before,
        ...ifStatement(test, followed(whenTrue), followed(whenFalse), {
          start: statement.start,
          end: (rest.at(-1) ?? statement).end,
        }),
      ];
  }
  if (statement.kind === 'session' && !rest.length)
    return [...before, { ...statement, body: inner(statement.body) }];
  if (statement.kind === 'try' && !rest.length) {
    const handlers = statement.handlers.map((handler) => ({ ...handler, body: inner(handler.body) }));
    return [...before, { ...statement, body: inner(statement.body), handlers }];
  }
  return applicationLogic(
    'returning from this place, in a function that cannot stay one,',
    allStatements([statement]).find(isOwn)!,
  );
}
