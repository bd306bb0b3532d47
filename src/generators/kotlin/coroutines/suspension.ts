import { reaches } from '../../../ir/blocks';
import type { StatementOf } from '../../../ir/statements';
import type { Variable } from '../../../ir/variables';
import { code, needs } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { writesToCollection } from '../../conventions/results';
import { waitsWhere } from '../../conventions/streams';
import type { Clause } from '../../families/jvm/forms';
import { tryCatch } from '../flow';

/** Whether the statement itself calls a `suspend` function. Making a flow does not. */
export const suspends = waitsWhere(writesToCollection);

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
