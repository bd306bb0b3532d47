// What an expression needs to know of the statement that binds one of its variables.
import { allStatements } from '../../../ir/blocks';
import type { Block, Handler } from '../../../ir/flow';
import { eachVariableIn, valuesIn } from '../../../ir/statements';
import type { StatementOf } from '../../../ir/statements';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { isOperator, mayFailInBulk } from '../../conventions/conditions';
import { constantOf, isCount, unconverted } from './conversions';

export interface Caught {
  readonly catches: Handler['catches'];
  readonly mayBeBulk: boolean;
}

const caught = new WeakMap<Variable, Caught>();
const risingCounters = new WeakSet<Variable>();

export function noteHandlers({ body, handlers }: StatementOf<'try'>): void {
  let mayBeBulk = mayFailInBulk(body);
  for (const { error, catches } of handlers) {
    caught.set(error, { catches, mayBeBulk });
    if (catches === 'bulkWrite') mayBeBulk = false;
  }
}

export const caughtAs = (error: Value): Caught =>
  (error.kind === 'variable' && caught.get(error.variable)) || { catches: 'any', mayBeBulk: true };

export function noteCounter({ counter, from, to, step }: StatementOf<'count'>): void {
  if (isNatural(step > 0 ? from : to)) risingCounters.add(counter);
}

/** Whether the number is known not to be negative. */
export function isNatural(value: Value): boolean {
  const number = unconverted(value);
  if (isCount(number)) return true;
  if (number.kind === 'variable') {
    const { variable } = number;
    return variable.value ? isNatural(variable.value) : risingCounters.has(variable);
  }
  if (
    isOperator(
      number,
      'add',
      'multiply',
      'divide',
      'remainder',
      'modulo',
      'floor',
      'ceil',
      'random',
      'convert',
    )
  )
    return number.operands.every(isNatural);
  return (constantOf(number) ?? -1) >= 0;
}

/** Whether a value in the block reads the variable. */
export function isReadIn(block: Block, variable: Variable): boolean {
  let isRead = false;
  for (const value of allStatements(block).flatMap(valuesIn))
    eachVariableIn(value, (each) => (isRead ||= each === variable));
  return isRead;
}
