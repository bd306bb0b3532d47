import type { TransactionOptions } from '../../../../ir/flow';
import type { StatementOf } from '../../../../ir/statements';
import type { Variable } from '../../../../ir/variables';
import { block, code, lines, list } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import type { FlowEmitters } from '../../../flow-generator';
import { call, OBJECT, properties } from '../literals';
import { concernProperties } from '../options';
import type { Host } from './host';
import { clauses, linesOf } from './syntax';

function optionsOf(options: TransactionOptions, host: Host): Doc[] {
  const fields = [
    ...concernProperties(options, host.writeConcernKeys, host.typing),
    ...properties({ maxCommitTimeMS: options.maxCommitTimeMS?.toString() }),
  ];
  return fields.length ? [list(OBJECT, fields)] : [];
}

/** The call of a method that runs the transaction's body, as a function of `parameter`. */
export function retried(
  method: Doc,
  parameter: string,
  { options, body }: StatementOf<'transaction'>,
  host: Host,
  context: Context,
): Doc {
  const open = `${host.awaits && 'async '}(${parameter}) => {`;
  const given = optionsOf(options, host);
  return given.length
    ? code`${call(method, [block(open, linesOf(body, context), '}'), ...given])};`
    : block(code`${method}(${open}`, linesOf(body, context), '});');
}

export function transactionStatements(
  host: Host,
): Pick<FlowEmitters, 'session' | 'transaction' | `${'start' | 'commit' | 'abort'}Transaction`> {
  const awaited = (session: Variable, method: string, context: Context): string =>
    `${host.awaits}${context.name(session)}.${method}`;
  return {
    session: ({ variable, causalConsistency, body }, context) => {
      const options = causalConsistency === undefined ? '' : `{ causalConsistency: ${causalConsistency} }`;
      return lines([
        code`const ${context.name(variable)} = ${host.client(context)}.startSession(${options});`,
        clauses([
          ['try', linesOf(body, context)],
          ['finally', [awaited(variable, 'endSession();', context)]],
        ]),
      ]);
    },
    transaction: (statement, context) =>
      retried(awaited(statement.session, 'withTransaction', context), '', statement, host, context),
    startTransaction: ({ session, options }, context) =>
      code`${call(`${context.name(session)}.startTransaction`, optionsOf(options, host))};`,
    commitTransaction: ({ session }, context) => awaited(session, 'commitTransaction();', context),
    abortTransaction: ({ session }, context) => awaited(session, 'abortTransaction();', context),
  };
}
