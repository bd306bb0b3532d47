// The driver gives ids and distinct values as `BsonValue`, where a `Document` holds the language's own values.
import { fieldOf, resolved } from '../../../ir/values';
import type { Variable, VariableType } from '../../../ir/variables';
import { typeOf } from '../../../ir/variables';
import { chain, code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { use } from './classes';
import { isInspected } from './survey';
import { create, invoke } from './syntax';
import type { Jvm, JvmSyntax } from './syntax';

const ACCESSORS: Partial<Record<VariableType, string>> = {
  objectId: 'asObjectId',
  string: 'asString',
  int32: 'asInt32',
};

/** A `BsonValue`, or a list of them, as a found document would hold it. */
export function decoded(doc: Doc, syntax: JvmSyntax, isList = false): Doc {
  const holder = create(syntax, 'Document', ['"value"', doc], ['.toBsonDocument()', '.asBsonReader()']);
  return chain(create(syntax, 'DocumentCodec'), [
    invoke(syntax, '.decode', [holder, use('DecoderContext', '.builder().build()')]),
    isList ? `.getList("value", ${syntax.anyClass})` : '.get("value")',
  ]);
}

/** The method that unwraps an inserted id, where the document shows its type. */
export function idAccessor(result: Variable, context: Context): string | undefined {
  const call = result.isAssigned ? undefined : context.callOf(result);
  const document = call && resolved(call.arguments[0]!);
  if (document?.kind !== 'document') return undefined;
  const id = fieldOf(document, '_id');
  return ACCESSORS[id ? typeOf(id) : 'objectId'];
}

export function insertedId(result: Variable, jvm: Jvm): Doc {
  const { context } = jvm;
  const id = context.name(result) + jvm.getter('insertedId');
  if (!isInspected(result, context)) return id;
  const accessor = idAccessor(result, context);
  return accessor ? code`${jvm.present(id)}.${accessor}()${jvm.getter('value')}` : decoded(id, jvm);
}
