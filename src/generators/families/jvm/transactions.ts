import { reaches } from '../../../ir/blocks';
import type { Block, TransactionOptions } from '../../../ir/flow';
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

/** Whether it commits at its end, and aborts after any error. */
function endsTransaction(attempt: StatementOf<'try'>): boolean {
  if (attempt.body.at(-1)?.kind !== 'commitTransaction') return false;
  const [handler] = attempt.handlers;
  const aborts = handler?.catches === 'any' && handler.body[0]?.kind === 'abortTransaction';
  return aborts && !reaches(attempt.body, ({ kind }) => /^(return|break|continue)$/.test(kind));
}

/** Whether a session's body may end in an open transaction. Its start may stand just before the `try` that ends it, or first in it. */
export function mayLeaveOpen(body: Block): boolean {
  const ended = body.flatMap((each, index) =>
    each.kind === 'try' && endsTransaction(each) ? [body[index - 1], each.body[0]] : [],
  );
  return reaches(body, (each) => each.kind === 'startTransaction' && !ended.includes(each));
}
