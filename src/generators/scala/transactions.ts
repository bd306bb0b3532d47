import type { TransactionOptions } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { linesOf } from '../families/jvm/forms';
import { mayLeaveOpen, startSession, transactionOptions } from '../families/jvm/transactions';
import type { FlowEmitters } from '../flow-generator';
import { awaited, TO_FUTURE } from './calls';
import { callDefined } from './definitions';
import { call, withBlock } from './literals';
import { using } from './resources';
import { syntax } from './syntax';

/** The options as arguments. They are declared before the statement. */
function declaredOptions(options: TransactionOptions, context: Context): string[] {
  const built = transactionOptions(options, syntax);
  if (!built) return [];
  const name = context.fresh('options');
  context.setUp(code`val ${name} = ${built}`);
  return [name];
}

/** Closing a session aborts its transaction too, but does not wait for that. */
function session(statement: StatementOf<'session'>, context: Context): Doc {
  const { variable, body } = statement;
  const opened = awaited(pair(startSession(statement, syntax), TO_FUTURE), context);
  const lastStep = mayLeaveOpen(body)
    ? (name: string): Doc => callDefined('abortIfActive', context, name)
    : undefined;
  return using({ variable, opened, lastStep }, body, context, () => linesOf(body, context));
}

/** The session is the Java driver's, whose methods give a plain Publisher. */
const ending = (
  { kind, session }: StatementOf<'commitTransaction' | 'abortTransaction'>,
  context: Context,
): Doc => awaited(code`${context.name(session)}.${kind}().toSingle()${TO_FUTURE}`, context);

export const transactions = {
  session,
  transaction: ({ session, options, body }, context) => {
    const head = callDefined(
      'withTransaction',
      context,
      context.name(session),
      ...declaredOptions(options, context),
    );
    return withBlock(head, linesOf(body, context));
  },
  startTransaction: ({ session, options }, context) =>
    call(`${context.name(session)}.startTransaction`, ...declaredOptions(options, context)),
  commitTransaction: ending,
  abortTransaction: ending,
} satisfies Partial<FlowEmitters>;
