import { breaksOut } from '../../ir/blocks';
import type { TransactionOptions } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { forgetChanged } from '../families/scripting/facts';
import type { FlowEmitters } from '../flow-generator';
import { bodyOf, clause, ended } from './blocks';
import { concernKeywords } from './concerns';
import { under } from './errors';
import { call, keywords } from './literals';

const optionKeywords = (options: TransactionOptions): Doc[] => [
  ...concernKeywords(options),
  ...keywords({ max_commit_time_ms: options.maxCommitTimeMS?.toString() }),
];

function session({ variable, causalConsistency, body }: StatementOf<'session'>, context: Context): Doc {
  const start = call('client.start_session', keywords({ causal_consistency: causalConsistency?.toString() }));
  return context.binding([variable], (name) => {
    // In a block, break and next would leave only the block, and not the loop around it.
    if (!breaksOut(body) && !breaksOut(body, 'continue'))
      return under(code`${start} do |${name}|`, body, context);
    return ended(
      code`${name} = ${start}`,
      clause('begin', bodyOf(body, context)),
      clause('ensure', [`${name}.end_session`]),
    );
  });
}

export const transactionStatements = {
  session,
  transaction: ({ session, options, body }, context) => {
    const start = call(`${context.name(session)}.with_transaction`, optionKeywords(options));
    forgetChanged(body, context);
    return under(code`${start} do`, body, context);
  },
  startTransaction: ({ session, options }, context) =>
    call(`${context.name(session)}.start_transaction`, optionKeywords(options)),
  commitTransaction: ({ session }, context) => `${context.name(session)}.commit_transaction`,
  abortTransaction: ({ session }, context) => `${context.name(session)}.abort_transaction`,
} satisfies Partial<FlowEmitters>;
