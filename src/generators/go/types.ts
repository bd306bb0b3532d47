import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { bson, mongo } from './imports';

const TYPES: Partial<Record<VariableType, Doc>> = {
  document: bson('D'),
  documents: '[]any',
  pipeline: mongo('Pipeline'),
  string: 'string',
  int32: 'int32',
  int64: 'int64',
  double: 'float64',
  boolean: 'bool',
};

/** The Go type of a variable that comes from outside the code. */
export function typeName(type: VariableType): Doc {
  return TYPES[type] ?? 'any';
}

export type NumberType = 'int32' | 'int64' | 'float64';

/** A number where the driver's signature asks for one type. A variable declared with an int32 is an `int`. */
export function number(value: Value, type: NumberType, context: Context): Doc {
  if (value.kind !== 'variable') return 'value' in value ? String(value.value) : context.value(value);
  const { variable } = value;
  const actual = variable.type === 'int32' && variable.value ? 'int' : typeName(variable.type);
  return actual === type ? context.name(variable) : `${type}(${context.name(variable)})`;
}
