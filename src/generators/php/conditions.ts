import * as build from '../../ir/build';
import { isListType, isNumberType } from '../../ir/operators';
import type { HeldType } from '../../ir/operators';
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { once } from '../expressions';
import { withConstantLast } from '../families/dynamic/orders';
import { castIn, KINDS } from '../families/scripting/choices';
import {
  comparand,
  constantOf,
  isInteger,
  measured,
  unwidened,
  wholeDigits,
} from '../families/scripting/numbers';
import { baseFor } from '../families/scripting/temporaries';
import { all, compared, comparison, opposite, ORDERS, some } from '../families/scripting/tests';
import type { Order, Test } from '../families/scripting/tests';
import type { Expression } from '../flow-generator';
import { hasType, is, mayBeInt64, verified, verifyUnlessNull } from './casts';
import {
  assuming,
  isCertain,
  isKnown,
  isSamePlace,
  placeIn,
  placeOf,
  scoped,
} from '../families/scripting/facts';
import { builtin, cast, checked, ternary, truth } from './guards';
import { hasKey, subject, subjects } from './lookups';
import type { Subject } from './lookups';
import { asArray, whole } from './operands';
import { isFound } from './shapes';

type Pair = readonly [Value, Value];

const SAME = ['===', '!=='] as const;
/** Between two numbers, or two objects of one class, this compares the values and nothing else. */
const EQUAL = ['==', '!='] as const;

const isEmptyString = (text: Expression): Test => comparison(text, SAME, "''");

function emptiness(size: Value, zero: Value, context: Context): Test | undefined {
  const value = measured(size, zero);
  if (!value) return undefined;
  const type = heldType(value);
  if (type === 'string') return isEmptyString(context.expression(value));
  return comparison(type === 'document' ? asArray(value, context) : context.expression(value), SAME, '[]');
}

function anyEqualsAny([first, second]: Pair, context: Context): Test {
  const [left, right] = subjects(first, second, context);
  const areNumbers = all(hasType('number', first, left, context), hasType('number', second, right, context));
  const areObjects = all(truth(builtin('is_object', left())), truth(builtin('is_object', right())));
  return some(
    comparison(left(), SAME, right()),
    all(some(areNumbers, areObjects), comparison(left(), EQUAL, right())),
  );
}

function equal(operands: Pair, context: Context): Test {
  const [first, second] = operands.map(unwidened) as [Value, Value];
  const type = heldType(second);
  const plainly = (signs: readonly [string, string]): Test =>
    comparison(context.expression(first), signs, context.expression(second));
  if (type === 'string' || type === 'boolean' || type === 'null') return plainly(SAME);
  if (heldType(first) !== 'any') {
    const areIntegers = isInteger(first) && (isInteger(second) || wholeDigits(second, context) !== undefined);
    return emptiness(first, second, context) ?? plainly(areIntegers ? SAME : EQUAL);
  }
  const tested = isNumberType(type) ? 'number' : type === 'date' || type === 'objectId' ? type : undefined;
  if (!tested) return anyEqualsAny([first, second], context);
  if (isKnown(placeOf(first, context), tested, context)) return plainly(EQUAL);
  const constant = tested === 'number' && !mayBeInt64(first, context) ? constantOf(second) : undefined;
  if (constant !== undefined && Math.abs(constant) < 2 ** 31) {
    if (!Number.isInteger(constant)) return plainly(SAME);
    return truth(builtin('in_array', context.expression(first), `[${constant}, ${constant}.0]`, 'true'));
  }
  // By itself, == would take '5' and true for 5, and an id's hex digits for the id.
  const each = subject(first, 'value', context);
  return all(hasType(tested, first, each, context), comparison(each(), EQUAL, context.expression(second)));
}

function orderOfAny(operator: Order, [first, second]: Pair, context: Context): Test {
  const [left, right] = subjects(first, second, context);
  const both = (type: 'string' | 'number' | 'date'): Test =>
    all(hasType(type, first, left, context), hasType(type, second, right, context));
  const [sign] = ORDERS[operator];
  const result = (): Expression =>
    ternary(
      truth(builtin('is_string', left())),
      compared(builtin('strcmp', left(), right()), sign, '0'),
      compared(left(), sign, right()),
    );
  return truth(
    checked(
      some(both('string'), both('number'), both('date')),
      'these values have no order',
      result,
      context,
    ),
  );
}

function order(operator: Order, operands: Pair, context: Context): Test {
  const [first, second] = operands.map(unwidened) as [Value, Value];
  const empty = operator === 'greater' && emptiness(first, second, context);
  if (empty) return opposite(empty);
  const known = heldType(heldType(first) === 'any' ? second : first);
  if (known === 'any') return orderOfAny(operator, operands, context);
  const type = (isNumberType(known) ? 'double' : known) as HeldType;
  // An Int64 has an order with ints and floats as it is.
  const [left, right] = [first, second].map((each) => {
    if (isOperator(each, 'as')) return verified(each.operands[0]!, KINDS[each.type]!, context);
    return heldType(each) === 'any' ? verified(each, KINDS[type]!, context) : comparand(each, context);
  });
  // < would compare two strings of digits as numbers.
  if (type === 'string') return comparison(builtin('strcmp', left!, right!), ORDERS[operator], '0');
  const mayBeNan =
    type === 'double' &&
    [first, second].some((each) => !isInteger(each) && Number.isNaN(constantOf(each) ?? NaN));
  return mayBeNan
    ? truth(compared(left!, ORDERS[operator][0], right!))
    : comparison(left!, ORDERS[operator], right!);
}

