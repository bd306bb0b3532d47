// The C# type that holds each type of run-time value, and the conversions to it.
import { isListType, isNumberType, ITEM_TYPES } from '../../ir/operators';
import type { ListType } from '../../ir/operators';
import { resolved } from '../../ir/values';
import type { ArrayValue, Computed, Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { chain, code, needs, pair, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { bson, driver, generic, linq, system } from './imports';
import { call, initialized } from './literals';

const listOf = (item: Doc): Doc => needs('System.Collections.Generic', code`List<${item}>`);

const DOCUMENT = bson('BsonDocument');
const VALUE = bson('BsonValue');
export const NULL = bson('BsonNull.Value');
export const TO_LIST = linq('.ToList()');

/** Where `??` stands. */
export const COALESCING = RANK.choice + 0.5;

const TYPES: Partial<Record<VariableType, Doc>> = {
  boolean: 'bool',
  string: 'string',
  name: 'string',
  int32: 'int',
  int64: 'long',
  count: 'long',
  double: 'double',
  objectId: bson('ObjectId'),
  date: system('DateTime'),
  document: DOCUMENT,
  optionalDocument: DOCUMENT,
  reply: DOCUMENT,
  array: bson('BsonArray'),
  values: listOf(VALUE),
  documents: listOf(DOCUMENT),
  pipeline: listOf(DOCUMENT),
  strings: listOf('string'),
  names: listOf('string'),
  writes: listOf(generic('WriteModel')),
  cursor: generic('IAsyncCursor'),
  changeStream: generic('IChangeStreamCursor'),
  // Inserts return nothing, so the documents that got their ids stand for the result.
  insertOneResult: DOCUMENT,
  insertManyResult: listOf(DOCUMENT),
  updateResult: driver('UpdateResult'),
  deleteResult: driver('DeleteResult'),
  bulkWriteResult: generic('BulkWriteResult'),
  client: driver('IMongoClient'),
  database: driver('IMongoDatabase'),
  collection: generic('IMongoCollection'),
  session: driver('IClientSessionHandle'),
};

export const typeName = (type: VariableType): Doc => TYPES[type] ?? VALUE;

const isParameter = (variable: Variable, { routine }: Context): boolean =>
  Boolean(routine?.parameters.some((parameter) => parameter.variable === variable));

/** Whether a BsonValue must be made of this type, as no implicit conversion gives the right one. */
export const needsWrapping = (type: VariableType): boolean =>
  /^(documents|pipeline|strings|names|values|optionalDocument)$/.test(type);

export function wrapped(expression: Expression, type: VariableType): Expression {
  if (type === 'optionalDocument')
    return ranked(COALESCING, code`(${VALUE})${enclosed(expression, RANK.atom)} ?? ${NULL}`);
  return needsWrapping(type) ? code`new ${typeName('array')}(${enclosed(expression, 0)})` : expression;
}

/** Whether a list of documents may be an array, as a constant one is and the application's may be. */
export function mayBeArray(value: Value, context: Context): boolean {
  if (value.kind !== 'variable') return false;
  const { variable } = value;
  if (isParameter(variable, context)) return false;
  if (variable.type === 'insertManyResult') return context.callOf(variable) !== undefined;
  if (heldType(value) !== 'documents') return false;
  if (!variable.value) return variable.origin === 'free';
  return variable.value.kind === 'array' || mayBeArray(variable.value, context);
}

/** The operation whose own return type the variable has. */
function operationOf(value: Value, context: Context): string | undefined {
  const source = resolved(value);
  if (source.kind !== 'variable' || isParameter(source.variable, context)) return undefined;
  return source.variable.isAssigned ? undefined : context.callOf(source.variable)?.operation;
}

export const itemTypeOf = (list: VariableType): VariableType =>
  isListType(list) ? ITEM_TYPES[list] : 'document';

/** An array literal whose items have this type. */
function arrayOf(node: ArrayValue, type: VariableType, context: Context): Doc {
  if (type === 'any') return context.value(node);
  if (!node.elements.length) return system(code`Array.Empty<${typeName(type)}>()`);
  return initialized(
    'new[]',
    context.elements(node, (element) => held(element, type, context)),
  );
}

/** Names a lambda's parameter for as long as `write` runs. */
export function lambda(write: (item: string) => Doc, context: Context): Doc {
  const item: Variable = { name: 'item', type: 'any', origin: 'generated' };
  return context.binding([item], (name) => code`${name} => ${context.conditionally(() => write(name))}`);
}

/** The items of a list that has another type of item. */
function converted(list: Doc, from: VariableType, to: ListType, context: Context): Doc {
  if (to === 'documents') return linq(code`${list}.Cast<${DOCUMENT}>()`);
  const convert = (item: string): Doc => (to === 'strings' ? `${item}.AsString` : code`(${VALUE})${item}`);
  return from === 'documents' ? list : linq(code`${list}.Select(${lambda(convert, context)})`);
}

function mapped({ operands: [list, result, test], item }: Computed, type: ListType, context: Context): Doc {
  const isLazy = isOperator(list!, 'map') && list.type === LIST_OF[item!.type];
  const source = isLazy ? enumerable(list, LIST_OF[item!.type]!, context) : items(list!, item!.type, context);
  return context.binding([item!], (name) =>
    context.conditionally(() => {
      const isSame = result!.kind === 'variable' && result!.variable === item;
      const step = (method: string, body: Doc): Doc => code`.${method}(${name} => ${body})`;
      const steps = test ? [step('Where', context.operand(test))] : [];
      if (!isSame || item!.type !== ITEM_TYPES[type])
        steps.push(step('Select', held(result!, ITEM_TYPES[type], context)));
      return linq(steps.length > 1 ? chain(source, steps) : sequence([source, ...steps]));
    }),
  );
}

/** A list as whatever can be enumerated, which spares a copy. Its items may only be convertible to `any`. */
export function enumerable(value: Value, type: ListType, context: Context): Doc {
  if (value.kind === 'array') return arrayOf(value, ITEM_TYPES[type], context);
  if (heldType(value) !== type || value.kind !== 'computed') return items(value, ITEM_TYPES[type], context);
  const [first, second] = value.operands as [Value, Value];
  switch (value.operator) {
    case 'map':
      return mapped(value, type, context);
    case 'split':
      return code`${context.operand(first, RANK.atom)}.Split(${context.operand(second)})`;
    case 'keys':
      return code`${receiverOf(first, context)}.Names`;
    case 'concatLists': {
      const [head, ...rest] = value.operands.map((each) => items(each, ITEM_TYPES[type], context));
      return linq(rest.reduce((all, each) => pair(all, call('.Concat', [each])), head!));
    }
    case 'as':
      return items(first, ITEM_TYPES[type], context);
    default:
      return items(value, ITEM_TYPES[type], context);
  }
}

const LIST_OF: Partial<Record<VariableType, ListType>> = { document: 'documents', string: 'strings' };

/** A list's items, as this type. */
export function items(value: Value, type: VariableType, context: Context): Doc {
  if (value.kind === 'array') return arrayOf(value, type, context);
  const [from, to] = [heldType(value), LIST_OF[type] ?? 'array'];
  if (isOperator(value, 'split', 'keys') && from === to) return enumerable(value, to, context);
  const list = pair(context.operand(value, RANK.atom), from === 'any' ? '.AsBsonArray' : '');
  return from === to || (from === 'any' && to === 'array') ? list : converted(list, from, to, context);
}

/** What a member is taken from. A null stops the code there by itself. */
export function receiverOf(value: Value, context: Context): Doc {
  const isChecked = isOperator(value, 'as') && heldType(value.operands[0]!) === 'optionalDocument';
  return context.operand(isChecked ? value.operands[0]! : value, RANK.atom);
}

function heldList(value: Value, type: ListType, context: Context): Expression {
  if (value.kind === 'array') {
    if (type === 'array') return context.value(value);
    const elements = context.elements(value, (element) => held(element, ITEM_TYPES[type], context));
    return initialized(code`new ${typeName(type)}${elements.length ? '' : '()'}`, elements);
  }
  const from = heldType(value);
  if (type === 'array')
    return from === 'any' ? items(value, 'any', context) : wrapped(context.expression(value), typeOf(value));
  const isList =
    from === type && !mayBeArray(value, context) && operationOf(value, context) !== 'createIndexes';
  return isList ? context.expression(value) : pair(items(value, ITEM_TYPES[type], context), TO_LIST);
}

/** A number without the cast or the suffix that C# supplies where it expects the wider type. */
export function unwidened(value: Value, context: Context): Expression {
  if (isWidening(value)) return context.expression(value.operands[0]!);
  const isWhole = value.kind === 'int64' || (value.kind === 'double' && Number.isSafeInteger(value.value));
  if (!isWhole || Object.is(value.value, -0)) return context.expression(value);
  return ranked(value.value < 0 ? RANK.prefix : RANK.atom, String(value.value));
}

export const isWidening = (value: Value): value is Computed =>
  isOperator(value, 'convert') && (value.type === 'double' || heldType(value.operands[0]!) === 'int32');

/** A value for a place that is declared with `typeName(type)`. */
export function heldExpression(value: Value, type: VariableType, context: Context): Expression {
  if (isListType(type)) return heldList(value, type, context);
  if (isNumberType(type)) return context.expression(value);
  switch (type) {
    case 'pipeline':
      return heldList(value, 'documents', context);
    case 'names':
      return heldList(value, 'strings', context);
    case 'values':
      return typeOf(value) === type ? context.expression(value) : pair(items(value, 'any', context), TO_LIST);
    case 'writes':
      return value.kind === 'array' ? code`new ${typeName(type)}()` : context.expression(value);
    case 'insertManyResult':
      return pair(context.operand(value), mayBeArray(value, context) ? TO_LIST : '');
    case 'optionalDocument':
      return value.kind === 'null' ? 'null' : context.expression(value);
    case 'any':
      return storedExpression(value, context);
    default:
      return context.expression(value);
  }
}

export const held = (value: Value, type: VariableType, context: Context): Doc =>
  enclosed(heldExpression(value, type, context), 0);

/** The same, where the place's declared type widens a number by itself. */
export const assigned = (value: Value, type: VariableType, context: Context): Doc =>
  isNumberType(type) ? enclosed(unwidened(value, context), 0) : held(value, type, context);

/** What converts to a BsonValue by itself. */
export function storedExpression(value: Value, context: Context): Expression {
  if (value.kind === 'computed' && /^store(Int64|Double)$/.test(value.operator))
    return context.expression(value.operands[0]!);
  const type = typeOf(value);
  if (value.kind === 'array') return context.value(value);
  if (value.kind === 'computed' && isListType(type) && type !== 'array')
    return wrapped(enumerable(value, type, context), type);
  return wrapped(context.expression(value), type);
}

/** A value whose static type is BsonValue, for a place that no declaration gives one. */
export function boxed(value: Value, context: Context): Expression {
  if (heldType(value) === 'any') return context.expression(value);
  return ranked(RANK.prefix, code`(${VALUE})${enclosed(storedExpression(value, context), RANK.atom)}`);
}
