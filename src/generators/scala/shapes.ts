// The Scala type of each value's code. A value of unknown type is a `BsonValue`, unless its code shows a plainer one.
import { pascalCase } from '../../ir/text';
import type { ArrayValue, Computed, Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import type { Context } from '../context';
import { narrowedType } from '../families/jvm/narrowing';
import { unwidened } from '../families/jvm/numbers';
import { perEmit } from '../families/jvm/survey';

/** A type as Scala spells it. */
export type Shape = string;

export const ANY = 'BsonValue';
export const FOUND = 'Option[Document]';

export const seqOf = (item: Shape): Shape => `Seq[${item}]`;

const SHAPES: Partial<Record<VariableType, Shape>> = {
  string: 'String',
  name: 'String',
  boolean: 'Boolean',
  int32: 'Int',
  int64: 'Long',
  count: 'Long',
  double: 'Double',
  objectId: 'ObjectId',
  date: 'Date',
  timestamp: 'BsonTimestamp',
  document: 'Document',
  reply: 'Document',
  optionalDocument: FOUND,
  array: seqOf(ANY),
  values: seqOf(ANY),
  documents: seqOf('Document'),
  pipeline: seqOf('Document'),
  strings: seqOf('String'),
  names: seqOf('String'),
  writes: seqOf('WriteModel[_ <: Document]'),
  cursor: 'Observable[Document]',
  changeStream: 'Observable[Document]',
  client: 'MongoClient',
  database: 'MongoDatabase',
  collection: 'MongoCollection[Document]',
  session: 'ClientSession',
  error: 'Throwable',
  none: 'Unit',
};

export const shapeFor = (type: VariableType): Shape =>
  SHAPES[type] ?? (type.endsWith('Result') ? pascalCase(type) : ANY);

const inside =
  (container: string) =>
  (shape: Shape): Shape | undefined =>
    shape.startsWith(`${container}[`) ? shape.slice(container.length + 1, -1) : undefined;

export const itemOf = inside('Seq');
export const contentOf = inside('Option');

export const isBoxed = (shape: Shape): boolean => shape.startsWith('Bson');
export const isNumeric = (shape: Shape): boolean => /^(Int|Long|Double)$/.test(shape);

/** A builder looks for a codec at run time. An `Option` has none, and that of a `Seq` takes a `Document` for a list of pairs. */
export const lacksCodec = (shape: Shape): boolean => /Option\[|\[Document/.test(shape);

/** The variables that are held as something plainer than their type asks for. */
const declared = perEmit(() => new Map<Variable, Shape>());

export function noteShape(variable: Variable, shape: Shape, context: Context): void {
  declared(context).set(variable, shape);
}

/** Writes code in which the variables have other shapes. */
export function withShapes<T>(shapes: readonly [Variable, Shape][], context: Context, write: () => T): T {
  const before = shapes.map(([variable]) => [variable, shapeOfVariable(variable, context)] as const);
  for (const [variable, shape] of shapes) noteShape(variable, shape, context);
  const result = write();
  for (const [variable, shape] of before) noteShape(variable, shape, context);
  return result;
}

/** What the application supplies has the type that builders ask of it. A `Number` could not stand in a `Document`. */
export function shapeOfSupplied(variable: Variable, context: Context): Shape {
  const type = variable.type === 'any' ? narrowedType(variable, context) : undefined;
  return shapeFor(type === 'list' ? 'array' : (type ?? variable.type));
}

export const shapeOfVariable = (variable: Variable, context: Context): Shape =>
  declared(context).get(variable) ?? shapeOfSupplied(variable, context);

/** A `Seq` of mixed items would have no transformer, or would turn an `Int` into a `Double`. */
function shapeOfArray({ elements }: ArrayValue, context: Context): Shape {
  const first = elements[0] && shapeOf(elements[0], context);
  const areAlike =
    first && !isBoxed(first) && elements.every((each, index) => !index || shapeOf(each, context) === first);
  return areAlike ? seqOf(first) : 'BsonArray';
}

/** The shape in which a list's items are read. */
export const itemShape = (list: Value, context: Context): Shape => itemOf(shapeOf(list, context)) ?? ANY;

function shapeOfComputed({ operator, operands: [first], type }: Computed, context: Context): Shape {
  switch (operator) {
    case 'storeInt64':
    case 'storeDouble':
      return shapeOf(first!, context);
    case 'storeFitted':
    case 'storeInteger':
      return shapeOf(unwidened(first!), context) === 'Int' ? 'Int' : ANY;
    case 'environment':
      return 'Option[String]';
    case 'at':
      return type === 'any' ? itemShape(first!, context) : shapeFor(type);
    case 'as': {
      const own = shapeOf(first!, context);
      return type === 'array' && itemOf(own) ? own : shapeFor(type);
    }
    default:
      return shapeFor(type);
  }
}

/** The type of what `context.expression` writes for the value. */
export function shapeOf(value: Value, context: Context): Shape {
  if (value.kind === 'variable') return shapeOfVariable(value.variable, context);
  if (value.kind === 'array') return shapeOfArray(value, context);
  return value.kind === 'computed' ? shapeOfComputed(value, context) : shapeFor(typeOf(value));
}
