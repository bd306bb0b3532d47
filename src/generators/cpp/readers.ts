// An `any` as a value of a known type. A getter throws at a value of another.
import type { Computed, Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { baseOf, fitsInt32 } from '../families/c/arithmetic';
import { recalled, remembered } from '../families/c/facts';
import { requiredItem, withFallback } from '../families/c/guards';
import type { NullableReader } from '../families/c/guards';
import { anyOf, equals, not, ternary } from '../families/c/logic';
import type { Context } from '../context';
import { itemOf } from './lists';
import { braced, STRING } from './names';
import { named, namedView, owned, vectorOf, viewOf } from './ownership';
import { environment, numbers } from './scalars';
import { isAny, isScalar, ownedType, typeTag } from './types';
import { elementOf } from './values';

export const hasType = (view: Doc, name: string): Expression => equals(code`${view}.type()`, typeTag(name));

export const isNumber = (view: Doc): Expression =>
  anyOf(...['int32', 'int64', 'double'].map((name) => hasType(view, name)));

export const stringIn = (view: Doc): Doc => braced(STRING, code`${view}.get_string().value`);

/** A number of any type that fits this one. */
export function numberIn(view: Doc, type: 'int64' | 'double'): Expression {
  const read = (name: string): Doc => code`${view}.get_${name}().value`;
  const wide =
    type === 'int64' ? read('int64') : ternary(hasType(view, 'int64'), read('int64'), read('double'));
  return ternary(hasType(view, 'int32'), read('int32'), wide);
}

/** The choice among a number's types is too long to stand inside another expression. */
function readNumber(value: Value, type: 'int64' | 'double', mayBeNull: boolean, context: Context): string {
  const declare = (): string => {
    const view = namedView(value, context);
    const number = numberIn(view, type);
    const name = context.fresh(baseOf(value, 'number'), 'Number');
    const read = mayBeNull ? ternary(hasType(view, 'null'), '0', number) : number;
    context.setUp(code`${ownedType(type)} ${name} = ${enclosed(read, 0)};`);
    return name;
  };
  return remembered(value, mayBeNull ? `${type} or null` : type, declare, context);
}

export const readNullable: NullableReader = (subject, type, context) =>
  type === 'double' ? readNumber(subject, type, true, context) : undefined;

const GETTERS: Partial<Record<Computed['type'], string>> = {
  boolean: 'get_bool().value',
  objectId: 'get_oid().value',
  date: 'get_date()',
  document: 'get_document().value',
  array: 'get_array().value',
};

export const as: OperatorEmitter = (node, context) => {
  const [value] = node.operands as [Value];
  const { type } = node;
  if (isOperator(value, 'environment') && type === 'string') return environment.required(value, context);
  const item = requiredItem(node);
  if (item) return context.expression(item);
  if (!isAny(typeOf(value))) {
    if (type === 'document' || type === 'array') return viewOf(value, type, context);
    return heldType(value) === type && isScalar(type)
      ? context.expression(value)
      : owned(value, type, context);
  }
  const plain = recalled(value, type, context) ?? withFallback(node, readNullable, context);
  if (plain) return typeof plain === 'string' ? plain : context.expression(plain);
  if (type === 'double' || type === 'int64') return readNumber(value, type, false, context);
  if (type === 'int32') {
    const number = named('number', enclosed(numberIn(namedView(value, context), 'int64'), 0), context);
    const isTooWide = enclosed(not(fitsInt32(number, 'int64', numbers)), 0);
    numbers.stopIf(isTooWide, 'The number does not fit in an int32', context);
    return numbers.cast(type, number);
  }
  // An element has the getters of its value, and they throw where it is missing too.
  const view = elementOf(value, context) ?? itemOf(value, context) ?? viewOf(value, 'any', context);
  if (type === 'string') return stringIn(view);
  return GETTERS[type]
    ? code`${view}.${GETTERS[type]}`
    : vectorOf(code`${view}.get_array().value`, type, context);
};
