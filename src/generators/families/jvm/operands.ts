// What an operator needs to know of its operands, and how it names one that it repeats.
import * as build from '../../../ir/build';
import type { Operator } from '../../../ir/operators';
import type { StatementOf } from '../../../ir/statements';
import { partsOf } from '../../../ir/values';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { once } from '../../expressions';
import { isInspected } from './inspection';
import { idAccessor } from './unwrapping';

export const not = (test: Value): Computed => build.computed('not', [test], 'boolean', test);

export const test = (operator: Operator, ...operands: Value[]): Computed =>
  build.computed(operator, operands, 'boolean', operands[0]!);

/** Whether the value or any of its parts passes, without looking into what variables hold. */
export const somePart = (value: Value, passes: (part: Value) => boolean): boolean =>
  passes(value) || partsOf(value).some((part) => somePart(part, passes));

export const isConstant = (value: Value): boolean =>
  !somePart(value, (part) => part.kind === 'computed' || 'variable' in part);

/** Whether the compiler sees more of the value's type than that it is an object. */
export function isNarrow(value: Value, context: Context): boolean {
  if (heldType(value) !== 'any') return true;
  if (value.kind === 'insertedId')
    return (
      !isInspected(value.variable, context) ||
      idAccessor(build.reference(value.variable, value), context) !== undefined
    );
  if (value.kind !== 'computed') return false;
  const { operator, operands } = value;
  if (operator === 'storeFitted') return heldType(operands[0]!) === 'int32';
  if (operator === 'choose' || operator === 'orElse') {
    const sides = operands.slice(-2);
    return !mixesTypes(sides, context) && sides.every((side) => isNarrow(side, context));
  }
  return /^(environment|toDecimal|toRegex|storeInt64|storeDouble)$/.test(operator);
}

/** Whether a choice between these would turn one number into another, or unbox a null, unless one is widened. */
export function mixesTypes(sides: readonly Value[], context: Context): boolean {
  const types = sides.map(heldType);
  const arePrimitive = types.every((type) => /^(int32|int64|double|boolean|any)$/.test(type));
  const differ = types[0] !== types[1] || types[0] === 'any';
  return arePrimitive && differ && sides.every((side) => isNarrow(side, context));
}

export function isBrief(value: Value, context: Context): boolean {
  if (value.kind === 'variable') return !context.isInlined(value.variable);
  if (value.kind !== 'computed') return !/^(new|now)/.test(value.kind);
  return (
    isOperator(value, 'get', 'require', 'length', 'environment') &&
    value.operands.every((operand) => operand.kind !== 'computed' && isBrief(operand, context))
  );
}

/** The value in a form that may be written twice: itself where that is brief, or else a name for it. */
export function repeatable(value: Value, base: string, context: Context): Value {
  if (isBrief(value, context)) return value;
  return value.kind === 'variable' ? named(value, base, context) : once(value, base, context);
}

const keys = new WeakMap<Value, string>();

/** Notes the key that a value is stored under, in case it needs a name. */
export function noteKey(value: Value, key: string): void {
  const word = value.kind === 'computed' && /(?<=^|\.)[a-z]\w*$/.exec(key)?.[0];
  if (word) keys.set(value, word);
}

export const keyOf = (value: Value): string | undefined => keys.get(value);

/** A new variable that is declared with the value before the statement. */
export function named(value: Value, base: string, context: Context): Value {
  const variable: Variable = { name: base, type: heldType(value), origin: 'generated' };
  context.setUpWith([{ kind: 'value', variable, value, start: value.start, end: value.end }], variable);
  return build.reference(variable, value);
}

const DECIDES = /^(store(Fitted|Integer)|orElse|choose|modulo|floorDivide|equal|is|as|contains|parseDate)$/;

/** Whether an operator that repeats its operands has one that differs each time, and so needs a name. */
export const repeatsFreshValue = (value: Value): boolean =>
  value.kind === 'computed' &&
  DECIDES.test(value.operator) &&
  somePart(value, (part) => isOperator(part, 'random') || /^(new|now)/.test(part.kind));

/** The operands of a chain of one operator, such as `a && b && c`. */
export const chained = (value: Value, operator: Operator): Value[] =>
  isOperator(value, operator) ? value.operands.flatMap((operand) => chained(operand, operator)) : [value];

/** The same `if`, turned round where only its `else` does anything. */
export function withFilledBranch(statement: StatementOf<'if'>): StatementOf<'if'> {
  const { test, whenTrue, whenFalse } = statement;
  if (whenTrue.length || !whenFalse.length) return statement;
  return { ...statement, test: not(test), whenTrue: whenFalse, whenFalse: whenTrue };
}
