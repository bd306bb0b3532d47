import { refuse } from '../../ir/diagnostics';
import { resolved } from '../../ir/values';
import type { ArrayValue, Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { bson, DOCUMENT } from './imports';
import { call, vec } from './literals';
import { isStringSlice, owned } from './variables';

const DOCUMENTS = code`Vec<${DOCUMENT}>`;

const TYPES: Partial<Record<VariableType, Doc>> = {
  document: DOCUMENT,
  documents: DOCUMENTS,
  pipeline: DOCUMENTS,
  string: 'String',
  int32: 'i32',
  int64: 'i64',
  double: 'f64',
  boolean: 'bool',
};

/** The Rust type of a variable that comes from outside the code. */
export function typeName(type: VariableType): Doc {
  return TYPES[type] ?? bson('Bson');
}

function documents(node: ArrayValue, context: Context): Doc {
  if (!node.elements.length) return code`Vec::<${DOCUMENT}>::new()`;
  return vec(context.elements(node, (element) => context.standalone(element)));
}

/** An owned value. */
export function standalone(value: Value, type: VariableType, context: Context): Doc {
  if (value.kind === 'variable') return owned(value.variable, context);
  if (value.kind === 'field') return call(bson('Bson', '::from'), context.value(value));
  if (value.kind === 'insertedId') return `${context.name(value.variable)}.inserted_id.clone()`;
  if (value.kind !== 'array') return context.value(value);
  const { elements } = value;
  const holdsDocuments = elements.length > 0 && elements.every((element) => typeOf(element) === 'document');
  return holdsDocuments || type === 'pipeline' || type === 'documents'
    ? documents(value, context)
    : context.value(value);
}

/** A `&str`, or what dereferences to one. */
export function borrowedString(value: Value, context: Context): Doc {
  if (value.kind !== 'variable') return context.value(value);
  return (isStringSlice(value.variable) ? '' : '&') + context.name(value.variable);
}

export function ownedString(value: Value, context: Context): Doc {
  const isSlice = resolved(value).kind === 'string';
  return pair(context.standalone(value), isSlice ? '.to_string()' : '');
}

export type NumberType = 'u32' | 'u64' | 'i64' | 'f64';

export function number(value: Value, type: NumberType, context: Context): Doc {
  if (value.kind === 'int32' || value.kind === 'int64' || value.kind === 'double') {
    if (value.value < 0 && type.startsWith('u'))
      refuse('unsupported-option', 'the Rust driver takes no negative number here', value);
    return type === 'f64'
      ? context.value({ ...value, kind: 'double', value: Number(value.value) })
      : String(value.value);
  }
  const [name, actual] = [standalone(value, typeOf(value), context), typeOf(value)];
  if (TYPES[actual] === type) return name;
  if (actual === 'int32' && !type.startsWith('u')) return code`${type}::from(${name})`;
  return actual === 'double' || type === 'f64' ? code`${name} as ${type}` : code`${type}::try_from(${name})?`;
}
