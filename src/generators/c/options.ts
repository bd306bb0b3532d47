import { boolean, document, entry, record } from '../../ir/build';
import type { Call, Option, Request } from '../../ir/calls';
import { writeConcernDocument } from '../../ir/commands';
import type { Entry } from '../../ir/values';
import { pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { stringOf } from '../conventions/options';
import { failingValidation } from '../families/c/writes';
import { fallible } from './attempt';
import { bsonOf } from './bcon';
import { driverError, leaveIf } from './failures';

function optionEntries({ name, value }: Option, key: string): Entry[] {
  if (name !== 'cursorType') return [entry(key, value)];
  const awaits = stringOf(value) === 'tailableAwait';
  return [key, ...(awaits ? ['awaitData'] : [])].map((flag) => entry(flag, boolean(true, value)));
}

/**
 * The `opts` of a request, after the `first` fields: a `bson_t *`, or NULL where there is nothing to say. With it come
 * the calls that must succeed before it is used.
 */
export function optsWithSteps(
  request: Request | Call,
  context: Context,
  first: readonly Entry[] = [],
  base = 'opts',
): [opts: string, steps: Doc[]] {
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
  if (!entries.length && !session) return ['NULL', []];
  const opts = bsonOf(document(entries, request), base, context);
  return [opts, session ? [fallible('client_session_append', [context.name(session), opts], context)] : []];
}

/** The same, ready for use. */
export function optsOf(
  request: Request | Call,
  context: Context,
  first?: readonly Entry[],
  base?: string,
): string {
  const [opts, steps] = optsWithSteps(request, context, first, base);
  for (const step of steps) leaveIf(pair('!', step), driverError(request.operation), context);
  return opts;
}
