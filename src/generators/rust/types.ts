import { refuse } from '../../ir/diagnostics';
import type { ArrayValue, Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { owned, typeName } from './held';
import { bson, DOCUMENT } from './imports';
import { call, vec } from './literals';
import { isDriversCount, unsigned } from './results';
import { tried } from './scopes';
import { cast, taken } from './terms';
import { isReference, isStaticText, mayTake } from './variables';

function documents(node: ArrayValue, context: Context): Doc {
  if (!node.elements.length) return code`Vec::<${DOCUMENT}>::new()`;
  return vec(context.elements(node, (element) => given(element, context)));
}

/** An owned value, or a constant string. */
export function standalone(value: Value, type: VariableType, context: Context): Doc {
  if (value.kind === 'computed') return enclosed(taken(value, context), 0);
  if (value.kind === 'variable') {
    const { variable } = value;
    if (context.isInlined(variable) || (isReference(variable, context) && !isStaticText(value)))
      return owned(value, variable.type, context);
    return context.name(variable) + (isStaticText(value) || mayTake(variable, context) ? '' : '.clone()');
  }
  if (value.kind === 'field') return call(bson('Bson', '::from'), context.value(value));
  if (value.kind === 'insertedId') return `${context.name(value.variable)}.inserted_id.clone()`;
  if (value.kind !== 'array') return context.value(value);
  const { elements } = value;
  const holdsDocuments = elements.length > 0 && elements.every((element) => typeOf(element) === 'document');
  return holdsDocuments || type === 'pipeline' || type === 'documents'
    ? documents(value, context)
    : context.value(value);
}

/** The same in the value's own type. */
export const given = (value: Value, context: Context): Doc => standalone(value, typeOf(value), context);

export const ownedString = (value: Value, context: Context): Doc => owned(value, 'string', context);

export type NumberType = 'u32' | 'u64' | 'i64' | 'f64';

export function number(value: Value, type: NumberType, context: Context): Doc {
  if (value.kind === 'int32' || value.kind === 'int64' || value.kind === 'double') {
    if (value.value < 0 && type.startsWith('u'))
      refuse('unsupported-option', 'the Rust driver takes no negative number here', value);
    return type === 'f64'
      ? context.value({ ...value, kind: 'double', value: Number(value.value) })
      : String(value.value);
  }
  const whole = isOperator(value, 'convert') && value.type === 'int32' ? value.operands[0]! : value;
  const size = type !== 'f64' && unsigned(whole, context);
  if (size)
    return type === 'u64' && isDriversCount(whole) ? size : tried(code`${type}::try_from(${size})`, context);
  const [expression, actual] = [context.expression(value), heldType(value)];
  const name = enclosed(expression, 0);
  if (typeName(actual) === type) return name;
  if (actual === 'int32' && !type.startsWith('u')) return code`${type}::from(${name})`;
  if (actual === 'double' || type === 'f64') return cast(expression, type).code;
  return tried(code`${type}::try_from(${name})`, context);
}
