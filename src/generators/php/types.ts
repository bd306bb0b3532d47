import { pascalCase } from '../../ir/text';
import type { VariableType } from '../../ir/variables';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { keepsFloats } from '../families/scripting/numbers';
import { using } from './imports';

const named = (namespace: string, name: string): Doc => using(namespace, name, name);

const TYPES: Partial<Record<VariableType, Doc>> = {
  boolean: 'bool',
  string: 'string',
  name: 'string',
  int32: 'int',
  int64: 'int',
  count: 'int',
  number: 'int|float',
  objectId: named('BSON', 'ObjectId'),
  date: named('BSON', 'UTCDateTime'),
  document: 'array|object',
  reply: 'array|object',
  optionalDocument: 'array|object|null',
  array: 'array',
  documents: 'array',
  pipeline: 'array',
  strings: 'array',
  names: 'array',
  values: 'array',
  writes: 'array',
  // The listing methods give an iterator that is not a cursor.
  cursor: '\\Iterator',
  changeStream: named('', 'ChangeStream'),
  client: named('', 'Client'),
  database: named('', 'Database'),
  collection: named('', 'Collection'),
  session: named('Driver', 'Session'),
  error: '\\Throwable',
  none: 'void',
};

export function typeName(type: VariableType, context: Context): Doc {
  // `float` would turn the 5 that a caller gives into 5.0, which JavaScript never sends.
  if (type === 'double') return keepsFloats(context) ? 'float' : 'int|float';
  return type.endsWith('Result') ? named('', pascalCase(type)) : (TYPES[type] ?? 'mixed');
}
