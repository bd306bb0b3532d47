// From an `Object` to the type that an operator needs. A cast lets null through, so that is checked apart.
import { isListType } from '../../ir/operators';
import type { HeldType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { lastKeyOf } from '../conventions/fields';
import { enclosed } from '../expressions';
import { source, use } from '../families/jvm/classes';
import { isNarrow, repeatable } from '../families/jvm/operands';
import { invoke } from '../families/jvm/syntax';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { castItems, holderOf, quote, syntax } from './literals';
import { typeName, valueType } from './types';

const GETTERS: Partial<Record<HeldType, string>> = {
  string: 'getString',
  boolean: 'getBoolean',
  objectId: 'getObjectId',
  date: 'getDate',
};

const ITEM_CLASSES = { array: 'Object', documents: 'Document', strings: 'String' };

export const cast = (type: string, operand: Doc): Expression =>
  ranked(RANK.prefix, code`(${source(type)}) ${operand}`);

export const hasNarrowItems = (list: Value, context: Context): boolean =>
  !/^List<(\?|Object)>$/.test(valueType(list, context));

/** The value as an `Object`, which any class may be asked of. */
export function asObject(value: Value, context: Context): Doc {
  const isTyped = isOperator(value, 'at')
    ? hasNarrowItems(value.operands[0]!, context)
    : isNarrow(value, context);
  const operand = context.operand(value, RANK.atom);
  return isTyped ? code`((Object) ${operand})` : operand;
}

/** The document and the key of a lookup. A missing key gives null, which stops a conversion just as well. */
function lookupOf(value: Value, context: Context): [holder: Doc, key: Doc] | undefined {
  if (value.kind === 'field') {
    const holder = holderOf(value, context);
    return [value.path.length > 1 ? needs('Document', holder) : holder, quote(lastKeyOf(value))];
  }
  if (!isOperator(value, 'get', 'require')) return undefined;
  return [receiver(value.operands[0]!, context), context.operand(value.operands[1]!)];
}

function asLong(value: Value, context: Context): Expression {
  const source = repeatable(value, 'value', context);
  const lookup = lookupOf(source, context);
  const object = lookup ? code`${lookup[0]}.get(${lookup[1]})` : asObject(source, context);
  const small = context.fresh('small');
  const large = lookup ? code`${lookup[0]}.getLong(${lookup[1]})` : cast('Long', object);
  return syntax.choice(code`${object} instanceof Integer ${small}`, small, large);
}

/** An `as` that still gives null for a null, unless its type is a primitive. */
function unchecked({ operands, type }: Computed, context: Context): Expression {
  const [value] = operands as [Value];
  const from = heldType(value);
  const isList = isListType(type);
  if (from === 'optionalDocument' || from === type || (type === 'array' && isListType(from)))
    return context.expression(value);
  if (type === 'string' && isOperator(value, 'environment')) return context.expression(value);
  if (isList && isListType(from)) return castItems(receiver(value, context), ITEM_CLASSES[type]);
  if (type === 'int64') return asLong(value, context);
  if (type === 'int32') return invoke(syntax, 'Math.toIntExact', [enclosed(asLong(value, context), 0)]);
  const lookup = lookupOf(value, context);
  if (!lookup) {
    const object = asObject(value, context);
    if (type === 'double' || (isList && type !== 'array')) return syntax.cast(object, type);
    return cast(typeName(type), object);
  }
  const [holder, key] = lookup;
  if (type === 'double') return code`${holder}.get(${key}, Number.class).doubleValue()`;
  if (type === 'boolean') return code`${holder}.getBoolean(${key}).booleanValue()`;
  if (isList) return code`${holder}.getList(${key}, ${source(ITEM_CLASSES[type])}.class)`;
  const getter = GETTERS[type];
  return getter ? code`${holder}.${getter}(${key})` : code`${holder}.get(${key}, ${use('Document')}.class)`;
}

export function as(node: Computed, context: Context): Expression {
  const converted = unchecked(node, context);
  const stopsItself =
    /^(int32|int64|double|boolean)$/.test(node.type) || isListType(heldType(node.operands[0]!));
  return stopsItself
    ? converted
    : invoke(syntax, use('Objects', '.requireNonNull'), [enclosed(converted, 0)]);
}

/** A value for a use that fails by itself on a null, such as a call of its method. */
export function receiver(value: Value, context: Context, rank: number = RANK.atom): Doc {
  if (!isOperator(value, 'as')) return context.operand(value, rank);
  warnOfAssumption(value, context);
  return enclosed(unchecked(value, context), rank);
}

function warnOfAssumption(node: Computed, context: Context): void {
  if (node.assumption) context.warn('assumed-type', node.assumption, node);
}
