import type { Call } from '../ir/calls';
import { childrenOf, fieldOf, resolved } from '../ir/values';
import type { Value } from '../ir/values';

/** The documents that a call inserts, as far as they are known. */
export function insertedDocuments(call: Call): Value[] {
  return [call, ...call.requests].flatMap(({ operation, arguments: args }) => {
    if (operation === 'insertMany') return childrenOf(resolved(args[0]!));
    return operation === 'insertOne' ? args : [];
  });
}

/** The `_id` that a document is known to have. */
export function idOf(value: Value): Value | undefined {
  const document = resolved(value);
  const id = document.kind === 'document' ? fieldOf(document, '_id') : undefined;
  return id && resolved(id);
}
