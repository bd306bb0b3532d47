// Tests and comparisons.
import { isNumberType } from '../../ir/operators';
import type { TestedType } from '../../ir/operators';
import type { Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator, typedTruth } from '../conventions/conditions';
import { enclosed, once } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { unwidened } from '../families/c/arithmetic';
import { searched } from '../families/c/control';
import { emptiness } from '../families/c/emptiness';
import { including } from '../families/c/includes';
import { call } from '../families/c/literals';
import {
  allOf,
  amongst,
  anyOf,
  compared,
  equals,
  lazily,
  not,
  ordered,
  reversible,
  selfCompared,
  ternary,
  testable,
} from '../families/c/logic';
import { isEmpty, itemOf, keyed, sizeOf } from './lists';
import { bsonType } from './names';
import { isBareText, namedView, stringOf, viewOf } from './ownership';
import { isNumber, hasType, numberIn, readNullable } from './readers';
import { environment } from './scalars';
import { isAny, ownedType, STRINGS } from './types';
import { elementOf } from './values';

/** A test of the value's type, which a missing field passes only where it is of a null. */
function isOfType(value: Value, name: string, context: Context): Expression {
  const element = elementOf(value, context) ?? itemOf(value, context);
  if (!element) return hasType(viewOf(value, 'any', context), name);
  const test = hasType(element, name);
  const mayBeMissing = value.kind === 'field' ? value.ifMissing === 'null' : isOperator(value, 'get');
  if (!mayBeMissing) return test;
  return name === 'null' ? anyOf(not(isThere(element)), test) : allOf(isThere(element), test);
}

/** An element or an optional as a `bool`, which it becomes by itself only in a condition. */
const isThere = (optional: Doc, alone: Doc = code`static_cast<bool>(${optional})`): Expression =>
  testable(reversible(alone, ranked(RANK.prefix, code`!${optional}`)), optional);

function isNull(value: Value, context: Context): Expression {
  if (heldType(value) === 'optionalDocument') {
    const optional = context.operand(value, RANK.atom);
    return not(isThere(optional, code`${optional}.has_value()`));
  }
  if (isOperator(value, 'environment')) return equals(environment.read(value, context), 'nullptr');
  return isAny(typeOf(value)) ? isOfType(value, 'null', context) : 'false';
}

function truthOf(view: Doc, isFilled: boolean): Expression {
  const falsy = [
    bsonType('null'),
    bsonType('bool', 'false'),
    bsonType('string', '""'),
    bsonType('int32', '0'),
    bsonType('int64', '0'),
    bsonType('double', '0.0'),
    ...(isFilled ? [bsonType('document'), bsonType('array')] : []),
  ];
  return allOf(...falsy.map((value) => not(equals(view, value))));
}

const truth: OperatorEmitter = (node, context) => {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  const isFilled = node.operator === 'isFilled';
  if (type === 'string' && !isBareText(value)) return not(code`${context.operand(value, RANK.atom)}.empty()`);
  if (isFilled && /^(array|document)$/.test(type))
    return not(code`${viewOf(value, type as 'array' | 'document', context)}.empty()`);
  if (isFilled && /^(documents|strings)$/.test(typeOf(value)))
    return not(code`${context.operand(value, RANK.atom)}.empty()`);
  const plain = typedTruth(node);
  if (plain) return context.expression(plain);
  if (isOperator(value, 'environment')) return environment.isFilled(value, context);
  if (isAny(typeOf(value))) return truthOf(namedView(value, context), isFilled);
  if (type !== 'optionalDocument') return 'true';
  const optional = context.operand(once(value, 'found', context), RANK.atom);
  return allOf(optional, not(code`${optional}->view().empty()`));
};

function sides([first, second]: readonly Value[], context: Context): [Doc, Doc] {
  const type = heldType(first!);
  // An unsigned size may stand beside a positive constant.
  const isSized = [first!, second!].some((each) => each.kind === 'int32' && each.value > 0);
  const side = (value: Value): Doc => {
    if (type === 'date') return code`${context.operand(value, RANK.atom)}.value`;
    if (isSized && isOperator(value, 'length')) return sizeOf(value, context);
    return context.operand(unwidened(value), type === 'boolean' ? RANK.atom : RANK.sum);
  };
  const needsString = type === 'string' && isBareText(first!) && isBareText(second!);
  return [needsString ? stringOf(first!, context) : side(first!), side(second!)];
}

