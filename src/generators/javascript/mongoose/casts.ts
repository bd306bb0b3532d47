// Warns of the values in a model's call that may still be changed on their way out.
import { optionOf } from '../../../ir/calls';
import type { Request } from '../../../ir/calls';
import type { Warn } from '../../../ir/diagnostics';
import { OPERATIONS } from '../../../ir/operations';
import { fitsInt32, isEmpty, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { mapArguments } from '../../conventions/calls';
import type { Inspection } from './inspection';
import { isOpaque } from './origins';

function castOf(value: Value): string | undefined {
  if (value.kind === 'string' && /^[\da-f]{24}$/i.test(value.value))
    return 'casts this text to an ObjectId, unless its path is a String';
  const isWhole = value.kind === 'double' && Number.isInteger(value.value) && fitsInt32(value.value);
  return isWhole || value.kind === 'int64'
    ? 'casts this to a plain number, which has another BSON type, if its path is a Number'
    : undefined;
}

/** For a model whose schema is the application's, and is taken to have Mongoose's default options. */
export function warnOfSchema(request: Request, inspection: Inspection, warn: Warn): void {
  const changes = (what: string, { start, end }: Pick<Value, 'start' | 'end'>): void =>
    warn('assumed-mapping', `an ordinary schema ${what}`, { start, end });
  const upsert = optionOf(request, 'upsert');
  const flag = upsert && resolved(upsert);
  mapArguments(request, (argument, { role }) => {
    if (role === 'pipeline') return;
    const isWhole = role === 'document' || role === 'documents' || role === 'replacement';
    if (isWhole) changes('adds __v and its defaults to each document', argument);
    if (role === 'update' && flag && (flag.kind !== 'boolean' || flag.value))
      changes('adds __v and its defaults to an upsert, under $setOnInsert', upsert);
    inspection.deep(argument, `cast ${String(role)}`, (part) => {
      const cast = castOf(part);
      if (cast) changes(cast, part);
      if (part.kind !== 'document' || role === 'filter') return;
      for (const entry of part.entries) {
        if (entry.key === 'id') changes('stores no id, unless it has a path of that name', entry);
        if (isWhole && entry.value.kind === 'document' && isEmpty(entry.value))
          changes('leaves out an empty document, unless minimize is off', entry);
      }
    });
  });
}

/** A program's schema changes nothing, but what a write holds is still copied. */
export function warnOfUnseen(request: Request, inspection: Inspection, warn: Warn): void {
  if (OPERATIONS[request.operation].access !== 'write') return;
  const message =
    'this is taken to hold nothing that Mongoose rewrites, such as a key named constructor or a list for an _id';
  for (const argument of request.arguments)
    inspection.deep(argument, 'unseen', (part) => {
      const isId = part.kind === 'field' && part.isPresent;
      if (isOpaque(part) && !isId) warn('assumed-type', message, part);
    });
}
