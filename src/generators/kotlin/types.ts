import type { OperandType } from '../../idioms';
import { pascalCase } from '../../ir/text';
import type { VariableType } from '../../ir/variables';
import { CASTS } from '../families/jvm/types';

const ITEMS: Partial<Record<VariableType, string>> = {
  array: 'Any?',
  values: 'Any?',
  documents: 'Document',
  pipeline: 'Document',
  strings: 'String',
  names: 'String',
  writes: 'WriteModel<Document>',
};

const TYPES: Partial<Record<VariableType, string>> = {
  ...CASTS,
  int32: 'Int',
  int64: 'Long',
  double: 'Double',
  optionalDocument: 'Document?',
  reply: 'Document',
  count: 'Long',
  name: 'String',
  client: 'MongoClient',
  database: 'MongoDatabase',
  collection: 'MongoCollection<Document>',
  session: 'ClientSession',
  error: 'RuntimeException',
};

export const itemName = (list: VariableType): string => ITEMS[list]!;

export function typeName(type: VariableType, isChanged = false): string {
  if (type in ITEMS) return `${isChanged ? 'Mutable' : ''}List<${itemName(type)}>`;
  return TYPES[type] ?? (type.endsWith('Result') ? pascalCase(type) : 'Any?');
}

export const operandName = (type: OperandType): string =>
  type === 'list' ? 'List<*>' : type === 'number' ? 'Number' : typeName(type);
