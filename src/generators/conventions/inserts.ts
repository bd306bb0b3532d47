import type { Call, Request } from '../../ir/calls';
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
  /** A document or a list as it is. By default, as `context.value` writes it. */
  plain?(value: Value, type: 'document' | 'documents'): Doc;
  list(items: readonly Doc[]): Doc;
  ofDocument(document: Doc, value: Value): Doc;
  ofEachDocument(list: Doc, value: Value): Doc;
  /** Whether the driver also writes over an `_id` that is null. */
  readonly replacesNullId?: boolean;
}

/** Whether another use sees this same object, through any of the names that it has had. */
function isShared(value: Value, context: Context): boolean {
  let current: Value | undefined = value;
  while (current?.kind === 'variable' || current?.kind === 'field') {
    if (current.variable.isReused || context.usesOf(current.variable) > 1) return true;
    current = current.variable.value;
  }
  return false;
}

function keepsId(document: Value, { replacesNullId }: Copies): boolean {
  const id = idOf(document);
  const mayBeNull = id?.kind === 'null' || id?.kind === 'field' || id?.kind === 'variable';
  return id !== undefined && !(replacesNullId && mayBeNull);
}

/**
 * What an insertOne or an insertMany is given. An insert changes no variable, but many drivers write the new `_id`
 * into the very document that they get. So a document that anything else can see is copied.
 */
export function insertable({ operation, arguments: args }: Request, context: Context, copies: Copies): Doc {
  const plain = copies.plain ?? ((each: Value): Doc => context.value(each));
  const needsCopy = (each: Value, isInSharedList = false): boolean =>
    (isInSharedList || isShared(each, context)) && !keepsId(each, copies);
  const document = (each: Value): Doc =>
    needsCopy(each) ? copies.ofDocument(plain(each, 'document'), each) : plain(each, 'document');

  const value = args[0]!;
  if (operation === 'insertOne') return document(value);
  const content = resolved(value);
  const isListShared = isShared(value, context);
  // Even the server's documents may lack an _id, after a projection or from a view.
  const isChanged =
    content.kind === 'array' ? content.elements.some((each) => needsCopy(each, isListShared)) : isListShared;
  if (!isChanged) return plain(value, 'documents');
  return value.kind === 'array'
    ? copies.list(context.elements(value, document))
    : copies.ofEachDocument(plain(value, 'documents'), value);
}