/** Whether an `any` is true in the source. PHP itself takes '0' and [] for false, and any object for true. */
export function isTrue({ operator, operands: [value] }: Computed, each: Subject, context: Context): Test {
  if (operator === 'isFilled') {
    const isContainer = truth(builtin('is_iterable', each()));
    const hasItems = compared(builtin('iterator_count', each()), '>', '0');
    return truth(ternary(isContainer, hasItems, some(truth(each()), comparison(each(), SAME, "'0'")).yes));
  }
  const tests = [truth(each()), comparison(each(), SAME, "'0'")];
  const mayBeArray = !isFound(value!, context) && !isOperator(resolved(value!), 'environment');
  return some(...tests, ...(mayBeArray ? [comparison(each(), SAME, '[]')] : []));
}

/** Whether an environment variable is set and not empty. By itself, PHP would also take '0' for false. */
export const isSetAndFilled = ({ operands: [name] }: Computed, context: Context): Test =>
  opposite(isEmptyString(cast('string', builtin('getenv', context.expression(name!)))));

function truthOf(node: Computed, context: Context): Test {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  if (type === 'boolean') return testOf(value, context);
  if (isOperator(value, 'environment')) return isSetAndFilled(value, context);
  if (type === 'any') return isTrue(node, subject(value, 'value', context), context);
  if (type === 'string') return opposite(isEmptyString(context.expression(value)));
  if (isNumberType(type)) return opposite(equal([value, build.int32(0, node)], context));
  if (node.operator === 'isFilled') {
    if (isListType(type) || type === 'writes')
      return opposite(comparison(context.expression(value), SAME, '[]'));
    if (type === 'document') return opposite(comparison(asArray(value, context), SAME, '[]'));
    if (type === 'optionalDocument') {
      const orEmpty = build.computed('orElse', [value, build.document([], node)], 'document', node);
      return comparison(builtin('iterator_count', context.expression(orEmpty)), ['>', '==='], '0');
    }
  }
  return opposite(comparison(context.expression(value), SAME, 'null'));
}

const isCompared = (value: Value): boolean => !/^(string|boolean|null)$/.test(heldType(value));

/** in_array is either strict, and tells 5 from 5.0 and one id from its equal, or takes '5' for 5. */
function contains(node: Computed, context: Context): Test {
  const [list, wanted] = node.operands as Pair;
  const items = resolved(list);
  const isStrict =
    !isCompared(wanted) ||
    heldType(list) === 'strings' ||
    (items.kind === 'array' && !items.elements.some(isCompared));
  const haystack = context.expression(list);
  if (isStrict) return truth(builtin('in_array', context.expression(wanted), haystack, 'true'));
  const item = { name: 'item', type: 'any', origin: 'generated', isItem: true } as const;
  const needle = once(wanted, baseFor(wanted, 'wanted'), context);
  const matches = context.binding([item], (name) => {
    const test = scoped(context, () =>
      context.conditionally(() => equal([build.reference(item, node), needle], context)),
    );
    return code`fn (${name}) => ${whole(test.yes)}`;
  });
  return opposite(comparison(builtin('array_filter', haystack, matches), SAME, '[]'));
}

/**
 * The first test of an `and`. In `age !== null && age > 17`, the check of the type can come before the statement and
 * let a null pass. So it can after a test that the key is there, where the second operand has a fallback for null.
 */
function verifiedAhead([first, second]: Pair, context: Context): Test {
  const verify = (checkedIn: (operand: Value) => Value | undefined): void => {
    const wanted = castIn(second, (operand) => checkedIn(operand) !== undefined);
    const kind = wanted && KINDS[wanted.type];
    if (kind && kind !== 'document') verifyUnlessNull(checkedIn(wanted.operands[0]!)!, kind, context);
  };
  const negated = isOperator(first, 'not') ? first.operands[0]! : undefined;
  if (negated && isOperator(negated, 'isNull'))
    verify((operand) => (isSamePlace(operand, negated.operands[0]!, context) ? operand : undefined));
  const test = testOf(first, context);
  const present = isOperator(first, 'has') && placeIn(...(first.operands as Pair), context);
  if (present) {
    verify((operand) => {
      const value = isOperator(operand, 'orElse') ? operand.operands[0] : undefined;
      return value && placeOf(value, context)?.text === present.text ? value : undefined;
    });
  }
  return test;
}

const STRING_TESTS = { startsWith: 'str_starts_with', endsWith: 'str_ends_with', includes: 'str_contains' };

export function testOf(value: Value, context: Context): Test {
  if (value.kind !== 'computed') return truth(context.expression(value));
  const operands = value.operands as Pair;
  const [first, second] = operands;
  if (value.operator === 'and' && isCertain(first, context)) return testOf(second, context);
  switch (value.operator) {
    case 'not':
      return opposite(testOf(first, context));
    case 'and':
    case 'or': {
      const isAnd = value.operator === 'and';
      const left =
        isAnd && !context.isConditional ? verifiedAhead(operands, context) : testOf(first, context);
      const right = assuming(first, isAnd, context, () =>
        context.conditionally(() => testOf(second, context)),
      );
      return (isAnd ? all : some)(left, right);
    }
    case 'isTruthy':
    case 'isFilled':
      return truthOf(value, context);
    case 'isNull':
      return comparison(context.expression(first), SAME, 'null');
    case 'is':
      return is(value, context);
    case 'equal':
      return equal(operands, context);
    case 'less':
    case 'lessOrEqual':
    case 'greater':
    case 'greaterOrEqual':
      return order(...withConstantLast(value), context);
    case 'startsWith':
    case 'endsWith':
    case 'includes':
      return truth(
        builtin(STRING_TESTS[value.operator], context.expression(first), context.expression(second)),
      );
    case 'contains':
      return contains(value, context);
    case 'has':
      return hasKey(first, context.expression(first), context.expression(second), context);
    default:
      return truth(context.expression(value));
  }
}
