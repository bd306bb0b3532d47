import { allStatements, outerVariables } from '../../ir/blocks';
import type { Target } from '../../ir/calls';
import type { Block, TransactionOptions } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { CLIENT } from '../../ir/variables';
import { block, code, list, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { ARGUMENTS } from '../conventions/lists';
import type { FlowEmitters } from '../flow-generator';
import { concernEntries } from './concerns';
import { forgetChanged, scoped } from '../families/scripting/facts';
import { tryClauses } from './errors';
import { braced } from './guards';
import { using } from './imports';
import { ARRAY, call, keyed } from './literals';
import { variableName } from './targets';

function optionsArgument(options: TransactionOptions): Doc[] {
  const { maxCommitTimeMS } = options;
  const entries = [
    ...concernEntries(options),
    ...(maxCommitTimeMS === undefined ? [] : [keyed('maxCommitTimeMS', String(maxCommitTimeMS))]),
  ];
  return entries.length ? [list(ARRAY, entries)] : [];
}

function namesClient(target: Target): boolean {
  if (target.kind === 'client') return true;
  return !target.variable && (target.kind === 'database' || namesClient(target.database));
}

const usesClient = (body: Block): boolean =>
  allStatements(body).some((statement) => {
    if (statement.kind === 'target') return namesClient(statement.target);
    return statement.kind === 'session' || (statement.kind === 'call' && namesClient(statement.call.target));
  });

function transaction({ session, options, body }: StatementOf<'transaction'>, context: Context): Doc {
  const { all, changed } = outerVariables(body);
  const captured = [...new Set([...(usesClient(body) ? [CLIENT] : []), ...all])]
    .filter((variable) => variable !== session)
    .map((variable) => (changed.includes(variable) ? '&' : '') + variableName(variable, context));
  const name = context.name(session);
  const parameter = all.includes(session) ? code`${using('Driver', 'Session', 'Session')} ${name}` : '';
  const uses = captured.length ? code` use ${list({ ...ARGUMENTS, hug: undefined }, captured)}` : '';
  forgetChanged(body, context);
  const lines = scoped(context, () => context.block(body), true);
  const callback = block(code`function (${parameter})${uses}: void {`, lines, '}');
  const [given] = optionsArgument(options);
  const callee = needs('function MongoDB\\with_transaction', 'with_transaction');
  return code`${callee}(${name}, ${callback}${given ? code`, ${given}` : ''});`;
}

function session({ variable, causalConsistency, body }: StatementOf<'session'>, context: Context): Doc {
  const options = causalConsistency === undefined ? '' : `['causalConsistency' => ${causalConsistency}]`;
  return context.binding([variable], (name) => {
    context.setUp(`${name} = $client->startSession(${options});`);
    const end = ['finally', [`${name}->endSession();`]] as const;
    const [only, second] = body;
    const isTry =
      only?.kind === 'try' && !second && !only.comments && only.handlers.length && !only.cleanUp.length;
    return isTry
      ? braced(...tryClauses(only, context), end)
      : braced(['try', scoped(context, () => context.block(body))], end);
  });
}

export const transactionStatements = {
  session,
  transaction,
  startTransaction: ({ session, options }, context) =>
    code`${call(`${context.name(session)}->startTransaction`, optionsArgument(options))};`,
  commitTransaction: ({ session }, context) => `${context.name(session)}->commitTransaction();`,
  abortTransaction: ({ session }, context) => `${context.name(session)}->abortTransaction();`,
} satisfies Partial<FlowEmitters>;
