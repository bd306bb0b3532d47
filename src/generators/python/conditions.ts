import { isListType, isNumberType } from '../../ir/operators';
import type { Operator } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { repeatable } from '../families/dynamic/checks';
import { constantOf, first, nativeOf, unchecked, unconverted } from '../families/dynamic/conversions';
import { continued } from '../families/dynamic/laziness';
import { withConstantLast } from '../families/dynamic/orders';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { builtin } from './builtins';
import { aware, isAware } from './dates';
import { asEmptiness } from './emptiness';
import { modulo, plainNumber } from './numbers';
import { SYNTAX } from './suites';
import { isOfType } from './types';
import { both, compared, either } from './wrapping';

export const FALSY = '(None, False, 0, "")';

export const not = (test: Expression): Expression => ranked(RANK.not, code`not ${enclosed(test, RANK.not)}`);

/** Whether Python's own truth is what the test asks for. JavaScript takes an empty list or document for true. */
export function isOwnTruth(test: Value): boolean {
  if (!isOperator(test, 'isTruthy', 'isFilled')) return false;
  const type = heldType(first(test));
  const mayBeEmpty = /^(any|document|optionalDocument|writes)$/.test(type) || isListType(type);
  return test.operator === 'isFilled' || !mayBeEmpty || isOperator(first(test), 'environment');
}

/** The test or the length of something that may be a text or a list. Python has one spelling for both. */
export function ofEither(value: Value, operator: 'length' | 'contains'): Computed | undefined {
  const native = nativeOf(value);
  if (!isOperator(value, 'choose') || !native || !isOperator(native, operator)) return undefined;
  return { ...native, operands: [unchecked(first(native)), ...native.operands.slice(1)] };
}

/** Code points and UTF-16 units agree on whether a text is empty. */
const besideZero = ([left, right]: readonly Value[]): Value[] => [
  (constantOf(right!) === 0 && ofEither(left!, 'length')) || left!,
  right!,
];

function truthy(node: Computed, isNegated: boolean, context: Context): Expression {
  const value = context.expression(first(node));
  if (heldType(first(node)) === 'any') return compared(value, isNegated ? 'in' : 'not in', FALSY);
  return compared(value, isNegated ? 'is' : 'is not', 'None');
}

function equal(node: Computed, isNegated: boolean, context: Context): Expression {
  const [left, right] = besideZero(node.operands) as [Value, Value];
  const sign = isNegated ? '!=' : '==';
  const negatable = (test: Expression): Expression => (isNegated ? not(test) : test);
  const isUnknown = heldType(left) === 'any';
  if (heldType(right) === 'date') {
    if (!isUnknown) return compared(aware(left, context), sign, aware(right, context));
    const named = repeatable(left, context);
    const other = aware(right, context);
    return negatable(both(isOfType(named, 'date', context), compared(aware(named, context), '==', other)));
  }
  // Python takes True for 1, and False for 0.
  const isStrict = isUnknown && context.dialect !== 'python';
  if (right.kind === 'boolean' ? !node.assumption || isStrict : isStrict && heldType(right) === 'boolean')
    return compared(context.expression(left), isNegated ? 'is not' : 'is', context.expression(right));
  const constant = constantOf(right);
  const other = (): Expression =>
    constant === undefined ? context.expression(right) : plainNumber(right, context);
  if (isStrict && (constant === 0 || constant === 1)) {
    const name = context.expression(repeatable(left, context));
    return negatable(
      both(compared(name, '==', other()), compared(name, 'is not', constant ? 'True' : 'False')),
    );
  }
  const number = unconverted(left);
  const isDivisibility = constant === 0 && isOperator(number, 'remainder');
  return compared(isDivisibility ? modulo(number, context) : context.expression(number), sign, other());
}

/** Among numbers, every value that is false stands for 0. */
function orZero(value: Value, context: Context): Expression | undefined {
  const number = unchecked(unconverted(value));
  if (!isOperator(number, 'orElse') || constantOf(number.operands[1]!) !== 0) return undefined;
  return context.dialect === 'python' ? undefined : either(context.expression(first(number)), '0');
}

const SIGNS = { less: '<', lessOrEqual: '<=', greater: '>', greaterOrEqual: '>=' };

