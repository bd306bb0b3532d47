import type { TransactionOptions } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { startSession, transactionOptions } from '../families/jvm/transactions';
import type { FlowEmitters } from '../flow-generator';
import { withLambda } from './blocks';
import { syntax } from './literals';

/** The name of the options, which are declared before the statement. */
export function declaredOptions(options: TransactionOptions, context: Context): string | undefined {
  const built = transactionOptions(options, syntax);
  if (!built) return undefined;
  const name = context.fresh('options');
  context.setUp(code`val ${name} = ${built}`);
  return name;
}

export const inSession = (
  statement: StatementOf<'session'>,
  body: (name: string) => Doc[],
  context: Context,
): Doc =>
  context.binding([statement.variable], (name) =>
    withLambda(code`${startSession(statement, syntax)}.use`, name, body(name)),
  );

export const transactions = {
  startTransaction: ({ session, options }, context) =>
    `${context.name(session)}.startTransaction(${declaredOptions(options, context) ?? ''})`,
  commitTransaction: ({ session }, context) => `${context.name(session)}.commitTransaction()`,
  abortTransaction: ({ session }, context) => `${context.name(session)}.abortTransaction()`,
} satisfies Partial<FlowEmitters>;
