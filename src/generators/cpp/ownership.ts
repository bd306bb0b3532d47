// The ways between the types that own a value, and the views of it.
import type { Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { block, code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { RANK } from '../flow-generator';
import { baseOf, unwidened } from '../families/c/arithmetic';
import { remembered } from '../families/c/facts';
import { INITIALIZER } from '../families/c/literals';
import { listOf } from './conversions';
import { ANY, braced, DOCUMENT, DOCUMENTS, makeValue, STRING } from './names';
import { isView } from './scope';
import { ARRAY, hasView, isAny, NULLOPT, ownedType, STRINGS } from './types';

/** Whether the value's expression is a view of something that outlives the statement. */
export function givesView(value: Value, context: Context): boolean {
  if (value.kind === 'variable') return isView(value.variable, context);
  if (value.kind !== 'computed') return value.kind === 'field' || value.kind === 'insertedId';
  if (value.operator === 'as') return hasView(value.type);
  return (
    /^(get|require|upsertedId)$/.test(value.operator) || (value.operator === 'at' && value.type === 'any')
  );
}

/** What an application supplies as an `any` may be of any type that `kvp` takes. */
function ownsAny(value: Value, context: Context): boolean {
  if (typeOf(value) !== 'any') return false;
  return value.kind !== 'variable' || value.variable.origin !== 'free' || context.program;
}

/** Gives an expression a name for the rest of the block. */
export function named(base: string, expression: Doc, context: Context): string {
  const name = context.fresh(base);
  context.setUp(code`auto ${name} = ${expression};`);
  return name;
}

const isVectorVariable = (list: Value): boolean =>
  list.kind === 'variable' && ownedType(list.variable.type) === DOCUMENTS;

/** A view of the value as an `any`, a document or an array, which stays valid after the statement. */
export function viewOf(value: Value, type: 'any' | 'document' | 'array', context: Context): Doc {
  const from = typeOf(value);
  const isSame = ownedType(from) === ownedType(type);
  if (isSame && givesView(value, context)) return context.operand(value, RANK.atom);
  if (value.kind === 'variable' && isSame && (type !== 'any' || ownsAny(value, context)))
    return `${context.name(value.variable)}.view()`;
  if (type === 'document' && isOperator(value, 'at') && isVectorVariable(value.operands[0]!))
    return code`${context.operand(value)}.view()`;
  if (type === 'array' && value.kind === 'variable') return context.value(value);
  if (type === 'document' && from === 'optionalDocument') return code`${found(value, context)}.view()`;
  return `${named(type === 'any' ? 'value' : type === 'array' ? 'list' : type, owned(value, type, context), context)}.view()`;
}

/** The same for an `any` that the code repeats. */
export function namedView(value: Value, context: Context): Doc {
  if (value.kind === 'variable' || !givesView(value, context)) return viewOf(value, 'any', context);
  const declare = (): string => named(baseOf(value, 'value'), viewOf(value, 'any', context), context);
  return remembered(value, 'view', declare, context);
}

/** The document in an optional, which throws where there is none. */
export function found(value: Value, context: Context): Doc {
  const name =
    value.kind === 'variable'
      ? context.name(value.variable)
      : named('found', context.operand(value), context);
  return `${name}.value()`;
}

/** A vector with the items of a BSON array. It throws at one of another type. */
export function vectorOf(array: Doc, type: VariableType, context: Context): string {
  const isStrings = ownedType(type) === STRINGS;
  const name = context.fresh(isStrings ? 'strings' : 'documents');
  const item = `element.get_${isStrings ? 'string' : 'document'}().value`;
  context.setUp(
    code`${ownedType(type)} ${name};`,
    block(code`for (const auto& element : ${array}) {`, [`${name}.emplace_back(${item});`], '}'),
  );
  return name;
}

/** An expression of just the type that a variable has, or of one that becomes it by itself. */
export function owned(value: Value, type: VariableType, context: Context): Doc {
  const [from, to] = [ownedType(typeOf(value)), ownedType(type)];
  if (isAny(type)) {
    if (from === to && givesView(value, context)) return braced(ANY, context.operand(value));
    return ownsAny(value, context) ? context.operand(value) : makeValue(context.value(value));
  }
  if (type === 'optionalDocument' && from !== to)
    return value.kind === 'null' ? NULLOPT : owned(value, 'document', context);
  if (type === 'pipeline') return listOf(value, type, context);
  if (to === DOCUMENTS || to === STRINGS) {
    if (value.kind !== 'array')
      return from === to ? context.operand(value) : vectorOf(viewOf(value, 'array', context), type, context);
    const items = context.elements(value, (item) =>
      owned(item, to === STRINGS ? 'string' : 'document', context),
    );
    return code`${to}${list(INITIALIZER, items)}`;
  }
  if (to === DOCUMENT && heldType(value) === 'optionalDocument') return found(value, context);
  if (to === ARRAY && from !== to && value.kind !== 'array') return braced(to, context.value(value));
  if (to === ARRAY && value.kind === 'array') return context.value(value);
  return hasView(type) && givesView(value, context)
    ? braced(to, context.operand(value))
    : context.operand(unwidened(value));
}

/** The value as an argument. */
export function lent(value: Value, type: VariableType, context: Context): Doc {
  const isSame = ownedType(typeOf(value)) === ownedType(type);
  if (hasView(type) && isSame && givesView(value, context)) return context.operand(value);
  return ownedType(type) === ARRAY ? context.value(value) : owned(value, type, context);
}

/** Whether a string's expression may be a `const char*`, which has no operators. */
export function isBareText(value: Value): boolean {
  if (value.kind !== 'computed') return value.kind === 'string';
  if (value.operator === 'as') return isOperator(value.operands[0]!, 'environment');
  return /^(errorMessage|environmentOr|choose|orElse)/.test(value.operator);
}

export const stringOf = (value: Value, context: Context): Doc =>
  isBareText(value) ? braced(STRING, context.operand(value)) : context.operand(value, RANK.sum);
