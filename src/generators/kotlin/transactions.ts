import { isLoop } from '../../ir/blocks';
import { resultOf } from '../../ir/calls';
import type { Block, TransactionOptions } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { startSession, transactionOptions } from '../families/jvm/transactions';
import type { FlowEmitters } from '../flow-generator';
import { scope, withLambda } from './blocks';
import { syntax } from './literals';

/** The name of the options, which are declared before the statement. */
function declaredOptions(options: TransactionOptions, context: Context): string | undefined {
  const built = transactionOptions(options, syntax);
  if (!built) return undefined;
  const name = context.fresh('options');
  context.setUp(code`val ${name} = ${built}`);
  return name;
}

/** A lambda gives the value of its last statement, and the driver takes none that may be null. */
function surelyGivesValue(body: Block): boolean {
  const last = body.at(-1);
  if (last?.kind === 'call') return resultOf(last.call) !== 'optionalDocument';
  return (
    !last || last.kind === 'assign' || last.kind === 'printText' || (isLoop(last) && last.kind !== 'forEach')
  );
}

function transaction({ session, options, body }: StatementOf<'transaction'>, context: Context): Doc {
  const name = declaredOptions(options, context);
  const head = `${context.name(session)}.withTransaction${surelyGivesValue(body) ? '' : '<Unit>'}({`;
  const docs = scope(body, context);
  const close = name ? `}, ${name})` : '})';
  return docs.length ? block(head, docs, close) : head + close;
}

export const transactions = {
  session: (statement, context) =>
    context.binding([statement.variable], (name) =>
      withLambda(code`${startSession(statement, syntax)}.use`, name, scope(statement.body, context)),
    ),
  transaction,
  startTransaction: ({ session, options }, context) =>
    `${context.name(session)}.startTransaction(${declaredOptions(options, context) ?? ''})`,
  commitTransaction: ({ session }, context) => `${context.name(session)}.commitTransaction()`,
  abortTransaction: ({ session }, context) => `${context.name(session)}.abortTransaction()`,
} satisfies Partial<FlowEmitters>;
