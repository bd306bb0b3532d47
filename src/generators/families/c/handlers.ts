import { reaches } from '../../../ir/blocks';
import { refuse } from '../../../ir/diagnostics';
import type { Handler } from '../../../ir/flow';
import type { StatementOf } from '../../../ir/statements';
import type { Context } from '../../context';
import { mayFailInBulk } from '../../conventions/conditions';

const SINGLE_WRITES = /^(insertOne|update|replaceOne|delete)/;

/** The handlers that an error can get to. Both drivers give a single write the same error as a bulk. */
export function reachableHandlers({ body, handlers }: StatementOf<'try'>, context: Context): Handler[] {
  const reachable: Handler[] = [];
  for (const handler of handlers) {
    const { catches } = handler;
    const covers = (earlier: Handler): boolean =>
      earlier.catches === catches ||
      earlier.catches === 'any' ||
      (earlier.catches === 'driver' && catches !== 'any');
    if (reachable.some(covers) || (catches === 'bulkWrite' && !mayFailInBulk(body))) continue;
    if (
      catches === 'bulkWrite' &&
      reaches(body, (each) => each.kind === 'call' && SINGLE_WRITES.test(each.call.operation))
    ) {
      const message = `the ${context.title} driver cannot tell a bulk's error from a single write's; give the bulk a try of its own`;
      refuse('unsupported-operation', message, handler);
    }
    reachable.push(handler);
  }
  return reachable;
}
