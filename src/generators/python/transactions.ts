import { allStatements, outerVariables } from '../../ir/blocks';
import type { Block, TransactionOptions } from '../../ir/flow';
import type { Variable } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { FlowEmitters } from '../flow-generator';
import { concernKeywords } from './concerns';
import { call } from './literals';
import { asynchronous, awaited, clause, suite } from './suites';

function keywords(options: TransactionOptions): Doc[] {
  const { maxCommitTimeMS: limit } = options;
  return [...concernKeywords(options), ...(limit === undefined ? [] : [`max_commit_time_ms=${limit}`])];
}

/** The variables from outside that a callback gives another value. */
export function assignedOutside(body: Block): Variable[] {
  const assigned = new Set(
    allStatements(body).flatMap((each) => (each.kind === 'assign' ? each.variable : [])),
  );
  return outerVariables(body).changed.filter((variable) => assigned.has(variable));
}

const method = (session: Variable, name: string, args: readonly Doc[], context: Context): Doc =>
  call(`${awaited(context)}${context.name(session)}.${name}`, args);

export const transactionStatements = {
  session: ({ variable, causalConsistency, body }, context) => {
    const option =
      causalConsistency === undefined ? '' : `causal_consistency=${causalConsistency ? 'True' : 'False'}`;
    return context.binding([variable], (name) =>
      clause(`${asynchronous(context)}with client.start_session(${option}) as ${name}:`, body, context),
    );
  },
  transaction: (statement, context) => {
    const { session, options, body, comments } = statement;
    const callback = context.fresh('callback');
    const outer = assignedOutside(body).map((variable) => context.name(variable));
    return lines([
      context.script[0] !== statement && !comments && context.enclosingCleanUps.length > 0 && '',
      block(code`${asynchronous(context)}def ${callback}(${context.name(session)}):`, [
        outer.length > 0 && `${context.routine ? 'nonlocal' : 'global'} ${outer.join(', ')}`,
        ...suite(body, context),
      ]),
      '',
      method(session, 'with_transaction', [callback, ...keywords(options)], context),
    ]);
  },
  startTransaction: ({ session, options }, context) =>
    method(session, 'start_transaction', keywords(options), context),
  commitTransaction: ({ session }, context) => method(session, 'commit_transaction', [], context),
  abortTransaction: ({ session }, context) => method(session, 'abort_transaction', [], context),
} satisfies Partial<FlowEmitters>;
