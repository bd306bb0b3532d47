import type { Routine } from '../../ir/flow';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asItemOrNull, filteredBy } from '../families/typed/tests';
import { bson, mongo, time } from './imports';
import { scopeOf } from './scope';
import type { Scope } from './scope';

/** Documents that are only looked into. They never stand in an `any`, where a document is a `bson.D`. */
export const MAP = 'bson.M';
export const MAPS = '[]bson.M';

/** An `any` is whatever the driver encodes, but never a nil slice, which would not equal `nil`. */
const USUAL: Partial<Record<VariableType, string>> = {
  boolean: 'bool',
  string: 'string',
  name: 'string',
  int32: 'int',
  int64: 'int64',
  count: 'int64',
  double: 'float64',
  objectId: 'bson.ObjectID',
  date: 'time.Time',
  document: 'bson.D',
  optionalDocument: 'bson.D',
  reply: 'bson.D',
  array: 'bson.A',
  values: 'bson.A',
  documents: '[]bson.D',
  pipeline: 'mongo.Pipeline',
  strings: '[]string',
  names: '[]string',
  writes: '[]mongo.WriteModel',
  client: '*mongo.Client',
  database: '*mongo.Database',
  collection: '*mongo.Collection',
  session: '*mongo.Session',
  cursor: '*mongo.Cursor',
  changeStream: '*mongo.ChangeStream',
  insertOneResult: '*mongo.InsertOneResult',
  insertManyResult: '*mongo.InsertManyResult',
  updateResult: '*mongo.UpdateResult',
  deleteResult: '*mongo.DeleteResult',
  bulkWriteResult: '*mongo.BulkWriteResult',
  error: 'error',
};

const FREE: Partial<Record<VariableType, string>> = { documents: '[]any', int32: 'int32' };

const PACKAGES = { bson, mongo, time };

export const usualType = (type: VariableType): string => USUAL[type] ?? 'any';

/** A Go type with its import. */
export function spelled(goType: string): Doc {
  const [, prefix, name, member] = /^(\W*)(\w+)\.(\w+)$/.exec(goType) ?? [];
  return name ? code`${prefix!}${PACKAGES[name as keyof typeof PACKAGES](member!)}` : goType;
}

/** The type of a parameter, a result or a variable that changes. */
export const heldTypeName = (type: VariableType): Doc => spelled(usualType(type));

/** The Go type of a variable that comes from outside the code. */
export const typeName = (type: VariableType): Doc => spelled(FREE[type] ?? usualType(type));

export function zeroOf(type: VariableType): Doc {
  const goType = usualType(type);
  if (goType === 'bson.ObjectID') return bson('NilObjectID');
  if (goType === 'time.Time') return time('Time{}');
  return goType === 'bool' ? 'false' : goType === 'string' ? '""' : isNumeric(goType) ? '0' : 'nil';
}

export const isNumeric = (goType: string): boolean => /^(int|float)/.test(goType);

/** A free variable that a function is given has the usual type there. */
export function declareParameters({ parameters }: Routine, { goTypes }: Scope): void {
  for (const { variable } of parameters) goTypes.set(variable, usualType(variable.type));
}

function goTypeOfVariable(variable: Variable, context: Context): string {
  const free = variable.origin === 'free' ? FREE[variable.type] : undefined;
  return scopeOf(context).goTypes.get(variable) ?? free ?? usualType(variable.type);
}

/** The type of what `context.operand` writes. */
export function goTypeOf(value: Value, context: Context): string {
  if (value.kind === 'variable') return goTypeOfVariable(value.variable, context);
  if (value.kind !== 'computed') return value.kind === 'array' ? 'bson.A' : usualType(typeOf(value));
  const { operator, operands, type } = value;
  const filtered = filteredBy(value);
  if (filtered && goTypeOf(filtered, context) === MAPS) return MAPS;
  const isTaken = type === 'document' && (operator === 'as' || operator === 'at');
  const source = isTaken ? operands[0] : type === 'optionalDocument' && asItemOrNull(value)?.[0];
  return source && goTypeOf(source, context).endsWith(MAP) ? MAP : usualType(type);
}
