import type { Call } from '../../ir/calls';
import { childrenOf, fieldOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Doc } from '../../layout';
import type { Context } from '../context';

/** The `_id` of each document that a call inserts, as far as they are known. */
export function insertedIds(call: Call): Value[] {
  const documents = [call, ...call.requests].flatMap(({ operation, arguments: args }) => {
    if (operation === 'insertMany') return childrenOf(resolved(args[0]!));
    return operation === 'insertOne' ? args : [];
  });
  return documents.flatMap((document) => idOf(document) ?? []);
}

/** The `_id` that a document is known to have. */
function idOf(value: Value): Value | undefined {
  const document = resolved(value);
  const id = document.kind === 'document' ? fieldOf(document, '_id') : undefined;
  return id && resolved(id);
}

interface Copies {
  /** A value as it is. By default, as `context.value` writes it. */
  plain?(value: Value): Doc;
  list(items: readonly Doc[]): Doc;
  ofDocument(name: string): Doc;
  ofEachDocument(name: string): Doc;
}

/**
 * What an insert is given. Most drivers write the new `_id` into that very document and mongosh does not, so a
 * variable that is used again is copied.
 */
export function insertable(value: Value, context: Context, copies: Copies): Doc {
  const plain = (each: Value): Doc => copies.plain?.(each) ?? context.value(each);
  const isShared = (each: Value): boolean =>
    each.kind === 'variable' && context.usesOf(each.variable) > 1 && !idOf(each);
  if (value.kind === 'array' && value.elements.some(isShared)) {
    return copies.list(context.elements(value, (document) => insertable(document, context, copies)));
  }
  if (value.kind !== 'variable' || !isShared(value)) return plain(value);
  const content = resolved(value);
  if (value.variable.type === 'document') return copies.ofDocument(context.name(value.variable));
  // A list that is neither written out nor the application's came from the server, with its ids.
  const getsIds =
    content.kind === 'array'
      ? !content.elements.every(idOf)
      : content.kind === 'variable' && content.variable.origin === 'free';
  return getsIds ? copies.ofEachDocument(context.name(value.variable)) : plain(value);
}
