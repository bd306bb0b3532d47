// Numbers that are sure to be sent as the right BSON type as they are, so that the code need not test them.
import { allStatements } from '../../../ir/blocks';
import type { Block } from '../../../ir/flow';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType, typeOf } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import { isOperator, keepsItsKind } from '../../conventions/conditions';
import { constantOf, isInteger, loopOf, unwidened } from './numbers';

const isSmallConstant = (value: Value): boolean => Math.abs(constantOf(value) ?? NaN) < 2 ** 31;

/** Whether an integer fits 32 bits. A count of something is taken to. */
export function isSmall(integer: Value): boolean {
  const value = unwidened(resolved(integer));
  if (!isInteger(value)) return false;
  if (typeOf(value) === 'count' || isSmallConstant(value)) return true;
  const loop = loopOf(value);
  if (loop) return isSmall(loop.from) && isSmall(loop.to);
  if (isOperator(value, 'modulo', 'remainder')) return isSmall(value.operands[1]!);
  return isOperator(value, 'length', 'unitCount', 'codePointCount', 'countOf');
}

const ARGUMENTS = new WeakMap<Variable, Value[]>();
const NOTED = new WeakSet<Block>();

/** Remembers all that the script gives each parameter of its functions. */
export function noteArguments(script: Block): void {
  if (NOTED.has(script)) return;
  NOTED.add(script);
  const given = new Map<Variable, Value[]>();
  for (const statement of allStatements(script)) {
    if (statement.kind !== 'invoke') continue;
    statement.routine.parameters.forEach(({ variable, fallback }, index) => {
      if (!given.has(variable)) given.set(variable, []);
      given.get(variable)!.push(statement.arguments[index] ?? fallback!);
    });
  }
  for (const [variable, values] of given) if (variable.isParameter) ARGUMENTS.set(variable, values);
}

/** Whether a number of JavaScript's is held as an integer just where its drivers would send an int32. */
export function isFitted(number: Value): boolean {
  const value = unwidened(number);
  if (keepsItsKind(value) || heldType(value) === 'int32' || isSmall(value)) return true;
  if (value.kind === 'double') return Number.isInteger(value.value) ? isSmallConstant(value) : true;
  // The opposite of 0 is a double.
  const isNegated = isOperator(value, 'negate');
  const source = isNegated ? value.operands[0]! : value;
  const given = source.kind === 'variable' && heldType(source) !== 'any' && ARGUMENTS.get(source.variable);
  return Boolean(given && given.every((each) => isFitted(each) && (!isNegated || constantOf(each))));
}
