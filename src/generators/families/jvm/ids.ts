// What a write shows of the id that it gives back.
import type { Call } from '../../../ir/calls';
import { childrenOf, fieldOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType, typeOf } from '../../../ir/variables';
import type { VariableType } from '../../../ir/variables';

function isTrueId(written: Value): boolean {
  const id = resolved(written);
  return id.kind === 'string' || id.kind === 'int32' ? Boolean(id.value) : heldType(id) === 'objectId';
}

/** Whether a filter or an update, or what one of its operators holds, may name the `_id`. */
function mayNameId(written: Value): boolean {
  const value = resolved(written);
  if (value.kind === 'array') return childrenOf(value).some(mayNameId);
  if (value.kind !== 'document') return true;
  return value.entries.some(({ key, value }) => key === '_id' || (key.startsWith('$') && mayNameId(value)));
}

/** Whether the id of a document that the call upserts is sure to be true, and so not null either. */
export function upsertsTrueId({ arguments: args }: Call): boolean {
  const filter = resolved(args[0]!);
  const id = filter.kind === 'document' && fieldOf(filter, '_id');
  return id ? isTrueId(id) : !args.some(mayNameId);
}

function idTypeOf(written: Value): VariableType {
  const document = resolved(written);
  if (document.kind !== 'document') return 'any';
  const id = fieldOf(document, '_id');
  return id ? typeOf(id) : 'objectId';
}

/** The one type of the ids of all that an insertOne or an insertMany is given. */
export function insertedIdType({ operation, arguments: args }: Call): VariableType {
  const given = resolved(args[0]!);
  if (operation === 'insertOne') return idTypeOf(given);
  const [type = 'any', other] = new Set(given.kind === 'array' ? given.elements.map(idTypeOf) : []);
  return other ? 'any' : type;
}
