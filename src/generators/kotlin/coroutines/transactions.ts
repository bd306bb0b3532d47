import type { StatementOf } from '../../../ir/statements';
import { block, needs } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { source } from '../../families/jvm/classes';
import { clauses } from '../../families/jvm/forms';
import { defineLast } from '../../families/jvm/members';
import { mayLeaveOpen } from '../../families/jvm/transactions';
import { scope } from '../blocks';
import { declaredOptions, inSession } from '../transactions';

const WITH_TRANSACTION = [
  'MongoExecutionTimeoutException',
  'NonCancellable',
  'TimeSource',
  'minutes',
  'withContext',
].reduce(
  (doc, name) => needs(name, doc),
  source(`// The coroutine driver has no withTransaction. This one retries as the other drivers do.
private suspend fun ClientSession.withTransaction(
    options: TransactionOptions = TransactionOptions.builder().build(),
    body: suspend () -> Unit,
) {
    val deadline = TimeSource.Monotonic.markNow() + 2.minutes

    fun Throwable.allowsRetry(label: String) =
        this is MongoException && hasErrorLabel(label) && deadline.hasNotPassedNow()

    while (true) {
        startTransaction(options)
        try {
            body()
        } catch (e: Throwable) {
            if (hasActiveTransaction()) withContext(NonCancellable) { abortTransaction() }
            if (e.allowsRetry(MongoException.TRANSIENT_TRANSACTION_ERROR_LABEL)) continue
            throw e
        }
        if (!hasActiveTransaction()) return
        while (true) {
            try {
                return commitTransaction()
            } catch (e: MongoException) {
                if (e.allowsRetry(MongoException.TRANSIENT_TRANSACTION_ERROR_LABEL)) break
                if (e is MongoExecutionTimeoutException) throw e
                if (!e.allowsRetry(MongoException.UNKNOWN_TRANSACTION_COMMIT_RESULT_LABEL)) throw e
            }
        }
    }
}`),
);

export function transaction({ session, options, body }: StatementOf<'transaction'>, context: Context): Doc {
  defineLast('withTransaction', WITH_TRANSACTION, context);
  const name = declaredOptions(options, context);
  const head = `${context.name(session)}.withTransaction${name ? `(${name})` : ''} {`;
  const docs = scope(body, context);
  return docs.length ? block(head, docs, '}') : `${head} }`;
}

export function session(statement: StatementOf<'session'>, context: Context): Doc {
  const { body } = statement;
  const write = (name: string): Doc[] => {
    const docs = scope(body, context);
    const abort = [
      '// Closing the session would not wait for the abort.',
      `if (${name}.hasActiveTransaction()) ${name}.abortTransaction()`,
    ];
    return mayLeaveOpen(body)
      ? [
          clauses([
            ['try', docs],
            ['finally', abort],
          ]),
        ]
      : docs;
  };
  return inSession(statement, write, context);
}
