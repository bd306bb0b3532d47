import { boolean, document, entry, record } from '../../ir/build';
import type { Call, Option, Request } from '../../ir/calls';
import { writeConcernDocument } from '../../ir/commands';
import type { Entry } from '../../ir/values';
import type { Context } from '../context';
import { stringOf } from '../conventions/options';
import { failingValidation } from '../families/c/writes';
import { bsonOf } from './bcon';
import { driverError, leaveIf } from './failures';
import { errorOut } from './scope';

function optionEntries({ name, value }: Option, key: string): Entry[] {
  if (name !== 'cursorType') return [entry(key, value)];
  const awaits = stringOf(value) === 'tailableAwait';
  return [key, ...(awaits ? ['awaitData'] : [])].map((flag) => entry(flag, boolean(true, value)));
}

/** The `opts` of a request, after the `first` fields: a `bson_t *`, or NULL where there is nothing to say. */
export function optsOf(
  request: Request | Call,
  context: Context,
  first: readonly Entry[] = [],
  base = 'opts',
): string {
  const { concerns: { readConcern, writeConcern } = {}, session } = request as Partial<Call>;
  const settings = record(
    {
      validate: failingValidation(request) && false,
      readConcern: readConcern && record({ level: readConcern }, request),
      writeConcern: writeConcern && writeConcernDocument(writeConcern, request),
    },
    request,
  );
  const own = context.options(request, optionEntries).flat();
  const entries = [...first, ...own, ...settings.entries];
  if (!entries.length && !session) return 'NULL';
  const opts = bsonOf(document(entries, request), base, context);
  if (session) {
    const failed = `!mongoc_client_session_append(${context.name(session)}, ${opts}, ${errorOut(context)})`;
    leaveIf(failed, driverError(request.operation), context);
  }
  return opts;
}
