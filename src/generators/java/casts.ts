// From an `Object` to the type that an operator needs. A cast lets null through, so that is checked apart.
import { computed } from '../../ir/build';
import { isListType, isNumberType } from '../../ir/operators';
import type { HeldType } from '../../ir/operators';
import { isEmpty, partsOf } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, needs, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator } from '../conventions/conditions';
import { lastKeyOf } from '../conventions/fields';
import { enclosed } from '../expressions';
import { isSettled, needsKey } from '../families/jvm/checks';
import { source, use } from '../families/jvm/classes';
import { negated } from '../families/jvm/forms';
import { unguardedItem } from '../families/jvm/lists';
import { isConstant, isNarrow, repeatable } from '../families/jvm/operands';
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
  isOperator(list, 'map') || !/^List<(\?|Object)>$/.test(valueType(list, context));

/** The value as an `Object`, which any class may be asked of. */
export function asObject(value: Value, context: Context): Doc {
  const isTyped = isOperator(value, 'at')
    ? hasNarrowItems(value.operands[0]!, context)
    : isNarrow(value, context);
  const operand = context.operand(value, RANK.atom);
  return isTyped ? code`((Object) ${operand})` : operand;
}

/** The document and the key of a lookup. A missing key gives null, which stops a conversion just as well. */
export function lookupOf(value: Value, context: Context): [holder: Doc, key: Doc] | undefined {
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

/** Whether the compiler knows that an item of a literal has that type, which is then not null either. */
function isItemOfType(value: Value, type: HeldType, context: Context): boolean {
  const [list] = isOperator(value, 'at') ? value.operands : [];
  const isOfObjects = type === 'string' || type === 'document' || type === 'objectId' || type === 'date';
  return isOfObjects && list !== undefined && valueType(list, context) === `List<${typeName(type)}>`;
}

/** A lookup with a constant for when it is null, which the driver casts to that constant's class. */
function withDefault(value: Value, type: HeldType, context: Context): Doc | undefined {
  if (!isOperator(value, 'orElse')) return undefined;
  const [first, fallback] = value.operands as [Value, Value];
  const isNumber = type === 'double' && isNumberType(fallback.kind);
  const isList = isListType(type) && fallback.kind === 'array' && isEmpty(fallback);
  const fits =
    isNumber || isList || (heldType(fallback) === type && isConstant(fallback) && !isListType(type));
  const lookup = fits && !needsKey(first) && lookupOf(first, context);
  if (!lookup) return undefined;
  const [holder, key] = lookup;
  if (isList)
    return code`${holder}.getList(${key}, ${source(ITEM_CLASSES[type])}.class, ${use('List', '.of()')})`;
  const args = [key, context.value(fallback)];
  return isNumber
    ? pair(invoke(syntax, pair(holder, '.<Number>get'), args), '.doubleValue()')
    : invoke(syntax, pair(holder, '.get'), args);
}

/** An `a || b` of a lookup and a constant, in which only the lookup needs a cast. */
function withFallback(value: Value, type: HeldType, context: Context): Expression | undefined {
  const [first, fallback] = (value.kind === 'computed' && asFallback(value)) || [];
  if (first?.kind !== 'field' || !fallback || !isConstant(fallback)) return undefined;
  const isList = isListType(type) && fallback.kind === 'array' && isEmpty(fallback);
  const fits =
    type === 'double' ? isNumberType(fallback.kind) : type === 'string' && heldType(fallback) === type;
  if (!isList && !fits) return undefined;
  const isFalse = negated(context.expression(partsOf(value)[0]!));
  const other = isList ? use('List', code`.<${source(ITEM_CLASSES[type])}>of()`) : context.value(fallback);
  return syntax.choice(isFalse, other, unchecked(computed('as', [first], type, value), context));
}

/** An `as` that still gives null for a null, unless its type is a primitive. */
function unchecked({ operands, type }: Computed, context: Context): Expression {
  const value = unguardedItem(operands[0]!) ?? operands[0]!;
  const from = heldType(value);
  const isList = isListType(type);
  if (isItemOfType(value, type, context)) return context.expression(value);
  if (from === 'optionalDocument' || from === type || (type === 'array' && isListType(from)))
    return context.expression(value);
  if (type === 'string' && isOperator(value, 'environment')) return context.expression(value);
  if (isList && isListType(from)) return castItems(receiver(value, context), ITEM_CLASSES[type]);
  if (type === 'int64') return asLong(value, context);
  if (type === 'int32') return invoke(syntax, 'Math.toIntExact', [enclosed(asLong(value, context), 0)]);
  const defaulted = withDefault(value, type, context) ?? withFallback(value, type, context);
  if (defaulted) return defaulted;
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
  const value = unguardedItem(node.operands[0]!) ?? node.operands[0]!;
  const stopsItself = /^(int32|int64|double|boolean)$/.test(node.type) || isListType(heldType(value));
  const isFilled = isSettled(node, context) || isItemOfType(value, node.type, context) || hasDefault(value);
  if (stopsItself || isFilled) return converted;
  const [name] = isOperator(value, 'environment') ? value.operands : [];
  const message = name?.kind === 'string' ? [quote(`${name.value} is not set`)] : [];
  return invoke(syntax, use('Objects', '.requireNonNull'), [enclosed(converted, 0), ...message]);
}

/** Whether the value is an `a ?? b` or an `a || b` that ends in a constant other than null. */
function hasDefault(value: Value): boolean {
  if (value.kind !== 'computed' || (value.operator !== 'orElse' && !asFallback(value))) return false;
  const last = value.operands.at(-1)!;
  return isConstant(last) && last.kind !== 'null';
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
