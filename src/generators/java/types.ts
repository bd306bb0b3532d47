import type { OperandType } from '../../idioms';
import type { Call } from '../../ir/calls';
import { pascalCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import type { Context } from '../context';
import { isInspected } from '../families/jvm/inspection';
import { narrowedType } from '../families/jvm/narrowing';
import { readsEvents } from '../families/jvm/survey';
import { CASTS } from '../families/jvm/types';

const TYPES: Partial<Record<VariableType, string>> = {
  ...CASTS,
  int32: 'int',
  int64: 'long',
  double: 'double',
  decimal128: 'Decimal128',
  boolean: 'boolean',
  binary: 'BsonBinary',
  regex: 'BsonRegularExpression',
  code: 'Code',
  documents: 'List<Document>',
  pipeline: 'List<Document>',
  reply: 'Document',
  count: 'long',
  array: 'List<?>',
  values: 'List<?>',
  strings: 'List<String>',
  writes: 'List<WriteModel<Document>>',
  cursor: 'MongoIterable<Document>',
  changeStream: 'MongoCursor<Document>',
  client: 'MongoClient',
  session: 'ClientSession',
  error: 'RuntimeException',
  none: 'void',
  name: 'String',
  names: 'List<String>',
  database: 'MongoDatabase',
  collection: 'MongoCollection<Document>',
};

const BOXES: Record<string, string> = { int: 'Integer', long: 'Long', double: 'Double', boolean: 'Boolean' };

export const boxed = (type: string): string => BOXES[type] ?? type;

export const typeName = (type: VariableType): string =>
  TYPES[type] ?? (type.endsWith('Result') ? pascalCase(type) : 'Object');

export const operandName = (type: OperandType): string =>
  type === 'number' ? 'Number' : typeName(type === 'list' ? 'array' : type);

export function parameterType(variable: Variable, context: Context): string {
  const narrowed = narrowedType(variable, context);
  return narrowed ? operandName(narrowed) : typeName(variable.type);
}

export function valueType(value: Value, context: Context): string {
  if (value.kind === 'variable') return variableType(value.variable, context);
  if (value.kind !== 'array') return typeName(typeOf(value));
  const types = new Set(
    value.elements.map((element) => (element.kind === 'array' ? 'Object' : valueType(element, context))),
  );
  const [only = 'Object'] = types.size === 1 ? types : [];
  return `List<${boxed(only)}>`;
}

export function variableType(variable: Variable, context: Context): string {
  const { type, value } = variable;
  const role = context.roleOf(variable);
  if (role) return role === 'pipeline' ? 'List<Bson>' : 'Bson';
  if (value && (type === 'array' || value.kind === 'variable')) return valueType(value, context);
  return variable.isChanged ? typeName(type).replace('?', 'Object') : parameterType(variable, context);
}

/** The type of a call's variable. Each kind of cursor has an interface of its own. */
export function resultType({ operation }: Call, variable: Variable, context: Context): string {
  if (variable.isAssigned || variable.isChanged) return variableType(variable, context);
  if (variable.type === 'cursor') return `${pascalCase(operation)}Iterable<Document>`;
  if (variable.type === 'values' && !isInspected(variable, context)) return 'List<BsonValue>';
  if (variable.type !== 'changeStream') return variableType(variable, context);
  return readsEvents(context) ? 'MongoCursor<Document>' : 'MongoCursor<ChangeStreamDocument<Document>>';
}
