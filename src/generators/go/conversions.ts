// From the Go type that a value has to the one that its place needs.
import * as build from '../../ir/build';
import { ITEM_TYPES } from '../../ir/operators';
import type { ListType } from '../../ir/operators';
import type { Statement } from '../../ir/statements';
import type { ArrayValue, Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { block, code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { styleFor } from '../conventions/lists';
import { isKnown } from '../families/typed/knowledge';
import { isNumberLiteral } from '../families/typed/numbers';
import type { Expression } from '../flow-generator';
import { RANK } from '../flow-generator';
import { elements } from './documents';
import { ELEMENTS } from './literals';
import { nameFor, repeatable } from './scope';
import { applied, bare, within } from './spacing';
import { goTypeOf, isNumeric, MAPS, spelled, usualType } from './types';

const LISTS: Record<string, ListType> = {
  'bson.A': 'array',
  '[]any': 'array',
  '[]bson.D': 'documents',
  '[]bson.M': 'documents',
  'mongo.Pipeline': 'documents',
  '[]string': 'strings',
};

/** The type of list that a Go type holds. */
export const listTypeOf = (goType: string): ListType | undefined => LISTS[goType];

/** A number of this Go type. A literal takes its type from its place. */
export function numberAs(value: Value, goType: string, context: Context): Expression {
  if (isNumberLiteral(value)) return context.expression({ ...value, kind: 'int32' } as Value);
  const expression = context.expression(value);
  return goTypeOf(value, context) === goType ? expression : applied(goType, expression);
}

export function listLiteral(node: ArrayValue, goType: string, context: Context): Doc {
  const type = ITEM_TYPES[listTypeOf(goType) ?? 'array'];
  const items = context.elements(node, (item) =>
    type === 'document' && item.kind === 'document' ? elements(item, context) : held(item, type, context),
  );
  return pair(spelled(goType), list(styleFor(node, ELEMENTS), items));
}

/** Writes a `map` as a loop before the statement, and gives the name of its list. */
export function mapped(node: Computed, base: string, context: Context, named: Value = node): string {
  const [subject, result, test] = node.operands as [Value, Value, Value?];
  const at = { start: node.start, end: node.end };
  const variable: Variable = { name: base, type: node.type, origin: 'generated', isChanged: true };
  const name = nameFor(named, base, context);
  context.alias(variable, name);
  const add: Statement = { kind: 'append', variable, path: [], value: result, ...at };
  const body = [test ? { kind: 'if' as const, test, whenTrue: [add], whenFalse: [], ...at } : add];
  if (goTypeOf(node, context) === MAPS) context.setUp(code`var ${name} ${spelled(MAPS)}`);
  else context.setUpWith([{ kind: 'value', variable, value: build.array([], at), ...at }], variable);
  context.setUpWith([{ kind: 'forEach', item: node.item!, subject, body, ...at }], variable);
  return name;
}

/** Go converts no slice to one of another element type. */
export function copied(value: Value, type: ListType, context: Context): string {
  const own = ITEM_TYPES[listTypeOf(goTypeOf(value, context)) ?? 'array'];
  const item: Variable = { name: 'item', type: own, origin: 'generated', isItem: true };
  const each = build.reference(item, value);
  const result = type === 'array' ? each : build.computed('as', [each], ITEM_TYPES[type], value);
  const node = { ...build.computed('map', [value, result], type, value), item };
  return mapped(node, type === 'array' ? 'items' : type === 'strings' ? 'texts' : type, context, value);
}

const mayBeAbsent = (value: Value, context: Context): boolean =>
  heldType(value) === 'optionalDocument' && !isKnown(value, 'present', context);

function asAny(value: Value, context: Context): Expression {
  if (!mayBeAbsent(value, context)) return context.expression(value);
  const document = repeatable('document', context.operand(value), context);
  const name = nameFor(value, `${document} orNil`, context);
  context.setUp(`var ${name} any`, block(`if ${document} != nil {`, [`${name} = ${document}`], '}'));
  return name;
}

export function heldExpression(value: Value, type: VariableType, context: Context): Expression {
  const [actual, wanted] = [goTypeOf(value, context), usualType(type)];
  if (value.kind === 'array') return listLiteral(value, wanted === 'any' ? 'bson.A' : wanted, context);
  if (wanted === 'any') return asAny(value, context);
  if (isNumeric(wanted)) return numberAs(value, wanted, context);
  const listType = listTypeOf(wanted);
  return listType && listType !== listTypeOf(actual)
    ? copied(value, listType, context)
    : context.expression(value);
}

/** A value with the usual Go type of `type`. */
export const held = (value: Value, type: VariableType, context: Context): Doc =>
  bare(heldExpression(value, type, context));

/** Whether what `held` writes for an `any` has that as its static type, and not only one that fits it. */
export function isInterface(value: Value, context: Context): boolean {
  const goType = goTypeOf(value, context);
  if (mayBeAbsent(value, context)) return true;
  if (value.kind === 'computed') {
    const { operator, operands } = value;
    if (operator === 'storeFitted') return heldType(operands[0]!) !== 'int32';
    if (/^(store|toDecimal|toRegex)/.test(operator)) return false;
  }
  return goType === 'any' && heldType(value) === 'any';
}

/** A value as an interface, which can be compared with anything and asked for its type. */
export function boxed(value: Value, context: Context): Doc {
  const expression = heldExpression(value, 'any', context);
  return isInterface(value, context) ? within(expression, RANK.atom) : applied('any', expression);
}
