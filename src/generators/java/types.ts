import type { Call } from '../../ir/calls';
import { pascalCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import type { Context } from '../context';
import { fieldsOf } from '../conventions/results';
import { CASTS } from '../families/jvm/types';

const TYPES: Partial<Record<VariableType, string>> = {
  ...CASTS,
  int32: 'int',
  int64: 'long',
  double: 'double',
  decimal128: 'Decimal128',
  boolean: 'boolean',
  date: 'Date',
  objectId: 'ObjectId',
  binary: 'BsonBinary',
  regex: 'BsonRegularExpression',
  code: 'Code',
  documents: 'List<Document>',
  pipeline: 'List<Document>',
  optionalDocument: 'Document',
  reply: 'Document',
  count: 'long',
  values: 'List<BsonValue>',
  name: 'String',
  names: 'List<String>',
  database: 'MongoDatabase',
  collection: 'MongoCollection<Document>',
};

const BOXES: Record<string, string> = { int: 'Integer', long: 'Long', double: 'Double', boolean: 'Boolean' };

function valueType(value: Value, context: Context): string {
  if (value.kind === 'variable') return variableType(value.variable, context);
  if (value.kind !== 'array') return TYPES[typeOf(value)] ?? 'Object';
  const types = new Set(
    value.elements.map((element) => (element.kind === 'array' ? 'Object' : valueType(element, context))),
  );
  const [only = 'Object'] = types.size === 1 ? types : [];
  return `List<${BOXES[only] ?? only}>`;
}

export function variableType(variable: Variable, context: Context): string {
  const { type, value } = variable;
  const role = context.roleOf(variable);
  if (role) return role === 'pipeline' ? 'List<Bson>' : 'Bson';
  if (value && (type === 'array' || value.kind === 'variable')) return valueType(value, context);
  return fieldsOf(variable) ? pascalCase(type) : (TYPES[type] ?? 'Object');
}

/** The type of a call's variable. Each kind of cursor has an interface of its own. */
export function resultType({ operation }: Call, variable: Variable, context: Context): string {
  if (variable.type === 'cursor') return `${pascalCase(operation)}Iterable<Document>`;
  if (variable.type !== 'changeStream') return variableType(variable, context);
  return context.program ? 'MongoCursor<Document>' : 'MongoCursor<ChangeStreamDocument<Document>>';
}
