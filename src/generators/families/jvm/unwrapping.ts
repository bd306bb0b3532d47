// The driver gives ids and distinct values as `BsonValue`, where a `Document` holds the language's own values.
import { reference } from '../../../ir/build';
import { NOWHERE } from '../../../ir/node';
import type { Value } from '../../../ir/values';
import type { Variable, VariableType } from '../../../ir/variables';
import { chain, code, pair } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { RANK } from '../../flow-generator';
import { use } from './classes';
import { insertedIdType } from './ids';
import { isInspected } from './inspection';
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

const isLookedAt = (result: Value, context: Context): boolean =>
  result.kind !== 'variable' || isInspected(result.variable, context);

/** Unwrapping takes several lines, so what it gives has a name wherever a statement can stand. */
function declared(value: Doc, base: string, jvm: Jvm): Doc {
  if (jvm.context.isConditional) return value;
  const name = jvm.context.fresh(base);
  jvm.context.setUp(jvm.untypedLocal(name, value, base === 'insertedIds'));
  return name;
}

/** The same, with one name for all later uses of a result. */
function declaredOnce(value: Doc, result: Value, base: string, jvm: Jvm): Doc {
  const { context } = jvm;
  const isKept =
    result.kind === 'variable' && !result.variable.isAssigned && !context.isInlined(result.variable);
  if (!isKept || context.isConditional) return declared(value, base, jvm);
  return context.handle(
    `${base} ${context.name(result.variable)}`,
    () => declared(value, base, jvm) as string,
  );
}

/** The calls that unwrap an inserted id, where the documents show its type. */
export function idAccessor(result: Value, context: Context): string | undefined {
  const call = result.kind === 'variable' && !result.variable.isAssigned && context.callOf(result.variable);
  return call ? ACCESSORS[insertedIdType(call)] : undefined;
}

const property = (result: Value, name: string, jvm: Jvm): Doc =>
  pair(jvm.context.operand(result, RANK.atom), jvm.getter(name));

export function insertedId(variable: Variable, jvm: Jvm): Doc {
  const { context } = jvm;
  const result = reference(variable, NOWHERE);
  const id = context.name(variable) + jvm.getter('insertedId');
  if (!isLookedAt(result, context)) return id;
  const accessor = idAccessor(result, context);
  return accessor
    ? code`${jvm.present(id)}.${accessor}()${jvm.getter('value')}`
    : declaredOnce(decoded(id, jvm), result, 'insertedId', jvm);
}

export function upsertedId(result: Value, jvm: Jvm): Doc {
  const id = property(result, 'upsertedId', jvm);
  return isLookedAt(result, jvm.context) ? declaredOnce(decoded(id, jvm), result, 'upsertedId', jvm) : id;
}

/** How a language takes the values out of the driver's map of ids, which promises no order. */
export interface IdLists {
  sorted(ids: Doc): Doc;
  copied(values: Doc): Doc;
  /** A list of what these calls give for each. */
  mapped(values: Doc, calls: string): Doc;
}

export function insertedIds(result: Value, lists: IdLists, jvm: Jvm): Doc {
  const { context } = jvm;
  const values = lists.sorted(property(result, 'insertedIds', jvm));
  if (!isLookedAt(result, context)) return lists.copied(values);
  const accessor = !context.isConditional && idAccessor(result, context);
  const list = accessor
    ? lists.mapped(values, `.${accessor}()${jvm.getter('value')}`)
    : decoded(values, jvm, true);
  return declaredOnce(list, result, 'insertedIds', jvm);
}

/** One of a result's `insertedIds`, straight from their map, which gives null for an index that it lacks. */
export function insertedIdAt(item: Value, jvm: Jvm): Doc | undefined {
  const [ids, index] = isOperator(item, 'at') ? item.operands : [];
  if (!ids || !index || !isOperator(ids, 'insertedIds')) return undefined;
  const { context } = jvm;
  const result = ids.operands[0]!;
  const id = jvm.item(property(result, 'insertedIds', jvm), context.operand(index));
  if (!isLookedAt(result, context)) return id;
  return declared(decoded(id, jvm), 'insertedId', jvm);
}
