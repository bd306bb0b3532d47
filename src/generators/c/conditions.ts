// Tests and comparisons.
import { isNumberType } from '../../ir/operators';
import type { TestedType } from '../../ir/operators';
import type { Computed, Value, ValueOf } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator, typedTruth } from '../conventions/conditions';
import { once } from '../expressions';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { unwidened } from '../families/c/arithmetic';
import { searched } from '../families/c/control';
import { emptiness } from '../families/c/emptiness';
import { mayBeAbsent, recalled } from '../families/c/facts';
import { including } from '../families/c/includes';
import { call, quote } from '../families/c/literals';
import {
  allOf,
  amongst,
  anyOf,
  compared,
  equals,
  lazily,
  not,
  ordered,
  selfCompared,
  ternary,
} from '../families/c/logic';
import { bsonOf, holding, iteratorAt, textOf } from './bcon';
import { namedCount, readNullable } from './readers';
import { environment } from './scalars';
import { DOCUMENT, memberOf, MONGOC, scratchIterator, temporary } from './scope';
import { addressOf, holds, isBson, isIterated, pointerTo, readScalar } from './types';

/** A value under test, and for a field that may be missing, the call that finds it. */
interface Subject {
  readonly iterator: string;
  readonly finds?: string;
}

function subjectOf(value: Value, context: Context): Subject {
  const isPlain = value.kind === 'field' && value.path.length === 1 && value.ifMissing === 'null';
  if (!isPlain || mayBeAbsent(value.variable, context) || recalled(value, 'iterator', context))
    return { iterator: iteratorAt(value, context) };
  const key = value.path[0]!;
  const iterator = scratchIterator(`${value.variable.name}_${key}`, context);
  return {
    iterator,
    finds: `bson_iter_init_find(${iterator}, ${pointerTo(value.variable, context)}, ${quote(key)})`,
  };
}

/** A test that null does not pass. */
function tested(value: Value, test: (iterator: string) => Expression[], context: Context): Expression {
  const { iterator, finds } = subjectOf(value, context);
  return allOf(...(finds ? [finds] : []), ...test(iterator));
}

function isNull(value: Value, context: Context): Expression {
  if (heldType(value) === 'optionalDocument') return equals(bsonOf(value, 'document', context), 'NULL');
  if (!isIterated(heldType(value))) return 'false';
  if (isOperator(value, 'environment')) return equals(environment.read(value, context), 'NULL');
  const { iterator, finds } = subjectOf(value, context);
  const holdsNull = `BSON_ITER_HOLDS_NULL(${iterator})`;
  return finds ? anyOf(not(finds), holdsNull) : holdsNull;
}

function truthAt(iterator: string, isFilled: boolean, context: Context): Expression {
  const hasText = compared(`*bson_iter_utf8(${iterator}, NULL)`, '!=', "'\\0'");
  const truth = ternary(holds('string', iterator), hasText, `bson_iter_as_bool(${iterator})`);
  if (!isFilled) return truth;
  const child = scratchIterator('child', context);
  return ternary(
    anyOf(holds('document', iterator), holds('array', iterator)),
    allOf(`bson_iter_recurse(${iterator}, ${child})`, `bson_iter_next(${child})`),
    truth,
  );
}

const truth: OperatorEmitter = (node, context) => {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  const isFilled = node.operator === 'isFilled';
  const plain = typedTruth(node);
  if (plain) return context.expression(plain);
  if (isOperator(value, 'environment')) return environment.isFilled(value, context);
  if (isIterated(type)) return tested(value, (iterator) => [truthAt(iterator, isFilled, context)], context);
  if (!isFilled || !isBson(type)) return 'true';
  const document = bsonOf(value, 'document', context);
  return allOf(...(type === 'optionalDocument' ? [document] : []), not(`bson_empty(${document})`));
};

const isEmpty = (list: Value, context: Context): Doc => `bson_empty(${bsonOf(list, 'list', context)})`;

const strcmp = (left: Doc, right: Doc): Doc => including('string.h', call('strcmp', [left, right]));

function same(type: VariableType, left: Doc, right: Doc): Expression {
  if (type === 'objectId') return call('bson_oid_equal', [left, right]);
  if (type !== 'string') return equals(left, right);
  return right === '""' ? equals(code`*${left}`, "'\\0'") : equals(strcmp(left, right), '0');
}