function ordering(node: Computed, context: Context): Expression {
  const [operator, operands] = withConstantLast(node);
  const type = heldType(first(node));
  const failsAlone = !operands.every((each) => isOperator(unconverted(each), 'as'));
  const [left, right] = besideZero(operands).map((each) => {
    if (type === 'date' && (context.dialect !== 'python' || operands.some(isAware)))
      return aware(each, context);
    if (!failsAlone) return context.expression(each);
    if (!isNumberType(type)) return context.expression(unchecked(each));
    return orZero(each, context) ?? plainNumber(each, context);
  });
  return compared(left!, SIGNS[operator], right!);
}

const within = (item: Value, whole: Value, isNegated: boolean, context: Context): Expression =>
  compared(context.expression(item), isNegated ? 'not in' : 'in', context.expression(whole));

type Negatable = (node: Computed, isNegated: boolean, context: Context) => Expression;

const membership: Negatable = ({ operands: [whole, item] }, isNegated, context) =>
  within(item!, whole!, isNegated, context);

/** The tests that have a spelling of their own for the opposite. */
const NEGATABLE: Partial<Record<Operator, Negatable>> = {
  isTruthy: truthy,
  isNull: (node, isNegated, context) =>
    compared(context.expression(first(node)), isNegated ? 'is not' : 'is', 'None'),
  equal,
  has: membership,
  contains: membership,
  includes: membership,
};

const affirmed: OperatorEmitter = (node, context) => NEGATABLE[node.operator]!(node, false, context);

function logical(node: Computed, context: Context, write: (value: Value) => Expression): Expression {
  const left = write(first(node));
  const isAnd = node.operator === 'and';
  return continued(node, SYNTAX, context, {
    left,
    right: () => write(node.operands[1]!),
    join: (right) => (isAnd ? both : either)(left, right),
    goesOn: (name) => (isAnd ? name : not(name)),
  });
}

function filledTest(test: Value, isNegated: boolean, context: Context): Expression | undefined {
  const [whole, holdsIfFilled] = asEmptiness(test) ?? [];
  if (!whole) return undefined;
  return holdsIfFilled === isNegated ? not(context.expression(whole)) : context.expression(whole);
}

/** A boolean where only its truth matters. */
export function condition(test: Value, context: Context): Expression {
  if (nativeOf(test) && context.dialect === 'python') return condition(nativeOf(test)!, context);
  const filled = filledTest(test, false, context);
  if (filled) return filled;
  if (test.kind === 'computed' && test.operator === 'not') return negated(first(test), context);
  if (isOwnTruth(test))
    return context.expression(ofEither(first(test as Computed), 'length') ?? first(test as Computed));
  if (test.kind !== 'computed' || (test.operator !== 'and' && test.operator !== 'or'))
    return context.expression(test);
  return logical(test, context, (each) => condition(each, context));
}

export function negated(test: Value, context: Context): Expression {
  if (nativeOf(test) && context.dialect === 'python') return negated(nativeOf(test)!, context);
  if (context.dialect !== 'python' && ofEither(test, 'contains'))
    return negated(ofEither(test, 'contains')!, context);
  const filled = filledTest(test, true, context);
  if (filled) return filled;
  if (test.kind !== 'computed' || isOwnTruth(test)) return not(condition(test, context));
  const { operator, operands } = test;
  if (operator === 'not') return condition(operands[0]!, context);
  return NEGATABLE[operator]?.(test, true, context) ?? not(condition(test, context));
}

const truth: OperatorEmitter = (node, context) =>
  isOwnTruth(node)
    ? code`${builtin('bool', context)}(${context.operand(first(node))})`
    : affirmed(node, context);

const joinedTests: OperatorEmitter = (node, context) =>
  logical(node, context, (each) => context.expression(each));

export const conditionOperators = {
  not: (node, context) => {
    const test = first(node);
    if (isOperator(test, 'not')) return context.expression(first(test));
    const [whole, holdsIfFilled] = asEmptiness(test) ?? [];
    return whole && !holdsIfFilled
      ? code`${builtin('bool', context)}(${context.operand(whole)})`
      : negated(test, context);
  },
  and: joinedTests,
  or: joinedTests,
  isTruthy: truth,
  isFilled: truth,
  isNull: affirmed,
  is: (node, context) => isOfType(first(node), node.tested!, context),
  equal: affirmed,
  less: ordering,
  lessOrEqual: ordering,
  greater: ordering,
  greaterOrEqual: ordering,
  has: affirmed,
  contains: affirmed,
  includes: affirmed,
} satisfies Partial<OperatorEmitters>;