const TAGS: Record<Exclude<TestedType, 'number'>, string> = {
  string: 'string',
  boolean: 'bool',
  array: 'array',
  document: 'document',
  date: 'date',
  objectId: 'oid',
};

/** Views are equal only where their types are, so numbers need more. */
function sameValues(left: Doc, right: Doc): Expression {
  const isMixed = allOf(
    not(equals(code`${left}.type()`, code`${right}.type()`)),
    isNumber(left),
    isNumber(right),
  );
  const [one, other] = [left, right].map((view) => enclosed(numberIn(view, 'double'), RANK.sum));
  return ternary(isMixed, equals(one!, other!), equals(left, right));
}

const equal: OperatorEmitter = (node, context) => {
  const { operands } = node;
  const [first, second] = operands as [Value, Value];
  const type = heldType(second);
  if (second.kind === 'null') return isNull(first, context);
  if (!isAny(typeOf(first)))
    return (
      selfCompared(node, context) ?? emptiness(node, isEmpty, context) ?? equals(...sides(operands, context))
    );
  if (isNumberType(type)) {
    const view = namedView(first, context);
    const isWhole =
      second.kind === 'int32' || (second.kind === 'double' && second.value === (second.value | 0));
    if (isWhole)
      return anyOf(
        ...['int32', 'int64', 'double'].map((name) => equals(view, bsonType(name, String(second.value)))),
      );
    if (second.kind === 'double') return equals(view, bsonType('double', context.operand(second)));
    const number = context.operand(once(unwidened(second), 'number', context), RANK.sum);
    const is = (name: string): Expression =>
      allOf(hasType(view, name), equals(code`${view}.get_${name}().value`, number));
    return anyOf(is('int32'), is('int64'), is('double'));
  }
  if (!Object.hasOwn(TAGS, type)) return sameValues(namedView(first, context), namedView(second, context));
  const [view, wanted] = [viewOf(first, 'any', context), context.operand(second)];
  return equals(view, type === 'date' ? wanted : bsonType(TAGS[type as keyof typeof TAGS], wanted));
};

function order(sign: string): OperatorEmitter {
  return (node, context) => {
    const compare = heldType(node.operands[0]!) === 'double' ? compared : ordered;
    const answer = selfCompared(node, context) ?? emptiness(node, isEmpty, context);
    if (answer) return answer;
    const [left, right] = sides(node.operands, context);
    return compare(left, sign, right);
  };
}

export const conditions = {
  not: ({ operands }, context) => not(context.expression(operands[0]!)),
  and: lazily(readNullable),
  or: lazily(readNullable),
  isTruthy: truth,
  isFilled: truth,
  isNull: ({ operands }, context) => isNull(operands[0]!, context),
  is: ({ operands: [value], tested }, context) =>
    tested === 'number' ? isNumber(namedView(value!, context)) : isOfType(value!, TAGS[tested!], context),
  equal,
  less: order('<'),
  lessOrEqual: order('<='),
  greater: order('>'),
  greaterOrEqual: order('>='),
  has: (node, context) => isThere(keyed(node, context)),
  contains: ({ operands: [list, item] }, context) => {
    const wanted = once(item!, 'wanted', context);
    if (list!.kind === 'array') return amongst(wanted, list!.elements, context);
    if (list!.kind !== 'variable' || ownedType(typeOf(list!)) !== STRINGS || heldType(wanted) !== 'string')
      return searched(list!, wanted, context);
    const name = context.name(list!.variable);
    const place = call(including('algorithm', 'std::find'), [
      `${name}.begin()`,
      `${name}.end()`,
      context.operand(wanted),
    ]);
    return not(equals(place, `${name}.end()`));
  },
} satisfies Partial<OperatorEmitters>;
