import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { checked } from './errors';
import { bson, mongo, time } from './imports';

const TYPES: Partial<Record<VariableType, Doc>> = {
  document: bson('D'),
  documents: '[]any',
  pipeline: mongo('Pipeline'),
  array: bson('A'),
  string: 'string',
  int32: 'int32',
  int64: 'int64',
  double: 'float64',
  boolean: 'bool',
  decimal128: bson('Decimal128'),
  date: time('Time'),
  objectId: bson('ObjectID'),
  binary: bson('Binary'),
  timestamp: bson('Timestamp'),
};

/** The Go type of a variable that comes from outside the code. */
export function typeName(type: VariableType): Doc {
  return TYPES[type] ?? 'any';
}

const NUMBER_TYPES: readonly VariableType[] = ['int32', 'int64', 'double'];

/** A value where the driver's signature asks for one type. */
export function typed(value: Value, type: VariableType, context: Context): Doc {
  const isNumber = NUMBER_TYPES.includes(type);
  if (isNumber && 'value' in value && value.kind !== 'string') return String(value.value);
  const doc = context.standalone(value, type);
  const source = resolved(value);
  if (source.kind === 'field') {
    const name = context.fresh('field');
    context.setUp(lines([code`var ${name} ${typeName(type)}`, checked(code`${doc}.Unmarshal(&${name})`)]));
    return name;
  }
  const actual = typeOf(source);
  if (actual === 'any' && (context.program || source.kind === 'insertedId')) {
    // A program's Extended JSON gives the narrowest type that holds a whole number.
    const asserted = code`${doc}.(${typeName(isNumber ? 'int32' : type)})`;
    return isNumber && type !== 'int32' ? code`${typeName(type)}(${asserted})` : asserted;
  }
  // A declared int32 is an int.
  const isExact = actual === type && (type !== 'int32' || source.kind === 'variable');
  return isNumber && !isExact ? code`${typeName(type)}(${doc})` : doc;
}

/** A value where the driver takes `any` and marshals it as a document or a list of them. */
export function marshalled(value: Value, type: VariableType, context: Context): Doc {
  return resolved(value).kind === 'field' ? typed(value, type, context) : context.standalone(value, type);
}
