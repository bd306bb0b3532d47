// The tests that are not comparisons, and the way to any test for either outcome.
import * as build from '../../ir/build';
import type { Operator } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator, typedTruth } from '../conventions/conditions';
import { refuseUnknownType } from '../expressions';
import { assuming } from '../families/typed/knowledge';
import { isNumberLiteral } from '../families/typed/numbers';
import { guardsOrder } from '../families/typed/tests';
import type { Expression } from '../flow-generator';
import { asserted, assertion, integerTypesOf } from './assertions';
import { compared, equal, isNull, ordered, SIGNS, so, spellingsOf } from './comparisons';
import type { Test } from './comparisons';
import { boxed } from './conversions';
import { baseOf } from './descriptions';
import { hasKey, indexed, keyOf, unchecked } from './fields';
import { from } from './imports';
import { failuresOf } from './rehearsal';
import { named, nameFor, spareName } from './scope';
import { applied, bare, binary, prefixed } from './spacing';
import { goTypeOf, MAP } from './types';

/** Whether the test's set-up must wait for the tests before it: it can fail, or it relies on what they show. */
export function mustWait(test: Value, context: Context): boolean {
  if (test.kind !== 'computed' && test.kind !== 'field') return false;
  let hasSetUp = false;
  const { causes, reliesOnTests } = failuresOf(context, (aside) => {
    condition(test, true, aside);
    hasSetUp = aside.hasSetUp;
  });
  return causes.length > 0 || (hasSetUp && Boolean(reliesOnTests));
}

/** Whether the comparison is false where `side` is zero, so that it needs no guard. */
function failsForZero({ operator, operands }: Computed, side: Value): boolean {
  const other = operands.find((each) => each !== side)!;
  if (!isNumberLiteral(other)) return false;
  const lead = Number(other.value) * (operator.startsWith('less') === (side === operands[0]) ? 1 : -1);
  return operator.endsWith('Equal') ? lead < 0 : lead <= 0;
}

/** One conversion that lets a null through serves both halves. */
function guardedOrder(node: Computed, outcome: boolean, context: Context): Expression | undefined {
  const found = guardsOrder(node);
  if (!found || found[1] !== unchecked(found[1])) return undefined;
  const [[side, subject], [guard, order]] = [found, node.operands as [Value, Computed]];
  if (order.operands.some((each) => each !== side && mustWait(each, context))) return undefined;
  if (side.assumption) context.warn('assumed-type', side.assumption, side);
  const converted = asserted(side, subject, true, context);
  const variable: Variable = { name: baseOf(subject), type: side.type, origin: 'generated' };
  context.alias(
    variable,
    typeof converted === 'string' ? converted : named(variable.name, converted, context),
  );
  const operands = order.operands.map((each) => (each === side ? build.reference(variable, side) : each));
  const test = condition({ ...order, operands }, outcome, context);
  if (failsForZero(order, side)) return test;
  return binary(condition(guard, outcome, context), outcome ? '&&' : '||', test);
}

/** Set-up that can fail must not run unless the first operand leaves the outcome open. */
const junction: Test = (node, outcome, context) => {
  const guarded = guardedOrder(node, outcome, context);
  if (guarded) return guarded;
  const [first, second] = node.operands as [Value, Value];
  const isAnd = node.operator === 'and';
  const sign = isAnd === outcome ? '&&' : '||';
  const left = condition(first, outcome, context);
  return assuming(first, isAnd, context, () => {
    if (!mustWait(second, context)) return binary(left, sign, condition(second, outcome, context));
    // The flag of a junction on the left has no other use.
    const isFlag = isOperator(first, 'and', 'or') && typeof left === 'string';
    const name = isFlag ? left : outcome ? nameFor(node, 'matches', context) : context.fresh('differs');
    const { result, setUps } = context.apart(() => bare(condition(second, outcome, context)));
    if (!isFlag) context.setUp(code`${name} := ${bare(left)}`);
    context.setUp(
      block(`if ${sign === '&&' ? '' : '!'}${name} {`, [...setUps, code`${name} = ${result}`], '}'),
    );
    return name;
  });
};

export const environmentText = ({ operands }: Computed, context: Context): Doc =>
  applied(from('os', 'Getenv'), context.operand(operands[0]!));

/** An expression whose second result is the test's outcome, and what to call that. */
function commaOk(test: Value, context: Context): [expression: Doc, base: string] | undefined {
  if (test.kind !== 'computed') return undefined;
  const { operator, operands, tested } = test;
  const [first, key] = operands as [Value, Value];
  if (operator === 'is' && tested !== 'number') return [assertion(first, tested!, context), `is ${tested}`];
  if (operator !== 'has' || goTypeOf(first, context) !== MAP) return undefined;
  return [indexed(test, context), `has ${key.kind === 'string' ? key.value : 'key'}`];
}

