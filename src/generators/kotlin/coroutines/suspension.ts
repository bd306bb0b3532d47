import { reaches } from '../../../ir/blocks';
import { resultOf } from '../../../ir/calls';
import type { Statement, StatementOf } from '../../../ir/statements';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import { code, needs } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { writesToCollection } from '../../conventions/results';
import type { Clause } from '../../families/jvm/forms';
import { tryCatch } from '../flow';
import { isFlow } from './flows';

/** Whether the statement itself calls a `suspend` function. Making a flow does not. */
export function suspends(statement: Statement): boolean {
  switch (statement.kind) {
    case 'call':
      return (
        Boolean(statement.collect) || !isFlow(resultOf(statement.call)) || writesToCollection(statement.call)
      );
    case 'forEach':
      return isFlow(heldType(statement.subject));
    case 'printResult':
      return isFlow(statement.result.type);
    default:
      return /^(collect|session|transaction|commitTransaction|abortTransaction|sleep)$/.test(statement.kind);
  }
}

const CANCELLATION: Variable = { name: 'cancellation', type: 'error', origin: 'generated' };

/** A cancellation is an exception too, which a handler of every error must not swallow. */
export function cancellableTry(statement: StatementOf<'try'>, context: Context): Doc {
  const swallows = statement.handlers.some(
    ({ catches, body }) => catches === 'any' && body.at(-1)?.kind !== 'rethrow',
  );
  if (!swallows || !reaches(statement.body, suspends)) return tryCatch(statement, context);
  const passed = context.binding([CANCELLATION], (name): Clause => [
    code`catch (${name}: ${needs('CancellationException', 'CancellationException')})`,
    [`throw ${name}`],
  ]);
  return tryCatch(statement, context, passed);
}
