import type { TransactionOptions } from '../../../ir/flow';
import type { StatementOf } from '../../../ir/statements';
import { chain, code } from '../../../layout';
import type { Doc } from '../../../layout';
import { use } from './classes';
import { concernLinks, MILLISECONDS } from './concerns';
import { invoke } from './syntax';
import type { JvmSyntax } from './syntax';

/** Undefined where the transaction has none. */
export function transactionOptions(options: TransactionOptions, syntax: JvmSyntax): Doc | undefined {
  const { maxCommitTimeMS: time } = options;
  const links = [
    ...concernLinks(options, syntax, (name) => name),
    ...(time === undefined ? [] : [code`.maxCommitTime(${time}L, ${MILLISECONDS})`]),
  ];
  return links.length ? chain(use('TransactionOptions', '.builder()'), [...links, '.build()']) : undefined;
}

export function startSession({ causalConsistency }: StatementOf<'session'>, syntax: JvmSyntax): Doc {
  if (causalConsistency === undefined) return 'client.startSession()';
  const links = [`.causallyConsistent(${causalConsistency})`, '.build()'];
  return invoke(syntax, 'client.startSession', [chain(use('ClientSessionOptions', '.builder()'), links)]);
}