/** What follows `if`, which starts with a statement where the test is that statement's second result. */
export function headOf(test: Value, outcome: boolean, context: Context): Doc {
  if (isOperator(test, 'not')) return headOf(test.operands[0]!, !outcome, context);
  const [expression] = commaOk(test, context) ?? [];
  if (!expression) return bare(condition(test, outcome, context));
  const ok = spareName('ok', context);
  return code`_, ${ok} := ${expression}; ${outcome ? '' : '!'}${ok}`;
}

function flagged(node: Computed, outcome: boolean, context: Context): Expression | undefined {
  const [expression, base] = commaOk(node, context) ?? [];
  if (!expression) return undefined;
  const flag = outcome ? nameFor(node, base!, context) : context.fresh(base!);
  context.setUp(code`_, ${flag} := ${expression}`);
  return so(flag, outcome);
}

function isNumber(value: Value, context: Context): string {
  const subject = boxed(value, context);
  const flag = context.fresh('isNumber');
  const types = [...integerTypesOf(value, context), 'float64'].join(', ');
  context.setUp(
    `${flag} := false`,
    code`switch ${subject}.(type) {`,
    block(`case ${types}:`, [`${flag} = true`], '}'),
  );
  return flag;
}

const is: Test = (node, outcome, context) =>
  flagged(node, outcome, context) ?? so(isNumber(node.operands[0]!, context), outcome);

const has: Test = (node, outcome, context) => {
  const [document, key] = node.operands as [Value, Value];
  const search = (): Doc =>
    applied(from('slices', 'ContainsFunc'), context.operand(document), hasKey(keyOf(key, context), context));
  return flagged(node, outcome, context) ?? so(search(), outcome);
};

/** Whether an `any` is one of the values that JavaScript takes for false. */
function isFalsy(subject: Doc, value: Value, context: Context): Doc {
  const list = `[]any{nil, false, "", ${spellingsOf(0, value, context)}}`;
  const falsy = context.handle(list, () => named('falsy', list, context));
  return applied(from('slices', 'Contains'), falsy, subject);
}

function isEmptyUnknown(value: Value, context: Context): string {
  const subject = boxed(value, context);
  const flag = context.fresh('isEmpty');
  const kind = spareName('content', context);
  const isCollection = code`${kind}.Kind() == ${from('reflect', 'Slice')} || ${kind}.Kind() == reflect.Map`;
  context.setUp(
    code`${flag} := ${isFalsy(subject, value, context)}`,
    block(
      code`if ${kind} := reflect.ValueOf(${subject}); ${isCollection} {`,
      [`${flag} = ${kind}.Len() == 0`],
      '}',
    ),
  );
  return flag;
}

const truth: Test = (node, outcome, context) => {
  const typed = typedTruth(node);
  if (typed) return condition(typed, outcome, context);
  const value = node.operands[0]!;
  if (isOperator(value, 'environment')) return compared(environmentText(value, context), '""', !outcome);
  const goType = goTypeOf(value, context);
  if (node.operator === 'isFilled') {
    if (goType === 'any') return so(isEmptyUnknown(value, context), !outcome);
    if (goType === MAP || goType === 'bson.D')
      return binary(applied('len', context.operand(value)), outcome ? '>' : '==', '0');
  }
  if (goType.startsWith('*')) return compared(context.operand(value), 'nil', !outcome);
  return so(isFalsy(boxed(value, context), value, context), !outcome);
};

export const TESTS = {
  not: ({ operands }, outcome, context) => condition(operands[0]!, !outcome, context),
  and: junction,
  or: junction,
  isTruthy: truth,
  isFilled: truth,
  isNull,
  is,
  equal,
  less: ordered,
  lessOrEqual: ordered,
  greater: ordered,
  greaterOrEqual: ordered,
  has,
} satisfies Partial<Record<Operator, Test>>;

/** What is true where the test has this outcome. */
export function condition(test: Value, outcome: boolean, context: Context): Expression {
  if (outcome) return context.expression(test);
  if (test.kind === 'boolean') return String(!test.value);
  const write = test.kind === 'computed' && (TESTS as Partial<Record<Operator, Test>>)[test.operator];
  if (!write) return prefixed('!', context.expression(test));
  vouchFor(test as Computed, context);
  return write(test as Computed, false, context);
}

/** A negated test does not pass through the table of operators, which is where these are looked at. */
function vouchFor(node: Computed, context: Context): void {
  if (SIGNS[node.operator] && heldType(node.operands[0]!) === 'any') refuseUnknownType(node, context);
  if (node.assumption) context.warn('assumed-type', node.assumption, node);
}
