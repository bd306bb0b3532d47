// What a test has shown of a value's type, so that the code under it needs no check of its own.
import { neverEnds } from '../../../ir/blocks';
import type { StatementOf } from '../../../ir/statements';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Context } from '../../context';

function keyOf(value: Value, type: string, context: Context): string | undefined {
  if (value.kind !== 'variable' && value.kind !== 'field') return undefined;
  const { variable } = value;
  const path = value.kind === 'field' ? value.path : [];
  if (variable.isAssigned || (variable.isChanged && path.length) || context.isInlined(variable))
    return undefined;
  return JSON.stringify(['known', context.name(variable), path, type]);
}

export function isKnownAs(value: Value, type: string, context: Context): boolean {
  const key = keyOf(value, type === 'double' ? 'number' : type, context);
  return key !== undefined && context.recalled(key) !== undefined;
}

export function noteType(value: Value, type: string, context: Context): void {
  const key = keyOf(value, type, context);
  if (key) context.handle(key, () => type);
}

/** Takes note, for the rest of the current block, that the test has come out so. */
export function assume(test: Value, holds: boolean, context: Context): void {
  if (test.kind !== 'computed') return;
  const { operator, operands } = test;
  const [first] = operands as [Value];
  if (operator === 'not') assume(first, !holds, context);
  else if (operator === (holds ? 'and' : 'or')) for (const each of operands) assume(each, holds, context);
  else if (operator === 'is' && holds) noteType(first, test.tested!, context);
  else if (
    (holds ? /^is(Truthy|Filled)$/ : /^isNull$/).test(operator) &&
    heldType(first) === 'optionalDocument'
  )
    noteType(first, 'document', context);
}

/** Writes code that runs only where the test has come out so. */
export function assuming<T>(test: Value, holds: boolean, context: Context, write: () => T): T {
  return context.apart(() => (assume(test, holds, context), write())).result;
}

/** The code after an `if` of which one branch never ends runs only after the other. */
export function assumeAfter({ test, whenTrue, whenFalse }: StatementOf<'if'>, context: Context): void {
  if (neverEnds(whenTrue)) assume(test, false, context);
  else if (neverEnds(whenFalse)) assume(test, true, context);
}