/** Two values of one type have the same bytes, but for doubles. */
function sameValues(first: Value, second: Value, context: Context): Expression {
  const [left, right] = [iteratorAt(first, context), iteratorAt(second, context)];
  const [one, other] = [left, right].map((iterator) =>
    temporary(DOCUMENT, context.fresh('compared'), holding(`BCON_ITER(${iterator})`), context),
  );
  const both = (type: VariableType): Expression[] => [holds(type, left), holds(type, right)];
  const by = (type: VariableType): Expression => equals(readScalar(type, left), readScalar(type, right));
  return ternary(
    allOf(...both('int64')),
    by('int64'),
    ternary(allOf(...both('double')), by('double'), `bson_equal(${one}, ${other})`),
  );
}

/** An error's code is unsigned, which matters only beside a variable. */
function side(value: Value, other: Value, context: Context): Doc {
  const plain = unwidened(value);
  if (isOperator(plain, 'errorCode') && other.kind === 'int32' && other.value >= 0)
    return errorCode(plain, context);
  if (isOperator(plain, 'countOf')) return namedCount(plain, context);
  if (heldType(value) === 'boolean') return context.operand(plain, RANK.atom);
  return context.operand(plain, heldType(value) === 'string' ? RANK.prefix : RANK.sum);
}

export const errorPart = ({ operands: [error] }: Computed, member: string, context: Context): string =>
  memberOf(addressOf((error as ValueOf<'variable'>).variable, context), member);

const errorCode = (node: Computed, context: Context): string => errorPart(node, 'code', context);

const equal: OperatorEmitter = (node, context) => {
  const [first, second] = node.operands as [Value, Value];
  const type = heldType(second);
  if (second.kind === 'null') return isNull(first, context);
  if (!isIterated(heldType(first))) {
    const isDuplicateKey =
      isOperator(first, 'errorCode') && second.kind === 'int32' && second.value === 11000;
    if (isDuplicateKey) return equals(errorCode(first, context), DUPLICATE_KEY);
    return (
      selfCompared(node, context) ??
      emptiness(node, isEmpty, context) ??
      same(type, side(first, second, context), side(second, first, context))
    );
  }
  if (isIterated(type) || isBson(type) || type === 'decimal128' || type === 'int64')
    return sameValues(first, second, context);
  const read = isNumberType(type) ? 'double' : type;
  const wanted = side(second, first, context);
  return tested(
    first,
    (iterator) => {
      const found = readScalar(read, iterator);
      const isFlag = second.kind === 'boolean';
      return [
        holds(read, iterator),
        isFlag ? (second.value ? found : not(found)) : same(read, found, wanted),
      ];
    },
    context,
  );
};

export const DUPLICATE_KEY = needs(MONGOC, 'MONGOC_ERROR_DUPLICATE_KEY');

function order(sign: string): OperatorEmitter {
  return (node, context) => {
    const [first, second] = node.operands as [Value, Value];
    const answer = selfCompared(node, context) ?? emptiness(node, isEmpty, context);
    if (answer) return answer;
    const [left, right] = [side(first, second, context), side(second, first, context)];
    if (heldType(first) === 'string') return ordered(strcmp(left, right), sign, '0');
    return (heldType(first) === 'double' ? compared : ordered)(left, sign, right);
  };
}

const TESTED: Record<TestedType, VariableType> = {
  string: 'string',
  number: 'double',
  boolean: 'boolean',
  array: 'array',
  document: 'document',
  date: 'date',
  objectId: 'objectId',
};

export const conditions = {
  not: ({ operands }, context) => not(context.expression(operands[0]!)),
  and: lazily(readNullable),
  or: lazily(readNullable),
  isTruthy: truth,
  isFilled: truth,
  isNull: ({ operands }, context) => isNull(operands[0]!, context),
  is: (node, context) =>
    tested(node.operands[0]!, (iterator) => [holds(TESTED[node.tested!], iterator)], context),
  equal,
  less: order('<'),
  lessOrEqual: order('<='),
  greater: order('>'),
  greaterOrEqual: order('>='),
  has: ({ operands: [document, key] }, context) => {
    const [source, text] = [bsonOf(document!, 'document', context), textOf(key!, context)];
    // bson_has_field would take a dot for a step into an embedded document.
    if (key!.kind === 'string' && !key!.value.includes('.')) return `bson_has_field(${source}, ${text})`;
    return `bson_iter_init_find(${scratchIterator('field', context)}, ${source}, ${text})`;
  },
  contains: ({ operands: [list, item] }, context) => {
    const wanted = once(item!, 'wanted', context);
    return list!.kind === 'array'
      ? amongst(wanted, list!.elements, context)
      : searched(list!, wanted, context);
  },
} satisfies Partial<OperatorEmitters>;
