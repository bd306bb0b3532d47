import { isListType, isNumberType } from '../../ir/operators';
import type { ListType } from '../../ir/operators';
import { pascalCase } from '../../ir/text';
import type { Computed, Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { chain, code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { conditions, setting } from './conditions';
import { errorCode } from './errors';
import {
  assigned,
  COALESCING,
  enumerable,
  held,
  heldExpression,
  items,
  itemTypeOf,
  lambda,
  mayBeArray,
  NULL,
  receiverOf,
  storedExpression,
  TO_LIST,
} from './held';
import { bson, linq, system } from './imports';
import { call, choice, quote } from './literals';
import { asNumber, numbers } from './numbers';
import { isPresent, repeated, wordFor } from './repeats';
import { text } from './text';

const ACCESSORS: Partial<Record<VariableType, string>> = {
  string: '.AsString',
  boolean: '.AsBoolean',
  objectId: '.AsObjectId',
  date: '.AsBsonDateTime.ToUniversalTime()',
  document: '.AsBsonDocument',
};

function as(node: Computed, context: Context): Expression {
  const { type } = node;
  const [value] = node.operands as [Value];
  if (isListType(type) || type === 'any' || heldType(value) === type)
    return heldExpression(value, type, context);
  if (isNumberType(type)) return asNumber(node, context);
  if (heldType(value) === 'optionalDocument') {
    if (value.kind === 'variable' && isPresent(value.variable, value, context))
      return context.expression(value);
    const message = quote(`${wordFor(value) ?? 'the result'} holds no document`);
    const failure = system(`throw new InvalidOperationException(${message})`);
    return ranked(COALESCING, code`${context.operand(value, RANK.or)} ?? ${failure}`);
  }
  if (type !== 'optionalDocument') return pair(context.operand(value, RANK.atom), ACCESSORS[type]!);
  const name = context.operand(repeated(value, 'value', context), RANK.atom);
  return choice(code`${name}.IsBsonNull`, 'null', code`${name}.AsBsonDocument`);
}

function newList(node: Computed, context: Context): Doc {
  const all = enumerable(node, node.type as ListType, context);
  return node.type === 'array' ? call(bson('new BsonArray'), [all]) : pair(all, TO_LIST);
}

function length(list: Value, context: Context): Doc {
  if (list.kind === 'computed') {
    if (list.operator === 'keys') return pair(receiverOf(list.operands[0]!, context), '.ElementCount');
    if (list.operator === 'split') return pair(enumerable(list, 'strings', context), '.Length');
    if (list.operator === 'insertedIds') return length(list.operands[0]!, context);
  }
  const isCounted = !mayBeArray(list, context) && typeOf(list) !== 'names';
  return pair(context.operand(list, RANK.atom), isCounted ? '.Count' : linq('.Count()'));
}

function contains({ operands }: Computed, context: Context): Doc {
  const [list, wanted] = operands as [Value, Value];
  const type = heldType(wanted);
  const holdsStrings =
    list.kind === 'array'
      ? list.elements.every((element) => heldType(element) === 'string')
      : heldType(list) === 'strings';
  const all = items(list, holdsStrings ? 'string' : 'any', context);
  if (type === 'string' || (type === 'objectId' && !holdsStrings))
    return linq(code`${all}.Contains(${context.operand(wanted)})`);
  // Contains tells 1 from 1.0, which == does not.
  const value = repeated(wanted, 'wanted', context);
  const test = (item: string): Doc =>
    code`${item} == ${enclosed(storedExpression(value, context), RANK.sum)}`;
  return linq(code`${all}.Any(${lambda(test, context)})`);
}

function merge({ operands: [first, ...rest] }: Computed, context: Context): Doc {
  const start = held(first!, 'document', context);
  const links = rest.map((each) =>
    call('.Merge', [held(each, 'document', context), 'overwriteExistingElements: true']),
  );
  return chain(first!.kind === 'document' ? start : bson(code`new BsonDocument(${start})`), links);
}

function countOf({ operands, counted }: Computed, context: Context): Expression {
  const [result] = operands as [Value];
  const type = typeOf(result);
  if (type === 'insertOneResult') return '1L';
  if (type === 'insertManyResult') return pair(context.operand(result, RANK.atom), linq('.LongCount()'));
  const name = context.operand(result, RANK.atom);
  if (counted !== 'upsertedCount') return pair(name, `.${pascalCase(counted!)}`);
  return type === 'updateResult'
    ? choice(code`${name}.UpsertedId is null`, '0L', '1L')
    : ranked(RANK.prefix, code`(long)${name}.Upserts.Count`);
}

export const operators: OperatorEmitters = {
  ...conditions,
  ...numbers,
  ...text,
  as,

  has: ({ operands: [document, key] }, context) =>
    code`${receiverOf(document!, context)}.Contains(${context.operand(key!)})`,
  get: ({ operands: [document, key] }, context) =>
    code`${receiverOf(document!, context)}.GetValue(${context.operand(key!)}, ${NULL})`,
  require: ({ operands: [document, key] }, context) =>
    code`${receiverOf(document!, context)}[${context.operand(key!)}]`,
  keys: newList,
  merge,

  split: newList,
  concatLists: newList,
  map: newList,
  length: ({ operands }, context) => length(operands[0]!, context),
  at: ({ operands: [list, index], type }, context) => {
    const isIndexed = typeOf(list!) !== 'names' && type === itemTypeOf(heldType(list!));
    const [all, place] = [items(list!, type, context), context.operand(index!)];
    return isIndexed || list!.kind === 'array'
      ? code`${all}[${place}]`
      : linq(code`${all}.ElementAt(${place})`);
  },
  contains,

  toDate: ({ operands }, context) =>
    system(
      code`DateTimeOffset.FromUnixTimeMilliseconds(${assigned(operands[0]!, 'int64', context)}).UtcDateTime`,
    ),
  milliseconds: ({ operands }, context) =>
    bson(code`BsonUtils.ToMillisecondsSinceEpoch(${context.operand(operands[0]!)})`),

  countOf,
  insertedIds: ({ operands }, context) => {
    const ids = lambda((item) => `${item}["_id"]`, context);
    return bson(linq(code`new BsonArray(${context.operand(operands[0]!, RANK.atom)}.Select(${ids}))`));
  },
  upsertedId: ({ operands }, context) =>
    ranked(COALESCING, code`${context.operand(operands[0]!, RANK.atom)}.UpsertedId ?? ${NULL}`),
  errorCode,
  errorMessage: ({ operands }, context) => pair(context.operand(operands[0]!), '.Message'),

  environment: (node, context) => bson(code`BsonValue.Create(${setting(node, context)})`),
  environmentOr: (node, context) => {
    const other = context.conditionally(() => context.operand(node.operands[1]!, COALESCING));
    return ranked(COALESCING, code`${setting(node, context)} ?? ${other}`);
  },
  environmentOrIfEmpty: (node, context) => {
    const name = context.fresh('setting');
    const other = context.conditionally(() => context.operand(node.operands[1]!));
    return choice(code`${setting(node, context)} is { Length: > 0 } ${name}`, name, other);
  },
  databaseName: ({ operands }, context) =>
    pair(context.operand(operands[0]!), '.DatabaseNamespace.DatabaseName'),
};
